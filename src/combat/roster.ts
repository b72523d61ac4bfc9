/** A lineup is compiled once: fighters, abilities and their counts become places among the cells. */
import type { Refill } from '../core/ability.ts';
import { LIMITS } from '../core/limits.ts';
import { at, range, sum } from '../core/lists.ts';
import { remembering } from '../core/remembering.ts';
import { type Book, closesTurns, compileBook, unreadFields } from './abilities/compile.ts';
import type { Figures } from './abilities/compile-amounts.ts';
import { Interned } from './cells.ts';
import { figureOf } from './characters/figures.ts';
import { compilePools, leftIn } from './characters/pools.ts';
import { type Fields, listsOf, scalarsOf } from './fields.ts';
import type {
  Grip,
  Layout,
  Lineup,
  LiveAbility,
  LiveItem,
  LivePool,
  LiveRule,
  Profile,
  Refills,
  Roster,
  Rules,
} from './fight.ts';
import { EVERY_MOMENT, isWeaponMoment } from './moments.ts';
import { fighterFieldsOf, fightFieldsOf } from './records.ts';
import { BLOW_CELLS, BLOW_FIELDS } from './state.ts';
import { talliesOf } from './tallies.ts';
import { sure } from './tasks.ts';
import { WorkNumbers } from './work-numbers.ts';

const ROSTERS_KEPT = 64;

let compiled = 0;
const compilers = new WeakMap<Rules, (key: string, lineup: Lineup) => Roster>();

/** Lineups that are alike share a roster, so that their keys can be compared. */
export function rosterOf(rules: Rules, lineup: Lineup): Roster {
  const compiler =
    compilers.get(rules) ??
    remembering(ROSTERS_KEPT, (_key, given: Lineup) => compile(rules, given));
  compilers.set(rules, compiler);
  return compiler(JSON.stringify(lineup), lineup);
}

function compile(rules: Rules, lineup: Lineup): Roster {
  const { options, profiles } = lineup;
  // Each list marks its members with one of their own cells.
  let own = scalarsOf(fighterFieldsOf(rules)).length + listsOf(fightFieldsOf(rules)).length;
  const claim = (): number => own++;
  const pools = compilePools(profiles, claim);
  const book = compileBook(lineup.book, { pools, figures: figuresOf(profiles, pools), claim });
  const firstItem = own;
  const items = profiles.map((profile) => itemsOf(profile, book, firstItem));
  own += Math.max(0, ...items.map(({ length }) => length));
  const grips = profiles.map(() => new Map<number, Grip>());
  return {
    ...lineup,
    ...book,
    id: compiled++,
    rules,
    rulesAt: EVERY_MOMENT.map((_, when) => book.liveRules.filter((rule) => rule.when === when)),
    pools,
    items,
    refills: { turn: refillsAt('turn', book, pools), round: refillsAt('round', book, pools) },
    tallies: talliesOf(lineup, book.liveRules, [...pools.values()], items.flat()),
    closesTurns: closesTurns(lineup.book),
    hasTogether: book.words.has('together'),
    interned: new Interned(),
    works: new WorkNumbers(),
    gear: profiles.map((profile) => rules.gear?.(profile, options)),
    layout: layOut(rules, lineup, book, own),
    gripOf(fighter, held) {
      const known = at(grips, fighter);
      const grip = known.get(held) ?? makeGrip(rules, lineup, book, at(profiles, fighter), held);
      known.set(held, grip);
      return grip;
    },
  };
}

const figuresOf =
  (profiles: readonly Profile[], pools: ReadonlyMap<string, LivePool>): Figures =>
  (name) => {
    const pool = pools.get(name);
    if (pool) return (fighter) => leftIn(fighter, pool);
    const values = profiles.map((profile) => figureOf(profile, name));
    return ({ place }) => values[place] ?? 0;
  };

function refillsAt(when: Refill, { liveRules }: Book, all: Roster['pools']): Refills | null {
  const rules = liveRules.filter(({ written }) => written.refill === when);
  const pools = [...all.values()].filter(({ refill }) => refill === when);
  return rules.length + pools.length > 0 ? { rules, pools } : null;
}

/** Those that give an ability. Any other is only carried, and needs no cell. */
const itemsOf = ({ items = {} }: Profile, { abilities }: Book, first: number): LiveItem[] =>
  Object.entries(items)
    .filter(([name]) => abilities.has(name))
    .map(([name, count], place) => ({
      ability: sure(abilities.get(name)),
      count,
      offset: first + place,
    }));

