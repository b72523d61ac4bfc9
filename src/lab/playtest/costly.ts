/** The picks that gave up the most. */
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Coach } from '../coach/coach.ts';
import { isSlip, type Loss, lossOf, SUSPECT_COST } from '../coach/loss.ts';
import { describeFighter, describePick } from './cast.ts';
import type { Decision } from './fights.ts';
import type { Judged } from './good-play.ts';
import type { CostlyPick } from './results.ts';

const MOST_SHOWN = 5;
const MOST_SECOND_LOOKS = 8;

/** The fights for each option. The second look has dice of its own. */
const LOOKS = {
  first: { seed: 0, mostFightsAnOption: 40 },
  second: { seed: 1, mostFightsAnOption: 300 },
};
/** These only tell the coach what a fight costs to play. */
const TRIAL_FIGHTS = 4;

export interface Weighed {
  readonly decision: Decision;
  readonly loss: Loss;
}

/** Whether it is worth playing out: it is not solved, and the bot would not have made it. */
export const isUnlikeBot = ({ loss, mix, option }: Judged): boolean =>
  loss === null && at(mix, option) === 0;

/** Plays out a pick and the bot's. Nothing if the fight is too large for that. */
export function look(coach: Coach, decision: Decision, which: keyof typeof LOOKS): Weighed[] {
  const { fighter, options } = decision.ask;
  const only = at(options, decision.option);
  const sampling = { ...LOOKS[which], fighter, only, mostFights: TRIAL_FIGHTS };
  const loss = lossOf(coach.sampled(decision.view(), sampling), only);
  return loss ? [{ decision, loss }] : [];
}

const costliestFirst = (weighed: readonly Weighed[]): Weighed[] =>
  weighed.toSorted((first, second) => second.loss.cost - first.loss.cost);

/** Among many small samples, some look costly by luck alone. These are to be measured again. */
export const suspectsAmong = (glanced: readonly Weighed[]): Decision[] =>
  costliestFirst(glanced.filter(({ loss }) => loss.cost >= SUSPECT_COST))
    .slice(0, MOST_SECOND_LOOKS)
    .map(({ decision }) => decision);

/** The same slip is told once, where it cost the most. */
export function costliest(ruleset: Ruleset, weighed: readonly Weighed[]): CostlyPick[] {
  const told = new Map<string, CostlyPick>();
  for (const { decision, loss } of costliestFirst(weighed.filter(({ loss }) => isSlip(loss)))) {
    if (told.size === MOST_SHOWN) break;
    const view = decision.view();
    const words = {
      by: describeFighter(view, decision.ask.fighter),
      picked: describePick(ruleset, view, loss.picked),
      better: describePick(ruleset, view, loss.better),
    };
    const key = JSON.stringify(words);
    const { cost, interval } = loss;
    if (!told.has(key)) told.set(key, { ...words, round: Math.max(1, view.round), cost, interval });
  }
  return [...told.values()];
}
