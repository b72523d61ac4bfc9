/** Stats, pools and classes as one kind of thing, since an amount may name any, and no two share a name. */

import { charactersShape } from '../combat/characters/keys.ts';
import type { CharacterKeys, Level, Pool } from '../core/character.ts';
import { valueIn } from '../core/described.ts';
import { InputError, restating } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { remembering } from '../core/remembering.ts';
import { parseShape } from '../core/shapes.ts';
import { descriptionFor } from '../rulesets/index.ts';

export const ATTRIBUTE_KEYS = ['stats', 'pools', 'classes'] as const;

export type Attribute =
  | { readonly kind: 'stat'; readonly usual: number }
  | { readonly kind: 'pool'; readonly pool: Pool }
  | { readonly kind: 'class'; readonly levels: readonly Level[] };

export type Attributes = Readonly<Record<string, Attribute>>;

export type AttributeKeys = Pick<CharacterKeys, (typeof ATTRIBUTE_KEYS)[number]>;

export function attributesIn({ stats = {}, pools = {}, classes = {} }: AttributeKeys): Attributes {
  const all: (readonly [string, Attribute])[] = [
    ...Object.entries(stats).map(([name, usual]) => [name, { kind: 'stat', usual }] as const),
    ...Object.entries(pools).map(([name, pool]) => [name, { kind: 'pool', pool }] as const),
    ...Object.entries(classes).map(([name, levels]) => [name, { kind: 'class', levels }] as const),
  ];
  return Object.fromEntries(all);
}

const shapeFor = remembering(10, (ruleset) => charactersShape(descriptionFor(ruleset).fighter));

/** Checks those of data with a scenario's keys, and fills in their defaults. Names are taken on trust. */
export const parseAttributes = (ruleset: string, data: object): Attributes =>
  attributesIn(parseShape(shapeFor(ruleset), data));

const WRITTEN = { stat: ['stats', 'usual'], pool: ['pools', 'pool'], class: ['classes', 'levels'] };

/** As `parseAttributes`, for one. */
export function parseAttribute(ruleset: string, data: object): Attribute {
  const [, [key, part] = []] =
    Object.entries(WRITTEN).find(([kind]) => kind === valueIn(data, 'kind')) ?? [];
  if (!key || !part) throw new InputError('This is not a stat, a pool or a class.');
  const read = restating(
    ({ message }) => ({ message }),
    () => parseAttributes(ruleset, { [key]: { one: valueIn(data, part) } }),
  );
  return at(Object.values(read), 0);
}

/** As a scenario has them. A key that would be empty is left out. */
export function attributeKeysOf(attributes: Attributes): AttributeKeys {
  const all = Object.entries(attributes);
  const stats = all.flatMap(([name, it]) =>
    it.kind === 'stat' ? [[name, it.usual] as const] : [],
  );
  const pools = all.flatMap(([name, it]) => (it.kind === 'pool' ? [[name, it.pool] as const] : []));
  const classes = all.flatMap(([name, it]) =>
    it.kind === 'class' ? [[name, it.levels] as const] : [],
  );
  return {
    ...(stats.length > 0 && { stats: Object.fromEntries(stats) }),
    ...(pools.length > 0 && { pools: Object.fromEntries(pools) }),
    ...(classes.length > 0 && { classes: Object.fromEntries(classes) }),
  };
}

/** The same data, with these attributes in place of all that it had. */
export function withAttributes<Data extends object>(data: Data, attributes: Attributes): Data {
  const rest = { ...data };
  for (const key of ATTRIBUTE_KEYS) Reflect.deleteProperty(rest, key);
  return { ...rest, ...attributeKeysOf(attributes) };
}
