import type { Armory } from '../core/scenario.ts';
import type { Match } from './match.ts';

/** The scenario's weapons, and those that newcomers have brought since. */
export function armoryOf({ position: { state }, scenario }: Match): Armory {
  return 'weapons' in state && state.weapons instanceof Object
    ? { ...state.weapons }
    : scenario.weapons;
}
