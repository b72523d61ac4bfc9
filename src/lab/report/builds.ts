/** The best build at a level: the best class in duels, with the best weapons, and perhaps a level of another. */
import { indexOfBest } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import { makeCareer } from '../workbench/classes/careers.ts';
import { type Found, found } from './chapter.ts';
import { isExact, surelyBeats } from './figure.ts';
import { type Build, duelOf } from './game.ts';
import { typical } from './standings.ts';
import { FIGHTS } from './thresholds.ts';
import type { Tier } from './tiers.ts';
import type { Result, Tournament } from './tournament.ts';

const MOST_SECOND_CLASSES = 3;

function buildOf(career: Readonly<Record<string, number>>, weapons: readonly string[]): Build {
  const levels = Object.entries(career)
    .map((entry) => entry.join(' '))
    .join(' / ');
  return { name: `${levels} with ${weapons.join(' + ')}`, class: career, weapons };
}

/** Challengers meet the holder of the title, and the best of them takes it if it surely wins. */
async function challenge(
  tournament: Tournament,
  holder: Build,
  challengers: readonly Build[],
): Promise<Result | undefined> {
  const played = await Promise.all(
    challengers.map((build) => {
      const about = [...Object.keys(build.class ?? {}), ...(build.weapons ?? [])];
      return tournament.score(duelOf(build, holder, about), { fights: FIGHTS.party });
    }),
  );
  const results = played.filter((result) => result !== undefined);
  const best = results[indexOfBest(results, ({ score }) => score.value)];
  return best && surelyBeats(best.score, 0.5, results.length) ? best : undefined;
}

const winnerOf = (result: Result | undefined): Build | undefined => result?.pairing.sides[0][0];

export async function bestBuild(
  tournament: Tournament,
  { level, duels: [top, ...others] }: Tier,
  loadouts: readonly (readonly string[])[],
): Promise<Found[]> {
  if (top === undefined) return [];
  const career = { [top.name]: level };
  const own = tournament.game.weaponsOf({ class: career });
  const asWritten = buildOf(career, own);
  const otherLoadouts = loadouts.filter((weapons) => weapons.join() !== own.join());
  const rearmed = await challenge(
    tournament,
    asWritten,
    otherLoadouts.map((weapons) => buildOf(career, weapons)),
  );
  const armed = winnerOf(rearmed) ?? asWritten;
  const seconds = level > 1 ? others.slice(0, MOST_SECOND_CLASSES) : [];
  const mixed = await challenge(
    tournament,
    armed,
    seconds.map(({ name }) => buildOf({ [top.name]: level - 1, [name]: 1 }, armed.weapons ?? own)),
  );

  const best = mixed ?? rearmed;
  const score = best?.score ?? top.score;
  const bestClass = `${makeCareer({ name: top.name, level })}, the best class in duels,`;
  const rival = mixed
    ? `${bestClass} with the same weapons`
    : rearmed
      ? `${bestClass} with its own ${own.join(' + ')}`
      : 'the other classes';
  return [
    found({
      kind: 'build',
      about: best?.pairing.about ?? [top.name],
      subject: `level ${level}`,
      grave: false,
      weight: 0,
      headline: `The best build found at level ${level} is ${(winnerOf(mixed) ?? armed).name}`,
      detail: `it scores ${percent(score.value)} against ${rival}.`,
      figure: percent(score.value),
      exact: isExact(score),
      showing: { screen: 'duel' },
      fight: (best ?? typical(top)).scenario,
    }),
  ];
}
