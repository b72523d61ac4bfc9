/** Which abilities feed which: one gives a condition, fills a pool or deals a type that another reads. */
import { testsOf, unwrap } from '../../combat/abilities/vocabulary.ts';
import { attributesNeededBy } from '../../content/references.ts';
import { givenBy } from '../../content/tables/abilities.ts';
import type { Rule } from '../../core/ability.ts';
import { foldName } from '../../core/names.ts';

export interface Traits {
  /** Conditions, pools and types of damage, each as its kind and its folded name. */
  readonly supplies: ReadonlySet<string>;
  readonly reads: ReadonlySet<string>;
  /** The conditions that it cannot do without, as they are spelt. */
  readonly needs: readonly string[];
  /** Whether it waits for something that the report's fights may lack, such as fire or a high stat. */
  readonly isSituational: boolean;
}

const keyed = (kind: string, names: readonly string[]): string[] =>
  names.map((name) => `${kind} ${foldName(name)}`);

/** `rules` are the ability's own, and those of the conditions that it gives. */
export function traitsOf(name: string, rules: readonly Rule[]): Traits {
  const effects = rules.flatMap(({ then }) => then);
  const tests = rules.flatMap(testsOf).map(unwrap);
  const detailed = tests.flatMap(({ test, negated }) =>
    typeof test === 'string' ? [] : { test, negated },
  );
  const conditions = detailed.flatMap(({ test, negated }) =>
    'has' in test || 'foeHas' in test
      ? { name: 'has' in test ? test.has : test.foeHas, negated }
      : [],
  );
  const types = detailed.flatMap(({ test }) => ('type' in test ? test.type : []));
  const cures = effects.flatMap(({ cure }) => cure ?? []);
  // To fill a pool is not to read it, though the amount of the gain may read another.
  const withoutGains = rules.map((rule) => ({
    ...rule,
    then: rule.then.map(({ gain, ...effect }) => ({ ...effect, roll: Object.values(gain ?? {}) })),
  }));
  return {
    supplies: new Set([
      ...keyed('condition', [name, ...givenBy(rules)]),
      ...keyed(
        'pool',
        effects.flatMap(({ gain = {} }) => Object.keys(gain)),
      ),
      ...keyed(
        'type',
        effects.flatMap(({ type }) => type ?? []),
      ),
    ]),
    reads: new Set([
      ...keyed('condition', [...conditions.map((condition) => condition.name), ...cures]),
      ...keyed('pool', attributesNeededBy(withoutGains)),
      ...keyed('type', types),
    ]),
    needs: conditions.flatMap((condition) => (condition.negated ? [] : condition.name)),
    isSituational:
      [...types, ...cures, ...conditions, ...attributesNeededBy(rules)].length > 0 ||
      tests.some(({ test }) => test === 'hidden'),
  };
}

const feeds = (giver: Traits, taker: Traits): boolean =>
  [...giver.supplies].some((supply) => taker.reads.has(supply));

export const areLinked = (first: Traits, second: Traits): boolean =>
  feeds(first, second) || feeds(second, first);
