import { type Command, InvalidArgumentError, Option } from 'commander';
import { describeAbility } from '../../combat/abilities/sentences.ts';
import {
  conditionsAmong,
  mergeAbilities,
  reachedFrom,
  withLibrary,
} from '../../content/tables/abilities.ts';
import type { Numbers } from '../../core/character.ts';
import { InputError } from '../../core/errors.ts';
import { matchName } from '../../core/names.ts';
import { capitalized } from '../../core/wording.ts';
import type { AbilityRanking, AbilityTuneJob, TrialJob } from '../../lab/abilities/jobs.ts';
import { firingsInWords, gainInWords, hpInWords } from '../../lab/abilities/words.ts';
import { playedAs } from '../../lab/workbench/baseline.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import { parseAxis } from '../../lab/workbench/sweep/values.ts';
import { vocabularies } from '../../rulesets/index.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag, listFlag, namedNumberFlag, wholeNumberFlag } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { armorySaver } from './armory-out.ts';
import { loadTrial, type TermsFlags, withSamplingFlags, withTermsFlags } from './terms.ts';
import { working } from './working.ts';

interface Flags extends TermsFlags, Sampling, ChartFlags {
  readonly loadout?: string;
  readonly in?: TrialJob['ground'];
  readonly encounter?: string;
  readonly holder?: string;
  readonly class?: Numbers;
  readonly stat?: Numbers;
  readonly json?: true;
}

interface TuneFlags extends Flags {
  readonly target: AbilityTuneJob['target'];
  readonly tolerance?: number;
  readonly lock?: readonly string[];
  readonly out?: string;
  readonly pick: number;
}

/** Reads `10`, `10 points` or `2.5hp`. */
function targetFlag(text: string): AbilityTuneJob['target'] {
  const [, figure, unit = ''] = /^\s*([+-]?\d+(?:\.\d+)?)\s*(hp|points?|%)?\s*$/i.exec(text) ?? [];
  const number = Number(figure);
  if (!(Math.abs(number) <= 100)) {
    throw new InvalidArgumentError('Give points of score, such as 10, or HP, such as 2.5hp.');
  }
  return unit.toLowerCase() === 'hp' ? { hp: number } : { gain: number / 100 };
}

function toleranceFlag(text: string): number {
  const given = targetFlag(text);
  if ('gain' in given && given.gain > 0) return given.gain;
  throw new InvalidArgumentError('Give points of score above 0, such as 0.5.');
}

export function abilityCommand(program: Command): void {
  const parent = program
    .command('ability')
    .description('find what abilities are worth, rank them, and sweep or tune their numbers')
    .addHelpText('after', example('quillon ability worth Piercing'));
  const command = (name: string, description: string, ...examples: string[]): Command =>
    withSamplingFlags(withTermsFlags(parent.command(name).description(description)))
      .option('--loadout <weapons>', 'what everyone wields, such as "Axe + Shield"')
      .addOption(
        namedNumberFlag('--class <name=level>', 'what everyone is, if not the class that it needs'),
      )
      .addOption(namedNumberFlag('--stat <name=value>', 'a stat of everyone, such as Might=2'))
      .addOption(
        new Option('--in <fight>', 'by default a duel, unless it needs a crowd').choices([
          'duel',
          'crowd',
        ]),
      )
      .addOption(
        new Option('--encounter <scenario>', 'measure in this fight instead').conflicts([
          'in',
          'loadout',
          'hp',
          'option',
          'houseRule',
          'baseline',
          'class',
          'stat',
        ]),
      )
      .option('--holder <fighter>', 'who has the ability in the encounter')
      .addOption(jsonFlag())
      .addHelpText('after', example(...examples.map((rest) => `quillon ability ${name} ${rest}`)));

  command(
    'worth',
    'its points of score, the same in HP, and how often it fires',
    'Piercing',
    'Cleave --loadout Axe',
  )
    .argument('<ability>', 'from the library, --rulebook or --weapons')
    .action(showWorth);
  withChartFlags(
    command('rank', 'list abilities by their worth', '--ruleset blood --csv worth.csv'),
  )
    .argument('[ability...]', 'by default those in --weapons, or else the whole library')
    .action(rank);
  withChartFlags(
    command('sweep', 'its worth as one of its numbers varies', 'Brutal --vary attack=1..5'),
  )
    .argument('<ability>')
    .option('--vary <number=values>', 'such as harm=1..4; without it, the numbers are listed')
    .action(sweep);
  command(
    'tune',
    'change its numbers until it has a chosen worth',
    'Brutal --target 1hp --out brutal.yaml',
  )
    .argument('<ability>')
    .requiredOption(
      '--target <worth>',
      'points of score, such as 10, or HP, such as 2.5hp',
      targetFlag,
    )
    .option('--tolerance <points>', 'how near is near enough (default: 1)', toleranceFlag)
    .addOption(listFlag('--lock <number>', 'leave this number alone'))
    .option('--out <file>', 'save your armory with the tuned ability in it')
    .option('--pick <number>', 'the answer that --out saves', wholeNumberFlag(1), 1)
    .action(tune);
}

