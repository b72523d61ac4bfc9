import { percent, signed } from '../../core/wording.ts';
import type { Firings, Gain, InHp } from './jobs.ts';

/** A gain in score as points: `+12.5`, `0` or `−3`. */
export const finePoints = (gain: number): string => signed(Math.round(1000 * gain) / 10);

/** `+12.5`, or `+12.5 (+9.4 to +15.6)` if it is simulated. */
export const gainInWords = ({ gain, interval }: Gain): string =>
  finePoints(gain) + (interval ? ` (${interval.map(finePoints).join(' to ')})` : '');

/** `about 2.5 HP` */
export function hpInWords({ hp, beyond }: InHp): string {
  const figure = signed(Math.round(10 * hp) / 10).replace('+', '');
  if (!beyond) return `about ${figure} HP`;
  return `${hp > 0 ? 'more' : 'less'} than ${figure} HP`;
}

export const firingsInWords = ({ perFight, share }: Firings): string =>
  share === 0
    ? 'It never fired.'
    : `It fires ${perFight.toFixed(perFight < 0.1 ? 2 : 1)} times a fight, and at least once in ${share === 1 ? 'every one played' : `${percent(share)} of them`}.`;
