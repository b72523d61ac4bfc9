/** Follows an effect through the conditions that it gives or cures, however many lie on the way. */
import { isDefense, reachesFoes, unwrap } from '../../combat/abilities/vocabulary.ts';
import type { Abilities, Effect, Rule } from '../../core/ability.ts';
import { foldName } from '../../core/names.ts';

/** An effect on a fighter or its friends, which comes with a condition that the fighter has. */
export interface Consequence {
  readonly rule: Rule;
  readonly effect: Effect;
  /** The fighter may do without it: it is an action, an optional rule or a declared defense. */
  readonly chosen: boolean;
  /** It is another ability's, and tests for the condition with `has`. */
  readonly tested: boolean;
  /** It would have happened, and now does not. */
  readonly stopped: boolean;
}

/** The gaining of a condition, or its loss. */
const changeOf = (condition: string, lost: boolean): string =>
  `${lost ? '-' : '+'}${foldName(condition)}`;

/** The conditions that a rule tests its owner for, and whether it needs each to be absent. */
const testedBy = (rule: Rule): { name: string; negated: boolean }[] =>
  (rule.if ?? [])
    .map(unwrap)
    .flatMap(({ test, negated }) =>
      typeof test === 'object' && 'has' in test ? { name: test.has, negated } : [],
    );

export class Consequences {
  /** What follows at once from each change. */
  readonly #direct: { change: string; consequence: Consequence }[] = [];
  /** For each change, the changes that bring it about, with the condition as they spell it. */
  readonly #causes = new Map<string, Map<string, string>>();

  constructor(abilities: Abilities) {
    for (const [ability, rules] of Object.entries(abilities)) {
      const declared = isDefense(rules);
      for (const rule of rules) {
        const chosen = declared || rule.when === 'action' || rule.optional === true;
        const ties = [{ name: ability, negated: false }, ...testedBy(rule)];
        // What the holder does to its own foes is paid for, and is judged as its own rule.
        for (const effect of rule.then.filter((one) => !reachesFoes(one))) {
          for (const [place, { name, negated }] of ties.entries()) {
            for (const stopped of [false, true]) {
              const consequence = { rule, effect, chosen, tested: place > 0, stopped };
              this.#add(changeOf(name, stopped !== negated), consequence);
            }
          }
        }
      }
    }
  }

  /**
   * Makes a finder for one kind of consequence. Given an effect, it names the conditions that lead
   * from it to such a consequence, or gives undefined if none do.
   */
  finder(matches: (consequence: Consequence) => boolean): (effect: Effect) => string[] | undefined {
    const next = new Map<string, { change: string; condition: string } | null>();
    for (const { change, consequence } of this.#direct) {
      if (matches(consequence)) next.set(change, null);
    }
    // A map's iterator also visits the keys that are added on the way.
    for (const change of next.keys()) {
      for (const [cause, condition] of this.#causes.get(change) ?? []) {
        if (!next.has(cause)) next.set(cause, { change, condition });
      }
    }
    const chain = (condition: string | undefined, lost: boolean): string[] | undefined => {
      if (condition === undefined || !next.has(changeOf(condition, lost))) return undefined;
      const names = [condition];
      for (let link = next.get(changeOf(condition, lost)); link; link = next.get(link.change)) {
        names.push(link.condition);
      }
      return names;
    };
    return ({ give, cure }) => chain(give, false) ?? chain(cure, true);
  }

  #add(change: string, consequence: Consequence): void {
    this.#direct.push({ change, consequence });
    const { give } = consequence.effect;
    if (give === undefined) return;
    const result = changeOf(give, consequence.stopped);
    this.#causes.set(result, (this.#causes.get(result) ?? new Map()).set(change, give));
  }
}
