/** What an ability needs of a fighter: the pools that it spends, and the stats and classes that it reads. */
import { figureOf } from '../../combat/characters/figures.ts';
import { poolsOf } from '../../combat/characters/pools.ts';
import { attributesIn } from '../../content/attributes.ts';
import { namesIn } from '../../content/references.ts';
import { baselineAbilities } from '../../content/rulebook.ts';
import { type Bearer, givenBy, reachedFrom, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities, Rule, Test } from '../../core/ability.ts';
import type { CharacterKeys, CharacterTraits, Numbers } from '../../core/character.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { at, mapValues, range } from '../../core/lists.ts';
import { foldName, matchName } from '../../core/names.ts';
import { builtIn } from '../../rulesets/index.ts';
import { parseFight } from '../workbench/arena.ts';
import { fightOn, forDuels, playedAs } from '../workbench/baseline.ts';
import type { Terms } from '../workbench/jobs.ts';

/** How a fighter stands in one thing that an ability names. */
export interface Standing {
  /** Such as `Might 2` or `Magic 0 of 3`. */
  readonly has: string;
  /** What it would need for that part of the ability to do anything, if it has too little. */
  readonly lacks?: string;
}

/** An ability's rules, and those of the conditions that it gives. */
export const rulesUnder = ({ ruleset, abilities }: Terms, ability: string): Rule[] =>
  Object.values(reachedFrom([ability], withLibrary(ruleset, abilities), givenBy)).flat();

const plainly = (test: Test): Test =>
  typeof test === 'object' && 'not' in test ? plainly(test.not) : test;

/** Whether a rule or one of its effects makes one of these tests, or its opposite. */
export const testsAny = (rules: readonly Rule[], wanted: readonly Test[]): boolean =>
  rules
    .flatMap((rule) => [rule, ...rule.then])
    .some((part) => part.if?.some((test) => wanted.includes(plainly(test))));

function inPool(name: string, rules: readonly Rule[], now: number, max: number): Standing {
  const amountsFor = <Value>(some: Readonly<Record<string, Value>> = {}): Value[] =>
    Object.entries(some).flatMap(([pool, amount]) =>
      foldName(pool) === foldName(name) ? [amount] : [],
    );
  const spent = rules.flatMap(({ spend }) => amountsFor(spend));
  const least = Math.max(1, ...spent.filter((amount) => amount !== 'any'));
  const fillsIt = rules.some(({ then }) => then.some(({ gain }) => amountsFor(gain).length > 0));
  const has =
    max === 0 ? `no ${name}` : now === max ? `${name} ${now}` : `${name} ${now} of ${max}`;
  if (max < least) return { has, lacks: `a pool of at least ${least} ${name}` };
  if (now < least && !fillsIt) return { has, lacks: `another ability that gains ${name}` };
  return { has };
}

/** For each stat, pool and class that the rules name, and for `level`. The sheet is settled. */
export function standingsOf(
  rules: readonly Rule[],
  keys: CharacterKeys,
  sheet: CharacterTraits,
): Standing[] {
  const attributes = attributesIn(keys);
  const named = namesIn(rules, 'attributes');
  const character = { stats: { ...keys.stats, ...sheet.stats }, class: sheet.class };
  return [...Object.keys(attributes), 'level']
    .filter((name) => matchName(name, named))
    .map((name) => {
      const kind = attributes[name]?.kind;
      if (kind === 'pool') {
        const { now = 0, max = 0 } = poolsOf(keys, sheet).find((it) => it.name === name) ?? {};
        return inPool(name, rules, now, max);
      }
      const value = figureOf(character, name);
      const lacks = kind === 'stat' ? `some ${name}` : `a level in ${kind ? name : 'a class'}`;
      return { has: `${name} ${value}`, ...(value === 0 && { lacks }) };
    });
}

/** Those others among the abilities `held` that spend from a pool which this one spends from. */
export function rivalsOf(ability: string, known: Abilities, held: readonly string[]): string[] {
  const poolsSpentBy = (name: string): string[] =>
    (known[name] ?? []).flatMap(({ spend = {} }) => Object.keys(spend));
  const own = poolsSpentBy(ability);
  return held.filter(
    (name) => name !== ability && poolsSpentBy(name).some((pool) => matchName(pool, own)),
  );
}

/** Every class at every level. First come the levels at which a class has the ability. */
function careersFor({ classes = {} }: Terms, ability: string): Numbers[] {
  const all = Object.entries(classes).flatMap(([name, levels]) =>
    range(1, levels.length).map((level) => ({
      career: { [name]: level },
      level,
      isTaught: matchName(ability, namesIn(levels.slice(0, level), 'abilities')) !== undefined,
    })),
  );
  return all
    .sort((a, b) => Number(b.isTaught) - Number(a.isTaught) || a.level - b.level)
    .map(({ career }) => career);
}

/** For a baseline fighter with no class, who lacks what an ability needs: the first that lacks least. */
export function classNeededBy(ability: string, terms: Terms): Numbers | undefined {
  if (terms.baseline?.class !== undefined || terms.classes === undefined) return undefined;
  const rules = rulesUnder(terms, ability);
  const weapons = Object.keys(builtIn(terms.ruleset).schema.starterWeapons).slice(0, 1);
  const entries = ['Holder', 'Foe'].map((name) => ({ name, weapons }));
  const lacksAs = (career: Numbers | undefined): number => {
    const tried = forDuels(playedAs(terms, { class: career }));
    const fight = unlessRefused(() => parseFight(fightOn(tried, entries)));
    if (fight instanceof InputError) return Infinity;
    const { scenario } = fight;
    return standingsOf(rules, scenario, at(scenario.fighters, 0)).filter((it) => it.lacks).length;
  };
  let best: Numbers | undefined;
  let fewest = lacksAs(undefined);
  for (const career of careersFor(terms, ability)) {
    if (fewest === 0) break;
    const lacks = lacksAs(career);
    if (lacks < fewest) [best, fewest] = [career, lacks];
  }
  return best;
}

/** The terms with these abilities taken from every class, weapon and house rule, and from the baseline. */
export function withoutAbilities(terms: Terms, abilities: readonly string[]): Terms {
  const others = (names: readonly string[]): string[] =>
    names.filter((name) => matchName(name, abilities) === undefined);
  const stripped = <B extends Bearer>(bearer: B): B =>
    bearer.abilities ? { ...bearer, abilities: others(bearer.abilities) } : bearer;
  const { houseRules, baseline, classes, weapons } = terms;
  return {
    ...terms,
    houseRules: houseRules && others(houseRules),
    baseline: baseline?.abilities
      ? { ...baseline, abilities: others(baselineAbilities(terms)) }
      : baseline,
    classes: classes && mapValues(classes, (levels) => levels.map(stripped)),
    weapons: weapons && mapValues(weapons, stripped),
  };
}

/** The terms for a fight in which only those who are given an ability have it, in a class that can use it. */
export const termsToTry = (
  ability: string,
  terms: Terms,
  career = classNeededBy(ability, terms),
): Terms => withoutAbilities(playedAs(terms, { class: career }), [ability]);
