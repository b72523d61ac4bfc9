import { uncertain } from '../core/wording.ts';
import type { Odds } from '../solve/solution.ts';

/** Only this near to 0 or 1 is it worth learning whether a score is a certainty. */
export const NEAR_CERTAIN = 1e-9;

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

/** How many decimal places of a score, `most` at most, its error bound leaves to be trusted. */
export const supportedDigits = ({ errorBound }: Odds, most: number): number =>
  Math.max(0, Math.min(most, Math.floor(-Math.log10(errorBound))));

/** Why a score has fewer digits than usual. */
export const WIDE_BOUND =
  'Fewer digits are shown than usual. A fighter can wait round after round unhurt here, so there ' +
  'may be no best way to play, only ever more patient ones.';
