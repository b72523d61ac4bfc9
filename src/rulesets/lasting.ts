/** What a fighter of either ruleset brings from an earlier fight: spent uses and conditions. */
import type * as z from 'zod';
import type { Catalog } from '../abilities/catalog.ts';
import { holdingsOf } from '../abilities/holdings.ts';
import { abilityNames } from '../abilities/schema.ts';
import { type Holder, type Holdings, NO_HOLDINGS, type WithAbilities } from '../abilities/state.ts';
import { within } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName, resolveName } from '../core/names.ts';
import type { Armory } from '../core/scenario.ts';
import { byName, oneOrList, wholeNumber } from '../core/shapes.ts';

type Spent = Readonly<Record<string, readonly number[]>>;

export interface LastingTraits {
  /** The uses that it has spent of each ability, with a number for each rule. */
  readonly spent?: Spent | undefined;
  /** The attacks that it has made with each weapon that has `uses`, with a number for each copy. */
  readonly spentAttacks?: Spent | undefined;
  /** Abilities that it has until they are cured or used up. */
  readonly conditions?: readonly string[] | undefined;
}

const spent: z.ZodType<Spent> = byName(
  oneOrList(wholeNumber(0, LIMITS.repeats), 2 * LIMITS.rules, 'numbers').transform((uses) =>
    [uses].flat(),
  ),
);

export const lastingTraits = {
  spent: spent.optional().describe('Uses spent in earlier fights, by ability.'),
  spentAttacks: spent.optional().describe('Attacks made in earlier fights, by weapon.'),
  conditions: abilityNames.optional().describe('Abilities that it has until they are cured.'),
};

type Sheet = LastingTraits & {
  readonly name: string;
  readonly abilities?: readonly string[] | undefined;
};

const respelt = (key: string, given: Spent, spell: (name: string) => string): Spent =>
  Object.fromEntries(
    Object.entries(given).map(([name, uses]) => [within([key, name], () => spell(name)), uses]),
  );

/** Spells the names as the scenario does. No more can have been spent than a rule has. */
export function linkLasting<S extends Sheet, Options>(
  sheet: S,
  armory: Armory,
  catalog: Catalog<Options>,
): S {
  if (!sheet.spent && !sheet.spentAttacks && !sheet.conditions) return sheet;
  const conditions = within(['conditions'], () => catalog.resolveAll(sheet.conditions ?? []));
  catalog.rulesOf(sheet.name, [{ abilities: [...(sheet.abilities ?? []), ...conditions] }]);
  const uses = respelt('spent', sheet.spent ?? {}, (name) => catalog.resolve(name));
  const { abilities = {} } = catalog.definitions;
  const capped = Object.entries(uses).map(([name, used]) => [
    name,
    (abilities[name] ?? []).map(({ uses = 0 }, rule) => Math.min(uses, used[rule] ?? 0)),
  ]);
  const attacks = respelt('spentAttacks', sheet.spentAttacks ?? {}, (name) =>
    resolveName('weapon', name, Object.keys(armory)),
  );
  return {
    ...sheet,
    ...(sheet.spent && { spent: Object.fromEntries(capped) }),
    ...(sheet.spentAttacks && { spentAttacks: attacks }),
    ...(sheet.conditions && { conditions }),
  };
}

const byKey =
  <T>(key: (item: T) => string) =>
  (first: T, second: T): number =>
    Number(key(first) > key(second)) - Number(key(first) < key(second));

/** What a fighter holds as it joins a fight; undefined for nothing. */
export function firstHoldings({
  abilities: own = [],
  conditions = [],
  spent = {},
}: Omit<Sheet, 'name'>): Holdings | undefined {
  const counts = Object.entries(spent)
    .flatMap(([ability, uses]) => uses.map((used, rule) => ({ ability, rule, used, held: 0 })))
    .filter(({ used }) => used > 0);
  if (own.length + conditions.length + counts.length === 0) return undefined;
  return {
    ...NO_HOLDINGS,
    own,
    conditions: conditions
      .filter((name) => !own.includes(name))
      .toSorted(byKey(foldName))
      .map((name) => ({ name })),
    counts: counts.toSorted(byKey(({ ability }) => ability)),
  };
}

/** The attacks already made with each of a fighter's weapons, in their order. */
export const attacksSpent = (
  { spentAttacks = {} }: LastingTraits,
  weapons: readonly { readonly name: string; readonly table: { readonly uses?: number } }[],
): number[] =>
  weapons.map(({ name, table }, place) => {
    const copy = weapons.slice(0, place).filter((other) => other.name === name).length;
    return Math.min(table.uses ?? 0, spentAttacks[name]?.[copy] ?? 0);
  });

/** What lasts of a fighter as it stands. A condition that had an end does not outlast the fight. */
export function lastingOf(
  { abilities }: WithAbilities,
  fighter: Holder,
  attacks: readonly (readonly [weapon: string, made: number])[],
): LastingTraits {
  const { conditions, counts } = holdingsOf(fighter);
  const passing = conditions.filter(({ rounds, until }) => (rounds ?? until) !== undefined);
  const lasting = conditions.filter((one) => !passing.includes(one)).map(({ name }) => name);
  const uses = new Map<string, number[]>();
  for (const { ability, rule, used } of counts) {
    if (passing.some(({ name }) => name === ability)) continue;
    const numbers = uses.get(ability) ?? abilities?.defined[ability]?.map(() => 0) ?? [];
    numbers[rule] = used;
    uses.set(ability, numbers);
  }
  const made = new Map<string, number[]>();
  for (const [weapon, count] of attacks) made.set(weapon, [...(made.get(weapon) ?? []), count]);
  return {
    spent: anySpent(uses),
    spentAttacks: anySpent(made),
    conditions: lasting.length > 0 ? lasting : undefined,
  };
}

function anySpent(all: ReadonlyMap<string, readonly number[]>): Spent | undefined {
  const some = [...all].filter(([, numbers]) => numbers.some((number) => number > 0));
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}
