import * as z from 'zod';
import { charactersShape } from '../../combat/characters/keys.ts';
import { unsettled } from '../../combat/characters/settle.ts';
import { attributesIn, withAttributes } from '../../content/attributes.ts';
import { parseAbilities } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { type CharacterKeys, fromBaseline } from '../../core/character.ts';
import { descriptionOf, tablesIn, type Weapon } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, groupOf } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import type { Armory, Scenario } from '../../core/scenario.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { Store } from '../browser/store.ts';
import { openBook } from '../rulebook/books.ts';
import { begunUnder } from '../rulebook/contents.ts';
import { type DraftFighter, fighterShape, parseDraftFighter } from './draft-fighter.ts';
import { broughtBy, keysBroughtBy } from './offered.ts';
import { usualFigures, withoutDefaults } from './settled.ts';

const draftShape = z.looseObject({
  ruleset: z.string(),
  options: z.record(z.string(), z.unknown()),
  weapons: z.record(z.string(), z.unknown()),
  houseRules: z.array(z.string()).optional(),
  party: z.string().optional(),
  frontage: z.number().optional(),
  surprised: z.string().optional(),
  baseline: z.record(z.string(), z.unknown()).optional(),
  fighters: z.array(fighterShape),
});

export function parseDraft(data: unknown): Draft {
  const { abilities, ...draft } = draftShape.parse(data);
  const { ruleset } = draft;
  return {
    ...draft,
    ...charactersShape(descriptionFor(ruleset).fighter).parse(draft),
    ...(abilities ? { abilities: parseAbilities(ruleset, abilities) } : {}),
  };
}

/** A fight being built, written as in a scenario file. */
export type Draft = z.output<typeof draftShape> &
  CharacterKeys & { abilities?: Abilities | undefined };

/** One for each ruleset, under its id. */
export const draftStore = new Store<Draft>('draft', {
  version: 2,
  parse: parseDraft,
  titleOf: () => 'the fight that you are building',
});

/** A checked scenario as a draft: Goblin 1 to Goblin 5 are one entry again, if still alike. */
export function draftOf(ruleset: Ruleset, scenario: Scenario): Draft {
  const written = scenario.fighters.map((sheet) => {
    const fighter = parseDraftFighter(unsettled(descriptionOf(ruleset), sheet));
    return sheet.written ? withoutDefaults(ruleset, scenario, fighter) : fighter;
  });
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

/** A draft as a file gives it: with its fighters last, and not a word of those who are single or in sight. */
export function fileOf(draft: Draft): object {
  const { ruleset, options, stats, pools, classes, baseline, weapons, ...more } = draft;
  const { frontage, surprised, fighters, ...keys } = more;
  const entryOf = ({ name, side, count, hidden, ...sheet }: DraftFighter): object => ({
    name,
    side,
    count: count === 1 ? undefined : count,
    ...sheet,
    hidden: hidden || undefined,
  });
  return {
    ...{ ruleset, options, stats, pools, classes, baseline },
    ...(Object.keys(weapons).length > 0 && { weapons }),
    ...{ ...keys, frontage, surprised, fighters: fighters.map(entryOf) },
  };
}

/** What the builder hands to fighters before anybody has picked anything. */
export const firstWeapons = ({ schema }: Ruleset): string[][] =>
  Object.keys(schema.starterWeapons)
    .slice(0, 2)
    .map((name) => [name]);

function firstFighters(ruleset: Ruleset): object[] {
  const [first, second] = firstWeapons(ruleset);
  return [
    { name: 'Maren', side: 'party', weapons: first },
    { name: 'Bandit', side: 'foes', weapons: second, bot: 'smart' },
  ];
}

/** A duel with every default filled in. */
export const usualDraft = (ruleset: Ruleset): Draft =>
  draftOf(ruleset, ruleset.schema.parse({ ruleset: ruleset.id, fighters: firstFighters(ruleset) }));

/** The same under the open rulebook, to start from. If its rules are not legal, the Lab says why. */
export function firstDraft(ruleset: Ruleset): Draft {
  const scenario = unlessRefused(() =>
    ruleset.schema.parse(begunUnder(openBook(ruleset.id), firstFighters(ruleset))),
  );
  return scenario instanceof InputError ? usualDraft(ruleset) : draftOf(ruleset, scenario);
}

/** A fighter like the first of `model`, with that one's baseline, and a name that none of `others` has. */
export function newFighter(
  ruleset: Ruleset,
  side: string,
  others: readonly { name: string }[],
  model = firstDraft(ruleset),
): DraftFighter {
  const taken = new Set(others.map(({ name }) => foldName(groupOf(name))));
  const names = ['Bandit', 'Osk', 'Tamsin', 'Wren', 'Cultist', 'Guard', 'Raider', 'Skeleton'];
  const name = names.find((candidate) => !taken.has(foldName(candidate))) ?? '';
  const attacks = descriptionOf(ruleset).fighter.flatMap(({ kind, key }) =>
    kind === 'attacks' ? key : [],
  );
  const begun = fromBaseline(model.baseline ?? {}, at(model.fighters, 0), attacks);
  return parseDraftFighter({ ...usualFigures(ruleset), ...begun, name, side });
}

/** As `newFighter`, for a fight or a campaign. If that has a baseline of its own, it starts from there. */
export function newFighterUnder(
  ruleset: Ruleset,
  { baseline }: { readonly baseline?: object | undefined },
  side: string,
  others: readonly { name: string }[],
): DraftFighter {
  if (baseline === undefined) return newFighter(ruleset, side, others);
  const { name, weapons } = newFighter(ruleset, side, others, usualDraft(ruleset));
  return { name, side, hidden: false, ...(!('weapons' in baseline) && { weapons }) };
}

export const weaponsIn = (armory: Armory): Map<string, Weapon> =>
  new Map(Object.entries(tablesIn(armory)));

/** The draft with what a fighter, or a list of house rules, brings from the open rulebook. */
export function withBrought(draft: Draft, newcomer: object): Draft {
  const { weapons, abilities } = broughtBy(draft.ruleset, newcomer, draft);
  return {
    ...withAttributes(draft, {
      ...attributesIn(draft),
      ...attributesIn(keysBroughtBy(draft.ruleset, newcomer, draft)),
    }),
    weapons: { ...draft.weapons, ...weapons },
    ...(Object.keys(abilities).length > 0 && { abilities: { ...draft.abilities, ...abilities } }),
  };
}
