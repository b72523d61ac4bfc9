/** Ties the names of a rule's amounts to the fighters' cells and sheets, and to the rule's facts. */
import type { Rule } from '../../core/ability.ts';
import { hasDice, namesIn, parseAmount, parseComparison, partsOf } from '../../core/amount.ts';
import type { Expression } from '../../core/expression.ts';
import { foldName } from '../../core/names.ts';
import { remembering } from '../../core/remembering.ts';
import { outcomeOf } from '../blow.ts';
import { DAMAGE, EXCESS, MARGIN, READINGS_BEGIN, SPENT } from '../facts.ts';
import type { Fighter, Input, LiveAmount } from '../fight.ts';
import { Reckoning, type Sum } from '../reckoning.ts';
import { isLate, type Use } from './amount-names.ts';
import { amountsOf, mentions, readsRoll } from './amounts.ts';

/** What a fighter has of a stat, a pool, a class or `level`. */
export type Figures = (name: string) => (fighter: Fighter) => number;

/** Rosters share reckonings, so that the outcomes of dice are listed only once. */
const reckonings = remembering(1_000, (_key, of: Sum) => new Reckoning(of));

const fact =
  (place: number): Input =>
  (_fight, _owner, _foe, facts) =>
    facts[place] ?? 0;

const FACTS = new Map(
  Object.entries({ spent: SPENT, damage: DAMAGE, margin: MARGIN, excess: EXCESS }),
);

const folded = (part: Expression): Expression =>
  part.kind === 'name' ? { ...part, name: foldName(part.name) } : part;

export class RuleAmounts {
  /** The facts that it reads, by name, and `roll` if it reads any of its roll. */
  readonly reads: ReadonlySet<string>;
  readonly #rule: Rule;
  readonly #figures: Figures;
  readonly #readings: readonly Expression[];

  constructor(rule: Rule, figures: Figures) {
    const sides = amountsOf(rule).flatMap((one) => one.sides);
    const readings = sides.flatMap(partsOf).filter(readsRoll).map(folded);
    const names = sides.flatMap(namesIn).map(({ name }) => foldName(name));
    this.#rule = rule;
    this.#figures = figures;
    // The total goes first, since outcomes are sorted by their first reading.
    this.#readings = [...new Map(readings.map((one) => [JSON.stringify(one), one])).values()].sort(
      (one, other) => Number(mentions(other, 'roll')) - Number(mentions(one, 'roll')),
    );
    this.reads = new Set([
      ...names.filter((name) => FACTS.has(name)),
      ...(readings.length > 0 ? ['roll'] : []),
    ]);
  }

  amount(text: string, use: Use): LiveAmount {
    return this.#link(text, { amount: parseAmount(text) }, use);
  }

  comparison(text: string, use: Use): LiveAmount {
    return this.#link(text, parseComparison(text), use);
  }

  roll(text: string): LiveAmount {
    return this.#link(text, { roll: parseAmount(text), readings: this.#readings }, 'roll');
  }

  /** `counts` gathers the counts of dice that are themselves rolled, the innermost first. */
  #link(text: string, of: Sum, use: Use, counts: LiveAmount[] = []): LiveAmount {
    const reckoning = reckonings(JSON.stringify(of), of);
    const inputs = reckoning.inputs.map((input): Input => {
      if (!hasDice(input)) return this.#input(folded(input), use);
      const place = counts.push(this.#link(text, { amount: input }, use, counts)) - 1;
      return (_fight, _owner, _foe, _facts, rolled) => rolled[place] ?? 0;
    });
    const tellsHp = reckoning.inputs.some((input) => mentions(input, 'excess'));
    return { text, reckoning, inputs, counts: [...counts], tellsHp };
  }

  #input(input: Expression, use: Use): Input {
    const key = JSON.stringify(input);
    const reading = this.#readings.findIndex((one) => JSON.stringify(one) === key);
    if (reading >= 0 || input.kind !== 'name') return fact(READINGS_BEGIN + reading);
    const { name, ofFoe } = input;
    const { when } = this.#rule;
    // Until the blow has dealt its damage, it is asked itself.
    if (!isLate(use) && name === 'margin') return ({ blow }) => blow.margin;
    if (!isLate(use) && name === 'damage' && (when === 'hit' || when === 'struck'))
      return (fight) => outcomeOf(fight).damage;
    const place = FACTS.get(name);
    if (place !== undefined) return fact(place);
    const figure = this.#figures(name);
    return ofFoe
      ? (_fight, _owner, foe) => (foe ? figure(foe) : 0)
      : (_fight, owner) => figure(owner);
  }
}
