/** Weapons that are too strong or too weak, and the best loadout. */
import { at, indexOfBest } from '../../core/lists.ts';
import { listed, percent } from '../../core/wording.ts';
import { loadoutIn, pairsToMeet } from '../workbench/weapons/entrants.ts';
import { type Chapter, found, someOf } from './chapter.ts';
import { isExact, surelyBeats } from './figure.ts';
import { type Build, duelOf, type Pairing } from './game.ts';
import { distanceOf, leadOf, type Standing, standingsOf, typical } from './standings.ts';
import { LOPSIDED } from './thresholds.ts';
import type { Result, Tournament } from './tournament.ts';

/** Past so many weapons, in a quick game and in a slow one, each meets only the first few. */
const MOST_IN_A_ROUND_ROBIN = { quick: 24, slow: 10 };
const PANEL = 6;

export const wielding = (...weapons: readonly string[]): Build => ({
  name: weapons.join(' + '),
  weapons,
});

const duelBetween = (first: string, second: string): Pairing =>
  duelOf(wielding(first), wielding(second), [first, second]);

export interface WeaponChapter extends Chapter {
  readonly standings: readonly Standing[];
}

export async function studyWeapons(tournament: Tournament): Promise<WeaponChapter> {
  const { weapons, monstersWeapons, tools } = tournament.game;
  const isRoundRobin = weapons.length <= MOST_IN_A_ROUND_ROBIN[tools.slow ? 'slow' : 'quick'];
  const panel = isRoundRobin ? weapons : weapons.slice(0, PANEL);
  const meet = (first: string, second: string): Promise<Result | undefined> =>
    tournament.score(duelBetween(first, second));
  const standings = await standingsOf(weapons, meet, panel);
  const foes = isRoundRobin ? 'the other weapons' : `the first ${PANEL} weapons`;
  const findings = standings.flatMap((standing) => {
    const { name, score } = standing;
    const lead = leadOf(standing, standings, standings.length);
    if (Math.abs(lead) <= LOPSIDED.by) return [];
    const kind = lead > 0 ? 'strong' : 'weak';
    return found({
      kind,
      about: [name],
      subject: `weapon ${name}`,
      grave: Math.abs(lead) > LOPSIDED.gravely,
      weight: distanceOf(standing),
      headline: `${name} is too ${kind}`,
      detail: `it scores ${percent(score.value)} in duels with ${foes}.`,
      figure: percent(score.value),
      exact: isExact(score),
      showing: { screen: 'weapon', name },
      fight: typical(standing).scenario,
      remedy: { tune: 'weapon', name },
    });
  });
  const untried = [
    !isRoundRobin && `Each of the ${weapons.length} weapons met only ${foes}.`,
    monstersWeapons.length > 0 &&
      `Weapons that only monsters have were not tried: ${listed(someOf(monstersWeapons))}.`,
  ];
  return { standings, findings, untried };
}

/** Scores alone give the first findings soonest, so the same duels are watched after, and each weapon's with itself. */
export async function watchWeapons(
  tournament: Tournament,
  standings: readonly Standing[],
): Promise<void> {
  const met = standings.flatMap(({ meetings }) => meetings.map(({ result }) => result.pairing));
  const mirrors = tournament.game.weapons.map((weapon) => duelBetween(weapon, weapon));
  await Promise.all([...new Set(met), ...mirrors].map((pairing) => tournament.watch(pairing)));
}

export interface LoadoutChapter extends Chapter {
  /** The best single weapon, and then any pair that beats it. */
  readonly best: readonly (readonly string[])[];
}

/** Where weapons are wielded in pairs, each pair meets the best single weapon. */
export async function studyLoadouts(
  tournament: Tournament,
  [top]: readonly Standing[],
): Promise<LoadoutChapter> {
  if (top === undefined) return { best: [] };
  const { arena, armory, weapons } = tournament.game;
  const { pairs, note } = pairsToMeet({ ...arena, weapons: armory });
  const played = await Promise.all(
    pairs.map(({ name }) => {
      const pair = loadoutIn(name, weapons) ?? [];
      return tournament.score(duelOf(wielding(...pair), wielding(top.name), pair));
    }),
  );
  const results = played.filter((result) => result !== undefined);
  const untried = [note !== '' && note.trim()];
  const best = results[indexOfBest(results, ({ score }) => score.value)];
  if (best === undefined || !surelyBeats(best.score, 0.5, results.length))
    return { best: [[top.name]], untried };
  const { name, weapons: pair = [] } = at(best.pairing.sides[0], 0);
  const loadout = found({
    kind: 'build',
    about: best.pairing.about,
    subject: 'loadout',
    grave: false,
    weight: 0,
    headline: `The best loadout is ${name}`,
    detail: `it scores ${percent(best.score.value)} against ${top.name}, the best single weapon.`,
    figure: percent(best.score.value),
    exact: isExact(best.score),
    showing: { screen: 'duel' },
    fight: best.scenario,
  });
  return { best: [[top.name], pair], notes: [loadout], untried };
}
