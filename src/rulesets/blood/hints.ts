import { hpHints } from '../../abilities/hints.ts';
import { isStanding } from '../../core/fighters.ts';
import type { DuelHints } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import type { BloodGame } from './game.ts';
import { assignments, isMonster, type Loadout } from './loadout.ts';
import { countOf, isOrderSettled } from './order.ts';
import { loadoutKey, shortcutOf, shortlist } from './readings.ts';
import type { BloodFighter, BloodState } from './state.ts';
import { isRanged } from './weapons.ts';

/** A Defense is a digit of a key if it is below this. */
const DEFENSES = 2 ** 9;

/** How many counts a fighter's slowest shot takes; 0 if it has no slow ones. */
const longestAim = ({ weapons }: Loadout): number =>
  Math.max(0, ...weapons.flatMap(({ table }) => (isRanged(table) ? table.aim.map(Math.abs) : [])));

/** Whether the keys and shortcuts here know of all that is in a fight. */
const isPlain = ({ abilities, options, fighters }: BloodState): boolean =>
  abilities === undefined &&
  !options.rerollInitiative &&
  fighters.every(
    ({ kit, loadout, defense }) =>
      kit === undefined &&
      loadout.attacks === undefined &&
      defense >= 0 &&
      loadout.weapons.every(({ table }) => isRanged(table) || Math.min(...table.defense) >= 0),
  );

/** Without abilities, Blood reads HP only as "down at 0". */
export function duelHints(from: BloodState): DuelHints<BloodGame> | undefined {
  if (!isPlain(from)) return hpHints(from);
  const places = from.fighters.flatMap((fighter, place) => (isStanding(fighter) ? place : []));
  const [first, second] = [at(places, 0), at(places, 1)];
  const aims = places.map((place) => longestAim(at(from.fighters, place).loadout));
  const shortcuts = places.map((place) => shortcutOf(at(from.fighters, place).loadout));
  const seatOf = (name: string): number => Number(name !== at(from.fighters, first).name);
  const actorOf = ({ fighters }: BloodState, name: string): BloodFighter =>
    at(fighters, at(places, seatOf(name)));

  /** Counts matter only to shots: by whether they land before the later fighter's turn, and in what order. */
  function key(state: BloodState): number | string | undefined {
    const { fighters, turn, order, shots, toAct } = state;
    if (turn === null || turn.stage === 'assign' || !isOrderSettled(state)) return undefined;
    const [one, other] = [at(fighters, first), at(fighters, second)];
    if (one.defense >= DEFENSES || other.defense >= DEFENSES) return undefined;
    const leader = order.indexOf(one.name) < order.indexOf(other.name) ? 0 : 1;
    const later = leader === 0 ? other : one;
    const aim = aims[leader] ?? 0;
    let digits = aim === 0 ? 0 : Math.min(Math.abs(countOf(one) - countOf(other)), aim + 1);
    digits = digits * DEFENSES + one.defense;
    digits = digits * DEFENSES + other.defense;
    digits = digits * 2 + leader;
    digits = digits * 2 + Number(turn.fighter === one.name);
    digits = digits * 2 + Number(turn.stage === 'roll');
    digits = digits * 2 + Number(toAct.includes(one.name));
    digits = digits * 2 + Number(toAct.includes(other.name));
    if (shots.length === 0) return digits;
    let text = `${digits}`;
    for (const shot of shots) {
      const lag =
        aims[1 - leader] === 0 && shot.count <= countOf(later) ? 0 : shot.count - countOf(later);
      text += ` ${shot.shooter}>${shot.target} ${shot.attack} ${lag}`;
    }
    return text;
  }

  return {
    key,
    terms: () =>
      JSON.stringify([
        from.options,
        from.fighters.map((fighter) => [
          fighter.name,
          isStanding(fighter) && [fighter.side, fighter.baseDefense, loadoutKey(fighter.loadout)],
        ]),
      ]),
    shortcut(state, mayDrop) {
      const { turn } = state;
      if (turn?.stage !== 'roll' || !isOrderSettled(state)) return undefined;
      return isMonster(actorOf(state, turn.fighter).loadout)
        ? undefined
        : at(shortcuts, seatOf(turn.fighter))(mayDrop);
    },
    shortlist(state, mayDrop) {
      const { turn } = state;
      if (turn?.stage !== 'assign') return undefined;
      return shortlist(assignments(actorOf(state, turn.fighter).loadout, turn.faces), mayDrop);
    },
  };
}