/** With nothing else to go by, the ruleset is the first whose library has every ability named. */
async function loadJob(
  flags: Flags,
  named: readonly string[],
): Promise<TrialJob & { own: string[] }> {
  const { loadout, holder, fights, seed } = flags;
  if (holder !== undefined && flags.encounter === undefined) {
    throw new InputError('--holder needs an --encounter.');
  }
  const isOpen =
    (flags.ruleset ?? flags.rulebook ?? flags.weapons ?? flags.encounter) === undefined;
  const homes = vocabularies.filter(({ library }) =>
    named.every((name) => matchName(name, Object.keys(library))),
  );
  const ruleset = isOpen && homes.length === 1 ? homes[0]?.game : flags.ruleset;
  const { terms, yardstick } = await loadTrial(
    { ...flags, ...(ruleset && { ruleset }) },
    loadout === undefined ? [] : [loadout],
  );
  if (!vocabularies.some(({ game }) => game === terms.ruleset)) {
    throw new InputError(
      `The ruleset "${terms.ruleset}" comes from a module, and has no abilities.`,
    );
  }
  const own =
    (flags.weapons ?? flags.rulebook) === undefined ? [] : Object.keys(terms.abilities ?? {});
  const job = {
    terms: playedAs(terms, { class: flags.class, stats: flags.stat }),
    loadout,
    ground: flags.in,
    fights,
    seed,
    own,
  };
  if (yardstick.kind !== 'encounter') return job;
  return { ...job, encounter: { scenario: yardstick.scenario, holder } };
}

async function showWorth(ability: string, flags: Flags): Promise<void> {
  const job = await loadJob(flags, [ability]);
  const { worth } = await import('../../lab/abilities/worth.ts');
  const found = await working(flags, (host) =>
    worth({ ...job, ability }, { onPart: host.onProgress }),
  );
  if (flags.json) return printJson(found);
  const { inHp, firings } = found;
  const figures = `It is worth ${gainInWords(found)} points of score${inHp ? `, or ${hpInWords(inHp)}` : ''}.`;
  const lines = [
    `${found.ability}: ${found.sentence}`,
    figures,
    firings && firingsInWords(firings),
  ];
  print(`${lines.join('\n')}\n\n${[found.assumes, found.note ?? []].flat().join(' ')}`);
}

