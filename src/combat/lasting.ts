/** What a fighter of any game brings from an earlier fight: spent uses and conditions. */
import type * as z from 'zod';
import type { Rule } from '../core/ability.ts';
import { within } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { resolveName } from '../core/names.ts';
import type { Armory } from '../core/scenario.ts';
import { byName, oneOrList, wholeNumber } from '../core/shapes.ts';
import type { Catalog } from './abilities/catalog.ts';
import { abilityNames } from './abilities/shapes.ts';

export type Spent = Readonly<Record<string, readonly number[]>>;

export interface LastingTraits {
  /** The uses that it has spent of each ability, with a number for each rule. */
  readonly spent?: Spent | undefined;
  /** The times that each rule's tests have held, towards its `every`. */
  readonly counted?: Spent | undefined;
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
  counted: spent
    .optional()
    .describe('Times counted towards `every` in earlier fights, by ability.'),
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
  if (!sheet.spent && !sheet.counted && !sheet.spentAttacks && !sheet.conditions) return sheet;
  const conditions = within(['conditions'], () => catalog.resolveAll(sheet.conditions ?? []));
  catalog.rulesOf(sheet.name, [{ abilities: [...(sheet.abilities ?? []), ...conditions] }]);
  const capped = (key: 'spent' | 'counted', most: (rule: Rule) => number): Spent =>
    Object.fromEntries(
      Object.entries(respelt(key, sheet[key] ?? {}, (name) => catalog.resolve(name))).map(
        ([name, counts]) => [
          name,
          (catalog.definitions.abilities?.[name] ?? []).map((rule, place) =>
            Math.min(most(rule), counts[place] ?? 0),
          ),
        ],
      ),
    );
  const attacks = respelt('spentAttacks', sheet.spentAttacks ?? {}, (name) =>
    resolveName('weapon', name, Object.keys(armory)),
  );
  return {
    ...sheet,
    ...(sheet.spent && { spent: capped('spent', ({ uses = 0 }) => uses) }),
    ...(sheet.counted && { counted: capped('counted', ({ every = 1 }) => every - 1) }),
    ...(sheet.spentAttacks && { spentAttacks: attacks }),
    ...(sheet.conditions && { conditions }),
  };
}
