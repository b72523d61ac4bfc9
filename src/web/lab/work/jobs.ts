import type { Rulebook } from '../../../content/rulebook.ts';
import { isRulebook, parseNewRulebook } from '../../../content/rulebook-file.ts';
import { parseScenario } from '../../../content/scenario.ts';
import type { Imported } from '../../../content/tables/import.ts';
import { unlessRefused } from '../../../core/errors.ts';
import type { WatchingHost } from '../../../lab/abilities/worth.ts';
import { withCertainties } from '../../../lab/certainty.ts';
import { WORK } from '../../../lab/jobs/work.ts';
import { playtest } from '../../../lab/playtest/playtest.ts';
import { playBout } from '../../../lab/report/bout.ts';
import { cure } from '../../../lab/report/cure.ts';
import { simulator } from '../../../lab/simulate.ts';
import { type Simulation, summarizeTally } from '../../../lab/simulation.ts';
import type { SimulationOptions } from '../../../lab/simulation-options.ts';
import { emptyTally, mergeTallies } from '../../../lab/tally.ts';
import { openArena } from '../../../lab/workbench/arena.ts';
import { scorerFor } from '../../../lab/workbench/assess/scorer.ts';
import { solveToStudy } from '../../../lab/workbench/duel-methods.ts';
import { outlook } from '../../../lab/workbench/encounters/outlook.ts';
import type { Host, SweepJob, Terms, Weapon, Yardstick } from '../../../lab/workbench/jobs.ts';
import type { Parameter } from '../../../lab/workbench/results.ts';
import { parametersOf } from '../../../lab/workbench/sweep/settings.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { unlessUnsolvable } from '../../../solve/duel.ts';
import type { Odds } from '../../../solve/solution.ts';
import type { Source } from '../../kit/paste-box.tsx';
import { assessInStages } from './staged-assessment.ts';

/** A simulation reports after each batch, and sizes its batches to take about this long. */
const BATCH_MS = 100;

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

function simulate(job: SimulateJob, { onPart }: WatchingHost<Simulation>): Simulation {
  const { ruleset, scenario } = parseScenario(job.scenario, rulesets);
  const play = simulator(ruleset, scenario, job);
  let tally = emptyTally(scenario.fighters.length);
  let batch = 1;
  while (tally.fights < job.fights) {
    const began = performance.now();
    tally = mergeTallies(tally, play(tally.fights, Math.min(batch, job.fights - tally.fights)));
    if (performance.now() - began < BATCH_MS) batch *= 2;
    onPart?.(tally.fights / job.fights, summarizeTally(scenario, tally));
  }
  return summarizeTally(scenario, tally);
}

/** Null for a duel that is too large. */
function odds(data: unknown, { onProgress }: Host): Odds | null {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  const solved = (): Odds => solveToStudy(ruleset, scenario, onProgress).odds();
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
  ...WORK,
  assess: assessInStages,
  cure,
  parameters: ({ scenario, armory }: Omit<SweepJob, 'axes'>): Parameter[] =>
    parametersOf(scenario, armory),
  odds,
  outlook,
  playtest,
  playBout,
  readTables,
  scoreTables,
  simulate,
};
