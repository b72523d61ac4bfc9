import type { Problem } from '../../core/errors.ts';
import type { Scenario } from '../../core/scenario.ts';
import type { SimulationOptions } from '../../lab/simulation-options.ts';
import type { Tally } from '../../lab/tally.ts';

/** All that a worker needs to set up a simulation. */
export interface SimulationJob {
  /** The files of any rulesets beyond the built-in ones. */
  readonly modules?: readonly string[] | undefined;
  readonly scenario: Scenario;
  /** A bot of one's own is code, which cannot be posted: make it one of the ruleset's tactics. */
  readonly options: Omit<SimulationOptions, 'fights' | 'bots'>;
}

/** Fights by number. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

/** An InputError would lose its class on the way from a worker, so its problems are sent. */
export type BatchResult = { readonly tally: Tally } | { readonly problems: readonly Problem[] };
