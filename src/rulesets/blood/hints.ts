import { abilityTerms, hpHints, withExtra } from '../../abilities/hints.ts';
import { isBusy } from '../../abilities/interpreter.ts';
import { factsKey } from '../../abilities/key.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { fighterNamed, isStanding } from '../../core/fighters.ts';
import type { DuelHints } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import type { BloodGame } from './game.ts';
import { extraKey } from './key.ts';
import { assignments, isMonster, type Loadout } from './loadout.ts';
import { countOf, isOrderSettled } from './order.ts';
import { type Distinction, loadoutKey, shortcutsFor, shortlist } from './readings.ts';
import type { BloodFighter, BloodState, Turn } from './state.ts';
import { isRanged } from './weapons.ts';

/** A Defense is a digit of a key if it is less than half of this away from 0. */
const DEFENSES = 2 ** 9;

/** How many counts a fighter's slowest shot takes; 0 if it has no slow ones. */
const longestAim = ({ loadout, kit }: BloodFighter): number =>
  Math.max(
    0,
    ...(kit ?? loadout).weapons.flatMap(({ table }) =>
      isRanged(table) ? table.aim.map(Math.abs) : [],
    ),
  );

/** A rule may fire on a face, or for one weapon alone; and more damage may only enrage. */
function distinctionIn(from: BloodState): Distinction | undefined {
  if (!from.abilities && from.fighters.every(({ kit }) => !kit)) return undefined;
  const words = wordsInPlay(from);
  return {
    name: JSON.stringify([words.faces, words.tests.has('doubles')]),
    of: ({ hand, attackFace, otherFace }) =>
      `${hand} ${factsKey({ face: attackFace, doubles: attackFace === otherFace }, words)}`,
  };
}

export function duelHints(from: BloodState): DuelHints<BloodGame> | undefined {
  const hp = hpHints(from);
  if (hp === undefined) return undefined;
  const places = from.fighters.flatMap((fighter, place) => (isStanding(fighter) ? place : []));
  const [first, second] = [at(places, 0), at(places, 1)];
  const aims = places.map((place) => longestAim(at(from.fighters, place)));
  const distinction = distinctionIn(from);
  const shortcutOf = shortcutsFor(distinction);

  /** The loadout whose dice are being rolled or read, if every way to read them is open. */
  function loadoutAt(state: BloodState, stage: Turn['stage']): Loadout | undefined {
    if (state.turn?.stage !== stage || !isOrderSettled(state) || isBusy(state)) return undefined;
    const { loadout, kit } = fighterNamed(state.fighters, state.turn.fighter);
    return isMonster(loadout) || kit?.held.some((place) => kit.usesLeft[place] === 0)
      ? undefined
      : loadout;
  }

  /** Counts matter only to shots: by whether they land before the later fighter's turn, and in what order. */
  function key(state: BloodState): number | string | undefined {
    const { fighters, turn, order, shots, toAct } = state;
    if (turn === null || turn.stage === 'assign' || !isOrderSettled(state) || isBusy(state))
      return undefined;
    const [one, other] = [at(fighters, first), at(fighters, second)];
    if (2 * Math.max(Math.abs(one.defense), Math.abs(other.defense)) >= DEFENSES) return undefined;
    // A given initiative outlasts the rolls of later rounds, so its very number matters.
    if (state.options.rerollInitiative && !(one.initiativeDice && other.initiativeDice))
      return undefined;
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
    if (shots.length === 0) return withExtra(digits, extraKey(state));
    let text = `${digits}`;
    for (const shot of shots) {
      const lag =
        aims[1 - leader] === 0 && shot.count <= countOf(later) ? 0 : shot.count - countOf(later);
      text += ` ${shot.shooter}>${shot.target} ${shot.attack} ${lag}`;
    }
    return withExtra(text, extraKey(state));
  }

  return {
    ...hp,
    key,
    terms: () =>
      JSON.stringify([
        from.options,
        abilityTerms(from),
        from.fighters.map((fighter) => [
          fighter.name,
          isStanding(fighter) && [
            fighter.side,
            fighter.baseDefense,
            fighter.initiativeDice,
            armsTerms(fighter),
          ],
        ]),
      ]),
    shortcut(state, mayDrop) {
      const loadout = loadoutAt(state, 'roll');
      return loadout && shortcutOf(loadout, mayDrop);
    },
    shortlist(state, mayDrop) {
      const loadout = loadoutAt(state, 'assign');
      if (loadout === undefined || state.turn?.stage !== 'assign') return undefined;
      return shortlist(assignments(loadout, state.turn.faces), mayDrop && !distinction);
    },
  };
}

const armsTerms = ({ loadout, kit }: BloodFighter): unknown =>
  kit ? [kit.weapons, kit.dice] : loadoutKey(loadout);
