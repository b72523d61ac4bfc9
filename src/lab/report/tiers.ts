import { at, range } from '../../core/lists.ts';
import { careersAt, levelsIn, makeCareer } from '../workbench/classes/careers.ts';
import { type Build, duelOf, type GameUnderStudy, type Pairing } from './game.ts';
import { distanceOf, leadOf, type Standing, standingsOf } from './standings.ts';
import { FIGHTS, LOPSIDED } from './thresholds.ts';
import type { Result, Tournament } from './tournament.ts';

const MOST_LEVELS = 5;
/** With more classes than this, each meets only so many of the first. */
export const MOST_MET = 5;
const COMPANIONS = 2;

export const ofClass = (name: string, level: number): Build => ({
  name: makeCareer({ name, level }),
  class: { [name]: level },
});

/** The classes of one level, the strongest first. */
export interface Tier {
  readonly level: number;
  readonly duels: readonly Standing[];
  readonly parties: readonly Standing[];
}

export const highestLevel = ({ terms }: GameUnderStudy): number => levelsIn(terms).length;

export const classesAt = ({ terms }: GameUnderStudy, level: number): string[] =>
  careersAt(level, terms).map(({ name }) => name);

/** Every level, or a few from the first to the last. */
export function levelsTried(game: GameUnderStudy): number[] {
  const highest = highestLevel(game);
  if (highest <= MOST_LEVELS) return range(1, highest);
  return range(0, MOST_LEVELS - 1).map((step) =>
    Math.round(1 + (step * (highest - 1)) / (MOST_LEVELS - 1)),
  );
}

/** How many figures classes give, in duels and in parties. */
export const triedIn = (game: GameUnderStudy): number =>
  2 * Object.keys(game.classes).length * levelsTried(game).length;

/** Two parties that differ in one member. Their companions are of other classes, if there are any. */
function parties(game: GameUnderStudy, level: number, first: string, second: string): Pairing {
  const all = classesAt(game, level);
  const after = all.indexOf(second) + 1;
  const others = [...all.slice(after), ...all.slice(0, after)].filter(
    (name) => name !== first && name !== second,
  );
  const pool = others.length > 0 ? others : [first, second];
  const companions = range(0, COMPANIONS - 1).map((place) => at(pool, place % pool.length));
  const partyOf = (member: string): Build[] =>
    [member, ...companions]
      .map((name) => ofClass(name, level))
      .map((build) => ({ ...build, rank: game.rankOf(build) }));
  return {
    title: `a party with ${first} ${level} against one with ${second} ${level}`,
    about: [first, second],
    sides: [partyOf(first), partyOf(second)],
  };
}

/**
 * Bots learn each lineup afresh, and how well they happen to learn can move a party's score by more than
 * the dice do. So a class that seems to stand out meets its foes again, with the sides changed round,
 * and the score that is nearer to even counts.
 */
async function partyStandings(
  tournament: Tournament,
  level: number,
  names: readonly string[],
  panel: readonly string[],
): Promise<Standing[]> {
  const meet = (first: string, second: string): Promise<Result | undefined> =>
    tournament.watch(parties(tournament.game, level, first, second), { fights: FIGHTS.party });
  const standings = await standingsOf(names, meet, panel);
  const doubted = standings
    .filter((one) => Math.abs(leadOf(one, standings, triedIn(tournament.game))) > LOPSIDED.by)
    .filter((one) => distanceOf(one) < LOPSIDED.overwhelmingly)
    .map(({ name }) => name);
  const again = await standingsOf(
    names.toReversed(),
    async (first, second) =>
      doubted.includes(first) || doubted.includes(second) ? meet(first, second) : undefined,
    panel,
  );
  return standings.map((first) => {
    const second = again.find(({ name }) => name === first.name && doubted.includes(name));
    if (second === undefined) return first;
    const lead = ({ score }: Standing): number => (score.value - 0.5) * (first.score.value - 0.5);
    return lead(second) < lead(first) ? second : first;
  });
}

export async function studyTier(tournament: Tournament, level: number): Promise<Tier> {
  const { game } = tournament;
  const names = classesAt(game, level);
  const panel = names.slice(0, MOST_MET);
  const [duels, inParties] = await Promise.all([
    standingsOf(
      names,
      (first, second) =>
        tournament.watch(duelOf(ofClass(first, level), ofClass(second, level), [first, second])),
      panel,
    ),
    partyStandings(tournament, level, names, panel),
    // A class meets itself only to see whether that stalls, and at the levels where that is likeliest.
    ...names
      .filter((name) => level === 1 || level === game.classes[name]?.length)
      .map((name) => ofClass(name, level))
      .map((build) =>
        tournament.watch(duelOf(build, build, Object.keys(build.class ?? {})), {
          fights: FIGHTS.party,
        }),
      ),
  ]);
  return { level, duels, parties: inParties };
}
