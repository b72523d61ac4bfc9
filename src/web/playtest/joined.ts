import { InputError } from '../../core/errors.ts';
import { Store } from '../browser/store.ts';

/** A playtest that this browser has joined. */
export interface Joined {
  readonly name: string;
  readonly ruleset: string;
  /** The id of the rulebook that the latest link was saved as. */
  readonly book: string;
  /** Each version of the game that the designer has sent, as its link, the latest first. */
  readonly links: readonly string[];
  /** In milliseconds since 1970. No earlier fight belongs to the playtest. */
  readonly since: number;
}

/** Checked by hand, since the first page lists playtests and does not load a schema library. */
function parseJoined(data: unknown): Joined {
  const { name, ruleset, book, links, since }: Record<string, unknown> = Object(data);
  if (!Array.isArray(links) || links.length === 0) throw new InputError('It has no link.');
  return {
    name: String(name),
    ruleset: String(ruleset),
    book: String(book),
    links: links.map(String),
    since: Number(since) || 0,
  };
}

/** By the ruleset and the game's name, so that a newer link goes on with the same playtest. */
export const playtestStore = new Store<Joined>('playtest', {
  version: 1,
  parse: parseJoined,
  titleOf: ({ name }) => name,
});

export const addressOf = (id: string): string => `#/playtest/${encodeURIComponent(id)}`;
