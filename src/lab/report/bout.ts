/** One match behind a report. A bout and its outcome are plain data, so that a worker can play it. */
import { standInFor } from '../../bots/named.ts';
import { type Ending, Rollouts } from '../../bots/rollout.ts';
import type { Values } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { scoreOfEnding } from '../../core/fighters.ts';
import { at, mean, range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import type { Bot, Ruleset, State } from '../../core/ruleset.ts';
import { isDuel, unlessUnsolvable } from '../../solve/duel.ts';
import { isSolvedBot, solvedBot } from '../../solve/play.ts';
import { scoreWithin, solveWithin } from '../../solve/solve.ts';
import { withCertainties } from '../certainty.ts';
import { parseFight } from '../workbench/arena.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Figure } from './figure.ts';
import { FIGHTS, RARE } from './thresholds.ts';
import { designedAmong, type Habits, Watch } from './watch.ts';

export interface Bout {
  readonly scenario: Values;
  /** The share of the solver's budgets that it may take. */
  readonly effort: number;
  /** How many to play if it is not solved. */
  readonly fights: number;
  /** False asks for the score alone, which is much quicker. */
  readonly watched: boolean;
}

/** How the fights of a watched bout go. */
export interface Course {
  readonly draws: Figure;
  /** The mean length, in which a fight that may never end counts for as long as it was played. */
  readonly rounds: Figure;
  /** The rounds that the longest tenth of the fights reach. */
  readonly tail: number;
  /** The mean of the fighters' HP. */
  readonly hp: number;
  /** What solving it took, in the unit of `sizeDuel`. Null if it was sampled. */
  readonly work: number | null;
  readonly habits: Habits;
}

/** For the first fighter's side. */
export interface Played {
  readonly score: Figure;
  readonly course?: Course;
}

export type Outcome = Played | { readonly refused: string };

/** Fights are watched in batches, until every choice is clear or so many steps are spent. */
const WATCHING = { duel: { batch: 200, steps: 100_000 }, crowd: { batch: 50, steps: 20_000 } };
/** A choice that looks like no choice must be offered this often. */
const CLEAR_AFTER = 600;

/** The share of the solver's budgets that a duel may take. */
export const effortIn = (ruleset: string): number => (toolsFor(ruleset).slow ? 0.06 : 0.015);

export const boutOf = (ruleset: string, scenario: Values, watched: boolean): Bout => ({
  scenario,
  effort: effortIn(ruleset),
  fights: FIGHTS.usual,
  watched,
});

export function playBout(bout: Bout): Outcome {
  const outcome = unlessRefused(() => {
    const { ruleset, scenario } = parseFight(bout.scenario);
    const { state } = ruleset.start(scenario);
    const canSolve = bout.effort > 0 && isDuel(state);
    return (
      (canSolve ? unlessUnsolvable(() => solved(ruleset, state, bout)) : undefined) ??
      sampled(ruleset, state, bout)
    );
  });
  return outcome instanceof InputError ? { refused: at(outcome.problems, 0).message } : outcome;
}

/** Numbered fights from one start. A number has the same dice in every bout. */
class Fights {
  readonly watch: Watch;
  readonly #rollouts: Rollouts;
  readonly #start: State;
  #played = 0;

  constructor(ruleset: Ruleset, start: State, bot: Bot) {
    this.watch = new Watch(
      ruleset,
      start.fighters.length,
      isSolvedBot(bot) ? bot.solved : undefined,
    );
    const watched = this.watch.watching(bot);
    this.#rollouts = new Rollouts(ruleset, start, () => watched);
    this.#rollouts.machine.watcher = this.watch;
    this.#start = start;
  }

  play(count: number): Ending[] {
    return range(1, count).map(() => {
      const fight = this.#played++;
      this.#rollouts.machine.load(this.#start);
      const ending = this.#rollouts.play(seededRandom(0, fight), {}, seededRandom(1, fight));
      this.watch.ends(ending.round);
      return ending;
    });
  }

  /** Plays as many as it takes to know the fighters' habits, and at most `most`. */
  study(most: number): Ending[] {
    const endings: Ending[] = [];
    const { batch, steps } = WATCHING[isDuel(this.#start) ? 'duel' : 'crowd'];
    const needsMore = (): boolean => this.#rollouts.steps < steps && isUnclear(this.watch.habits);
    do endings.push(...this.play(Math.min(batch, most - endings.length)));
    while (endings.length < most && needsMore());
    return endings;
  }
}

const isUnclear = ({ choices }: Habits): boolean =>
  choices
    .flatMap(designedAmong)
    .some(
      ({ offered, taken }) =>
        offered < CLEAR_AFTER && Math.min(taken, offered - taken) <= RARE.ruledOut * offered,
    );

function figureOf(endings: readonly Ending[], read: (ending: Ending) => number): Figure {
  const values = endings.map(read);
  return { value: mean(values), byFight: Float32Array.from(values) };
}

function courseOf({ fighters }: State, endings: readonly Ending[], { habits }: Watch): Course {
  const lengths = endings.map(({ round }) => round).sort((a, b) => a - b);
  return {
    draws: figureOf(endings, ({ winner }) => Number(winner === null)),
    rounds: figureOf(endings, ({ round }) => round),
    tail: at(lengths, Math.floor(0.9 * lengths.length)),
    hp: mean(fighters.map(({ hp }) => hp)),
    work: null,
    habits,
  };
}

function solved(ruleset: Ruleset, start: State, { effort, watched }: Bout): Played {
  if (!watched) return { score: { value: scoreWithin(ruleset, start, effort) } };
  const duel = solveWithin(ruleset, start, effort);
  const { score, draw, rounds } = withCertainties(duel.odds());
  const fights = new Fights(ruleset, start, solvedBot(ruleset, duel));
  const course = courseOf(start, fights.study(Infinity), fights.watch);
  const exact = { draws: { value: draw }, ...(rounds !== null && { rounds: { value: rounds } }) };
  return { score: { value: score }, course: { ...course, ...exact, work: duel.work } };
}

function sampled(ruleset: Ruleset, start: State, { fights: count, watched }: Bout): Played {
  const smart = standInFor(ruleset);
  const fights = new Fights(ruleset, start, (isDuel(start) ? smart.unaided : smart.hasty) ?? smart);
  const endings = watched ? fights.study(count) : [];
  fights.watch.isOn = false;
  endings.push(...fights.play(count - endings.length));
  const { side } = at(start.fighters, 0);
  const score = figureOf(endings, ({ winner }) => scoreOfEnding(side, winner));
  return watched ? { score, course: courseOf(start, endings, fights.watch) } : { score };
}
