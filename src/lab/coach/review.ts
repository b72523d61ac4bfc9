import { at, indexOfBest, sum } from '../../core/lists.ts';
import { type Game, indexOfPick, type Viewer } from '../../core/ruleset.ts';
import type { Match } from '../../match/match.ts';
import type { Step } from '../../match/steps.ts';
import { duelInSight, ExactDuel, scoreOfEnding } from './exact.ts';

/** A pick that best play would not have made. */
export interface Slip {
  /** Its place in `Review.moments`: the moment at which it was made. */
  readonly moment: number;
  readonly round: number;
  readonly picked: string;
  readonly better: string;
  /** The score that it gave up, whatever the dice then did. */
  readonly cost: number;
}

export interface Review {
  /** The first duelist's score under best play, before each step and at the end. */
  readonly moments: readonly { readonly round: number; readonly score: number }[];
  readonly duelists: readonly {
    readonly name: string;
    /** The cost of all its picks together. */
    readonly cost: number;
    /** The costliest first. */
    readonly slips: readonly Slip[];
  }[];
}

const MOST_SLIPS = 3;
/** Less than this would be shown as no cost at all. */
const LEAST_COST = 0.005;

/** Reviews a duel as a viewer saw it, without what was undone. Null if none of it can be solved. */
export function reviewDuel<G extends Game>(match: Match<G>, viewer: Viewer): Review | null {
  const { ruleset, steps, result } = match;
  const { fighters } = match.view(viewer).fight;
  const [first] = fighters;
  if (first === undefined || fighters.length !== 2) return null;
  const moments: { round: number; score: number }[] = [];
  const slips = new Map<string, Slip[]>(fighters.map(({ name }) => [name, []]));
  let duel: ExactDuel<G> | null = null;

  for (const revision of standingSteps(steps)) {
    const step = at(steps, revision);
    if (step.kind === 'edit') duel = null;
    if (step.kind !== 'picks' && step.kind !== 'roll') continue;
    const state = duelInSight(ruleset, match.view(viewer, revision).fight);
    if (state === null) continue;
    if (duel === null || duel.covers(state) === false) duel = ExactDuel.from(ruleset, state);
    if (duel === null) continue;
    const round = Math.max(1, state.round);
    for (const { fighter, pick } of step.kind === 'picks' ? step.picks : []) {
      const options = duel.optionsOf(fighter, state);
      const made =
        options[
          indexOfPick(
            options.map((option) => option.pick),
            pick,
          )
        ];
      if (made === undefined) continue;
      const best = at(
        options,
        indexOfBest(options, ({ share }) => share ?? 0),
      );
      slips.get(fighter)?.push({
        moment: moments.length,
        round,
        picked: ruleset.label(made.pick),
        better: ruleset.label(best.pick),
        cost: Math.max(0, best.score - made.score),
      });
    }
    moments.push({ round, score: duel.scoreOf(first.side, state) });
  }

  if (moments.length === 0) return null;
  if (result)
    moments.push({ round: result.rounds, score: scoreOfEnding(first.side, result.winner) });
  const duelists = [...slips].map(([name, made]) => ({
    name,
    cost: sum(made.map(({ cost }) => cost)),
    slips: made
      .filter(({ cost }) => cost >= LEAST_COST)
      .sort((one, other) => other.cost - one.cost)
      .slice(0, MOST_SLIPS),
  }));
  return { moments, duelists };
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
