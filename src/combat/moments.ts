import type { Moment } from '../core/ability.ts';

/** The moments between the reading of a blow's dice and its damage. */
export const IN_A_BLOW: readonly Moment[] = [
  'attack',
  'attacked',
  'hit',
  'struck',
  'miss',
  'missed',
];

/** The moments at which a blow's dice can be tested. */
export const WITH_DICE: readonly Moment[] = [...IN_A_BLOW, 'kill'];

/** The moments at which a rule has a foe. */
export const WITH_FOE: readonly Moment[] = ['action', 'defense', ...WITH_DICE];

/** The moments that every game has. */
export const MOMENTS: readonly Moment[] = [
  'start',
  'turn',
  'action',
  ...IN_A_BLOW,
  'hurt',
  'kill',
  'friend-down',
  'round-end',
  'turn-end',
  'down',
];

export const EVERY_MOMENT: readonly Moment[] = [...MOMENTS, 'defense'];

/** A moment as the kernel knows it: its place in `EVERY_MOMENT`. */
export const numberOf = (when: Moment): number => EVERY_MOMENT.indexOf(when);

export const START = numberOf('start');
export const TURN = numberOf('turn');
export const ACTION = numberOf('action');
export const ATTACK = numberOf('attack');
export const ATTACKED = numberOf('attacked');
export const HIT = numberOf('hit');
export const STRUCK = numberOf('struck');
export const MISS = numberOf('miss');
export const MISSED = numberOf('missed');
export const HURT = numberOf('hurt');
export const KILL = numberOf('kill');
export const FRIEND_DOWN = numberOf('friend-down');
export const ROUND_END = numberOf('round-end');
export const TURN_END = numberOf('turn-end');
export const FALLING = numberOf('down');
export const DEFENSE = numberOf('defense');

/** Whether a rule's other effects wait until the blow has dealt its damage. */
export const waitsForDamage = (when: number): boolean =>
  when === DEFENSE || (when >= ATTACK && when <= MISSED);

/** The moments at which a weapon's rules count only if it gives the Attack. */
export const isWeaponMoment = (when: number): boolean =>
  when === ATTACK || when === HIT || when === MISS;
