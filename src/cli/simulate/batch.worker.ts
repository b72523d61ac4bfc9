import { Tinypool } from 'tinypool';
import { InputError } from '../../core/errors.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { type Simulator, simulator } from '../../lab/simulate.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import type { Batch, BatchResult, SimulationJob } from './batch.ts';

const { modules, scenario, options }: SimulationJob = Tinypool.workerData;
const rulesets = await loadRulesets(modules);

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
