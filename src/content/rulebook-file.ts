import * as z from 'zod';
import { abilityNames } from '../combat/abilities/shapes.ts';
import { readCharacters } from '../combat/characters/keys.ts';
import { checkBaseline } from '../core/character.ts';
import { descriptionOf, isKeyed, tablesIn, type Values, valueIn } from '../core/described.ts';
import { InputError, type Problem, refuse, restating } from '../core/errors.ts';
import { checkExtent } from '../core/extent.ts';
import { at } from '../core/lists.ts';
import { foldName, unknownName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { byName, fields, name, parseShape } from '../core/shapes.ts';
import { vocabularies } from '../rulesets/index.ts';
import { bandingFor } from './bands.ts';
import { onSharedBands, type Rulebook, scenarioOf } from './rulebook.ts';
import { rulesetOf } from './scenario.ts';
import { checkNewAbilities, parseAbilities } from './tables/abilities.ts';

const names = z.array(z.string()).optional();

/** Its ruleset checks the other keys. */
export const monsterShape = z.looseObject({
  name,
  hp: z.union([z.number(), z.string()]),
  weapons: names,
  abilities: names,
  notes: z.string().optional(),
});

const definitions = byName(z.unknown()).optional();

/** A monster `defines` any weapons and abilities that are its own, and no part of the armory. */
const monstersShape = z.preprocess(
  (given) =>
    isKeyed(given)
      ? Object.entries(given).map(([name, sheet]) => ({ name, ...Object(sheet) }))
      : (given ?? []),
  z.array(
    monsterShape.extend({
      defines: fields({ weapons: definitions, abilities: definitions }).optional(),
    }),
  ),
);

const rulebookShape = z.looseObject({
  name: z.preprocess((given) => given ?? undefined, name.optional()).optional(),
  options: byName(z.unknown()).optional(),
  houseRules: abilityNames.optional(),
  baseline: byName(z.unknown()).optional(),
  weapons: byName(z.unknown()).default({}),
  monsters: monstersShape.optional(),
});

/** Whether a document has more of a rulebook than weapons and abilities. */
export const isRulebook = (data: unknown): boolean =>
  isKeyed(data) &&
  'ruleset' in data &&
  !('fighters' in data) &&
  ['name', 'baseline', 'houseRules', 'monsters', 'stats', 'pools', 'classes'].some(
    (key) => key in data,
  );

/** Checks a rulebook that has been parsed from YAML or JSON. An armory will do. */
export function parseRulebook(data: unknown, rulesets: readonly Ruleset[]): Rulebook {
  if (data === null || data === undefined) throw new InputError('This rulebook is empty.');
  checkExtent(data);
  const ruleset = rulesetOf(data, rulesets);
  // `warnings` lets what `import --json` prints be read again.
  const { $schema, warnings, fighters, abilities, ...given } = parseShape(rulebookShape, data);
  if (fighters !== undefined) {
    refuse(['fighters'], 'A rulebook has no "fighters". Keep them in a scenario.');
  }
  checkKeys(ruleset, Object.keys(given));
  checkBaseline(given.baseline);
  const weapons = parseWeapons(ruleset, given.weapons);
  const hasAbilities = vocabularies.some(({ game }) => game === ruleset.id);
  if (!hasAbilities && abilities !== undefined) {
    refuse(['abilities'], `The ruleset "${ruleset.id}" has no abilities.`);
  }
  const keys = hasAbilities ? readCharacters(descriptionOf(ruleset).fighter, given) : {};
  const rulebook = {
    ...given,
    ...keys,
    ruleset: ruleset.id,
    weapons,
    ...(hasAbilities && {
      abilities: parseAbilities(ruleset.id, abilities ?? undefined, weapons, keys),
    }),
  };
  checkInPlay(ruleset, rulebook);
  return rulebook;
}

/** As `parseRulebook`, for one that comes from a file. */
export function parseNewRulebook(data: unknown, rulesets: readonly Ruleset[]): Rulebook {
  const rulebook = parseRulebook(data, rulesets);
  checkNewAbilities(rulebook);
  return rulebook;
}

/** The ruleset would refuse a stray key too, but would suggest only a scenario's. */
function checkKeys({ schema: { shape } }: Ruleset, keys: readonly string[]): void {
  if (!(shape instanceof z.ZodObject)) return;
  const all = new Set([...Object.keys(shape.shape), ...Object.keys(rulebookShape.shape)]);
  const known = [...all].filter((key) => key !== 'fighters');
  const stray = keys.find((key) => !known.includes(key));
  if (stray) refuse([stray], unknownName('key', stray, known));
}

function parseWeapons(ruleset: Ruleset, written: Values): NonNullable<Rulebook['weapons']> {
  const withoutBands = Object.entries(written).map(([name, table]) => {
    if (!isKeyed(table) || !ruleset.description?.table.rows.some(isBanded)) return [name, table];
    const { bands: _bands, ...rest } = table;
    return [name, rest];
  });
  const tables = tablesIn(ruleset.schema.parseWeapons(Object.fromEntries(withoutBands)));
  const checked = Object.entries(tables).map(([name, table]) => {
    const given = valueIn(written[name], 'bands');
    if (given === undefined || valueIn(table, 'bands') !== undefined) return [name, table];
    const banding = bandingFor(ruleset.id);
    const { bands } = banding.banded(table, banding.inOptions({ bands: given }));
    if (bands) return [name, { ...table, bands }];
    const message = 'Give the lowest margin of each damage number, in rising order from 1.';
    return refuse(['weapons', name, 'bands'], message);
  });
  return Object.fromEntries(checked);
}

const isBanded = ({ columns }: { readonly columns?: unknown }): boolean => columns === 'bands';

/** The ruleset judges all else, as it would in a fight: first the baseline, then each monster. */
function checkInPlay(ruleset: Ruleset, given: Rulebook): void {
  const rulebook = { ...onSharedBands(given), party: undefined };
  const [misfit] =
    Object.entries(given.weapons ?? {}).find(
      ([name, table]) => !('bands' in table || Object.hasOwn(rulebook.weapons ?? {}, name)),
    ) ?? [];
  if (misfit) refuse(['weapons', misfit], `${misfit} has damage that does not fit the "bands".`);
  const armory = Object.keys({ ...ruleset.schema.starterWeapons, ...rulebook.weapons });
  const isArmed = ['weapons', 'damage'].some((key) => valueIn(given.baseline, key) !== undefined);
  const plain = { weapons: isArmed || armory.length === 0 ? undefined : [at(armory, 0)] };
  const meet = (sheet: object, place: readonly (string | number)[], defines?: unknown): unknown => {
    const fighters = [
      { ...sheet, side: 'one' },
      { ...plain, name: 'Any other fighter' },
    ];
    const placed = ({ path = [], ...problem }: Problem): Problem => ({
      ...problem,
      path: path[0] === 'fighters' ? [...place, ...path.slice(2)] : path,
    });
    return restating(placed, () =>
      ruleset.schema.parse(scenarioOf(rulebook, { ...Object(defines), fighters })),
    );
  };
  meet({ ...plain, name: 'Every fighter' }, ['baseline']);
  const taken = new Set<string>();
  for (const [index, monster] of (given.monsters ?? []).entries()) {
    const { defines, ...sheet } = monster;
    meet(sheet, ['monsters', index], defines);
    if (taken.has(foldName(monster.name))) {
      refuse(['monsters', index, 'name'], `Two monsters are named "${monster.name}". Rename one.`);
    }
    taken.add(foldName(monster.name));
  }
}
