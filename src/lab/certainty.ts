import { uncertain } from '../core/wording.ts';
import type { Odds } from '../solve/solution.ts';

/**
 * Odds in which a chance is 1 just where nothing else can happen. A sum of many small chances may
 * round to 1 or fall short of it, so it is the other outcomes that tell a certainty.
 */
export function withCertainties(odds: Odds): Odds {
  const { score, win, lose, draw } = odds;
  const against = (chance: number, otherwise: number): number =>
    otherwise <= 0 ? 1 : chance <= 0 ? 0 : uncertain(chance);
  return {
    ...odds,
    score: win + draw <= 0 ? 0 : against(uncertain(score), lose + draw),
    win: against(win, lose + draw),
    lose: against(lose, win + draw),
    draw: against(draw, win + lose),
  };
}
