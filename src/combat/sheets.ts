/** From a sheet into a fight, and back to a sheet for the next one. */
import type { AbilityKeys } from '../core/ability.ts';
import type { CharacterKeys } from '../core/character.ts';
import { at } from '../core/lists.ts';
import { type Armory, carry } from '../core/scenario.ts';
import { characterIn } from './characters/link.ts';
import { poolsOf, poolTerms } from './characters/pools.ts';
import { refilled } from './characters/refilled.ts';
import type { Declaration, SheetOf } from './declaration.ts';
import type { Terms, Weapon, WeaponDetails } from './fight.ts';
import type { Spent } from './lasting.ts';
import { traitsOf } from './scenario.ts';
import type { Scene, SceneFighter } from './scene.ts';

/** In a game that has `carries`, those are the weapons not in hand. */
export type Sheet = SheetOf<Terms> & { readonly carries?: readonly string[] | undefined };

/** Where any weapons go together, the same one listed twice is one. */
export const inHandOf = (
  game: Declaration,
  names: readonly string[],
  armory: Armory<WeaponDetails>,
): Weapon[] =>
  carry(game.description.loadout?.kind === 'any' ? [...new Set(names)] : names, armory);

const isEmpty = (some: object = {}): boolean => Object.keys(some).length === 0;

export function newcomer(
  game: Declaration,
  sheet: Sheet,
  armory: Armory<WeaponDetails>,
  keys: CharacterKeys & AbilityKeys,
): SceneFighter {
  const { name, side, hp, maxHp = hp, hidden, id, notes, abilities = [], conditions = [] } = sheet;
  const inHand = inHandOf(game, sheet.weapons, armory);
  const weapons = [...inHand, ...carry(sheet.carries ?? [], armory)];
  const traits = traitsOf(game).flatMap(([key]) =>
    key === 'carries' ? [] : [[key, Reflect.get(sheet, key)]],
  );
  const character = characterIn(game.sheet, sheet);
  const {
    pools,
    spent = {},
    counted = {},
  } = refilled(
    { abilities, spent: sheet.spent, counted: sheet.counted, ...character },
    'start',
    keys,
  );
  const counts = Object.keys({ ...spent, ...counted })
    .flatMap((ability) =>
      [...(spent[ability] ?? counted[ability] ?? []).keys()].map((rule) => ({
        ability,
        rule,
        used: spent[ability]?.[rule] ?? 0,
        held: counted[ability]?.[rule] ?? 0,
      })),
    )
    .filter(({ used, held }) => used + held > 0);
  const { class: levels, items, rank } = character;
  const figures = {
    stats: { ...keys.stats, ...character.stats },
    class: levels,
    pools: poolTerms(keys, character),
    items,
  };
  return {
    name,
    side,
    hp,
    maxHp,
    down: false,
    hidden,
    fled: false,
    id,
    notes,
    lastAttacker: null,
    pools: poolsOf(keys, { ...character, pools }),
    items,
    profile: {
      name,
      side,
      abilities,
      weapons,
      inHand: inHand.length,
      sheet: Object.fromEntries(traits),
      ...Object.fromEntries(Object.entries(figures).filter(([, some]) => !isEmpty(some))),
      ...(rank && { rank }),
    },
    used: weapons.map(({ name: weapon, table }, place) => {
      const copy = weapons.slice(0, place).filter((other) => other.name === weapon).length;
      return Math.min(table.uses ?? 0, sheet.spentAttacks?.[weapon]?.[copy] ?? 0);
    }),
    holdings: {
      conditions: conditions
        .filter((one) => !abilities.includes(one))
        .map((one) => ({ name: one })),
      counts,
      guards: [],
    },
  };
}

/** The places among a fighter's weapons of those in hand. */
export const heldBy = ({ held, profile }: SceneFighter): readonly number[] =>
  held ?? [...profile.weapons.keys()].slice(0, profile.inHand);

/** A sheet with all that the fight has changed of it and that lasts, apart from its HP. */
export function sheetAfter(
  game: Declaration,
  scene: Scene,
  fighter: SceneFighter,
  sheet: Sheet,
  keys: CharacterKeys,
): Sheet {
  const { profile, holdings, used } = fighter;
  const held = heldBy(fighter);
  const places = [...new Set([...held, ...profile.weapons.keys()])];
  const names = places.map((place) => at(profile.weapons, place).name);
  const made = new Map<string, number[]>();
  for (const place of places) {
    const { name } = at(profile.weapons, place);
    made.set(name, [...(made.get(name) ?? []), used?.[place] ?? 0]);
  }
  // A condition that had an end does not outlast the fight.
  const { conditions = [], counts = [] } = holdings ?? {};
  const passing = conditions.filter(({ rounds, until }) => (rounds ?? until) !== undefined);
  const lasting = conditions.filter((one) => !passing.includes(one)).map(({ name }) => name);
  const { book = {}, houseRules } = scene.abilities ?? {};
  const tally = (key: 'used' | 'held'): Spent => {
    const all = new Map<string, number[]>();
    for (const { ability, rule, [key]: count } of counts) {
      if (passing.some(({ name }) => name === ability)) continue;
      all.set(ability, (all.get(ability) ?? book[ability]?.map(() => 0) ?? []).with(rule, count));
    }
    return Object.fromEntries(all);
  };
  const { items } = fighter;
  const moved = (fighter.pools ?? []).filter(
    ({ name, now, max }) => now !== (keys.pools?.[name]?.start === 'full' ? max : 0),
  );
  const { pools, ...left } = refilled(
    {
      abilities: profile.abilities,
      items,
      pools: Object.fromEntries(moved.map(({ name, now }) => [name, now])),
      spent: tally('used'),
      counted: tally('held'),
    },
    'fight',
    { ...keys, abilities: book, houseRules },
  );
  const traits = traitsOf(game).flatMap(([key, { lasts }]) =>
    lasts ? [[key, Reflect.get(profile.sheet, key)]] : [],
  );
  return {
    ...sheet,
    ...Object.fromEntries(traits),
    weapons: names.slice(0, held.length),
    ...('carries' in game.sheet && {
      carries: names.length > held.length ? names.slice(held.length) : undefined,
    }),
    ...left,
    ...(!('pools' in game.sheet) && { pools }),
    ...(!('items' in game.sheet) && { items }),
    spentAttacks: anySpent(made),
    conditions: lasting.length > 0 ? lasting : undefined,
  };
}

function anySpent(all: ReadonlyMap<string, readonly number[]>): Spent | undefined {
  const some = [...all].filter(([, numbers]) => numbers.some((number) => number > 0));
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}
