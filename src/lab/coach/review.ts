import { scoreOfEnding } from '../../core/fighters.ts';
import { at, spread, sum } from '../../core/lists.ts';
import type { Game, Viewer } from '../../core/ruleset.ts';
import type { Match } from '../../match/match.ts';
import type { LoggedPick, Step } from '../../match/steps.ts';
import type { Interval } from '../interval.ts';
import type { Advice } from './advice.ts';
import { Coach } from './coach.ts';
import { isSlip, type Loss, lossOf, SUSPECT_COST } from './loss.ts';

/** A pick that best play would not have made, or that a sample shows to be worse than the bot's. */
export interface Slip {
  /** Its place in `Review.moments`: the moment at which it was made. */
  readonly moment: number;
  readonly round: number;
  readonly picked: string;
  readonly better: string;
  /** The score that it gave up, whatever the dice then did. */
  readonly cost: number;
  /** Where the true cost lies, 95 times in 100. Null if it is solved. */
  readonly interval: Interval | null;
}

export interface Review {
  /** The first duelist's score before each step that was weighed, and at the end. */
  readonly moments: readonly { readonly round: number; readonly score: number }[];
  readonly duelists: readonly {
    readonly name: string;
    /** The cost of all its picks together. Null unless every pick of the duel was solved. */
    readonly cost: number | null;
    /** The costliest first. */
    readonly slips: readonly Slip[];
  }[];
  /** Null if every pick was solved. `fights` lie behind each sampled moment. */
  readonly sampled: {
    readonly picks: number;
    readonly solved: number;
    readonly sampled: number;
    readonly fights: number;
  } | null;
}

export interface ReviewOptions<G extends Game> {
  /** One that has advised on this duel need not try to solve it again. */
  readonly coach?: Coach<G>;
  /** The most steps to sample, spread evenly over those that cannot be solved: 40 by default. */
  readonly mostSampled?: number;
  readonly onProgress?: ((fraction: number) => void) | undefined;
}

const MOST_SLIPS = 3;
/** A first look finds the picks that may have been costly, and a second one measures those. */
const FIGHTS = { firstLook: 60, secondLook: 300 };

/** The fight just before one step, with the picks that the duelists made in it. */
interface Moment<G extends Game> {
  readonly view: G['view'];
  readonly picks: readonly (LoggedPick<G['pick']> & { readonly side: string })[];
  /** The first duelist's, once the moment has been weighed. */
  score?: number;
  isSolved?: boolean;
  /** For each pick. */
  losses: (Loss<G['pick']> | null)[];
}

/**
 * Reviews a duel as a viewer saw it, without what was undone. It is solved where it can be, and
 * sampled elsewhere. Null if it is no duel, or nothing was played.
 */
export function reviewDuel<G extends Game>(
  match: Match<G>,
  viewer: Viewer,
  { coach = new Coach(match.ruleset), mostSampled = 40, onProgress }: ReviewOptions<G> = {},
): Review | null {
  const { fighters } = match.view(viewer).fight;
  const [first, second, third] = fighters;
  if (!first || !second || third || first.side === second.side) return null;
  const sides = [first.side, second.side];
  const moments = momentsOf(match, viewer, sides);
  const weigh = (
    moment: Moment<G>,
    advise: (pick?: LoggedPick<G['pick']>) => Advice<G['pick']> | null,
  ): boolean => {
    const advices = moment.picks.length === 0 ? [advise()] : moment.picks.map(advise);
    const [advice] = advices;
    if (!advice) return false;
    moment.score = advice.sides.find(({ side }) => side === first.side)?.score ?? 0;
    moment.losses = moment.picks.map(({ pick }, place) => lossOf(advices[place] ?? advice, pick));
    return true;
  };

  for (const moment of moments) {
    moment.isSolved = weigh(moment, (made) => coach.solved(moment.view, made?.fighter));
  }
  const isOpen = ({ isSolved, picks, view }: Moment<G>): boolean =>
    !isSolved &&
    picks.length > 0 &&
    sides.every((side) => view.fighters.some((one) => one.side === side));
  const sampled = spread(moments.filter(isOpen), mostSampled);
  for (const [done, moment] of sampled.entries()) {
    onProgress?.((0.7 * done) / sampled.length);
    weigh(moment, (made) =>
      coach.sampled(moment.view, {
        fighter: made?.fighter,
        only: made?.pick,
        mostFights: FIGHTS.firstLook,
      }),
    );
  }
  lookAgain(coach, sampled, sides, (fraction) => onProgress?.(0.7 + 0.3 * fraction));

  const weighed = moments.filter(({ score }) => score !== undefined);
  if (weighed.length === 0) return null;
  const picksIn = (some: readonly Moment<G>[]): number =>
    sum(some.map(({ picks }) => picks.length));
  const [picks, solved] = [picksIn(moments), picksIn(moments.filter(({ isSolved }) => isSolved))];
  const { result } = match;
  return {
    moments: [
      ...weighed.map(({ view, score = 0 }) => ({ round: Math.max(1, view.round), score })),
      ...(result
        ? [{ round: result.rounds, score: scoreOfEnding(first.side, result.winner) }]
        : []),
    ],
    duelists: fighters.map(({ name, side }) => {
      const slips = slipsOf(match, weighed, side);
      return {
        name,
        cost: solved === picks ? sum(slips.map(({ cost }) => cost)) : null,
        slips: slips
          .filter(isSlip)
          .sort((one, other) => other.cost - one.cost)
          .slice(0, MOST_SLIPS),
      };
    }),
    sampled:
      solved === picks
        ? null
        : { picks, solved, sampled: picksIn(sampled), fights: FIGHTS.firstLook },
  };
}

