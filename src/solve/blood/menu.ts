import { diceTotal } from '../../core/dice.ts';
import { at, indexOfBest, sum } from '../../core/lists.ts';
import { highDieAppeal } from '../../rulesets/blood/high-die.ts';
import {
  type Assignment,
  assignments,
  attackOutcomes,
  isMonster,
  type Loadout,
} from '../../rulesets/blood/loadout.ts';
import { checkBudget } from '../duel.ts';

/** What one turn does, whatever dice it took. */
export interface Action {
  readonly attack: number;
  readonly defense: number;
  readonly aim: number | null;
}

/** Every menu's first two actions. The attacks come after them. */
export const MOVE = 0;
export const WAIT = 1;

/**
 * How a fighter comes to its picks. `best` leaves out any way to read a roll that another beats in
 * both Attack and Defense. That is safe unless the foe's picks depend on HP, as a `scripted` bot's
 * may; the fighter is then `wary`.
 */
export type Style = 'best' | 'wary' | 'scripted' | 'random' | 'high-die';

/** All the rolls that leave a fighter the same actions to choose among. */
export interface Choice {
  weight: number;
  /** For the solver's own picks the most Attack comes first, so that a tie goes to progress. */
  readonly actions: readonly number[];
  /** One such roll, and the action that each way to read it is. */
  readonly faces: readonly number[];
  readonly ways: readonly number[];
}

/** What a fighter's attack can come to, with as few choices as its style leaves. */
export interface Menu {
  readonly actions: readonly Action[];
  /** The chance of each action by rolls that leave no choice. */
  readonly sure: Float64Array;
  readonly choices: readonly Choice[];
  read(ways: readonly Assignment[]): Reading;
}

/** One roll, in a menu's terms. */
export interface Reading {
  /** The action that each way to read the roll is. */
  readonly actions: readonly number[];
  /** Those worth choosing among. */
  readonly shortlist: readonly number[];
  /** Its place among the menu's choices, if it leaves one. */
  readonly choice: number | undefined;
}

const PASS: Action = { attack: 0, defense: 0, aim: null };
/** In the totals of a monster's dice, times their sides. */
const DICE_BUDGET = 2_000_000;
const MENUS_KEPT = 2_000;
const menus = new Map<string, Menu>();

/** Equal for loadouts that fight alike, whatever their weapons are called. */
export const loadoutKey = ({ weapons, dice }: Loadout): string =>
  JSON.stringify([dice, weapons.map(({ table }) => table)]);

/** A matrix or a search meets the same loadout many times, so recent menus are kept. */
export function menuOf(loadout: Loadout, style: Style): Menu {
  const key = `${style}${loadoutKey(loadout)}`;
  const known = menus.get(key);
  if (known) return known;
  const menu = makeMenu(loadout, style);
  if (menus.size >= MENUS_KEPT) menus.clear();
  menus.set(key, menu);
  return menu;
}

function makeMenu(loadout: Loadout, style: Style): Menu {
  checkBudget(sum(loadout.dice.sides) ** 2, DICE_BUDGET, 'sums of dice');
  const actions = [PASS, PASS];
  const numbers = new Map<string, number>();
  const numberOf = ({ attack, defense, aim }: Action): number => {
    const key = `${attack} ${defense} ${aim}`;
    const number = numbers.get(key) ?? actions.push({ attack, defense, aim }) - 1;
    numbers.set(key, number);
    return number;
  };
  const shortlistOf = (ways: readonly Action[]): number[] => {
    const kept = style === 'best' ? ways.filter((way) => !ways.some((by) => beats(by, way))) : ways;
    // A bot's pick may turn on the order in which the ways are offered.
    const listed = style === 'scripted' ? kept : kept.toSorted(byProgress);
    return [...new Set(listed.map(numberOf))];
  };

  const sure = new Map<number, number>();
  const choices = new Map<string, Choice>();
  const addSure = (action: number, weight: number): void => {
    sure.set(action, (sure.get(action) ?? 0) + weight);
  };
  // A random fighter attacks, moves and waits alike.
  const share = style === 'random' ? 1 / 3 : 1;
  if (style === 'random') for (const pass of [MOVE, WAIT]) addSure(pass, share);

  for (const { faces, weight } of attackOutcomes(loadout)) {
    if (isMonster(loadout)) {
      const attack = Math.max(0, diceTotal(loadout.dice, faces));
      addSure(numberOf({ ...PASS, attack }), share * weight);
      continue;
    }
    const ways = assignments(loadout, faces);
    // Every way is numbered, taken or not, since a coach asks what each would lead to.
    const taken = ways.map(numberOf);
    if (style === 'random') {
      for (const action of taken) addSure(action, (share * weight) / ways.length);
    } else if (style === 'high-die') {
      const highest = indexOfBest(ways, (way) => highDieAppeal(way, loadout.weapons.length));
      addSure(at(taken, highest), weight);
    } else {
      const shortlist = shortlistOf(ways);
      const choice = choices.get(shortlist.join()) ?? {
        weight: 0,
        actions: shortlist,
        faces,
        ways: taken,
      };
      choice.weight += weight;
      if (shortlist.length === 1) addSure(at(shortlist, 0), weight);
      else choices.set(shortlist.join(), choice);
    }
  }

  const places = new Map([...choices.keys()].map((key, place) => [key, place]));
  return {
    actions,
    sure: Float64Array.from(actions, (_, action) => sure.get(action) ?? 0),
    choices: [...choices.values()],
    read(ways) {
      const shortlist = shortlistOf(ways);
      return { actions: ways.map(numberOf), shortlist, choice: places.get(shortlist.join()) };
    },
  };
}

/** A slower shot may meet a lower Defense, so Aim is never simply better. */
const beats = (first: Action, second: Action): boolean =>
  first.aim === second.aim &&
  first.attack >= second.attack &&
  first.defense >= second.defense &&
  first.attack + first.defense > second.attack + second.defense;

const byProgress = (first: Action, second: Action): number =>
  second.attack - first.attack ||
  second.defense - first.defense ||
  (second.aim ?? 0) - (first.aim ?? 0);
