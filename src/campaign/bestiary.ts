import { at } from '../core/lists.ts';

export type { Bestiary, Monster } from '../core/monster.ts';

/** The words of a name, whatever their case, accents or punctuation. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** From the closest kind of match to the loosest. */
const MATCHES: readonly ((name: string, words: readonly string[]) => boolean)[] = [
  (name, words) => name === words.join(' '),
  (name, words) => name.startsWith(words.join(' ')),
  (name, words) => words.every((word) => ` ${name}`.includes(` ${word}`)),
  (name, words) => words.every((word) => name.includes(word)),
];

/**
 * The monsters whose names hold every word of `query`, in any order, so that `belfry toad` finds
 * `TOAD, BELFRY`. The closest come first, and equals keep their order. An empty query finds all.
 */
export function searchMonsters<Named extends { readonly name: string }>(
  monsters: readonly Named[],
  query: string,
): Named[] {
  const words = wordsOf(query);
  if (words.length === 0) return monsters.filter(({ name }) => name.includes(query.trim()));
  const found = MATCHES.map((): Named[] => []);
  for (const monster of monsters) {
    const name = wordsOf(monster.name).join(' ');
    const rank = MATCHES.findIndex((matches) => matches(name, words));
    if (rank >= 0) at(found, rank).push(monster);
  }
  return found.flat();
}
