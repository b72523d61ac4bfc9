import { botNamed } from '../bots/named.ts';
import { InputError } from '../core/errors.ts';
import { DEFAULT_MAX_ROUNDS } from '../core/limits.ts';
import { resolveName } from '../core/names.ts';
import { seededRandom } from '../core/random.ts';
import { type Bot, type Game, type Ruleset, resolveBot } from '../core/ruleset.ts';
import { rollout } from './rollout.ts';
import { Scribe } from './scribe.ts';
import { type Simulation, summarizeTally } from './simulation.ts';
import { addCount, emptyTally, type Tally } from './tally.ts';

export const DEFAULT_FIGHTS = 10_000;
/** Each fight has a stream of the seed to itself, and a stream's number has 32 bits. */
export const MOST_FIGHTS = 4_000_000_000;

export const TARGETINGS = ['focus', 'spread', 'retaliate'] as const;

export interface SimulationOptions<G extends Game = Game> {
  /** 10,000 by default. */
  readonly fights?: number | undefined;
  /** 0 by default. */
  readonly seed?: number | undefined;
  /** A fight is called off as a draw after this many rounds: 200 by default. */
  readonly maxRounds?: number | undefined;
  /** The bot of every fighter that has none of its own: `smart` by default. */
  readonly bot?: string | undefined;
  /** How every `smart` bot picks its target; by its own judgement if not given. */
  readonly targeting?: (typeof TARGETINGS)[number] | undefined;
  /** Bots of your own, by the name of the fighter that each plays. */
  readonly bots?: Readonly<Record<string, Bot<G>>> | undefined;
}

/** Plays `count` fights, from the one numbered `first`. Its number and the seed fix a fight. */
export type Simulator = (first: number, count: number) => Tally;

/** Lets bots play a scenario many times. The same options give the same result. */
export function simulate<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  options: SimulationOptions<G> = {},
): Simulation {
  const { fights = DEFAULT_FIGHTS } = options;
  checkWholeNumber('fights', fights, 1, MOST_FIGHTS);
  return summarizeTally(scenario, simulator(ruleset, scenario, options)(0, fights));
}

/** For a host that plays a simulation in batches: to show progress, to stop, or to share it out. */
export function simulator<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  options: Omit<SimulationOptions<G>, 'fights'> = {},
): Simulator {
  const { seed = 0, maxRounds: lastRound = DEFAULT_MAX_ROUNDS } = options;
  checkWholeNumber('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  checkWholeNumber('maxRounds', lastRound, 1, Number.MAX_SAFE_INTEGER);
  const bots = castBots(ruleset, scenario, options);
  const botOf = (fighter: string): Bot<G> =>
    bots.get(fighter) ?? botNamed(ruleset, options.bot ?? 'smart');
  const names = [...bots.keys()];
  const start = ruleset.start(scenario);
  return (first, count) => {
    const tally = emptyTally(names.length);
    const witness = new Scribe(names, tally);
    for (let fight = first; fight < first + count; fight++) {
      witness.begin(start, lastRound);
      const random = seededRandom(seed, fight);
      const ending = rollout(ruleset, start.state, { botOf, random, lastRound, witness });
      tally.fights++;
      if (ending.calledOff) tally.calledOff++;
      if (ending.winner !== null) addCount(tally.wins, ending.winner, 1);
      addCount(tally.lengths, ending.round, 1);
    }
    return tally;
  };
}

/** The bot of each fighter, in the scenario's order. */
function castBots<G extends Game>(
  ruleset: Ruleset<G>,
  { fighters }: G['scenario'],
  { bot = 'smart', targeting, bots = {} }: SimulationOptions<G>,
): Map<string, Bot<G>> {
  const names = fighters.map(({ name }) => name);
  const own = new Map(
    Object.entries(bots).map(([name, player]) => [resolveName('fighter', name, names), player]),
  );
  const named = (given: string): Bot<G> => {
    const name = resolveBot(ruleset, given);
    if (name !== 'smart' || targeting === undefined) return botNamed(ruleset, name);
    return botNamed(ruleset, `smart-${resolveName('targeting', targeting, TARGETINGS)}`);
  };
  return new Map(
    fighters.map((fighter) => [fighter.name, own.get(fighter.name) ?? named(fighter.bot ?? bot)]),
  );
}

function checkWholeNumber(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `"${option}" must be a whole number from ${least} to ${most}, not ${value}.`,
  );
}
