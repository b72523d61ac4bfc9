import type { Abilities } from './ability.ts';
import type { Armory } from './scenario.ts';

/** A foe that is kept for later: a fighter as a scenario takes it, with no side and no count. */
export interface Monster {
  readonly name: string;
  /** A number, or dice to roll for each one that joins a fight. */
  readonly hp: number | string;
  readonly weapons?: readonly string[];
  readonly abilities?: readonly string[];
  readonly notes?: string;
  /** The keys that are its ruleset's own, which that ruleset checks. */
  readonly [trait: string]: unknown;
}

/** Monsters of one ruleset, with whatever they name that the ruleset does not have already. */
export interface Bestiary {
  readonly ruleset: string;
  readonly abilities: Abilities;
  readonly weapons?: Armory;
  readonly monsters: readonly Monster[];
}
