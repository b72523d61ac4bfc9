/** What each ability is worth to one who has it. */
import { testsOf } from '../../combat/abilities/vocabulary.ts';
import { namesIn } from '../../content/references.ts';
import { conditionsAmong } from '../../content/tables/abilities.ts';
import type { Rule } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { valueIn } from '../../core/described.ts';
import { range } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import { classNeededBy, rulesUnder, testsAny } from '../abilities/needs.ts';
import { needsCrowd } from '../abilities/settings.ts';
import { gainOf, isExact, surelyBeats } from './figure.ts';
import type { Build, GameUnderStudy, Pairing } from './game.ts';
import { type Traits, traitsOf } from './links.ts';
import { FIGHTS, WEAK_GAIN } from './thresholds.ts';
import type { Tournament, Watched } from './tournament.ts';

export const CROWD = 3;
/** A sampled gain under this may be luck, so the ability is tried elsewhere too. */
const CLEAR_GAIN = 0.03;

/** The like fighters among whom abilities are tried. */
export interface Setting {
  readonly career: Numbers | undefined;
  readonly weapons: readonly string[];
  /** Three against three, of whom one a side is an archer in the back rank. */
  readonly isCrowd?: boolean;
}

export interface Appraisal {
  readonly name: string;
  readonly traits: Traits;
  /** The first duel in which it is worth having, or else the first setting of all. */
  readonly setting: Setting;
  readonly result: Watched;
  /** If it is worth having in no duel, how it did in the crowd. */
  readonly inCrowd?: Watched | undefined;
}

const archersWeapon = (game: GameUnderStudy): string | undefined =>
  game.weapons.find((weapon) => game.isRanged(weapon));

/** Some who have these abilities, against as many who do not. */
export function holding(
  game: GameUnderStudy,
  abilities: readonly string[],
  { career, weapons, isCrowd }: Setting,
  reserved = abilities,
): Pairing {
  const bow = archersWeapon(game);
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

/** The classes that teach an ability, each at the level where it does. */
export const teachersOf = ({ classes }: GameUnderStudy, ability: string): [string, number][] =>
  Object.entries(classes).flatMap(([name, levels]): [string, number][] => {
    const place = levels.findIndex(({ abilities = [] }) => matchName(ability, abilities));
    return place < 0 ? [] : [[name, place + 1]];
  });

const testsType = (rules: readonly Rule[], type: unknown): boolean =>
  rules.flatMap(testsOf).some((test) => type !== undefined && valueIn(test, 'type') === type);

/** The plainest first. Each later one is tried only if the ability gained nothing before. */
function settingsFor(game: GameUnderStudy, ability: string): Setting[] {
  const rules = rulesUnder(game.terms, ability);
  const plain = { career: classNeededBy(ability, game.terms), weapons: [game.firstWeapon] };
  const bearer = game.weapons.find((weapon) =>
    matchName(ability, namesIn(game.arena.weapons[weapon], 'abilities')),
  );
  const typed = game.weapons.find((weapon) =>
    testsType(rules, valueIn(game.arena.weapons[weapon], 'type')),
  );
  const others = [bearer, typed, testsAny(rules, ['ranged']) ? archersWeapon(game) : undefined];
  const inClass = teachersOf(game, ability)
    .slice(0, 1)
    .map(([name, level]) => ({ [name]: level }))
    .map((career) => ({ career, weapons: game.weaponsOf({ class: career }) }));
  const duels = [
    plain,
    ...others.flatMap((weapon) => (weapon ? { ...plain, weapons: [weapon] } : [])),
    ...inClass,
  ];
  return [...(needsCrowd(game.known[ability] ?? []) ? [] : duels), { ...plain, isCrowd: true }];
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
  for (const setting of settingsFor(game, name)) {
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