/** A duelist is known by its side, since its name may change. */
function momentsOf<G extends Game>(
  match: Match<G>,
  viewer: Viewer,
  sides: readonly string[],
): Moment<G>[] {
  return standingSteps(match.steps).flatMap((revision) => {
    const step = at(match.steps, revision);
    if (step.kind !== 'picks' && step.kind !== 'roll') return [];
    const view = match.view(viewer, revision).fight;
    const picks = (step.kind === 'picks' ? step.picks : []).flatMap((made) => {
      const side = view.fighters.find(({ name }) => name === made.fighter)?.side;
      return side !== undefined && sides.includes(side) ? { ...made, side } : [];
    });
    return { view, picks, losses: [] };
  });
}

/** The indexes of the steps that lead to the fight as it stands. */
function standingSteps(steps: readonly Step[]): number[] {
  const standing: number[] = [];
  for (let revision = steps.length; revision > 0; ) {
    const step = at(steps, --revision);
    if (step.kind === 'undo') revision = step.to;
    else standing.push(revision);
  }
  return standing.reverse();
}

/**
 * Among many small samples, some look costly by luck alone. So each side's likeliest slips are
 * measured again in fights of their own, and the first look's costs are dropped.
 */
function lookAgain<G extends Game>(
  coach: Coach<G>,
  sampled: readonly Moment<G>[],
  sides: readonly string[],
  onProgress: (fraction: number) => void,
): void {
  const made = sampled.flatMap((moment) =>
    moment.picks.map((pick, place) => ({
      ...pick,
      moment,
      place,
      cost: moment.losses[place]?.cost ?? 0,
    })),
  );
  const suspects = sides.flatMap((side) =>
    made
      .filter((one) => one.side === side && one.cost >= SUSPECT_COST)
      .sort((one, other) => other.cost - one.cost)
      .slice(0, MOST_SLIPS),
  );
  for (const moment of sampled) moment.losses.fill(null);
  for (const [done, { moment, place, fighter, pick }] of suspects.entries()) {
    onProgress(done / suspects.length);
    const advice = coach.sampled(moment.view, {
      fighter,
      only: pick,
      seed: 1,
      mostFights: FIGHTS.firstLook,
      mostFightsAnOption: FIGHTS.secondLook,
    });
    moment.losses[place] = lossOf(advice, pick);
  }
}

function slipsOf<G extends Game>(
  { ruleset }: Match<G>,
  weighed: readonly Moment<G>[],
  side: string,
): Slip[] {
  return weighed.flatMap(({ view, picks, losses }, moment) =>
    losses.flatMap((loss, place) => {
      if (loss === null || at(picks, place).side !== side) return [];
      const [picked, better] = [ruleset.label(loss.picked), ruleset.label(loss.better)];
      return { ...loss, moment, round: Math.max(1, view.round), picked, better };
    }),
  );
}
