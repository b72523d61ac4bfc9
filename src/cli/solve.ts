import type { Command } from 'commander';
import { at } from '../core/lists.ts';
import { resolveBot } from '../core/ruleset.ts';
import { type Scenario, withBots } from '../core/scenario.ts';
import { decimal, percentTo } from '../core/wording.ts';
import { supportedDigits, WIDE_BOUND, withCertainties } from '../lab/certainty.ts';
import type { Odds } from '../solve/solution.ts';
import { loadScenario } from './files.ts';
import { botFlag, example, jsonFlag, type RulebookFlags, rulebookFlag } from './flags.ts';
import { columns, print, printJson } from './output.ts';
import { progressLine } from './progress.ts';

const DIGITS = 6;

export function solveCommand(program: Command): void {
  program
    .command('solve')
    .description('work out the exact odds of a duel')
    .argument('<scenario>', 'a YAML or JSON file with two fighters')
    .addOption(botFlag('best'))
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon solve scenarios/stamina-duel.yaml',
        'quillon solve scenarios/blood-duel.yaml --bot high-die',
      ),
    )
    .action(run);
}

async function run(
  path: string,
  flags: RulebookFlags & { bot: string; json?: true },
): Promise<void> {
  const { ruleset, scenario } = await loadScenario(path, flags);
  const played = withBots(scenario, resolveBot(ruleset, flags.bot));
  const { solveDuel } = await import('../solve/solve.ts');
  const progress = progressLine();
  const odds = solveDuel(ruleset, played, (fraction) => progress.show(fraction, 'solving')).odds();
  progress.clear();
  if (flags.json) printJson(odds);
  else print(describe(played, withCertainties(odds)));
}

function describe({ fighters }: Scenario, odds: Odds): string {
  const [first, second] = [at(fighters, 0), at(fighters, 1)];
  const { score, win, lose, draw, errorBound, rounds } = odds;
  const play = ({ name, bot }: typeof first): string =>
    `${name} (${bot === 'best' ? 'best play' : bot})`;
  const digits = supportedDigits(odds, DIGITS);
  const chance = (share: number): string =>
    percentTo(Math.max(0, Math.min(2, digits - 2)), share).padStart(7);
  return [
    `${play(first)} against ${play(second)}, solved${digits < DIGITS ? '' : ' exactly'}.`,
    `Score for ${first.name}: ${decimal(score, Math.max(1, digits))} (error at most ${roundUp(errorBound)})`,
    ...(digits < DIGITS ? [WIDE_BOUND] : []),
    '',
    columns([
      [`${first.name} wins`, chance(win)],
      [`${second.name} wins`, chance(lose)],
      ['Draw', chance(draw)],
    ]),
    '',
    rounds === null
      ? 'The fight may never end, which counts as a draw.'
      : `The average fight takes ${rounds.toFixed(2)} rounds.`,
  ].join('\n');
}

/** To a power of ten, since a bound that was rounded down would be none. */
const roundUp = (bound: number): string => `1e${Math.ceil(Math.log10(bound))}`;
