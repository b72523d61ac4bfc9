/** A rule's amounts and tests at their worst, each as it stands at its own place in the rule. */
import { unwrap } from '../../combat/abilities/vocabulary.ts';
import type { Amount, Moment, Rule, Test } from '../../core/ability.ts';
import { parseAmount, parseComparison, partsOf } from '../../core/amount.ts';
import { diceBounds } from '../../core/dice.ts';
import type { Expression, Unknown } from '../../core/expression.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { conditionKey, type Scope, whose } from './holders.ts';
import {
  type Bounds,
  between,
  compared,
  type Estimate,
  estimate,
  exactly,
  following,
  input,
  not,
  plus,
  times,
} from './slopes.ts';

const UNSURE = between(0, 1);
export const EITHER: Bounds = { least: 0, most: 1 };
export const MISSES: readonly Moment[] = ['miss', 'missed'];

/** What each of the names of a blow stands for. */
type Blow = Readonly<Record<'damage' | 'margin' | 'excess', Estimate>>;

/** What a test comes to, if the blow bears on it though it compares no amounts. */
export type Moved = (test: Test) => Estimate | undefined;

/** `damage` names the input that the rule's `damage` is, which its own effects may change. */
export function blowAt(when: Moment, damage = 'damage'): Blow {
  const isMiss = MISSES.includes(when);
  return {
    damage: input(damage, { least: Number(when === 'hurt'), most: isMiss ? 0 : Infinity }),
    margin: input('margin', isMiss ? between(-Infinity, 0) : between(1, Infinity)),
    excess: input('excess', between(0, Infinity)),
  };
}

/** Moves either way with whatever moves `leader`. */
const swayedBy = (leader: Estimate, bounds: Bounds): Estimate =>
  following(times(between(-1, 1), leader), bounds);

export class WorstCase {
  readonly #rule: Rule;
  readonly #scope: Scope;
  readonly #blow: Blow;
  /** The place where the rule's `roll` was made, and its `spend` paid. */
  readonly #firing: WorstCase;

  constructor(rule: Rule, scope: Scope, blow: Blow, firing?: WorstCase) {
    this.#rule = rule;
    this.#scope = scope;
    this.#blow = blow;
    this.#firing = firing ?? this;
  }

  amount(amount: Amount): Estimate {
    return typeof amount === 'number' ? exactly(amount) : this.#estimate(parseAmount(amount));
  }

  comparison(text: string): Estimate {
    const { left, sign, right } = parseComparison(text);
    return compared(this.#estimate(left), sign, this.#estimate(right));
  }

  /** A save's names are those of the one who rolls, whose foe is the rule's owner. */
  save(text: string, isFoes: boolean): Estimate {
    const scope: Scope = (name, ofFoe) => this.#scope(name, isFoes && !ofFoe);
    return new WorstCase(this.#rule, scope, this.#blow, this.#firing).comparison(text);
  }

  tests(tests: readonly Test[] = [], moved?: Moved): Estimate {
    return tests
      .map(unwrap)
      .map(({ test, negated }) => {
        const holds = moved?.(test) ?? this.#test(test);
        return negated ? not(holds) : holds;
      })
      .reduce(times, exactly(1));
  }

  canPay(): Estimate {
    const [payment] = Object.entries(this.#rule.spend ?? {});
    if (payment === undefined) return exactly(1);
    const [pool, amount] = payment;
    return compared(this.#scope(pool, false), '>=', exactly(amount === 'any' ? 1 : amount));
  }

  /** The same place, once these tests have held and so shown how high these names must be. */
  after(tests: readonly Test[] = [], names: readonly (keyof Blow)[]): WorstCase {
    const blow = { ...this.#blow };
    for (const name of names) {
      const floors = tests.map((test) => this.#floor(test, name));
      blow[name] = { ...blow[name], least: Math.max(blow[name].least, ...floors) };
    }
    return new WorstCase(this.#rule, this.#scope, blow, this.#firing);
  }

  #floor(test: Test, name: keyof Blow): number {
    if (typeof test === 'string') return -Infinity;
    if ('margin' in test && name === 'margin') return test.margin;
    if (!('compare' in test)) return -Infinity;
    const { left, sign, right } = parseComparison(test.compare);
    const [higher, lower] = sign.startsWith('>') ? [left, right] : [right, left];
    if (sign === '!=' || higher.kind !== 'name' || foldName(higher.name) !== name) return -Infinity;
    return this.#estimate(lower).least + Number(!sign.includes('='));
  }

  #test(test: Test): Estimate {
    if (typeof test === 'string') return UNSURE;
    if ('compare' in test) return this.comparison(test.compare);
    if ('has' in test) return input(conditionKey(test.has), EITHER);
    return 'foeHas' in test ? input(whose(conditionKey(test.foeHas), true), EITHER) : UNSURE;
  }

  #estimate(expression: Expression): Estimate {
    return estimate(expression, (unknown) => this.#find(unknown));
  }

  #find(unknown: Unknown): Estimate {
    switch (unknown.kind) {
      case 'dice': {
        const { least, most } = diceBounds(unknown.dice);
        return between(least, most);
      }
      case 'handful': {
        const count = this.#count(unknown.count);
        return following(count, { least: count.least, most: count.most * unknown.sides });
      }
      case 'showing': {
        const { count } = this.#firing.#dice();
        const [from, to] = [this.#estimate(unknown.left), this.#estimate(unknown.right)];
        const bounds = { least: 0, most: count.most };
        const leaders = [
          following(count, EITHER),
          following(to, EITHER),
          not(following(from, EITHER)),
        ];
        return following(leaders.reduce(plus), bounds);
      }
      case 'name':
        return this.#named(unknown.name, unknown.ofFoe);
    }
  }

  #named(name: string, ofFoe: boolean): Estimate {
    const word = foldName(name);
    switch (word) {
      case 'damage':
      case 'margin':
      case 'excess':
        return this.#blow[word];
      case 'spent':
        return this.#firing.#spent();
      case 'roll':
        return this.#firing.amount(this.#rule.roll ?? 0);
      case 'highest':
      case 'lowest':
      case 'matches': {
        const { count, sides } = this.#firing.#dice();
        const most = word === 'matches' ? count.most : sides;
        const bounds = { least: Math.min(1, count.least), most };
        return word === 'lowest' ? swayedBy(count, bounds) : following(count, bounds);
      }
      default:
        return this.#scope(name, ofFoe);
    }
  }

  #spent(): Estimate {
    const [[pool, amount] = ['', 0]] = Object.entries(this.#rule.spend ?? {});
    if (amount !== 'any') return exactly(amount);
    const had = this.#scope(pool, false);
    return following(had, { least: 1, most: Math.max(1, Math.min(had.most, LIMITS.spend)) });
  }

  #count(count: Expression): Estimate {
    const asked = this.#estimate(count);
    const rolled = (dice: number): number => Math.max(0, Math.min(dice, LIMITS.handful));
    return following(asked, { least: rolled(asked.least), most: rolled(asked.most) });
  }

  /** How many dice the rule's `roll` has, and the sides of the largest. */
  #dice(): { count: Estimate; sides: number } {
    let [count, sides] = [exactly(0), 0];
    for (const part of partsOf(parseAmount(String(this.#rule.roll ?? 0)))) {
      if (part.kind === 'dice') {
        count = plus(count, exactly(part.dice.sides.length));
        sides = Math.max(sides, ...part.dice.sides);
      } else if (part.kind === 'handful') {
        count = plus(count, this.#count(part.count));
        sides = Math.max(sides, part.sides);
      }
    }
    return { count, sides };
  }
}
