/** What each ability is worth to one who has it. */
import { namesIn } from '../../content/references.ts';
import { conditionsAmong } from '../../content/tables/abilities.ts';
import type { Rule } from '../../core/ability.ts';
import { range } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import { rulesUnder } from '../abilities/needs.ts';
import { archersWeapon, CROWD, type Setting, settingsFor } from '../abilities/settings.ts';
import { gainOf, isExact, surelyBeats } from './figure.ts';
import type { Build, GameUnderStudy, Pairing } from './game.ts';
import { type Traits, traitsOf } from './links.ts';
import { FIGHTS, WEAK_GAIN } from './thresholds.ts';
import type { Tournament, Watched } from './tournament.ts';

/** A sampled gain under this may be luck, so the ability is tried elsewhere too. */
const CLEAR_GAIN = 0.03;

export interface Appraisal {
  readonly name: string;
  readonly traits: Traits;
  /** The first duel in which it is worth having, or else the first setting of all. */
  readonly setting: Setting;
  readonly result: Watched;
  /** If it is worth having in no duel, how it did in the crowd. */
  readonly inCrowd?: Watched | undefined;
}

/** Some who have these abilities, against as many who do not. A crowd has an archer at the back. */
export function holding(
  game: GameUnderStudy,
  abilities: readonly string[],
  { career, weapons, isCrowd }: Setting,
  reserved = abilities,
): Pairing {
  const bow = archersWeapon(game.terms, game.armory);
  const sideOf = (own: Pick<Build, 'name' | 'abilities'>): Build[] =>
    range(1, isCrowd ? CROWD : 1).map((place) => ({
      ...own,
      class: career,
      ...(place === CROWD && bow ? { weapons: [bow], rank: 'back' } : { weapons }),
    }));
  const holders = isCrowd
    ? `a fight of ${CROWD} a side in which one side`
    : 'a duel in which one fighter';
  return {
    title: `${holders} has ${listed(abilities)}`,
    about: abilities,
    reserved,
    sides: [sideOf({ name: 'Holder', abilities }), sideOf({ name: 'Rival' })],
  };
}

/** The abilities that a player might have or choose, and those that only monsters have. */
export function abilitiesOf({
  terms,
  known,
  arena,
}: GameUnderStudy): Record<'open' | 'monstrous', string[]> {
  const among = (data: unknown): string[] =>
    namesIn(data, 'abilities').flatMap((name) => matchName(name, Object.keys(known)) ?? []);
  const taught = among([terms.classes, arena.weapons]);
  const barred = [
    ...among({ houseRules: terms.houseRules, baseline: terms.baseline }),
    ...conditionsAmong(known).filter((name) => !taught.includes(name)),
  ];
  const all = [
    ...new Set([...among({ abilities: Object.keys(terms.abilities ?? {}) }), ...taught]),
  ].filter((name) => !barred.includes(name) && (taught.includes(name) || known[name]?.length));
  const monstrous = among(terms.monsters).filter(
    (name) => all.includes(name) && !taught.includes(name),
  );
  return { open: all.filter((name) => !monstrous.includes(name)), monstrous };
}

async function appraise(tournament: Tournament, name: string): Promise<Appraisal | undefined> {
  const { game } = tournament;
  const traits = traitsOf(name, rulesUnder(game.terms, name));
  let first: Appraisal | undefined;
  for (const setting of settingsFor(name, game.terms, game.armory)) {
    const result = await tournament.watch(holding(game, [name], setting));
    if (result === undefined) return first;
    const appraisal = { name, traits, setting, result };
    first ??= appraisal;
    if (setting.isCrowd) return { ...first, inCrowd: result };
    const { score } = result;
    if (gainOf(score).value >= (isExact(score) ? WEAK_GAIN.duel : CLEAR_GAIN)) return appraisal;
  }
  return first;
}

/** Whether these rules can heal, or blunt blows, without end. */
const mayStall = (rules: readonly Rule[]): boolean =>
  rules.some(
    ({ uses, refill, when, then }) =>
      (uses === undefined || refill === 'turn' || refill === 'round') &&
      then.some(
        ({ heal, defense, damage }) => heal ?? defense ?? (when === 'struck' ? damage : undefined),
      ),
  );

/** Both fighters have it, which is played only to see whether it stalls. */
function heldByBoth(game: GameUnderStudy, { name, setting }: Appraisal): Pairing {
  const {
    sides: [holders],
    ...pairing
  } = holding(game, [name], setting);
  return {
    ...pairing,
    title: `a duel in which both fighters have ${name}`,
    sides: [holders, holders],
  };
}

export async function appraiseAbilities(tournament: Tournament): Promise<Appraisal[]> {
  const all = await Promise.all(
    abilitiesOf(tournament.game).open.map((name) => appraise(tournament, name)),
  );
  const appraisals = all.filter((appraisal) => appraisal !== undefined);
  const { game } = tournament;
  await Promise.all(
    appraisals
      .filter(({ name, setting }) => !setting.isCrowd && mayStall(rulesUnder(game.terms, name)))
      .map((appraisal) => tournament.watch(heldByBoth(game, appraisal), { fights: FIGHTS.party })),
  );
  return appraisals;
}

/** Whether one that is worth having in no duel is surely so in a crowd. */
export const helpsInCrowd = ({ inCrowd }: Appraisal, tried: number): boolean =>
  inCrowd !== undefined && surelyBeats(inCrowd.score, 0.5, tried);
