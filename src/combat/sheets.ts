/** From a sheet into a fight, and back to a sheet for the next one. */
import { at } from '../core/lists.ts';
import { type Armory, carry } from '../core/scenario.ts';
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

export function newcomer(
  game: Declaration,
  sheet: Sheet,
  armory: Armory<WeaponDetails>,
): SceneFighter {
  const { name, side, hp, maxHp = hp, hidden, id, notes, abilities = [], conditions = [] } = sheet;
  const inHand = inHandOf(game, sheet.weapons, armory);
  const weapons = [...inHand, ...carry(sheet.carries ?? [], armory)];
  const traits = traitsOf(game).flatMap(([key]) =>
    key === 'carries' ? [] : [[key, Reflect.get(sheet, key)]],
  );
  const counts = Object.entries(sheet.spent ?? {})
    .flatMap(([ability, uses]) => uses.map((used, rule) => ({ ability, rule, used, held: 0 })))
    .filter(({ used }) => used > 0);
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
    profile: {
      name,
      side,
      abilities,
      weapons,
      inHand: inHand.length,
      sheet: Object.fromEntries(traits),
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
  const uses = new Map<string, number[]>();
  for (const { ability, rule, used } of counts) {
    if (passing.some(({ name }) => name === ability)) continue;
    const numbers = uses.get(ability) ?? scene.abilities?.book[ability]?.map(() => 0) ?? [];
    uses.set(ability, numbers.with(rule, used));
  }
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
    spent: anySpent(uses),
    spentAttacks: anySpent(made),
    conditions: lasting.length > 0 ? lasting : undefined,
  };
}

function anySpent(all: ReadonlyMap<string, readonly number[]>): Spent | undefined {
  const some = [...all].filter(([, numbers]) => numbers.some((number) => number > 0));
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}
