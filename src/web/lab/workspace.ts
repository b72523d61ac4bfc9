import * as z from 'zod';
import { type Bands, bandingFor } from '../../content/bands.ts';
import { definitionsFor, namesOn, withLibrary } from '../../content/tables/abilities.ts';
import { type ArmoryData, byRuleset, type RulesetId } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';
import { parseShape, wholeNumber } from '../../core/shapes.ts';
import { type Entry, fightOn } from '../../lab/workbench/baseline.ts';
import { toolsFor } from '../../lab/workbench/games.ts';
import type { Terms, Yardstick } from '../../lab/workbench/jobs.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { Collection } from '../armory/collection.ts';
import { savedAbilities } from '../armory/saved-abilities.ts';
import { sameTable } from '../armory/saved-weapons.ts';
import { encounterNamed, groupsIn } from './encounters/catalogue.ts';
import { type ArmoryEntry, armoryOf, entriesOf, namesOf, starters } from './entries.ts';

export const rulesShape = z.object({
  hp: wholeNumber(1, LIMITS.hp),
  options: z.record(z.string(), z.unknown()),
  edition: z.enum(['author', 'rebalanced']),
  houseRules: z.array(z.string()).optional(),
  /** The baseline fighter's own abilities, and those of its numbers that are not the usual ones. */
  abilities: z.array(z.string()).optional(),
  traits: z.record(z.string(), z.number()).optional(),
});

const measureShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['all', 'starters']) }),
  z.object({ kind: z.literal('chosen'), opponents: z.array(z.string()) }),
  z.object({ kind: z.literal('encounter'), name: z.string(), wielder: z.string().optional() }),
]);

const settingsShape = z.object({ rules: rulesShape.optional(), measure: measureShape.optional() });

/** The baseline fighter, options, house rules and starter tables under which the Lab's duels are fought. */
export type Rules = z.output<typeof rulesShape>;
/** What weapons are scored against, as the designer chose it. */
export type Measure = z.output<typeof measureShape>;

/** Duels among all weapons grow as their square, so past this the starters are the default. */
export const MOST_IN_A_ROUND_ROBIN = byRuleset((id) => (toolsFor(id).slow ? 10 : 40));

const settings = new Collection('lab', {
  version: 1,
  parse: (data) => parseShape(settingsShape, data),
});

export const usualRules = (ruleset: RulesetId): Rules => ({
  hp: Number(descriptionFor(ruleset).fighter.find(({ key }) => key === 'hp')?.usual),
  options: {},
  edition: 'author',
});

export function setWorkspace(ruleset: RulesetId, change: z.output<typeof settingsShape>): void {
  settings.update(ruleset, (before) => ({ ...before, ...change }));
}

/** The weapons and rules that every screen of the Lab works with. */
export interface Workspace {
  readonly ruleset: RulesetId;
  readonly rules: Rules;
  /** Those of the rules, split wherever a weapon needs it. The usable weapons are written on them. */
  readonly bands: Bands;
  readonly entries: readonly ArmoryEntry[];
  /** The entries, less any weapon that cannot be written on these bands. */
  readonly usable: readonly ArmoryEntry[];
  readonly terms: Terms;
  readonly measure: Measure;
  readonly yardstick: Yardstick;
}

export interface ScreenProps {
  readonly workspace: Workspace;
  readonly query: URLSearchParams;
}

/** Under the rules that the designer has set, unless others are given. */
export function workspaceOf(ruleset: RulesetId, given?: Rules): Workspace {
  const rules = given ?? settings.items.value.get(ruleset)?.rules ?? usualRules(ruleset);
  const bands = bandingFor(ruleset).inOptions(rules.options) ?? bandingFor(ruleset).usual;
  return layOut(ruleset, rules, bands, entriesOf(ruleset, rules.edition, bands));
}

/** The workspace with another table for one of its weapons. */
export const workspaceWith = (
  { ruleset, rules, bands, entries }: Workspace,
  weapon: ArmoryEntry,
): Workspace =>
  layOut(
    ruleset,
    rules,
    bands,
    entries.map((other) => (other.name === weapon.name ? weapon : other)),
  );

/** The rules' options with other bands. Bands that are not legal stay, to be refused by name. */
function optionsWith(ruleset: RulesetId, { options }: Rules, bands: Bands): Rules['options'] {
  const own = bandingFor(ruleset).inOptions(options);
  return !own || own.join() === bands.join() ? options : { ...options, bands };
}

