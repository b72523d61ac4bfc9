/** Where scenarios, rulebooks and their parts name a weapon, an ability or an attribute. */

import { RESERVED } from '../combat/abilities/amount-names.ts';
import { compares, renameInAmount } from '../core/amount.ts';
import { descriptionOf, isKeyed, valueIn } from '../core/described.ts';
import type { Field } from '../core/description.ts';
import { matchName } from '../core/names.ts';
import { rulesets } from '../rulesets/index.ts';
import { ATTRIBUTE_KEYS } from './attributes.ts';

/** The key under which a scenario defines weapons, and that for abilities. */
export const KINDS = ['weapons', 'abilities'] as const;
export type Kind = (typeof KINDS)[number];

/** Each kind of thing has names of its own. */
export const NAME_KINDS = [...KINDS, 'attributes'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/**
 * What a key holds: a name, a list of names or values by name; or text with names in it. `gains` are
 * amounts by pool, and `figures` amounts by any other word.
 */
type Holding = NameKind | 'amounts' | 'tests' | 'gains' | 'figures';

const sheetKeys = (...kinds: readonly Field['kind'][]): string[] =>
  rulesets
    .flatMap((ruleset) => descriptionOf(ruleset).fighter)
    .flatMap(({ kind, key }) => (kinds.includes(kind) ? key : []));

/** A new key that holds names is added here. */
const KEYS: readonly (readonly [Holding, readonly string[]])[] = [
  ['weapons', ['weapons', 'carries', 'spentAttacks']],
  ['abilities', ['abilities', 'houseRules', 'conditions', 'spent', 'counted', 'items']],
  ['abilities', ['give', 'cure', 'has', 'foeHas']],
  ['attributes', [...ATTRIBUTE_KEYS, 'class', 'spend']],
  ['gains', ['gain']],
  ['tests', ['if', 'not']],
  ['amounts', ['attack', 'pierce', 'atLeast', 'defense', 'damage', 'harm', 'heal', 'stamina']],
  ['amounts', ['roll', 'check', 'save', 'compare', 'max']],
  ['amounts', ['maxHp', 'dice', ...sheetKeys('number', 'attacks')]],
  ['figures', sheetKeys('amounts')],
];

const HOLDINGS = new Map(KEYS.flatMap(([holding, keys]) => keys.map((key) => [key, holding])));

export type Renaming = (kind: NameKind, name: string) => string;

/**
 * The same data, checked or as written, with everything in it renamed. The words that amounts have
 * built in, such as `roll`, pass for attributes, and an item for an ability.
 */
export function renameIn<Data>(data: Data, rename: Renaming): Data;
export function renameIn(data: unknown, rename: Renaming): unknown {
  function inText(text: string, holding: Holding | undefined): string {
    if (holding === undefined || holding === 'gains' || holding === 'figures') return text;
    if (holding === 'tests' && !compares(text)) return text;
    if (holding !== 'tests' && holding !== 'amounts') return rename(holding, text);
    return renameInAmount(text, (name) => rename('attributes', name));
  }
  function inEntry(key: string, value: unknown, holding: Holding | undefined): [string, unknown] {
    if (holding === 'gains') return [rename('attributes', key), visit(value, 'amounts')];
    if (holding === 'figures') return [key, visit(value, 'amounts')];
    const kind = NAME_KINDS.find((each) => each === holding);
    return kind ? [rename(kind, key), visit(value)] : [key, visit(value, HOLDINGS.get(key))];
  }
  function visit(part: unknown, holding?: Holding): unknown {
    if (typeof part === 'string') return inText(part, holding);
    if (Array.isArray(part)) return part.map((item) => visit(item, holding));
    if (!isKeyed(part)) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, value]) => inEntry(key, value, holding)),
    );
  }
  return visit(data);
}

/** Every name of one kind that the data holds, once each. */
export function namesIn(data: unknown, wanted: NameKind): string[] {
  const names = new Set<string>();
  renameIn(data, (kind, name) => {
    if (kind === wanted) names.add(name);
    return name;
  });
  return [...names];
}

/** The keys under which a scenario defines one kind. */
export const definingKeys = (kind: NameKind): readonly string[] =>
  kind === 'attributes' ? ATTRIBUTE_KEYS : [kind];

/** What data with a scenario's keys defines, of one kind. */
export const definitionsIn = (data: object, kind: NameKind): [string, unknown][] =>
  definingKeys(kind)
    .map((key) => valueIn(data, key))
    .flatMap((definitions) => (isKeyed(definitions) ? Object.entries(definitions) : []));

/** The stats, pools and classes that data names, other than those `known`. */
export const attributesNeededBy = (data: unknown, known: readonly string[] = []): string[] =>
  namesIn(data, 'attributes').filter((name) => !matchName(name, [...RESERVED, ...known]));
