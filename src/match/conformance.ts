import { InputError } from '../core/errors.ts';
import { canSee, GM, isOver, isStanding } from '../core/fighters.ts';
import { at, sum } from '../core/lists.ts';
import { type Random, seededRandom } from '../core/random.ts';
import { type Edit, type Game, outcomesAt, type Ruleset, type Viewer } from '../core/ruleset.ts';
import { checkSolution } from '../solve/check.ts';
import { isDuel, UnsolvableError } from '../solve/duel.ts';
import { firstThresholds } from '../solve/explore/explore.ts';
import { Match } from './match.ts';
import { makeRecord, parseRecord } from './record.ts';
import type { PickRequest } from './requests.ts';

export interface ConformanceOptions<G extends Game = Game> {
  readonly seed?: number;
  /** The most moves to make: 300 by default. */
  readonly moves?: number;
  /** Makes up an edit to try now and then. The ruleset may refuse it. */
  edit?(state: G['state'], random: Random): Edit;
  /** Checks of your own, run on every state. */
  inspect?(state: G['state']): void;
  /** False leaves the solver out, as a duel that is too large to solve needs. */
  readonly solve?: boolean;
}

/** One move in this many is an undo, and as many are edits. */
const RARELY = 12;
/** Past this many, the rolls of a node are not all listed. */
const MOST_OUTCOMES = 2_000;

/**
 * Plays one fight at random, with undos and edits, and throws at the first thing that breaks the
 * Ruleset contract. If the fight is ever a duel that the solver has a quick route for, that route is
 * held to the rules; and if it is too large for that, this throws too. Returns the number of steps
 * that it checked.
 */
export function checkConformance<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: unknown,
  options: ConformanceOptions<G> = {},
): number {
  const random = seededRandom(options.seed ?? 0);
  const match = new Match(ruleset, scenario, { random });
  const past = new Map<number, string>();
  const sides = new Set<string>();
  let duel: G['state'] | undefined;
  const demand = (holds: boolean, promise: string): void => {
    if (!holds) throw new Error(`At step ${match.revision}, ${ruleset.id} breaks: ${promise}.`);
  };
  demand(same(ruleset.schema.parse(match.scenario), match.scenario), 'a scenario reads back');

  for (let move = 0; move < (options.moves ?? 300); move++) {
    const { state } = match.position;
    past.set(match.revision, JSON.stringify(state));
    checkState(ruleset, state, random, demand);
    for (const { side } of state.fighters) sides.add(side);
    checkViews(match, [...sides], demand);
    if (isDuel(state)) duel ??= state;
    options.inspect?.(state);

    const whim = random.below(RARELY);
    const request = match.requests().find((open) => open.type === 'roll' || !open.answered);
    const { revision } = match;
    if (whim === 0) {
      const to = at([...past.keys()], random.below(past.size));
      match.undo(to);
      demand(JSON.stringify(match.position.state) === past.get(to), 'undo restores the state');
    } else if (options.edit && (whim === 1 || request === undefined)) {
      tryEdit(match, options.edit(state, random));
    } else if (request === undefined) {
      break;
    } else {
      if (request.type === 'pick' && request.secret) checkSecrecy(match, request, demand);
      match.answer(request.id, { option: random.below(request.options.length) });
    }
    demand(JSON.stringify(state) === past.get(revision), 'a step leaves earlier states unchanged');
  }

  const replayed = parseRecord(JSON.parse(JSON.stringify(makeRecord(match))), [ruleset], random);
  demand(same(replayed.position.state, match.position.state), 'replay equals play');
  demand(same(replayed.log(GM), match.log(GM)), 'replay tells the same story');
  if (duel && options.solve !== false && firstThresholds(ruleset, duel))
    checkSolver(ruleset, duel, random);
  return match.revision;
}

function checkSolver<G extends Game>(ruleset: Ruleset<G>, duel: G['state'], random: Random): void {
  try {
    checkSolution(ruleset, duel, random);
  } catch (cause) {
    if (!(cause instanceof UnsolvableError)) throw cause;
    const advice = 'Give a smaller fight, or pass { solve: false }.';
    throw new Error(`The solver could not be checked on this duel. ${advice}`, { cause });
  }
}