/** The most shots that one fighter can loose in a turn. A condition or an item can start its uses afresh. */
function mostShots(rules: Rules, { profiles }: Lineup, { liveRules }: Book): number {
  if (!profiles.some((profile) => rules.mayShoot?.(profile))) return 1;
  const renewed = [
    ...liveRules.flatMap(({ written }) => written.then.map(({ give }) => give)),
    ...profiles.flatMap(({ items = {} }) => Object.keys(items)),
  ];
  const more = liveRules.flatMap(({ written, ability, uses }) =>
    written.then.flatMap(({ again }) =>
      !again ? [] : renewed.includes(ability.name) ? Infinity : uses,
    ),
  );
  return Math.min(LIMITS.attacks, 1 + sum(more));
}

/** `own` counts the cells that each fighter has so far. */
function layOut(rules: Rules, lineup: Lineup, book: Book, own: number): Layout {
  const { profiles, isGuarded, isRanked } = lineup;
  const shots = mostShots(rules, lineup, book);
  const unread = unreadFields(book.words);
  if (!isRanked) unread.add('rank');
  const keyed: number[] = [];
  let size = 0;
  const claim = (count: number, isKeyed = true): number => {
    if (isKeyed) for (let cell = size; cell < size + count; cell++) keyed.push(cell);
    size += count;
    return size - count;
  };
  const claimFields = (fields: Fields, isUsed = true): number => {
    const first = size;
    for (const [name, field] of scalarsOf(fields)) {
      claim(1, isUsed && field.keyed && name !== 'hpLeft' && !unread.has(name));
    }
    return first;
  };
  const [fightFields, fighterFields] = [fightFieldsOf(rules), fighterFieldsOf(rules)];
  const marks = scalarsOf(fighterFields).length;
  claimFields(fightFields);
  const blow = claimFields(BLOW_FIELDS);
  const lists = listsOf(fightFields).map(([name, field], place) => ({
    name,
    base: claim(1 + profiles.length * (name === 'shooters' ? shots : 1), field.keyed),
    mark: marks + place,
  }));

  const weapons = Math.max(
    0,
    ...profiles.map(({ weapons }) => weapons.findLastIndex(({ table }) => table.uses) + 1),
  );
  const guards = 1 + (isGuarded ? profiles.length : 0);
  const firstFighter = size;
  for (const profile of profiles) {
    claimFields(fighterFields);
    for (const [, field] of listsOf(fightFields)) claim(1, field.keyed);
    claim(own - marks - lists.length + weapons + guards);
    for (let slot = 0; slot < shots; slot++)
      claimFields(BLOW_FIELDS, rules.mayShoot?.(profile) === true);
  }
  const shot = own + weapons + guards;
  return {
    size,
    blow,
    lists,
    firstFighter,
    stride: shot + shots * BLOW_CELLS,
    shot,
    shots,
    attacksMade: own,
    guards: own + weapons,
    keyed: Int32Array.from(keyed),
  };
}

/** The abilities of each of a fighter's weapons, or of what it strikes with instead. */
export const abilitiesOfArms = (rules: Rules, profile: Profile): (readonly string[])[] =>
  (rules.naturalWeapons?.(profile.sheet) ?? profile.weapons.map(({ table }) => table)).map(
    ({ abilities = [] }) => abilities,
  );

function makeGrip(rules: Rules, lineup: Lineup, book: Book, profile: Profile, bits: number): Grip {
  const held =
    bits === 0
      ? range(0, profile.inHand - 1)
      : range(0, profile.weapons.length - 1).filter((place) => bits & (1 << place));
  const arms = abilitiesOfArms(rules, profile);
  const hands = profile.weapons.length > 0 ? held.map((place) => at(arms, place)) : arms;
  const withWeapons = (names: readonly string[]): LiveAbility[] =>
    [...new Set([...lineup.houseRules, ...profile.abilities, ...names])].map((name) =>
      sure(book.abilities.get(name)),
    );
  const forGood = withWeapons(hands.flat());
  const known: (readonly LiveRule[])[] = [];
  return {
    held,
    forGood: new Set(forGood),
    rulesAt(when, hand) {
      const place = (hand + 1) * EVERY_MOMENT.length + when;
      known[place] ??= (isWeaponMoment(when) ? withWeapons(hands[hand] ?? []) : forGood)
        .flatMap((ability) => ability.rules)
        .filter((rule) => rule.when === when);
      return known[place];
    },
  };
}
