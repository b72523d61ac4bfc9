import type { Shortcut } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import type { BloodGame } from './game.ts';
import { type Assignment, assignments, attackOutcomes, type Loadout } from './loadout.ts';

/** A matrix or a search meets the same loadout many times, so this many shortcuts are kept. */
const SHORTCUTS_KEPT = 2_000;
const shortcuts = new Map<string, Shortcut<BloodGame>>();

/** Equal for loadouts that fight alike, whatever their weapons are called. */
export const loadoutKey = ({ weapons, dice, attacks, pooled }: Loadout): string =>
  JSON.stringify([dice, attacks, pooled, weapons.map(({ table }) => table)]);

/** A slower shot may meet a lower Defense, so Aim is never simply better. */
const beats = (first: Assignment, second: Assignment): boolean =>
  first.aim === second.aim &&
  first.attack >= second.attack &&
  first.defense >= second.defense &&
  first.attack + first.defense > second.attack + second.defense;

const mostAttackFirst = (first: Assignment, second: Assignment): number =>
  second.attack - first.attack ||
  second.defense - first.defense ||
  (second.aim ?? 0) - (first.aim ?? 0);

/** The ways to read a roll that are worth weighing. A tie goes to the most Attack. */
export const shortlist = (ways: readonly Assignment[], mayDrop: boolean): number[] =>
  [...ways.keys()]
    .filter((way) => !mayDrop || !ways.some((other) => beats(other, at(ways, way))))
    .sort((one, other) => mostAttackFirst(at(ways, one), at(ways, other)));

/** What tells two readings apart beyond their numbers, in a fight with abilities or ammunition. */
export interface Distinction {
  /** Equal for distinctions that are the same. */
  readonly name: string;
  of(way: Assignment): string;
}

/** Loadouts' rolls and their readings as one step. With a distinction, no reading is dropped. */
export function shortcutsFor(
  distinction: Distinction | undefined,
): (loadout: Loadout, mayDrop: boolean) => Shortcut<BloodGame> {
  const known = [new Map<Loadout, Shortcut<BloodGame>>(), new Map<Loadout, Shortcut<BloodGame>>()];
  return (loadout, mayDrop) => {
    const byLoadout = at(known, Number(mayDrop));
    const met = byLoadout.get(loadout);
    if (met) return met;
    const key = `${distinction?.name ?? mayDrop}${loadoutKey(loadout)}`;
    const shortcut =
      shortcuts.get(key) ?? makeShortcut(loadout, mayDrop && !distinction, distinction);
    if (shortcuts.size >= SHORTCUTS_KEPT) shortcuts.clear();
    shortcuts.set(key, shortcut);
    byLoadout.set(loadout, shortcut);
    return shortcut;
  };
}

function makeShortcut(
  loadout: Loadout,
  mayDrop: boolean,
  distinction?: Distinction,
): Shortcut<BloodGame> {
  const results = new Map<string, Shortcut<BloodGame>['results'][number]>();
  const rolls = new Map<string, { weight: number; results: number[] }>();
  for (const { faces, weight } of attackOutcomes(loadout)) {
    const ways = assignments(loadout, faces);
    const ids = ways.map((way) => {
      const key = `${way.attack} ${way.defense} ${way.aim} ${distinction?.of(way)}`;
      const result = results.get(key) ?? {
        id: results.size,
        answers: [{ faces }, { picks: [way] }],
      };
      results.set(key, result);
      return result.id;
    });
    const listed = [...new Set(shortlist(ways, mayDrop).map((way) => at(ids, way)))];
    const roll = rolls.get(`${listed}`) ?? { weight: 0, results: listed };
    roll.weight += weight;
    rolls.set(`${listed}`, roll);
  }
  return { results: [...results.values()], rolls: [...rolls.values()] };
}
