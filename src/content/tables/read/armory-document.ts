/** Reads weapons from YAML or JSON: an armory, a scenario, or the weapons alone. */

import * as z from 'zod';
import { isKeyed } from '../../../core/described.ts';
import { InputError, restating } from '../../../core/errors.ts';
import { at, mapValues } from '../../../core/lists.ts';
import { foldName } from '../../../core/names.ts';
import { fields, name, parseShape } from '../../../core/shapes.ts';
import { rulesets } from '../../../rulesets/index.ts';
import type { Keyed } from '../../document.ts';
import { onOwnBands } from '../../rulebook.ts';
import { parseRulebook } from '../../rulebook-file.ts';
import { parseScenario } from '../../scenario.ts';
import { checkNewAbilities } from '../abilities.ts';
import { type ArmoryFile, isEmpty, parseArmory, RULESET_NAMES } from '../armory.ts';
import { layoutOf, READERS } from '../layouts.ts';
import { makeCell } from './cells.ts';
import type { TableReader } from './reader.ts';
import type { Reading } from './report.ts';
import { withStandIns } from './weapons.ts';

const anything = z.unknown().optional();
const file = fields({
  $schema: anything,
  ruleset: name.optional(),
  options: anything,
  weapons: anything,
  abilities: anything,
  houseRules: anything,
  fighters: anything,
  name: anything,
  baseline: anything,
  monsters: anything,
  /** So that what `import --json` prints can be read again. */
  warnings: anything,
});

/** Keys match in any letter case, and in British spelling. What has no keys gives none. */
function foldKeys(data: unknown): Keyed {
  if (!isKeyed(data)) return {};
  const fold = (key: string): string =>
    foldName(key).replace('defence', 'defense').replace('houserules', 'houseRules');
  const folded = new Map(Object.entries(data).map(([key, value]) => [fold(key), value]));
  // Two spellings of one key are left for the ruleset to refuse.
  return folded.size === Object.keys(data).length ? Object.fromEntries(folded) : data;
}

const readerOf = (weapon: Keyed): TableReader | undefined =>
  READERS.findLast(({ keys }) => keys.some((key) => key in weapon));

const isWeapon = (data: Keyed): boolean =>
  READERS.some(({ keys }) => keys.some((key) => Array.isArray(data[key])));

const partsOf = (data: unknown): Keyed[] =>
  typeof data === 'object' ? Object.values(data ?? {}).map(foldKeys) : [];

/** Gives nothing for data that is about something else. */
export function readArmoryDocument(data: unknown, reading: Reading): ArmoryFile | undefined {
  const { source, wanted, warn } = reading;
  if (data === null || data === undefined) throw new InputError('This is empty.');
  const top = foldKeys(data);
  // An ability may be named Attack, and its rules are a list too.
  const parts = partsOf('abilities' in top ? { ...top, abilities: undefined } : data);
  const bare = isWeapon(top) ? [data] : parts.some(isWeapon) ? data : undefined;
  // Even misspelt, "ruleset", "weapons" or "fighters" shows that the file is meant for Quillon.
  if (!bare && !Object.keys(top).some((key) => /^(?:rul|wea?p|fig|abil)/.test(key)))
    return undefined;
  const given = parseShape(file, bare ? { weapons: bare } : top);
  const armory = restating(
    (problem) => (bare ? { ...problem, path: problem.path?.slice(1) ?? [] } : problem),
    () => {
      const named = Array.isArray(given.weapons) ? byName(given.weapons) : given.weapons;
      const ruleset = given.ruleset ?? (readerOf(partsOf(named)[0] ?? {}) ?? at(READERS, 0)).id;
      const reader = READERS.find(({ id }) => id === foldName(ruleset));
      const tidy = (weapon: unknown, name: string): unknown => {
        if (!reader || !isKeyed(weapon)) return weapon;
        const table = mapValues(foldKeys(weapon), asNumbers);
        return withStandIns(reader, table, (fault) => warn(source, `${name} ${fault}`));
      };
      const weapons = isKeyed(named) ? mapValues(named, tidy) : named;
      const all = { ruleset, options: given.options, weapons, abilities: given.abilities };
      // A rulebook's weapons may each have their own bands, and an armory has one set.
      const hasOwnBands = partsOf(named).some((weapon) => 'bands' in weapon);
      return parseArmory(hasOwnBands ? onOwnBands(parseRulebook(all, rulesets)) : all);
    },
  );
  checkNewAbilities(armory);
  if (wanted && wanted !== armory.ruleset) {
    const message = `These are ${RULESET_NAMES[armory.ruleset]} weapons, not ${RULESET_NAMES[wanted]} weapons.`;
    throw new InputError([{ path: ['ruleset'], message }]);
  }
  const { fault } = layoutOf(armory);
  if (fault) warn(source, fault);
  for (const key of ['houseRules', 'baseline', 'monsters'] as const) {
    if (given[key] === undefined) continue;
    warn(source, `"${key}" belongs to a rulebook, not to an armory, and is left out.`);
  }
  if (!isEmpty(armory)) return armory;
  const { scenario } = given.fighters === undefined ? {} : parseScenario(data, rulesets);
  const carried = new Set(scenario?.fighters.flatMap((fighter) => fighter.weapons));
  if (!scenario || carried.size === 0) throw new InputError('There are no weapons here.');
  const none = 'This scenario has no weapons of its own.';
  warn(source, `${none} These are the starter weapons that its fighters carry.`);
  const weapons = Object.entries(scenario.weapons).filter(([weapon]) => carried.has(weapon));
  return parseArmory({ ...scenario, abilities: undefined, weapons: Object.fromEntries(weapons) });
}

const TEXT_KEYS = ['type', 'abilities'];

/** YAML takes a number with a typographic minus for text. */
function asNumbers(value: unknown, key: string): unknown {
  const asNumber = (item: unknown): unknown => {
    const { result } =
      typeof item === 'string' && !TEXT_KEYS.includes(key) ? makeCell({ text: item }) : {};
    return result?.numbers.length === 1 && !result.words ? result.numbers[0] : item;
  };
  return Array.isArray(value) ? value.map(asNumber) : asNumber(value);
}

/** Weapons by name, from a list in which each has a `name`. */
function byName(list: readonly unknown[]): Keyed {
  const shape = z.object({ weapons: z.array(z.looseObject({ name })) });
  const { weapons } = parseShape(shape, { weapons: list.map(foldKeys) });
  const named = new Map<string, Keyed>();
  weapons.forEach(({ name, ...weapon }, index) => {
    const message = `Two different tables share the name "${name}". Rename or remove one.`;
    const differs = gistOf(named.get(name) ?? weapon) !== gistOf(weapon);
    if (differs) throw new InputError([{ path: ['weapons', index], message }]);
    named.set(name, weapon);
  });
  return Object.fromEntries(named);
}

/** A weapon's own keys and numbers. It goes no deeper, since an alias can make data hold itself. */
const gistOf = (weapon: Keyed): string =>
  JSON.stringify(
    mapValues(weapon, (value) => [value].flat().filter((item) => typeof item !== 'object')),
  );
