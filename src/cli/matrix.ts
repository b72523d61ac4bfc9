import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { at, sum } from '../core/lists.ts';
import { capitalized, finePercent, listed, outOf100 } from '../core/wording.ts';
import type { Matrix } from '../lab/matrix.ts';
import { rulesets } from '../rulesets/index.ts';
import { type ChartFlags, saveCharts, withChartFlags } from './chart-files.ts';
import { example, jsonFlag, wholeNumberFlag } from './flags.ts';
import { optionFlag, presetFlag } from './option-flag.ts';
import { columns, print, printJson } from './output.ts';
import { loadTerms, type TermsFlags, withBaselineFlags } from './workbench/terms.ts';
import { working } from './workbench/working.ts';

/** A grid of more loadouts than this is wider than most terminals. */
const MOST_COLUMNS = 40;

interface Flags extends ChartFlags, TermsFlags {
  readonly loadout?: readonly string[];
  readonly level?: number;
  readonly pairs: boolean;
  readonly json?: true;
}

export function matrixCommand(program: Command): void {
  const command = program
    .command('matrix')
    .description(
      'solve every loadout or class against every other, and find which are worth carrying',
    )
    .option(
      '--ruleset <name>',
      `${rulesets.map(({ id }) => id).join(' or ')}, unless --rulebook says`,
    )
    .addOption(
      new Option('--hp <number>', "both fighters' HP").argParser(wholeNumberFlag(1, LIMITS.hp)),
    )
    .addOption(optionFlag())
    .addOption(presetFlag())
    .option('--weapons <file>', 'add weapons, from any file that import reads')
    .option(
      '--loadout <name>',
      'compare only the loadouts named, such as "Axe + Shield" or the class "Knight 2"; may be repeated',
      (name: string, names: string[] = []) => [...names, name],
    )
    .option(
      '--level <number>',
      'compare every class at this level',
      wholeNumberFlag(1, LIMITS.levels),
    )
    .option('--no-pairs', 'compare single weapons only');
  withChartFlags(withBaselineFlags(command))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon matrix --ruleset blood --option dualWield=drop-middle',
        'quillon matrix --ruleset stamina --hp 8',
        'quillon matrix --rulebook rulebooks/tallow-and-iron.yaml --level 1',
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  if ((flags.ruleset ?? flags.rulebook) === undefined) {
    throw new InputError('Give --ruleset blood or --ruleset stamina, or else a --rulebook.');
  }
  const { loadout: loadouts, level, pairs } = flags;
  const job = { terms: await loadTerms(flags), loadouts, level, pairs };
  const { matrix } = await import('../lab/matrix.ts');
  const result = await working(flags, (host) => matrix(job, host));
  if (flags.json) printJson(result);
  else print(describe(result));
  await saveCharts(flags, async () => {
    const { matrixChart } = await import('../lab/charts/matrix.ts');
    return [matrixChart(result, { subtitle: `${capitalized(result.assumes)}.` })];
  });
}

function describe({ loadouts, score, meta, assumes }: Matrix): string {
  const ranked = loadouts
    .map((name, index) => {
      const row = at(score, index);
      return { name, index, row, mean: sum(row) / row.length, weight: at(meta, index) };
    })
    .sort((first, second) => second.mean - first.mean);
  const shown = ranked.length > MOST_COLUMNS ? [] : ranked;
  const width = score.flat().some((each) => outOf100(each).length > 2) ? 4 : 3;
  const cell = (figure: number | string): string => String(figure).padStart(width);
  const grid = columns([
    ['', 'Loadout', 'Mean', shown.map((_, rank) => cell(rank + 1)).join('')],
    ...ranked.map(({ name, row, mean }, rank) => [
      rank + 1,
      name,
      outOf100(mean, 1).padStart(4),
      shown.map(({ index }) => cell(outOf100(at(row, index)))).join(''),
    ]),
  ]);
  const carried = ranked
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight)
    .map(({ name, weight }) => `${name} (${finePercent(weight)})`);
  return [
    `${capitalized(assumes)}.`,
    shown.length > 0
      ? "Each row's score out of 100 against each column, strongest first."
      : 'Mean scores out of 100, strongest first. --json gives every score.',
    '',
    grid,
    '',
    `A shrewd group would carry only ${listed(carried)}.`,
  ].join('\n');
}
