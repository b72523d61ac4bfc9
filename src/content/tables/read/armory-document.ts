/** Reads weapons from YAML or JSON: an armory, a scenario, or the weapons alone. */
import * as z from 'zod';
import { InputError, restating } from '../../../core/errors.ts';
import { foldName } from '../../../core/names.ts';
import { fields, name, parseShape } from '../../../core/shapes.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { parseScenario } from '../../scenario.ts';
import {
  type ArmoryFile,
  bandMismatch,
  parseArmory,
  RULESET_NAMES,
  type RulesetId,
} from '../armory.ts';
import { LONGEST_CELL, makeCell } from './cells.ts';
import type { Warn } from './report.ts';
import { standInCost } from './stamina-weapon.ts';

const anything = z.unknown().optional();
const file = fields({
  $schema: anything,
  ruleset: name.optional(),
  options: anything,
  weapons: anything,
  fighters: anything,
  /** So that what `import --json` prints can be read again. */
  warnings: anything,
});

type Keyed = Readonly<Record<string, unknown>>;

const isKeyed = (data: unknown): data is Keyed =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

const mapValues = (data: Keyed, map: (value: unknown, key: string) => unknown): Keyed =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, map(value, key)]));

/** Keys match in any letter case, and in British spelling. */
function foldKeys(data: Keyed): Keyed {
  const entries = Object.entries(data).map(([key, value]) => [
    foldName(key).replace('defence', 'defense'),
    value,
  ]);
  const folded = Object.fromEntries(entries);
  // Two spellings of one key are left for the ruleset to refuse.
  return Object.keys(folded).length === entries.length ? folded : data;
}

const isWeapon = (data: unknown): boolean =>
  isKeyed(data) && ['attack', 'damage'].some((key) => Array.isArray(foldKeys(data)[key]));

export function readArmoryDocument(
  data: unknown,
  source: string,
  wanted: RulesetId | undefined,
  warn: Warn,
): ArmoryFile {
  if (data === null || data === undefined) throw new InputError('This is empty.');
  const isBare =
    Array.isArray(data) || isWeapon(data) || (isKeyed(data) && Object.values(data).some(isWeapon));
  const given = parseShape(
    file,
    isBare ? { weapons: isWeapon(data) ? [data] : data } : isKeyed(data) ? foldKeys(data) : data,
  );
  const armory = restating(
    (problem) => (isBare ? { ...problem, path: problem.path?.slice(1) ?? [] } : problem),
    () => {
      const named = Array.isArray(given.weapons) ? byName(given.weapons) : given.weapons;
      const weapons = isKeyed(named)
        ? mapValues(named, (weapon, name) => tidy(weapon, name, (message) => warn(source, message)))
        : named;
      const ruleset = given.ruleset ?? rulesetOf(weapons);
      return parseArmory({ ruleset, options: given.options, weapons });
    },
  );
  if (wanted && wanted !== armory.ruleset) {
    const message = `These are ${RULESET_NAMES[armory.ruleset]} weapons, not ${RULESET_NAMES[wanted]} weapons.`;
    throw new InputError([{ path: ['ruleset'], message }]);
  }
  const mismatch = bandMismatch(armory);
  if (mismatch) warn(source, mismatch);
  if (Object.keys(armory.weapons).length > 0) return armory;
  if (given.fighters === undefined) throw new InputError('There are no weapons here.');
  warn(
    source,
    'This scenario has no weapons of its own. These are the starter weapons that its fighters carry.',
  );
  return carriedIn(data);
}

function carriedIn(data: unknown): ArmoryFile {
  const { scenario } = parseScenario(data, rulesets);
  const carried = new Set(scenario.fighters.flatMap((fighter) => fighter.weapons));
  if (carried.size === 0) throw new InputError('There are no weapons here.');
  const weapons = Object.entries(scenario.weapons).filter(([weapon]) => carried.has(weapon));
  return parseArmory({ ...scenario, weapons: Object.fromEntries(weapons) });
}

/** Forgives in a weapon what a table would be forgiven. */
function tidy(weapon: unknown, name: string, warn: (message: string) => void): unknown {
  if (!isKeyed(weapon)) return weapon;
  const table = mapValues(foldKeys(weapon), (value, key) => {
    if (key === 'type') return value;
    return Array.isArray(value) ? value.map(asNumber) : asNumber(value);
  });
  if (!('damage' in table) || (table.cost ?? null) !== null) return table;
  return { ...table, cost: standInCost(name, warn) };
}

/** YAML takes a number with a typographic minus for text. */
function asNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const { result } = makeCell({ text: value.slice(0, LONGEST_CELL) });
  return result?.numbers.length === 1 && !result.words ? result.numbers[0] : value;
}

/** Weapons by name, from a list in which each has a `name`. */
function byName(weapons: readonly unknown[]): Keyed {
  const fold = (weapon: unknown): unknown => (isKeyed(weapon) ? foldKeys(weapon) : weapon);
  const list = parseShape(z.object({ weapons: z.array(z.looseObject({ name })) }), {
    weapons: weapons.map(fold),
  });
  const named = new Map<string, Keyed>();
  list.weapons.forEach(({ name, ...weapon }, index) => {
    if (!named.has(name)) named.set(name, weapon);
    else if (gistOf(named.get(name)) !== gistOf(weapon)) {
      const message = `Two different tables share the name "${name}". Rename or remove one.`;
      throw new InputError([{ path: ['weapons', index], message }]);
    }
  });
  return Object.fromEntries(named);
}

/** A weapon's own keys and numbers. It goes no deeper, since an alias can make data hold itself. */
const gistOf = (weapon: Keyed = {}): string =>
  JSON.stringify(
    mapValues(weapon, (value) => [value].flat().filter((item) => typeof item !== 'object')),
  );

function rulesetOf(weapons: unknown): RulesetId {
  const [first] = isKeyed(weapons) ? Object.values(weapons) : [];
  return isKeyed(first) && ('damage' in first || 'cost' in first) ? 'stamina' : 'blood';
}
