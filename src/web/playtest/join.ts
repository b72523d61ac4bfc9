import type { Rulebook } from '../../content/rulebook.ts';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import { chooseBook, openBook } from '../rulebook/books.ts';
import { parseLink } from '../rulebook/link.ts';
import { takeIn } from '../rulebook/whole.ts';
import { type Joined, playtestStore } from './joined.ts';

export const titleOf = ({ name = 'A rulebook' }: Rulebook): string => name;

export const playtestId = (rulebook: Rulebook): string =>
  `${rulebook.ruleset}.${foldName(titleOf(rulebook))}`;

/** The game in one of a playtest's stored links. */
export function rulebookIn(link: string): Rulebook {
  const parcel = parseLink(link.split('/').slice(2));
  if (parcel.kind === 'playtest') return parcel.rulebook;
  throw new InputError('This playtest is damaged. Open its link again.');
}

/** Makes the rulebook the one that new fights and campaigns follow. One link adds it only once. */
export function join(rulebook: Rulebook, link: string): void {
  const id = playtestId(rulebook);
  const before = playtestStore.get(id);
  const kept = before?.links[0] === link ? openBook(before.ruleset, before.book) : undefined;
  const book = kept && kept.id === before?.book ? kept : takeIn(rulebook, 'From a playtest');
  chooseBook(book);
  const joined: Joined = {
    name: titleOf(rulebook),
    ruleset: rulebook.ruleset,
    book: book.id,
    links: [...new Set([link, ...(before?.links ?? [])])],
    since: before?.since ?? Date.now(),
  };
  void playtestStore.put(id, joined);
}
