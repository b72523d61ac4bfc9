import { groupOf } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import type { Result } from '../../match/view.ts';

const MOST_LISTED = 4;

/** `Maren, Osk and Wren`, or for a crowd `Maren, Osk, Wren and 12 others`. */
export const listedBriefly = (names: readonly string[]): string =>
  names.length > MOST_LISTED
    ? listed([...names.slice(0, MOST_LISTED - 1), `${names.length - MOST_LISTED + 1} others`])
    : listed(names);

/** `Maren and Osk against 5 × Goblin`. It never names a hidden fighter. */
export function titleOf(
  fighters: readonly { name: string; side: string; hidden: boolean }[],
): string {
  const sides = new Map<string, Map<string, string[]>>();
  for (const { name, side } of fighters.filter(({ hidden }) => !hidden)) {
    const groups = sides.get(side) ?? new Map<string, string[]>();
    groups.set(groupOf(name), [...(groups.get(groupOf(name)) ?? []), name]);
    sides.set(side, groups);
  }
  const bands = [...sides.values()].map((groups) =>
    listedBriefly(
      [...groups].flatMap(([group, names]) =>
        names.length === 1 ? names : `${names.length} × ${group}`,
      ),
    ),
  );
  const [first = 'A fight', ...rest] = bands;
  return rest.length === 0 ? first : `${first} against ${listedBriefly(rest)}`;
}

/** A key as words: `toHit` gives `to hit`. */
export const spelledOut = (key: string): string => key.replace(/[A-Z]/g, ' $&').toLowerCase();

export const verdictOf = ({ winner }: Result): string =>
  winner === null ? 'A draw' : `Victory for ${winner}`;

export const roundName = (round: number): string => (round === 0 ? 'Initiative' : `Round ${round}`);

/** `Sling (3 left)`, or the name alone for a weapon that never runs out. */
export const withUses = (weapon: string, left: number): string =>
  left === Infinity ? weapon : `${weapon} (${left} left)`;
