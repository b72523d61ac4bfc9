/** The rulebooks in this browser. What each holds is stored beside it, under `BOOK.ID`. */
import * as z from 'zod';
import {
  byRuleset,
  parseRulesetId,
  RULESET_NAMES,
  type RulesetId,
} from '../../content/tables/armory.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { name as nameShape, parseShape, wholeNumber } from '../../core/shapes.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { remembered } from '../browser/preference.ts';
import { Store } from '../browser/store.ts';

/** A ruleset's first rulebook has the ruleset's id, and any other an id that begins with it. */
export interface Book {
  readonly id: string;
  readonly ruleset: RulesetId;
  readonly name: string;
}

/** Any other key is a key of the rulebook, as it would be in a file. */
export const rulesShape = z.looseObject({
  options: z.record(z.string(), z.unknown()),
  houseRules: z.array(z.string()).optional(),
  frontage: z.number().optional(),
  /** Which tables the Lab shows for the starter weapons. */
  edition: z.enum(['author', 'rebalanced']),
  /** The baseline fighter's HP, its abilities, and whatever else of it is not as usual. */
  hp: wholeNumber(1, LIMITS.hp),
  abilities: z.array(z.string()).optional(),
  traits: z.record(z.string(), z.unknown()).optional(),
});

const measureShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['all', 'starters']) }),
  z.object({ kind: z.literal('chosen'), weapons: z.array(z.string()) }),
  z.object({ kind: z.literal('encounter'), name: z.string(), wielder: z.string().optional() }),
]);

const trialShape = z.object({
  weapons: z.array(z.string()).optional(),
  ground: z.enum(['duel', 'crowd']).optional(),
  encounter: z.string().optional(),
  holder: z.string().optional(),
  class: z.record(z.string(), z.number()).optional(),
  stats: z.record(z.string(), z.number()).optional(),
});

const settingsShape = z.object({
  name: nameShape.optional(),
  rules: rulesShape.optional(),
  measure: measureShape.optional(),
  trial: trialShape.optional(),
});

export type Rules = z.output<typeof rulesShape>;
/** What weapons are scored against, as the designer chose it. */
export type Measure = z.output<typeof measureShape>;
/** Where abilities are measured, as the designer chose it. */
export type TrialChoice = z.output<typeof trialShape>;
export type Settings = z.output<typeof settingsShape>;

/** For the id of a rulebook, or of anything in one. */
export const rulesetIn = (id: string): RulesetId => parseRulesetId(id.split(/[-.]/)[0]);

export const bookStore = new Store<Settings>('rulebook', {
  version: 1,
  parse(data, id) {
    rulesetIn(id);
    return parseShape(settingsShape, data);
  },
  titleOf: ({ name }) => name ?? 'Your rules',
  precious: true,
});

export const usualRules = (ruleset: RulesetId): Rules => ({
  hp: Number(descriptionFor(ruleset).fighter.find(({ key }) => key === 'hp')?.usual),
  options: {},
  edition: 'author',
});

/** The first is always there, with nothing stored until something in it is changed. */
export const booksOf = (ruleset: RulesetId): Book[] =>
  [...new Set([ruleset, ...bookStore.ids(`${ruleset}-`)])].map((id) => ({
    id,
    ruleset,
    name: bookStore.items.value.get(id)?.name ?? `My ${RULESET_NAMES[ruleset]}`,
  }));

const chosen = byRuleset((id) => remembered(`rulebook.${id}`, String));

/** The rulebook that this tab works in, or the one with `id` if there is such a one. */
export function openBook(ruleset: string, id?: string): Book {
  const known = parseRulesetId(ruleset);
  const books = booksOf(known);
  const wanted = id ?? chosen[known].value;
  return books.find((book) => book.id === wanted) ?? at(books, 0);
}

export function chooseBook({ ruleset, id }: Book): void {
  chosen[ruleset].value = id;
}
