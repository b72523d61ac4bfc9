import * as z from 'zod';
import { namesOn, parseAbilities } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { asWritten, descriptionOf, tablesIn, type Weapon } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, groupOf } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import type { Armory, Scenario } from '../../core/scenario.ts';
import { Store } from '../browser/store.ts';
import { openBook } from '../rulebook/books.ts';
import { begunUnder, weaponsFitting } from '../rulebook/contents.ts';

/** A draft need not be playable: the ruleset judges it, and the keys that are its own. */
const fighterShape = z.looseObject({
  name: z.string(),
  side: z.string(),
  count: z.number().optional(),
  maxHp: z.number().optional(),
  weapons: z.array(z.string()),
  abilities: z.array(z.string()).optional(),
  hidden: z.boolean(),
  bot: z.string().optional(),
});

const draftShape = z.looseObject({
  ruleset: z.string(),
  options: z.record(z.string(), z.unknown()),
  weapons: z.record(z.string(), z.unknown()),
  houseRules: z.array(z.string()).optional(),
  fighters: z.array(fighterShape),
});

export function parseDraft(data: unknown): Draft {
  const { abilities, ...draft } = draftShape.parse(data);
  return abilities ? { ...draft, abilities: parseAbilities(draft.ruleset, abilities) } : draft;
}

export type DraftFighter = z.output<typeof fighterShape>;

export const parseDraftFighter = (data: unknown): DraftFighter => fighterShape.parse(data);

/** A fight being built, written as in a scenario file. */
export type Draft = z.output<typeof draftShape> & { abilities?: Abilities | undefined };

/** One for each ruleset, under its id. */
export const draftStore = new Store<Draft>('draft', {
  version: 1,
  parse: parseDraft,
  titleOf: () => 'the fight that you are building',
});

/** A checked scenario as a draft: Goblin 1 to Goblin 5 are one entry again, if still alike. */
export function draftOf(ruleset: Ruleset, scenario: Scenario): Draft {
  const written = scenario.fighters.map((fighter) => asWritten(descriptionOf(ruleset), fighter));
  const draft = parseDraft({ ...scenario, fighters: written });
  const fighters: DraftFighter[] = [];
  for (const fighter of draft.fighters) {
    const last = fighters.at(-1);
    const name = groupOf(fighter.name);
    const count = (last?.count ?? 1) + 1;
    const follows =
      last?.name === (count === 2 ? `${name} 1` : name) && fighter.name === `${name} ${count}`;
    if (follows && same({ ...last, name, count }, { ...fighter, name, count })) {
      fighters[fighters.length - 1] = { ...last, name, count };
    } else {
      fighters.push(fighter);
    }
  }
  const starters = weaponsIn(ruleset.schema.starterWeapons);
  const own = Object.entries(draft.weapons).filter(
    ([name, table]) => !same(table, starters.get(name)),
  );
  return { ...draft, weapons: Object.fromEntries(own), fighters };
}

/** A duel under the open rulebook, with every default filled in, to start from. */
export function firstDraft(ruleset: Ruleset): Draft {
  const [first, second] = Object.keys(ruleset.schema.starterWeapons);
  const fighters = [
    { name: 'Maren', side: 'party', weapons: [first] },
    { name: 'Bandit', side: 'foes', weapons: [second], bot: 'smart' },
  ];
  try {
    return draftOf(ruleset, ruleset.schema.parse(begunUnder(openBook(ruleset.id), fighters)));
  } catch (error) {
    // The Lab says what is wrong with the rulebook's rules. The builder goes on with the usual ones.
    if (!(error instanceof InputError)) throw error;
    return draftOf(ruleset, ruleset.schema.parse({ ruleset: ruleset.id, fighters }));
  }
}

/** A fighter with the baseline's figures, and a name that none of `others` has. */
export function newFighter(
  ruleset: Ruleset,
  side: string,
  others: readonly { name: string }[],
): DraftFighter {
  const taken = new Set(others.map(({ name }) => foldName(groupOf(name))));
  const names = ['Bandit', 'Osk', 'Tamsin', 'Wren', 'Cultist', 'Guard', 'Raider', 'Skeleton'];
  const name = names.find((candidate) => !taken.has(foldName(candidate))) ?? '';
  return { ...at(firstDraft(ruleset).fighters, 0), name, side };
}

export const weaponsIn = (armory: Armory): Map<string, Weapon> =>
  new Map(Object.entries(tablesIn(armory)));

/** Every weapon on offer, the open rulebook's too. The fight's own replace any others of the same name. */
export function armoryFor(ruleset: Ruleset, own: Armory, options: object): Map<string, Weapon> {
  const armory = weaponsIn(ruleset.schema.starterWeapons);
  const spellings = new Map([...armory.keys()].map((name) => [foldName(name), name]));
  for (const [name, table] of [
    ...weaponsIn(weaponsFitting(openBook(ruleset.id), options)),
    ...weaponsIn(own),
  ]) {
    armory.set(spellings.get(foldName(name)) ?? name, table);
  }
  return armory;
}

/** The names of a fighter's weapons, in hand or not. */
export const weaponsOf = (ruleset: Ruleset, fighter: DraftFighter): string[] => [
  ...fighter.weapons,
  ...descriptionOf(ruleset).fighter.flatMap(({ kind, key }) =>
    kind === 'weapons' ? [fighter[key] ?? []].flat().map(String) : [],
  ),
];

/** The names of a fighter's own abilities, and of its weapons'. */
export const abilitiesNamed = (
  ruleset: Ruleset,
  fighter: DraftFighter,
  armory: ReadonlyMap<string, Weapon>,
): string[] =>
  namesOn([fighter, ...weaponsOf(ruleset, fighter).flatMap((name) => armory.get(name) ?? [])]);

/** The tables that a fighter carries, and that a fight with the weapons `known` lacks. */
export const weaponsBrought = (
  ruleset: Ruleset,
  fighter: DraftFighter,
  armory: ReadonlyMap<string, Weapon>,
  known: Armory,
): Armory =>
  Object.fromEntries(
    weaponsOf(ruleset, fighter)
      .filter((name) => armory.has(name) && !same(armory.get(name), known[name]))
      .map((name) => [name, armory.get(name)]),
  );
