/** What a scenario's names must not share: those of fighters, their ids, their sides and weapons. */
import { InputError, refuse, within } from './errors.ts';
import { LIMITS } from './limits.ts';
import { range } from './lists.ts';
import { foldName } from './names.ts';
import type { Armory, Sheet } from './scenario.ts';
import { line, name, parseShape } from './shapes.ts';

export const id = line(LIMITS.idLength)
  .optional()
  .describe('Your own name for it, given back in views.');

/** Adds weapons to an armory. One with the name of an old one replaces it. */
export function addWeapons<Weapon>(
  armory: Armory<Weapon>,
  added: Armory<Weapon>,
  starters: Armory<Weapon>,
): Armory<Weapon> {
  const byFoldedName = new Map(Object.entries(armory).map((entry) => [foldName(entry[0]), entry]));
  const seen = new Set<string>();
  for (const [name, table] of Object.entries(added)) {
    const folded = foldName(name);
    if (seen.has(folded)) {
      const message = `Two weapons are named "${name}". Names match in any letter case.`;
      throw new InputError([{ path: ['weapons', name], message }]);
    }
    seen.add(folded);
    byFoldedName.set(folded, [byFoldedName.get(folded)?.[0] ?? name, table]);
  }
  const kept = Object.keys(starters).filter((name) => byFoldedName.has(foldName(name))).length;
  if (byFoldedName.size - kept > LIMITS.weapons) {
    const message = `There are more weapons than the limit of ${LIMITS.weapons}.`;
    throw new InputError([{ path: ['weapons'], message }]);
  }
  return Object.fromEntries(byFoldedName.values());
}

export function checkHeadcount(fighters: number): void {
  if (fighters <= LIMITS.fighters) return;
  throw new InputError(`There are more fighters than the limit of ${LIMITS.fighters}.`);
}

/** The names of a group, Goblin 1, Goblin 2 and so on, which are added to those taken. */
export function claimNames(base: string, count: number, taken: Set<string>): string[] {
  checkHeadcount(taken.size + count);
  const names = count === 1 ? [base] : range(1, count).map((number) => `${base} ${number}`);
  for (const claimed of names) {
    within(['name'], () => parseShape(name, claimed));
    if (taken.has(foldName(claimed))) {
      const message = `Two fighters are named "${claimed}". Rename one, or use "count".`;
      throw new InputError([{ path: ['name'], message }]);
    }
    taken.add(foldName(claimed));
  }
  return names;
}

export function claimId(claimed: string, taken: Set<string | undefined>): string {
  within(['id'], () => parseShape(id, claimed));
  if (taken.has(claimed)) refuse(['id'], `Two fighters have the id "${claimed}". Change one.`);
  taken.add(claimed);
  return claimed;
}

export function checkSides(fighters: readonly Sheet[]): void {
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  const spellings = new Map(sides.map((side) => [foldName(side), side]));
  for (const side of sides) {
    const twin = spellings.get(foldName(side));
    if (twin === side) continue;
    const message = `The sides "${side}" and "${twin}" differ only in spelling. Use one of them.`;
    throw new InputError([{ path: ['fighters'], message }]);
  }
  if (sides.length >= 2) return;
  const message =
    sides.length === 0
      ? 'There are no fighters. A fight needs at least two, on different sides.'
      : `Everyone is on the side "${sides[0]}". A fight needs at least two sides.`;
  throw new InputError([{ path: ['fighters'], message }]);
}
