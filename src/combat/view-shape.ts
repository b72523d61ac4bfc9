/** What a view holds, for programs that read it over HTTP. */
import * as z from 'zod';
import type { Declaration } from './declaration.ts';
import type { Fields, Kind } from './fields.ts';

const object = z.looseObject;
const INTERNAL = "The rules' own bookkeeping, which may change in any release.";

const SHAPES: Readonly<Record<Kind, z.ZodType>> = {
  number: z.int().nullable(),
  flag: z.boolean(),
  word: z.unknown(),
  fighter: z.string().nullable(),
  fighters: z.array(z.string()),
};

const bookkeeping = (fields: Fields = {}): z.ZodRawShape =>
  Object.fromEntries(
    Object.entries(fields).map(([name, { kind }]) => [
      name,
      SHAPES[kind].optional().describe(INTERNAL),
    ]),
  );

const internal = (): z.ZodType => z.unknown().optional().describe(INTERNAL);

function fighterShape(): z.ZodRawShape {
  const hp = z.int().nullable().describe('Null where the game master hides it.');
  const numbers = z.record(z.string(), z.int());
  const ability = object({
    name: z.string(),
    source: z.enum(['house', 'own', 'weapon', 'item', 'condition']),
    usesLeft: z.array(z.int().nullable()).describe('For each of its rules; null for no limit.'),
    rounds: z.int().optional().describe('How many more round ends a condition lasts.'),
    until: z.enum(['turn', 'giver-turn']).optional().describe('The turn that ends a condition.'),
  });
  return {
    name: z.string(),
    id: z.string().optional().describe("The scenario's own name for it."),
    side: z.string(),
    hp,
    maxHp: hp,
    down: z.boolean(),
    fled: z.boolean(),
    hidden: z.boolean(),
    notes: z.string().optional().describe('For the game master alone.'),
    lastAttacker: z.string().nullable(),
    abilities: z.array(ability).optional().describe('All that it has, conditions included.'),
    stats: numbers.optional(),
    class: numbers.optional().describe('Its levels in each class.'),
    pools: z.array(object({ name: z.string(), now: z.int(), max: z.int() })).optional(),
    items: numbers.optional(),
    rank: z.enum(['front', 'back', 'waiting']).optional().describe('In a fight with ranks.'),
    profile: internal(),
    held: internal(),
    used: internal(),
    holdings: internal(),
  };
}

export function viewShapeOf(game: Declaration): z.ZodType {
  const { fight, fighter } = game.shown?.() ?? {};
  const abilities = object({
    defined: z.record(z.string(), z.array(object({}))).describe('The rules of each, by name.'),
    houseRules: z.array(z.string()),
    book: internal(),
  });
  return object({
    ruleset: z.literal(game.id),
    round: z.int().describe('0 until the first round begins.'),
    options: object({}).describe('As in a scenario file.'),
    fighters: z
      .array(object({ ...fighterShape(), ...bookkeeping(game.fighter), ...fighter }))
      .describe('Those that this token can see.'),
    abilities: abilities.optional().describe('Left out unless this token can see an ability.'),
    ranked: z.literal(true).optional().describe('Whether the fight has ranks.'),
    frontage: z.int().optional().describe('The most of a side that stand in front.'),
    mayFlee: z.string().optional().describe('Whose turn it is, while it has declared nothing.'),
    work: internal(),
    ...bookkeeping(game.fight),
    ...fight,
  });
}
