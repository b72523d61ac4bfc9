import { randomInt } from 'node:crypto';
import { type Command, Option } from 'commander';
import { parsePlan } from '../campaign/campaign.ts';
import { encounterNamed } from '../campaign/play.ts';
import { readDocument } from '../content/document.ts';
import { rulesetOf } from '../content/scenario.ts';
import { counted } from '../core/wording.ts';
import { Evening, type EveningOdds } from '../lab/evening.ts';
import { type Worded, weakestOf, wordChance, wordHp } from '../lab/evening-words.ts';
import { MOST_FIGHTS } from '../lab/simulation-options.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { loadText } from './files.ts';
import { example, jsonFlag, type ModuleFlags, seedFlag, wholeNumberFlag } from './flags.ts';
import { columns, print, printJson } from './output.ts';

const USUAL_EVENINGS = 2_000;

interface Flags extends ModuleFlags {
  readonly evenings: number;
  readonly encounter?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

export function eveningCommand(program: Command): void {
  program
    .command('evening')
    .description('let bots play a party through encounters in a row, and see where it goes wrong')
    .argument('<file>', 'a party, its encounters and the rests between them')
    .addOption(
      new Option('--evenings <number>', 'how many times to play it')
        .argParser(wholeNumberFlag(1, MOST_FIGHTS))
        .default(USUAL_EVENINGS),
    )
    .option('--encounter <name>', 'play this encounter alone')
    .addOption(seedFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon evening my-campaign.yaml --evenings 200'))
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { evenings, encounter, seed = randomInt(2 ** 32) } = flags;
  const rulesets = await loadRulesets(flags.module);
  const { ruleset, plan, whole } = readDocument(await loadText(path), path, (data) => {
    const read = { ruleset: rulesetOf(data, rulesets), plan: parsePlan(data) };
    return { ...read, whole: new Evening(read.ruleset, read.plan, seed) };
  });
  const alone = encounter && [{ encounter: encounterNamed(plan, encounter).name }];
  const evening = alone ? new Evening(ruleset, { ...plan, evening: alone }, seed) : whole;
  while (evening.played < evenings) evening.play();
  if (flags.json) printJson({ seed, ...evening.odds() });
  else print(report(evening.odds(), seed));
}

const cell = ({ figure, range }: Worded): string => `${figure} (${range})`;

function report(odds: EveningOdds, seed: number): string {
  const rows = odds.encounters.map(({ encounter, win, falls, hpCost, rest }) => [
    encounter,
    ...[wordChance(win), wordChance(falls), wordHp(hpCost)].map(cell),
    rest ?? '',
  ]);
  return [
    columns([['Encounter', 'Party wins', 'Someone falls', 'HP cost', 'Rest after'], ...rows]),
    '',
    `The party wins them all: ${cell(wordChance(odds.win))}.`,
    `Someone falls on the way: ${cell(wordChance(odds.falls))}.`,
    weakestOf(odds),
    `From ${counted(odds.evenings, 'evening')} among bots, with 95% intervals; seed ${seed}. Each row counts the evenings that got that far.`,
  ].join('\n');
}
