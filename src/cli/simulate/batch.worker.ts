import { Tinypool } from 'tinypool';
import { InputError } from '../../core/errors.ts';
import { type Ruleset, rulesetNamed } from '../../core/ruleset.ts';
import { type Simulator, simulator } from '../../lab/simulate.ts';
import type { Batch, BatchResult, Order } from './order.ts';

const { rulesetModule, scenario, options }: Order = Tinypool.workerData;
const { rulesets }: { rulesets: readonly Ruleset[] } = await import(rulesetModule);

/** Kept between batches, with whatever it has solved or charted. */
let play: Simulator | undefined;

export default function playBatch({ first, count }: Batch): BatchResult {
  try {
    play ??= simulator(rulesetNamed(scenario.ruleset, rulesets), scenario, options);
    return { tally: play(first, count) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}
