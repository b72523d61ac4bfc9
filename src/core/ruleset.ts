import type * as z from 'zod';
import type { Description } from './description.ts';
import { diceOutcomes, type Outcome } from './dice.ts';
import type { Problem } from './errors.ts';
import type { Answer, Ask, Change, Edit, Game, Node, Pick, Viewer } from './game.ts';
import type { Engine, Hints } from './hints.ts';
import { at } from './lists.ts';
import type { Machine, Player } from './machine.ts';
import { resolveName } from './names.ts';
import type { AbilitiesHeld } from './new-input.ts';
import type { Random } from './random.ts';
import { botNames, type ScenarioSchema } from './scenario.ts';

export type * from './game.ts';

/** A way to play that sees only its fighter's view. */
export interface Bot<G extends Game = Game> {
  /**
   * True if it has no memory, and in a duel heeds only what `Ruleset.key` keeps of a state. The
   * simulator may then ask it once for each position, and remember the answer.
   */
  readonly fixed?: boolean;
  /** True if in a duel it picks the same at any HP, so that the solver need ask it only once. */
  readonly ignoresHp?: boolean | undefined;
  /** The index of one of `ask.options`. */
  choose(view: G['view'], ask: Ask<G['pick']>, random: Random): number;
  /**
   * The same bot with no need of views, for the fight at which a machine stands, if it knows how.
   * @internal
   */
  playerOn?(machine: Machine<G>): Player | undefined;
  /**
   * For a bot that leaves a fight of two to the solver where that is quick: the same bot, but that
   * it never does.
   * @internal
   */
  readonly unaided?: Bot<G>;
  /**
   * The same bot, unaided, and weighing fewer ways for the dice to fall. Where spells roll many dice
   * at many foes, it is about three times as quick.
   * @internal
   */
  readonly hasty?: Bot<G>;
}

/** The rules of a game, as a pure state machine. */
export interface Ruleset<G extends Game = Game> {
  readonly id: string;
  /** Rises when the same steps would no longer give the same fight. */
  readonly version: number;
  readonly schema: ScenarioSchema<G['scenario']>;
  /** Its options, fighters and tables, for a person. The workbench's commands need it. */
  readonly description?: Description | undefined;
  /** Bots that know these rules, by name. `random` and `best` work for every ruleset. */
  readonly tactics: Readonly<Record<string, Bot<G>>>;
  start(scenario: G['scenario']): Change<G>;
  node(state: G['state']): Node<G['pick']>;
  /** Takes a legal answer to `node(state)` on trust: a match checks answers from outside. */
  apply(state: G['state'], answer: Answer<G['pick']>): Change<G>;
  /** Throws an InputError for an edit that it cannot make. Without it, edits are refused. */
  edit?(state: G['state'], edit: Edit): Change<G>;
  /**
   * The question of each of the node's asks, or what its roll is for: "to attack Osk".
   * @internal
   */
  wordsAt?(state: G['state']): readonly (string | undefined)[];
  /**
   * What its views hold, and each edit that it makes, for the OpenAPI document.
   * @internal
   */
  shapes?(): { readonly view: z.ZodType; readonly edits: readonly z.ZodType[] };
  /**
   * Whose turn it is, for a condition that lasts until the end of one.
   * @internal
   */
  turnOf?(state: G['state']): string | null;
  /**
   * The state once a fighter has a new name. `named` gives each fighter's name from now on.
   * @internal
   */
  rename?(state: G['state'], named: (name: string) => string): G['state'];
  /**
   * An edit as a record must hold it: with whatever it takes from a library that may change.
   * Unless its abilities come from what is `stored`, it refuses those that `lawsBroken` names.
   * @internal
   */
  completeEdit?(state: G['state'], edit: Edit, stored: boolean): Edit;
  /**
   * What the game forbids of new abilities, beyond what its schema refuses.
   * @internal
   */
  lawsBroken?(held: AbilitiesHeld): Problem[];
  /**
   * A fighter's sheet with all that the fight has changed of it and that lasts, apart from its HP.
   * @internal
   */
  sheetOf?(
    state: G['state'],
    sheet: G['scenario']['fighters'][number],
  ): G['scenario']['fighters'][number];
  /** At a roll, the outcomes that differ in effect. Without it, solvers try every face. */
  outcomes?(state: G['state']): readonly Outcome[];
  /** Built up from what the viewer may see, never filtered down from the state. */
  view(state: G['state'], viewer: Viewer): G['view'];
  /** A state that fits the view, with a guess for whatever the view leaves out. */
  imagine(view: G['view'], random: Random): G['state'];
  /** Within one fight, equal where the future is equal: no round number, no display data. */
  key(state: G['state']): string;
  /** Make the solver faster, for a ruleset that is written by hand. */
  readonly hints?: Hints<G> | undefined;
  /**
   * Steps a game on the kernel in place.
   * @internal
   */
  readonly engine?: Engine<G> | undefined;
  /** An option as a button would name it. */
  label(pick: G['pick']): string;
  narrate(event: G['event']): string;
}

/** The picks of an answer to a decision or a simultaneous node. */
export function picksOf<P extends Pick>(answer: Answer<P>): readonly P[] {
  if ('picks' in answer) return answer.picks;
  throw new TypeError('The fight is waiting for picks, not for dice.');
}

/** The faces of an answer to a roll. */
export function facesOf(answer: Answer): readonly number[] {
  if ('faces' in answer) return answer.faces;
  throw new TypeError('The fight is waiting for dice, not for picks.');
}

/** The ways in which the roll at a state can fall: the ruleset's own, or else every face. */
export const outcomesAt = <G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  dice: readonly number[],
): readonly Outcome[] => ruleset.outcomes?.(state) ?? diceOutcomes(dice);

/** Whether `option` has all that `pick` says. */
function fits(option: Pick, pick: Pick): boolean {
  const details = new Map(Object.entries(option));
  return Object.entries(pick).every(([key, value]) => details.get(key) === value);
}

/** Whether two picks are the same choice. */
export const samePick = (first: Pick, second: Pick): boolean =>
  fits(first, second) && fits(second, first);

/**
 * The index of the option that a stored pick chose, or -1. An option may have gained fields since,
 * such as a preview, so long as the pick still tells it from every other.
 */
export function indexOfPick(options: readonly Pick[], stored: Pick): number {
  const fitting = options.filter((option) => fits(option, stored));
  const chosen = fitting.length === 1 ? fitting[0] : fitting.find((option) => fits(stored, option));
  return chosen === undefined ? -1 : options.indexOf(chosen);
}

/** The ruleset that a name means, in any letter case. */
export function rulesetNamed(name: string, rulesets: readonly Ruleset[]): Ruleset {
  const ids = rulesets.map((ruleset) => ruleset.id);
  return at(rulesets, ids.indexOf(resolveName('ruleset', name, ids)));
}

/** The bot of this ruleset that a name means, in any letter case. */
export const resolveBot = (ruleset: Ruleset, name: string): string =>
  resolveName('bot', name, botNames(Object.keys(ruleset.tactics)));