type Demand = (holds: boolean, promise: string) => void;

const same = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

function tryEdit<G extends Game>(match: Match<G>, edit: Edit): void {
  try {
    match.edit(edit);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function checkState<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  random: Random,
  demand: Demand,
): void {
  const { fighters } = state;
  const node = ruleset.node(state);
  demand(
    fighters.every(({ hp, maxHp }) => hp >= 0 && hp <= maxHp),
    'HP stays from 0 to its maximum',
  );
  demand(!isOver(fighters) || node.kind === 'end', 'a fight ends when at most one side stands');
  const imagined = ruleset.imagine(ruleset.view(state, GM), random);
  if (node.kind === 'end') return;
  demand(ruleset.key(imagined) === ruleset.key(state), 'a full view gives back the same key');
  demand(same(ruleset.node(imagined), node), 'a full view gives back the same node');
  if (node.kind === 'roll') {
    if (node.dice.reduce((rolls, sides) => rolls * sides, 1) > MOST_OUTCOMES) return;
    const outcomes = outcomesAt(ruleset, state, node.dice);
    const total = sum(outcomes.map(({ weight }) => weight));
    demand(Math.abs(total - 1) < 1e-9, "the weights of a roll's outcomes add up to 1");
    return;
  }
  demand(node.asks.length > 0, 'a node asks somebody');
  for (const ask of node.asks) {
    const asked = fighters.find(({ name }) => name === ask.fighter);
    demand(asked !== undefined && isStanding(asked), 'only standing fighters are asked');
    const distinct = new Set(ask.options.map((pick) => JSON.stringify(pick))).size;
    demand(distinct > 0 && distinct === ask.options.length, 'an ask has options, all different');
    const view = ruleset.view(state, { role: 'player', fighters: [ask.fighter] });
    // The kernel's `smart` is no part of a game, and would learn afresh after each edit.
    const own = Object.entries(ruleset.tactics).filter(
      ([name]) => !(ruleset.engine && name.startsWith('smart')),
    );
    for (const [name, tactic] of own) {
      demand(ask.options[tactic.choose(view, ask, random)] !== undefined, `${name} picks legally`);
    }
  }
}

/** All that a viewer can be sent, apart from the log of steps before `since`. */
const payload = <G extends Game>(match: Match<G>, viewer: Viewer, since: number): string =>
  JSON.stringify([match.view(viewer), match.log(viewer, since)]);

function checkViews<G extends Game>(match: Match<G>, sides: string[], demand: Demand): void {
  const { fighters } = match.position.state;
  const viewer: Viewer = { role: 'player', fighters: [], hpHiddenSides: sides };
  const hidden = fighters.filter((fighter) => !canSee(viewer, fighter));
  const seen = payload(match, viewer, hidden.length > 0 ? 0 : match.revision);
  demand(
    // A name that is also a side's, or a weapon's, may rightly show as that.
    hidden.every(({ name }) => isShared(match, name) || !seen.includes(JSON.stringify(name))),
    'no view names a hidden fighter',
  );
  demand(!/"(hp|maxHp)":\d/.test(seen), 'no view gives hidden HP');
  const { fight } = match.view(viewer);
  match.ruleset.node(match.ruleset.imagine(fight, match.random));
}

const isShared = <G extends Game>({ position, scenario }: Match<G>, name: string): boolean =>
  Object.hasOwn(scenario.weapons, name) ||
  position.state.fighters.some(({ side }) => side === name);

/** Seals a request's first option and then its last, unless it is the last request unanswered. */
function checkSecrecy<G extends Game>(match: Match<G>, request: PickRequest, demand: Demand): void {
  const others = match.requests().filter(({ id }) => id !== request.id);
  if (others.every((other) => other.type === 'pick' && other.answered)) return;
  const viewers: Viewer[] = [
    GM,
    { role: 'player', fighters: others.map(({ fighter }) => fighter) },
  ];
  const [first, last] = [0, request.options.length - 1].map((option) => {
    match.answer(request.id, { option }, { player: request.fighter });
    const views = viewers.map((viewer) => payload(match, viewer, match.revision));
    return [views, match.requests('another player'), match.steps.length];
  });
  demand(same(first, last), "no view depends on another's sealed pick");
}