function rankingInWords({ worths, refused }: AbilityRanking): string {
  const tables = [...new Set(worths.map(({ ground }) => ground))].map((ground) => {
    const listed = worths.filter((worth) => worth.ground === ground);
    const rows = listed.map((worth) => [
      worth.ability,
      gainInWords(worth),
      worth.inHp ? hpInWords(worth.inHp) : '',
      worth.sentence,
    ]);
    const notes = [
      ...new Set(listed.map(({ assumes }) => assumes)),
      ...listed.flatMap(({ ability, note }) => (note ? `${ability}: ${note}` : [])),
    ].join('\n');
    return `${columns([['Ability', 'Points', 'In HP', 'Rules'], ...rows])}\n\n${notes}`;
  });
  const refusals = refused.map(({ ability, reason }) => `${ability} is not ranked. ${reason}`);
  return [...tables, ...refusals].join('\n\n');
}

async function rank(named: string[], flags: Flags): Promise<void> {
  const { own, ...job } = await loadJob(flags, named);
  const { rankAbilities } = await import('../../lab/abilities/worth.ts');
  const conditions = conditionsAmong(job.terms.abilities ?? {});
  const abilities = named.length > 0 ? named : own.filter((name) => !conditions.includes(name));
  const ranking = await working(flags, (host) => rankAbilities({ ...job, abilities }, host));
  if (flags.json) printJson(ranking);
  else print(rankingInWords(ranking));
  await saveCharts(flags, async () => [
    (await import('../../lab/charts/abilities.ts')).abilityRankingChart(ranking),
  ]);
}

async function sweep(ability: string, flags: Flags & { vary?: string }): Promise<void> {
  const job = { ...(await loadJob(flags, [ability])), ability };
  if (flags.vary === undefined) {
    const { stageFor } = await import('../../lab/abilities/stage.ts');
    const { numbersOf } = await import('../../lab/abilities/numbers.ts');
    const stage = stageFor(job);
    const numbers = numbersOf(stage.ability, stage.known).map(({ id, label, value = null }) => ({
      id,
      label,
      value,
    }));
    const rows = numbers.map(({ id, label, value }) => [id, label, value ?? 'none']);
    return flags.json ? printJson(numbers) : print(columns([['Vary', 'Meaning', 'Now'], ...rows]));
  }
  const { sweepAbility } = await import('../../lab/abilities/sweep.ts');
  const { setting: number, values } = parseAxis(flags.vary);
  const swept = await working(flags, (host) =>
    sweepAbility({ ...job, number, values: String(values) }, host),
  );
  const rows = swept.points.map((point) => [point.value, gainInWords(point)]);
  if (flags.json) printJson(swept);
  else print(`${columns([[capitalized(swept.label), 'Points'], ...rows])}\n\n${swept.assumes}`);
  await saveCharts(flags, async () => [
    (await import('../../lab/charts/abilities.ts')).abilitySweepChart(swept),
  ]);
}

async function tune(ability: string, flags: TuneFlags): Promise<void> {
  const { target, tolerance, lock: locks, pick } = flags;
  const save = await armorySaver(flags);
  const job = { ...(await loadJob(flags, [ability])), ability, target, tolerance, locks };
  const { tuneAbility } = await import('../../lab/abilities/tune.ts');
  const tuning = await working(flags, (host) => tuneAbility(job, host));
  const answers = tuning.answers.map((answer, index) =>
    [
      `${index + 1}. ${capitalized(answer.summary)}: ${gainInWords(answer)} points.`,
      ...Object.entries(answer.abilities).map(
        ([name, rules]) => `   ${name}: ${describeAbility(rules)}`,
      ),
    ].join('\n'),
  );
  if (flags.json) printJson(tuning);
  else print([tuning.message, ...answers, tuning.assumes].join('\n\n'));
  if (!save) return;
  const answer = tuning.answers[pick - 1];
  if (!answer && (pick > 1 || !tuning.reached)) {
    throw new InputError(`There is no answer ${pick}, so nothing was saved.`);
  }
  const { terms } = job;
  const itself = reachedFrom([ability], withLibrary(terms.ruleset, terms.abilities), () => []);
  await save(
    { ...terms, abilities: mergeAbilities(terms.abilities, itself, answer?.abilities) },
    {},
  );
}
