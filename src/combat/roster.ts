/** A lineup is compiled once: fighters, abilities and their counts become places among the cells. */
import { at, range } from '../core/lists.ts';
import { remembering } from '../core/remembering.ts';
import { type Book, compileBook, unreadFields } from './abilities/compile.ts';
import { Interned } from './cells.ts';
import { type Fields, listsOf, scalarsOf } from './fields.ts';
import type {
  Grip,
  Layout,
  Lineup,
  LiveAbility,
  LiveRule,
  Profile,
  Roster,
  Rules,
} from './fight.ts';
import { EVERY_MOMENT, isWeaponMoment } from './moments.ts';
import { fighterFieldsOf, fightFieldsOf } from './records.ts';
import { BLOW_FIELDS } from './state.ts';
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
  const book = compileBook(lineup.book, () => own++);
  const grips = profiles.map(() => new Map<number, Grip>());
  return {
    ...lineup,
    ...book,
    id: compiled++,
    rules,
    rulesAt: EVERY_MOMENT.map((_, when) => book.liveRules.filter((rule) => rule.when === when)),
    interned: new Interned(),
    works: new WorkNumbers(),
    gear: profiles.map((profile) => rules.gear?.(profile, options)),
    layout: layOut(rules, lineup, book.words, own),
    gripOf(fighter, held) {
      const known = at(grips, fighter);
      const grip = known.get(held) ?? makeGrip(rules, lineup, book, at(profiles, fighter), held);
      known.set(held, grip);
      return grip;
    },
  };
}

/** `own` counts the cells that each fighter has so far. */
function layOut(
  rules: Rules,
  { profiles, isGuarded }: Lineup,
  words: ReadonlySet<string>,
  own: number,
): Layout {
  const unread = unreadFields(words);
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
    base: claim(1 + profiles.length, field.keyed),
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
    claimFields(BLOW_FIELDS, rules.mayShoot?.(profile) === true);
  }
  const shot = own + weapons + guards;
  return {
    size,
    blow,
    lists,
    firstFighter,
    stride: shot + scalarsOf(BLOW_FIELDS).length,
    shot,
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
