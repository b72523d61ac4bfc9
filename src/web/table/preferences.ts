import { preference } from '../browser/preference.ts';

export const diceSource = preference('dice', ['rolled', 'real']);

/** For the fights on this screen, and the setting that a new shared table starts with. */
export const foesHp = preference('foes-hp', ['shown', 'hidden']);

export const pace = preference('pace', ['steady', 'quick', 'instant']);

const PACES = { steady: 1, quick: 0.4, instant: 0 };

/** A wait at the steady pace, scaled to the pace that was chosen. */
export const paced = (milliseconds: number): number => milliseconds * PACES[pace.peek()];
