import type { Shortcut } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import type { BloodGame } from './game.ts';
import { type Assignment, assignments, attackOutcomes, type Loadout } from './loadout.ts';

/** A matrix or a search meets the same loadout many times, so this many shortcuts are kept. */
const SHORTCUTS_KEPT = 2_000;
const shortcuts = new Map<string, Shortcut<BloodGame>>();

/** Equal for loadouts that fight alike, whatever their weapons are called. */
export const loadoutKey = ({ weapons, dice }: Loadout): string =>
  JSON.stringify([dice, weapons.map(({ table }) => table)]);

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

/** A loadout's roll and its reading as one step, made when first asked for. */
export function shortcutOf(loadout: Loadout): (mayDrop: boolean) => Shortcut<BloodGame> {
  const known: Shortcut<BloodGame>[] = [];
  return (mayDrop) => {
    known[Number(mayDrop)] ??= cachedShortcut(loadout, mayDrop);
    return at(known, Number(mayDrop));
  };
}

function cachedShortcut(loadout: Loadout, mayDrop: boolean): Shortcut<BloodGame> {
  const key = `${mayDrop}${loadoutKey(loadout)}`;
  const shortcut = shortcuts.get(key) ?? makeShortcut(loadout, mayDrop);
  if (shortcuts.size >= SHORTCUTS_KEPT) shortcuts.clear();
  shortcuts.set(key, shortcut);
  return shortcut;
}

function makeShortcut(loadout: Loadout, mayDrop: boolean): Shortcut<BloodGame> {
  const results = new Map<string, Shortcut<BloodGame>['results'][number]>();
  const rolls = new Map<string, { weight: number; results: number[] }>();
  for (const { faces, weight } of attackOutcomes(loadout)) {
    const ways = assignments(loadout, faces);
    const ids = ways.map((way) => {
      const key = `${way.attack} ${way.defense} ${way.aim}`;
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
