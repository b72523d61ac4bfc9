import { randomInt } from 'node:crypto';
import { type Command, Option } from 'commander';
import * as z from 'zod';
import { parsePlan } from '../campaign/campaign.ts';
import { encounterNamed } from '../campaign/play.ts';
import { rulesetOf } from '../content/scenario.ts';
import { checkNew } from '../core/new-input.ts';
import { parseShape } from '../core/shapes.ts';
import {
  calledOffOn,
  methodOf,
  type Way,
  type Worded,
  waysOf,
  weakestOf,
  wordChance,
  wordHp,
} from '../lab/evening-words.ts';
import { type OddsBothWays, Prospects } from '../lab/prospects.ts';
import { MOST_FIGHTS } from '../lab/simulation-options.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { loadUnderRulebook } from './files.ts';
import {
  example,
  jsonFlag,
  type RulebookFlags,
  rulebookFlag,
  seedFlag,
  wholeNumberFlag,
} from './flags.ts';
import { columns, print, printJson } from './output.ts';

const USUAL_EVENINGS = 2_000;

interface Flags extends RulebookFlags {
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
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon evening my-campaign.yaml --evenings 200'))
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { evenings, encounter, seed = randomInt(2 ** 32) } = flags;
  const rulesets = await loadRulesets(flags.module);
  const { ruleset, plan, whole } = await loadUnderRulebook(path, flags, (given, play) => {
    const data = flags.rulebook === undefined ? given : planPlayed(given, play);
    const read = { ruleset: rulesetOf(data, rulesets), plan: parsePlan(data) };
    const whole = new Prospects(read.ruleset, read.plan, seed);
    for (const scenario of whole.ruthless.scenarios) checkNew(read.ruleset, scenario);
    return { ...read, whole };
  });
  const alone = encounter && [{ encounter: encounterNamed(plan, encounter).name }];
  const evening = alone ? new Prospects(ruleset, { ...plan, evening: alone }, seed) : whole;
  while (evening.played < evenings) evening.play();
  if (flags.json) printJson({ seed, ...evening.odds() });
  else print(report(evening.odds(), seed));
}

const peopleShape = z.looseObject({
  party: z.array(z.unknown()),
  encounters: z.array(z.looseObject({ foes: z.array(z.unknown()) })),
});

/** A plan whose party and foes have been through `play`, all together as if in one fight. */
function planPlayed(data: unknown, play: (fight: unknown) => unknown): object {
  const { party, encounters, ...rules } = parseShape(peopleShape, data);
  const everyone = [...party, ...encounters.flatMap(({ foes }) => foes)];
  const { fighters, ...played } = z
    .looseObject({ fighters: z.array(z.unknown()) })
    .parse(play({ ...rules, fighters: everyone }));
  return {
    ...played,
    party: fighters.splice(0, party.length),
    encounters: encounters.map((one) => ({ ...one, foes: fighters.splice(0, one.foes.length) })),
  };
}

const cell = ({ figure, range }: Worded): string => `${figure} (${range})`;

function section({ foes, odds }: Way): string {
  const rows = odds.encounters.map(({ encounter, win, falls, hpCost, rest }) => [
    encounter,
    ...[wordChance(win), wordChance(falls), wordHp(hpCost)].map(cell),
    rest ?? '',
  ]);
  const first = foes ? `${foes} foes` : 'Encounter';
  return [
    columns([[first, 'Party wins', 'Someone falls', 'HP cost', 'Rest after'], ...rows]),
    '',
    `The party wins them all: ${cell(wordChance(odds.win))}.`,
    `Someone falls on the way: ${cell(wordChance(odds.falls))}.`,
    ...calledOffOn(odds),
    weakestOf(odds),
  ].join('\n');
}

const report = (odds: OddsBothWays, seed: number): string =>
  [
    ...waysOf(odds).map(section),
    `${methodOf(odds, 'evening')}\nEach row counts the evenings that got that far; seed ${seed}.`,
  ].join('\n\n');
