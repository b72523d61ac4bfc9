/** Real lengths and results, beside those of the same fights with good play in people's places. */
import { scoreOfEnding } from '../../core/fighters.ts';
import { at, groupBy, indexOfBest, mean, range, sum } from '../../core/lists.ts';
import { drawFrom, seededRandom } from '../../core/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Scenario } from '../../core/scenario.ts';
import { uncertain } from '../../core/wording.ts';
import type { Result } from '../../match/view.ts';
import { simulateChecked } from '../simulate.ts';
import type { Simulation } from '../simulation.ts';
import type { PlayedFight } from './fights.ts';
import type { Prediction } from './results.ts';

/** The fights to simulate: in all, and at least and at most for one real fight. */
const SIMULATED = { all: 4_000, least: 40, most: 1_000 };
/** The playtests that are drawn by lot from those fights, to find what luck alone can do. */
const DRAWS = 2_000;

/** One figure of one real fight. */
export interface Observation {
  readonly figure: Prediction['figure'];
  readonly real: number;
  readonly predicted: number;
  /** What it might have been, and the chance of each. */
  readonly values: readonly number[];
  readonly chances: readonly number[];
}

export const isPredictable = ({ result, isEdited }: PlayedFight): boolean =>
  result !== null && !isEdited;

/** The places of the fighters that people played, which only an edit can move. */
const peopleIn = ({ decisions }: PlayedFight): Set<number> =>
  new Set(decisions.map(({ place }) => place));

/** `smart` plays for people, and for `best`, which it matches wherever that can be simulated. */
function underGoodPlay(fight: PlayedFight): Scenario {
  const { scenario, position } = fight.match;
  const people = peopleIn(fight);
  const fighters = scenario.fighters.map((sheet, place) => {
    const bot = position.bots.get(at(position.state.fighters, place).name);
    return { ...sheet, bot: people.has(place) || !bot || bot === 'best' ? 'smart' : bot };
  });
  return { ...scenario, fighters };
}

function lengthOf({ rounds }: Result, { length, fights }: Simulation): Observation {
  return {
    figure: 'rounds',
    real: rounds,
    predicted: length.mean,
    values: length.histogram.map((bar) => bar.rounds),
    chances: length.histogram.map((bar) => bar.fights / fights),
  };
}

function scoreOf(fight: PlayedFight, { winner }: Result, simulation: Simulation): Observation {
  const { fights, draws, wins, sides } = simulation;
  const { fighters } = fight.match.scenario;
  const played = new Set([...peopleIn(fight)].map((place) => at(fighters, place).side));
  const theirs = sides.filter(({ side }) => played.has(side));
  const { side } = at(
    theirs,
    indexOfBest(theirs, ({ winRate }) => winRate),
  );
  const won = wins[side] ?? 0;
  // A sample proves no result impossible, so one more win and one more loss are allowed for.
  const counts = [won + 1, draws, fights - won - draws + 1];
  return {
    figure: played.size > 1 ? 'favourite' : 'people',
    real: scoreOfEnding(side, winner),
    predicted: uncertain((won + draws / 2) / fights),
    values: [1, 0.5, 0],
    chances: counts.map((count) => count / sum(counts)),
  };
}

/** Simulates some predictable fights, of `among` in the whole playtest. */
export function observe(
  ruleset: Ruleset,
  fights: readonly PlayedFight[],
  among: number,
): Observation[] {
  const forEach = Math.max(SIMULATED.least, Math.floor(SIMULATED.all / among));
  const alike = groupBy(fights, (fight) => JSON.stringify(underGoodPlay(fight)));
  return [...alike.values()].flatMap((same) => {
    const simulation = simulateChecked(ruleset, underGoodPlay(at(same, 0)), {
      fights: Math.min(SIMULATED.most, forEach) * same.length,
    });
    return same.flatMap((fight) => {
      const { result } = fight;
      return result ? [lengthOf(result, simulation), scoreOf(fight, result, simulation)] : [];
    });
  });
}

export function predictionsFrom(observations: readonly Observation[]): Prediction[] {
  const random = seededRandom(0);
  return [...groupBy(observations, ({ figure }) => figure)].map(([figure, fights]) => {
    const means = range(1, DRAWS)
      .map(() => mean(fights.map(({ values, chances }) => at(values, drawFrom(chances, random)))))
      .sort((first, second) => first - second);
    const tail = Math.floor(0.025 * DRAWS);
    return {
      figure,
      fights: fights.length,
      real: mean(fights.map(({ real }) => real)),
      predicted: mean(fights.map(({ predicted }) => predicted)),
      interval: [at(means, tail), at(means, DRAWS - 1 - tail)],
    };
  });
}
