import { type Command, Option } from 'commander';
import { TARGETINGS } from '../../combat/smart/targetings.ts';
import { resolveName } from '../../core/names.ts';
import { secureRandom } from '../../core/random.ts';
import { resolveBot } from '../../core/ruleset.ts';
import { summarizeTally } from '../../lab/simulation.ts';
import { DEFAULT_FIGHTS, MOST_FIGHTS } from '../../lab/simulation-options.ts';
import type { Tally } from '../../lab/tally.ts';
import { loadScenario } from '../files.ts';
import {
  botFlag,
  example,
  jsonFlag,
  maxRoundsFlag,
  type RulebookFlags,
  rulebookFlag,
  seedFlag,
  wholeNumberFlag,
  workersFlag,
} from '../flags.ts';
import { catchSignals } from '../interruption.ts';
import { print, printJson } from '../output.ts';
import { progressLine } from '../progress.ts';
import type { SimulationJob } from './batch.ts';
import { describeSimulation, describeSoFar } from './report.ts';

/** A seed that is drawn for the user is short enough to type again. */
const SEEDS = 1e9;

interface Flags extends RulebookFlags {
  readonly fights: number;
  readonly seed?: number;
  readonly workers: number;
  readonly bot: string;
  readonly targeting?: string;
  readonly maxRounds?: number;
  readonly json?: true;
}

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('let bots play many fights, and show who wins and how it feels')
    .argument('<scenario>', 'a YAML or JSON file')
    .addOption(
      new Option('--fights <number>', 'how many to play')
        .argParser(wholeNumberFlag(1, MOST_FIGHTS))
        .default(DEFAULT_FIGHTS),
    )
    .addOption(seedFlag())
    .addOption(workersFlag('threads to play on; the result is the same for any number'))
    .addOption(botFlag('smart'))
    .option('--targeting <how>', `how smart bots pick a target: ${TARGETINGS.join(', ')}`)
    .addOption(maxRoundsFlag())
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon simulate scenarios/blood-ambush.yaml --targeting focus',
        'quillon simulate scenarios/blood-duel.yaml --bot best --fights 1000000 --seed 7',
      ),
    )
    .action(simulate);
}

async function simulate(path: string, flags: Flags): Promise<void> {
  const { ruleset, scenario } = await loadScenario(path, flags);
  const { fights, maxRounds, seed = secureRandom(crypto).below(SEEDS) } = flags;
  const targeting =
    flags.targeting === undefined
      ? undefined
      : resolveName('targeting', flags.targeting, TARGETINGS);
  const job = {
    modules: flags.module,
    scenario,
    options: { seed, maxRounds, targeting, bot: resolveBot(ruleset, flags.bot) },
  };
  const tally = await playUntilInterrupted(job, fights, Math.min(flags.workers, fights));
  if (tally.fights === 0) {
    console.error('Stopped before any fight had ended.');
    process.exitCode = 1;
    return;
  }
  const run = { ...summarizeTally(scenario, tally), seed, interrupted: tally.fights < fights };
  if (flags.json) printJson(run);
  else print(describeSimulation(run, maxRounds));
}

async function playUntilInterrupted(
  job: SimulationJob,
  fights: number,
  workers: number,
): Promise<Tally> {
  const signal = catchSignals('SIGINT');
  const { SimulationPool } = await import('./pool.ts');
  const pool = new SimulationPool(job, workers);
  const progress = progressLine();
  try {
    return await pool.play(fights, {
      signal,
      onProgress(soFar) {
        progress.show(soFar.fights / fights, describeSoFar(summarizeTally(job.scenario, soFar)));
      },
    });
  } finally {
    progress.clear();
    await pool.close();
  }
}
