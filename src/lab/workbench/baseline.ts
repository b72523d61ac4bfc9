/** The baseline fighter: what everyone in the Lab's duels has, whatever their weapons. */
import * as z from 'zod';
import { abilityNames } from '../../abilities/schema.ts';
import { type Bearer, definitionsFor, namesOn } from '../../content/tables/abilities.ts';
import { refuse, within } from '../../core/errors.ts';
import type { Scenario } from '../../core/scenario.ts';
import { parseShape } from '../../core/shapes.ts';
import { listed } from '../../core/wording.ts';
import type { Terms } from './jobs.ts';

/** A fighter as a scenario gives it, before the baseline is added. */
export interface Entry extends Bearer {
  readonly name: string;
  readonly side?: string;
  readonly count?: number;
  readonly weapons: readonly string[];
  readonly bot?: string | undefined;
}

/** The Lab sets these for each duel, and has a setting of its own for HP. */
const RESERVED = [
  'name',
  'side',
  'count',
  'weapons',
  'bot',
  'hidden',
  'hp',
  'hpDice',
  'maxHp',
  'id',
];

const baselineShape = z.looseObject({ abilities: abilityNames.optional() });

function baselineOf({ baseline = {} }: Terms): z.output<typeof baselineShape> {
  const reserved = RESERVED.find((key) => key in baseline);
  if (reserved) refuse(['baseline', reserved], `The baseline cannot set "${reserved}".`);
  return within(['baseline'], () => parseShape(baselineShape, baseline));
}

function definitionsOf(
  terms: Terms,
  bearers: readonly Bearer[],
): ReturnType<typeof definitionsFor> {
  const names = [...(terms.houseRules ?? []), ...namesOn([baselineOf(terms), ...bearers])];
  return definitionsFor(terms.ruleset, terms.abilities, names);
}

/** A fight among baseline fighters, as a file would give it. It defines only what it names. */
export function fightOn(terms: Terms, entries: readonly Entry[]): object {
  const { ruleset, options, weapons = {}, houseRules = [], hp } = terms;
  const baseline = baselineOf(terms);
  return {
    ruleset,
    options,
    ...definitionsOf(terms, [...Object.values(weapons), ...entries]),
    ...(houseRules.length > 0 && { houseRules }),
    weapons,
    fighters: entries.map((entry) => {
      const abilities = namesOn([baseline, entry]);
      return { ...baseline, ...entry, hp, ...(abilities.length > 0 && { abilities }) };
    }),
  };
}

/** Tells apart duels in which the same names stand for different rules. */
export function definitionsKey(terms: Terms, weapons: readonly Bearer[]): string {
  const { abilities } = definitionsOf(terms, weapons);
  return abilities ? JSON.stringify(abilities) : '';
}

/** `attackBonus` as `attack bonus`. */
export const keyInWords = (key: string): string =>
  key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** Such as `everyone has Brutal`. `sample` is a checked fight on these terms. */
export function baselineInWords(terms: Terms, { houseRules = [] }: Scenario): string[] {
  const { abilities = [], ...traits } = baselineOf(terms);
  const own = [
    ...Object.entries(traits).map(([key, value]) => `${keyInWords(key)} ${JSON.stringify(value)}`),
    ...abilities,
  ];
  return [
    ...houseRules.map((name) => `everyone has ${name}`),
    ...(own.length > 0 ? [`each fighter has ${listed(own)}`] : []),
  ];
}
