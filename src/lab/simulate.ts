import { lineUp } from '../bots/lineup.ts';
import { TARGETINGS } from '../combat/smart/targetings.ts';
import { InputError } from '../core/errors.ts';
import { resolveName } from '../core/names.ts';
import { checkNew } from '../core/new-input.ts';
import { type Bot, type Game, type Ruleset, resolveBot } from '../core/ruleset.ts';
import { mappedDuels, suitsDuelMap } from './mapped-duels.ts';
import { plainFights } from './series.ts';
import { type Simulation, summarizeTally } from './simulation.ts';
import { DEFAULT_FIGHTS, MOST_FIGHTS, type SimulationOptions } from './simulation-options.ts';
import { emptyTally, type Tally } from './tally.ts';

/** Plays `count` fights, from the one numbered `first`. Its number and the seed fix a fight. */
export type Simulator = (first: number, count: number) => Tally;

/** Lets bots play a scenario, written as in a file, many times. The same seed repeats it. */
export function simulate<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: unknown,
  options: SimulationOptions<G> = {},
): Simulation {
  const checked = ruleset.schema.parse(scenario);
  checkNew(ruleset, checked);
  return simulateChecked(ruleset, checked, options);
}

/** As `simulate`, for a scenario that has been checked, and may have been stored. */
export function simulateChecked<G extends Game>(
  ruleset: Ruleset<G>,
  checked: G['scenario'],
  options: SimulationOptions<G>,
): Simulation {
  const { fights = DEFAULT_FIGHTS } = options;
  checkWholeNumber('fights', fights, 1, MOST_FIGHTS);
  return summarizeTally(checked, simulator(ruleset, checked, options)(0, fights));
}

/** For a host that plays a simulation in batches: to show progress, to stop, or to share it out. */
export function simulator<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  options: Omit<SimulationOptions<G>, 'fights'> = {},
): Simulator {
  const { seed = 0, maxRounds: lastRound } = options;
  checkWholeNumber('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  if (lastRound !== undefined) checkWholeNumber('maxRounds', lastRound, 1, Number.MAX_SAFE_INTEGER);
  const bots = castBots(ruleset, scenario, options);
  const names = scenario.fighters.map(({ name }) => name);
  const start = ruleset.start(scenario);
  const series = { ruleset, start, names, bots, seed, lastRound };
  const play = suitsDuelMap(series) ? mappedDuels(series) : plainFights(series);
  return (first, count) => {
    const tally = emptyTally(names.length);
    play(first, count, tally);
    return tally;
  };
}

/** The bot of each fighter. */
export function castBots<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  { bot, targeting, bots = {} }: SimulationOptions<G>,
): Map<string, Bot<G>> {
  const names = scenario.fighters.map(({ name }) => name);
  const own = new Map(
    Object.entries(bots).map(([name, player]) => [resolveName('fighter', name, names), player]),
  );
  const usual = resolveBot(ruleset, bot ?? (ruleset.tactics.smart ? 'smart' : 'random'));
  const smart = targeting ? `smart-${resolveName('targeting', targeting, TARGETINGS)}` : 'smart';
  const fighters = scenario.fighters.map((fighter) => {
    const given = own.has(fighter.name) ? undefined : (fighter.bot ?? usual);
    return { ...fighter, bot: given === 'smart' ? smart : given };
  });
  return new Map([...lineUp(ruleset, { ...scenario, fighters }), ...own]);
}

function checkWholeNumber(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `"${option}" must be a whole number from ${least} to ${most}, not ${value}.`,
  );
}
