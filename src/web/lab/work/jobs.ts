import type { Rulebook } from '../../../content/rulebook.ts';
import { isRulebook, parseNewRulebook } from '../../../content/rulebook-file.ts';
import { parseScenario } from '../../../content/scenario.ts';
import type { Imported } from '../../../content/tables/import.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { sweepAbility } from '../../../lab/abilities/sweep.ts';
import { tuneAbility } from '../../../lab/abilities/tune.ts';
import { rankAbilities, type WatchingHost, worth } from '../../../lab/abilities/worth.ts';
import { withCertainties } from '../../../lab/certainty.ts';
import { matrix } from '../../../lab/matrix.ts';
import { simulator } from '../../../lab/simulate.ts';
import { type Simulation, summarizeTally } from '../../../lab/simulation.ts';
import type { SimulationOptions } from '../../../lab/simulation-options.ts';
import { emptyTally, mergeTallies } from '../../../lab/tally.ts';
import { openArena } from '../../../lab/workbench/arena.ts';
import { compare } from '../../../lab/workbench/assess/compare.ts';
import { scorerFor } from '../../../lab/workbench/assess/scorer.ts';
import { bestPlay } from '../../../lab/workbench/best-play/best-play.ts';
import { headcount } from '../../../lab/workbench/encounters/headcount.ts';
import { outlook } from '../../../lab/workbench/encounters/outlook.ts';
import type { Host, SweepJob, Terms, Weapon, Yardstick } from '../../../lab/workbench/jobs.ts';
import type { Assessment, Parameter } from '../../../lab/workbench/results.ts';
import { parametersOf } from '../../../lab/workbench/sweep/settings.ts';
import { sweep } from '../../../lab/workbench/sweep/sweep.ts';
import { balance } from '../../../lab/workbench/tune/balance.ts';
import { invent } from '../../../lab/workbench/tune/invent.ts';
import { tune } from '../../../lab/workbench/tune/tune.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { unlessUnsolvable } from '../../../solve/duel.ts';
import type { Odds } from '../../../solve/solution.ts';
import { solveDuel } from '../../../solve/solve.ts';
import type { Report } from '../../jobs/messages.ts';
import type { Source } from '../../kit/paste-box.tsx';
import { SharedScores } from './shared-scores.ts';
import { assessInStages, type NamedAssessJob } from './staged-assessment.ts';

/** A simulation reports after each batch, and sizes its batches to take about this long. */
const BATCH_MS = 100;

export const scores = new SharedScores();

const hosted =
  <Input, Output>(work: (input: Input, host: Host) => Output) =>
  (input: Input, report: Report): Output =>
    work(input, { scores, onProgress: (done) => report(done) });

/** For a job whose answer shows as it grows. */
const watched =
  <Input, Output>(work: (input: Input, host: WatchingHost<Output>) => Output) =>
  (input: Input, report: Report<Output>): Output =>
    work(input, { scores, onPart: (done, soFar) => report(done, () => soFar) });

interface TablesJob {
  readonly terms: Terms;
  readonly weapon: string;
  readonly tables: readonly Weapon[];
  readonly yardstick: Yardstick;
}

/** What each table would score as the weapon. */
function scoreTables({ terms, weapon, tables, yardstick }: TablesJob, host: Host): number[] {
  const scorer = scorerFor(openArena(terms, host), weapon, yardstick, host);
  return tables.map((table, index) => {
    host.onProgress?.(index / tables.length);
    return scorer.score(table, weapon);
  });
}

interface SimulateJob extends Pick<SimulationOptions, 'seed' | 'bot' | 'targeting'> {
  readonly scenario: unknown;
  readonly fights: number;
}

function simulate(job: SimulateJob, report: Report<Simulation>): Simulation {
  const { ruleset, scenario } = parseScenario(job.scenario, rulesets);
  const play = simulator(ruleset, scenario, job);
  let tally = emptyTally(scenario.fighters.length);
  let batch = 1;
  while (tally.fights < job.fights) {
    const began = performance.now();
    tally = mergeTallies(tally, play(tally.fights, Math.min(batch, job.fights - tally.fights)));
    if (performance.now() - began < BATCH_MS) batch *= 2;
    report(tally.fights / job.fights, () => summarizeTally(scenario, tally));
  }
  return summarizeTally(scenario, tally);
}

/** Null for a duel that is too large. */
function odds(data: unknown, report: Report): Odds | null {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  const solved = (): Odds => solveDuel(ruleset, scenario, (done) => report(done)).odds();
  return unlessUnsolvable(() => withCertainties(solved())) ?? null;
}

interface ReadJob {
  readonly source: Source;
  readonly ruleset: string | undefined;
}

async function readTables({
  source,
  ruleset,
}: ReadJob): Promise<Imported | { rulebook: Rulebook }> {
  const { importContents } = await import('../../../content/tables/import.ts');
  const { readDocument } = await import('../../../content/document.ts');
  const [contents, name] = await (await import('../../jobs/source.ts')).openSource(source);
  if (
    typeof contents === 'string' &&
    unlessRefused(() => readDocument(contents, name, isRulebook)) === true
  ) {
    return { rulebook: readDocument(contents, name, (data) => parseNewRulebook(data, rulesets)) };
  }
  return importContents(contents, name, { ruleset });
}

/** Everything that the Lab does off the main thread. */
export const jobs = {
  assess: (job: NamedAssessJob, report: Report<Assessment>): Assessment =>
    assessInStages(job, report, scores),
  balance: hosted(balance),
  bestPlay: hosted(bestPlay),
  compare: hosted(compare),
  headcount: hosted(headcount),
  invent: hosted(invent),
  parameters: ({ scenario, armory }: Omit<SweepJob, 'axes'>): Parameter[] =>
    parametersOf(scenario, armory),
  matrix: hosted(matrix),
  odds,
  outlook,
  rankAbilities: watched(rankAbilities),
  readTables,
  scoreTables: hosted(scoreTables),
  simulate,
  sweep: hosted(sweep),
  sweepAbility: hosted(sweepAbility),
  tune: hosted(tune),
  tuneAbility: hosted(tuneAbility),
  worth: watched(worth),
};
