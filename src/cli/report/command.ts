import type { Command } from 'commander';
import type { Rulebook } from '../../content/rulebook.ts';
import type { Outcome } from '../../lab/report/bout.ts';
import type { Report } from '../../lab/report/findings.ts';
import { example, jsonFlag, type ModuleFlags, workersFlag } from '../flags.ts';
import { catchSignals } from '../interruption.ts';
import { print, printJson } from '../output.ts';
import { progressLine } from '../progress.ts';
import { type SaveFlags, saveFiles } from '../save.ts';
import { loadTerms } from '../workbench/terms.ts';
import { describeReport } from './text.ts';

const WORKER = new URL('./bout.worker.js', import.meta.url);

/** Weapon tables stand for the rulebook that adds them to the starter weapons. */
const WEAPON_TABLES = /\.(?:csv|tsv|xlsx|md)$/i;

interface Flags extends ModuleFlags, SaveFlags {
  readonly html?: string;
  readonly records?: readonly string[];
  readonly starters: boolean;
  readonly cache: boolean;
  readonly workers: number;
  readonly json?: true;
}

export function reportCommand(program: Command): void {
  program
    .command('report')
    .description('check a whole game, and say what is wrong with it')
    .argument('<rulebook>', 'a YAML or JSON file, or weapon tables in CSV, TSV, xlsx or Markdown')
    .option('--html <file>', 'save the report as one page')
    .option(
      '--records <files...>',
      'set the fights in these beside good play: records, playtest groups’ files, tables’ exports or backups',
    )
    .option('--no-starters', 'leave out the starter weapons, so that yours meet only each other')
    .option('--no-cache', 'play every fight afresh, and keep none for the next run')
    .addOption(workersFlag('threads to work on; the report is the same for any number'))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      `\nCtrl-C stops it, and gives what it has found so far.\n${example('quillon report armories/low-fantasy.yaml --html report.html')}`,
    )
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { module, starters, records } = flags;
  const file = WEAPON_TABLES.test(path) ? { weapons: path } : { rulebook: path };
  const terms = await loadTerms({ ...file, module, starters });
  // It comes first, so that a bad file is refused before the long work begins.
  const playtest =
    records && (await (await import('./records.ts')).playtestOf(terms, records, flags));
  const { withCache } = await import('./cache.ts');
  const report = await (flags.cache
    ? withCache(WORKER, (known) => check(terms, flags, known))
    : check(terms, flags));
  if (flags.json) printJson({ ...report, playtest });
  else print(describeReport(report, playtest));
  if (flags.html === undefined) return;
  const { reportPage } = await import('../../lab/report/page.ts');
  await saveFiles([{ path: flags.html, content: reportPage(report, playtest) }], flags);
}

/** Each finding is named on stderr as it comes, since the whole report may take a minute. */
async function check(
  terms: Rulebook,
  { workers, json }: Flags,
  known?: Map<string, Outcome>,
): Promise<Report> {
  const signal = catchSignals('SIGINT');
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({ filename: WORKER.href, minThreads: workers, maxThreads: workers });
  const { checkGame } = await import('../../lab/report/report.ts');
  const progress = progressLine();
  const named = new Set<string>();
  try {
    return await checkGame(terms, {
      workers,
      known,
      signal,
      play: (bout) => pool.run(bout),
      onPart(done, { findings }) {
        for (const { id, headline } of json ? [] : findings) {
          if (named.has(id)) continue;
          named.add(id);
          progress.clear();
          console.error(`Found: ${headline}.`);
        }
        progress.show(done);
      },
    });
  } finally {
    progress.clear();
    await pool.destroy();
  }
}
