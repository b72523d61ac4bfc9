/** The best build at a level: the best class in duels, with the best weapons, and perhaps a level of another. */
import { at, indexOfBest } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import { type Found, found } from './chapter.ts';
import { ofClass, type Tier } from './classes.ts';
import { isExact, surelyBeats } from './figure.ts';
import { type Build, duelOf } from './game.ts';
import { typical } from './standings.ts';
import { FIGHTS } from './thresholds.ts';
import type { Result, Tournament } from './tournament.ts';

const MOST_SECOND_CLASSES = 3;

function buildOf(career: Readonly<Record<string, number>>, weapons: readonly string[]): Build {
  const levels = Object.entries(career)
    .map((entry) => entry.join(' '))
    .join(' / ');
  return { name: `${levels} with ${weapons.join(' + ')}`, class: career, weapons };
}

export async function bestBuild(
  tournament: Tournament,
  { level, duels: [top, ...others] }: Tier,
  loadouts: readonly (readonly string[])[],
): Promise<Found[]> {
  if (top === undefined) return [];
  const asWritten = ofClass(top.name, level);
  const ownWeapons = tournament.game.weaponsOf(asWritten);
  let best: Result | undefined;

  /** Each challenger meets the best class as it is written, and must surely do better than any before. */
  async function challenge(builds: readonly Build[]): Promise<void> {
    const played = await Promise.all(
      builds.map((build) => {
        const about = [...Object.keys(build.class ?? {}), ...(build.weapons ?? [])];
        return tournament.score(duelOf(build, asWritten, about), { fights: FIGHTS.party });
      }),
    );
    const results = played.filter((result) => result !== undefined);
    const winner = results[indexOfBest(results, ({ score }) => score.value)];
    if (winner && surelyBeats(winner.score, best?.score.value ?? 0.5, builds.length)) best = winner;
  }

  const otherLoadouts = loadouts.filter((weapons) => weapons.join() !== ownWeapons.join());
  await challenge(otherLoadouts.map((weapons) => buildOf({ [top.name]: level }, weapons)));
  const weapons = best?.pairing.sides[0][0]?.weapons ?? ownWeapons;
  const seconds = level > 1 ? others.slice(0, MOST_SECOND_CLASSES) : [];
  await challenge(
    seconds.map(({ name }) => buildOf({ [top.name]: level - 1, [name]: 1 }, weapons)),
  );

  const score = best?.score ?? top.score;
  const { name } = best ? at(best.pairing.sides[0], 0) : buildOf({ [top.name]: level }, weapons);
  const against = best
    ? `a duel with the best class as it is written, ${buildOf({ [top.name]: level }, ownWeapons).name}`
    : 'duels with the other classes';
  return [
    found({
      kind: 'build',
      about: best?.pairing.about ?? [top.name],
      subject: `level ${level}`,
      grave: false,
      weight: 0,
      headline: `The best build found at level ${level} is ${name}`,
      detail: `it scores ${percent(score.value)} in ${against}.`,
      figure: percent(score.value),
      exact: isExact(score),
      showing: { screen: 'duel' },
      fight: (best ?? typical(top)).scenario,
    }),
  ];
}
