/** What the screens read of a fight's ranks, under any ruleset. */

import { isScene } from '../../combat/views.ts';
import type { SeenFighter, View } from '../../core/ruleset.ts';

export const isRanked = (fight: View): boolean => isScene(fight) && fight.ranked === true;

export const frontageOf = (fight: View): number | undefined =>
  isScene(fight) ? fight.frontage : undefined;

/** Whether a fighter is in the back rank, by choice or while it waits for a place. */
export const isBehind = ({ rank }: SeenFighter): boolean => rank === 'back' || rank === 'waiting';
