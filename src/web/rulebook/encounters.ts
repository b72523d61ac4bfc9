import * as z from 'zod';
import { onSharedBands, type Rulebook, scenarioOf } from '../../content/rulebook.ts';
import { parseScenario } from '../../content/scenario.ts';
import { parseRulesetId, type RulesetId } from '../../content/tables/armory.ts';
import { isKeyed, type Values, valueIn } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Store } from '../browser/store.ts';
import { adopted } from './adoption.ts';
import { type Book, rulesetIn } from './books.ts';
import { contentsAtTable } from './contents.ts';
import { withIds, withNames } from './entries.ts';

export interface Encounter {
  readonly name: string;
  readonly ruleset: RulesetId;
  /** As in a scenario file, so that a group is still one entry with a `count`. */
  readonly scenario: Values;
  /**
   * Whether it is played by the rulebook's options, house rules and baseline, or by its own. One that
   * is not saved has no say: as on the command line, whatever it gives itself wins.
   */
  readonly followsRules?: boolean | undefined;
}

const encounterShape = z.object({ name: nameShape, scenario: z.looseObject({}) });
const storedShape = encounterShape.extend({ followsRules: z.boolean() });

/** One that stands alone, as in a file or a link. Throws an InputError unless it can be played. */
export function parseEncounter(data: { name: unknown; scenario: unknown }): Encounter {
  const { ruleset } = parseScenario(data.scenario, rulesets);
  const { name, scenario } = parseShape(encounterShape, data);
  return { name, ruleset: parseRulesetId(ruleset.id), scenario };
}

export const encounterStore = new Store<Encounter>('encounter', {
  version: 1,
  parse: (data, id) => ({ ...parseShape(storedShape, data), ruleset: rulesetIn(id) }),
  titleOf: ({ name }) => name,
  precious: true,
});

const keyOf = (book: Book, name: string): string => `${book.id}.${foldName(name)}`;

export const savedEncounters = (book: Book): Encounter[] =>
  [...encounterStore.items.value]
    .flatMap(([key, encounter]) =>
      key.startsWith(`${book.id}.`) ? withNames(book, encounter) : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

/** A book's contents, which may have changes on trial. */
type Setting = { readonly book: Book; readonly contents: Rulebook };

/** The fight that an encounter is. One that is not legal is left as it is, for its reader to say why. */
export function fightIn(setting: Setting, encounter: Encounter): Values {
  const fight = unlessRefused(() => underRules(setting, encounter));
  return fight instanceof InputError ? encounter.scenario : fight;
}

function underRules({ book, contents }: Setting, encounter: Encounter): Values {
  const own = adopted(book, encounter.scenario, { guest: encounter.followsRules === undefined });
  const shared = onSharedBands(contents);
  if (encounter.followsRules === undefined) return scenarioOf(shared, own);
  if (!encounter.followsRules) {
    const { ruleset, weapons, abilities, stats, pools, classes } = shared;
    const definitions = { weapons, abilities, stats, pools, classes };
    return scenarioOf({ ruleset, options: bandsOnly(shared.options), ...definitions }, own);
  }
  // Its bands stay if they say what its own weapons do.
  const hasWeapons = isKeyed(own.weapons) && Object.keys(own.weapons).length > 0;
  const options = hasWeapons ? bandsOnly(own.options) : undefined;
  return scenarioOf(shared, { ...own, options, houseRules: undefined, baseline: undefined });
}

function bandsOnly(options: unknown): Values {
  const bands = valueIn(options, 'bands');
  return bands === undefined ? {} : { bands };
}

/** Whether the rulebook's options, house rules and baseline would leave a fight as it is. */
function agrees(book: Book, encounter: Encounter): boolean {
  const gist = (followsRules: boolean): object => {
    const fight = fightIn(
      { book, contents: contentsAtTable(book) },
      { ...encounter, followsRules },
    );
    const { options, houseRules, frontage, fighters } = parseScenario(fight, rulesets).scenario;
    const sheets = fighters.map(({ written: _written, ...sheet }) => sheet);
    return { options: { ...Object(options), bands: undefined }, houseRules, frontage, sheets };
  };
  return unlessRefused(() => same(gist(true), gist(false))) === true;
}

/** Unless it says, it follows the rulebook's rules if that changes nothing now. */
export function saveEncounter(book: Book, encounter: Encounter): Promise<boolean> {
  const { followsRules = agrees(book, encounter) } = encounter;
  const scenario = withIds(book, adopted(book, encounter.scenario));
  return encounterStore.put(keyOf(book, encounter.name), { ...encounter, scenario, followsRules });
}

export const deleteEncounter = (book: Book, { name }: Encounter): void =>
  encounterStore.remove(keyOf(book, name));