/** How weapons are scored until the designer chooses. */
export const usualMeasure = (ruleset: RulesetId, weapons: number): Measure => ({
  kind: weapons > MOST_IN_A_ROUND_ROBIN[ruleset] ? 'starters' : 'all',
});

/** A name is passed over if its ability has been deleted, or was saved in another browser. */
function baselineOf(ruleset: RulesetId, rules: Rules): Omit<Terms, 'ruleset'> {
  const abilities = savedAbilities(ruleset);
  const known = Object.keys(withLibrary(ruleset, abilities));
  const [houseRules = [], own = []] = [rules.houseRules, rules.abilities].map((names) =>
    names?.flatMap((name) => matchName(name, known) ?? []),
  );
  const baseline = { ...rules.traits, ...(own.length > 0 && { abilities: own }) };
  return { hp: rules.hp, abilities, houseRules, baseline };
}

function layOut(
  ruleset: RulesetId,
  rules: Rules,
  least: Bands,
  given: readonly ArmoryEntry[],
): Workspace {
  const bands = bandingFor(ruleset).splitFor(least, given);
  const usable = given.flatMap((weapon) => {
    const table = bandingFor(ruleset).onBands(weapon, bands);
    return table ? { ...weapon, ...bandingFor(ruleset).banded(table, bands) } : [];
  });
  const byName = new Map(usable.map((weapon) => [weapon.name, weapon]));
  const entries = given.map((weapon) => byName.get(weapon.name) ?? weapon);
  const weapons = armoryOf(
    usable.filter(
      ({ name, table, origin }) =>
        origin !== 'starter' || !sameTable(table, starters[ruleset][name]),
    ),
  );
  const terms = {
    ruleset,
    options: optionsWith(ruleset, rules, bands),
    weapons,
    ...baselineOf(ruleset, rules),
  };
  const chosen = settings.items.value.get(ruleset)?.measure;
  // An encounter that was the yardstick may since have been deleted.
  const isGone = chosen?.kind === 'encounter' && !encounterNamed(ruleset, chosen.name);
  const measure = chosen && !isGone ? chosen : usualMeasure(ruleset, usable.length);
  const yardstick = yardstickOf(ruleset, measure, namesOf(usable));
  return { ruleset, rules, bands, entries, usable, terms, measure, yardstick };
}

export function yardstickOf(
  ruleset: RulesetId,
  measure: Measure,
  usable: readonly string[],
): Yardstick {
  const duels = (names: readonly string[]): Yardstick => ({
    kind: 'duels',
    opponents: names.filter((name) => usable.includes(name)),
  });
  switch (measure.kind) {
    case 'all':
      return { kind: 'duels' };
    case 'starters':
      return duels(Object.keys(starters[ruleset]));
    case 'chosen':
      return duels(measure.opponents);
    case 'encounter': {
      const scenario = encounterNamed(ruleset, measure.name)?.scenario;
      const groups = namesOf(groupsIn(scenario));
      const wielder = groups.find((name) => name === measure.wielder) ?? groups[0];
      return { kind: 'encounter', scenario, wielder };
    }
  }
}

/** A duel under the workspace's rules, as a scenario file would give it. */
export function duelOn({ terms }: Pick<Workspace, 'terms'>, fighters: readonly Entry[]): object {
  const carried = fighters.flatMap(({ weapons }) => weapons);
  const weapons = Object.entries(terms.weapons ?? {}).filter(([name]) => carried.includes(name));
  return fightOn({ ...terms, weapons: Object.fromEntries(weapons) }, fighters);
}

/**
 * Some weapons and abilities as a file or a link gives them: on no more bands than they and the
 * rules need, and with every ability of the designer's that they name.
 */
export function armoryFrom(
  { ruleset, rules, terms }: Workspace,
  weapons: readonly ArmoryEntry[],
  abilities: readonly string[] = [],
): ArmoryData {
  const bands = bandingFor(ruleset).splitFor(
    bandingFor(ruleset).inOptions(rules.options) ?? bandingFor(ruleset).usual,
    weapons,
  );
  const tables = weapons.map((weapon) => {
    const table = bandingFor(ruleset).onBands(weapon, bands);
    if (table) return { ...weapon, table };
    throw new InputError(`${weapon.name} has damage bands that cannot join the others.`);
  });
  const named = [...abilities, ...namesOn(tables.map(({ table }) => table))];
  return {
    ruleset,
    baseline: { ...terms.baseline, hp: rules.hp },
    options: optionsWith(ruleset, rules, bands),
    weapons: armoryOf(tables),
    ...definitionsFor(ruleset, terms.abilities, named),
  };
}
