/** An amount or a comparison, made ready to be worked out many times. It knows nothing of a fight. */
import { type Formula, formulaOf, hasDice, SIGNS } from '../core/amount.ts';
import { type Dice, diceOutcomes, diceTotal, type Outcome, totalOutcomes } from '../core/dice.ts';
import type { Expression, Sign, Unknown } from '../core/expression.ts';
import { LIMITS } from '../core/limits.ts';
import { at, range, sum } from '../core/lists.ts';
import { Roll } from '../core/roll.ts';

const NONE: readonly number[] = [];
/** A reckoning forgets its dice once it has this many sets of them. */
const MOST_CASTS = 1_000;

/** What a rule can read of its own roll, besides the total and `showing`. */
export const READINGS: ReadonlyMap<string, (faces: readonly number[]) => number> = new Map([
  ['highest', (faces: readonly number[]) => Math.max(0, ...faces)],
  ['lowest', (faces) => (faces.length === 0 ? 0 : Math.min(...faces))],
  ['matches', (faces) => Math.max(0, ...faces.map((face) => countShowing(faces, face, face)))],
]);

const countShowing = (faces: readonly number[], least: number, most: number): number =>
  faces.filter((face) => face >= least && face <= most).length;

/** What is to be worked out. */
export type Sum =
  | { readonly amount: Expression }
  | { readonly left: Expression; readonly sign: Sign; readonly right: Expression }
  /** A rule's roll, and what the rule reads of it. */
  | { readonly roll: Expression; readonly readings: readonly Expression[] };

type Result = (
  given: readonly number[],
  totals: readonly number[],
  faces: readonly number[],
) => number;

const withinLimit =
  (formula: Formula): Formula =>
  (given, totals) =>
    Math.max(-LIMITS.hp, Math.min(LIMITS.hp, formula(given, totals)));

export class Reckoning {
  /** What must be given first: names, readings of the rule's roll, and counts that are rolled. */
  readonly inputs: Expression[] = [];
  readonly #handfuls: ((given: readonly number[]) => Dice)[] = [];
  /** The total that people are told, and what the rules keep: a value, 0 for a pass, or the readings. */
  readonly #total: Formula;
  readonly #kept: readonly Result[];
  #readsFaces = false;
  readonly #casts = new Map<string, Cast>();

  constructor(of: Sum) {
    if ('sign' in of) {
      const [left, right, holds] = [
        this.#formula(of.left),
        this.#formula(of.right),
        SIGNS[of.sign],
      ];
      this.#total = hasDice(of.right) && !hasDice(of.left) ? right : left;
      this.#kept = [(given, totals) => Number(!holds(left(given, totals), right(given, totals)))];
      return;
    }
    this.#total = withinLimit(this.#formula('amount' in of ? of.amount : of.roll));
    this.#kept = 'amount' in of ? [this.#total] : of.readings.map((one) => this.#reading(one));
  }

  get hasDice(): boolean {
    return this.#handfuls.length > 0;
  }

  /** For one without dice: its value, or for a comparison 0 if it holds. */
  valueFor(given: readonly number[]): number {
    return at(this.#kept, 0)(given, NONE, NONE);
  }

  /** Its dice, which may be none, once its inputs are known. */
  castFor(given: readonly number[]): Cast {
    const key = given.length === 0 ? '' : given.join();
    const known = this.#casts.get(key);
    if (known) return known;
    if (this.#casts.size === MOST_CASTS) this.#casts.clear();
    const handfuls = this.#handfuls.map((diceFor) => diceFor(given));
    const results = [this.#total, ...this.#kept];
    const cast = new Cast(handfuls, this.#readsFaces, (totals, faces) =>
      results.map((result) => result(given, totals, faces)),
    );
    this.#casts.set(key, cast);
    return cast;
  }

  #formula(expression: Expression): Formula {
    return formulaOf(expression, (unknown) => this.#find(unknown));
  }

  #input(expression: Expression): Formula {
    const place = this.inputs.push(expression) - 1;
    return (given) => given[place] ?? 0;
  }

  #find(unknown: Unknown): Formula {
    if (unknown.kind === 'name' || unknown.kind === 'showing') return this.#input(unknown);
    if (unknown.kind === 'dice') return this.#handful(() => unknown.dice);
    const { count, sides } = unknown;
    const howMany = hasDice(count) ? this.#input(count) : this.#formula(count);
    return this.#handful((given) => ({
      sides: range(1, Math.min(LIMITS.handful, howMany(given, NONE))).map(() => sides),
      modifier: 0,
    }));
  }

  #handful(diceFor: (given: readonly number[]) => Dice): Formula {
    const place = this.#handfuls.push(diceFor) - 1;
    return (_given, totals) => totals[place] ?? 0;
  }

  #reading(reading: Expression): Result {
    const read = reading.kind === 'name' ? READINGS.get(reading.name) : undefined;
    if (reading.kind !== 'showing' && !read) return this.#total;
    this.#readsFaces = true;
    if (reading.kind !== 'showing') return (_given, _totals, faces) => read?.(faces) ?? 0;
    const [least, most] = [this.#formula(reading.left), this.#formula(reading.right)];
    return (given, _totals, faces) => countShowing(faces, least(given, NONE), most(given, NONE));
  }
}

type Results = (totals: readonly number[], faces: readonly number[]) => number[];

/** The dice of a reckoning. Rolls of which the rules keep the same are one outcome. */
export class Cast extends Roll {
  readonly #handfuls: readonly Dice[];
  readonly #readsFaces: boolean;
  readonly #results: Results;

  constructor(handfuls: readonly Dice[], readsFaces: boolean, results: Results) {
    super(
      handfuls.flatMap(({ sides }) => sides),
      () => this.#merged(),
    );
    this.#handfuls = handfuls;
    this.#readsFaces = readsFaces;
    this.#results = results;
  }

  /** The total that people are told, and then what the rules keep. */
  resultsOf(faces: readonly number[]): number[] {
    let first = 0;
    const totals = this.#handfuls.map((dice) => {
      first += dice.sides.length;
      return diceTotal(dice, faces.slice(first - dice.sides.length, first));
    });
    return this.#results(totals, faces);
  }

  override get work(): number {
    const ways = this.#handfuls.map(({ sides }) =>
      this.#readsFaces ? unorderedRolls(sides) * Math.max(1, ...sides) : 1 + sum(sides),
    );
    return Math.max(
      super.work,
      ways.reduce((all, each) => all * each, 1),
    );
  }

  #merged(): Outcome[] {
    let rolls: Outcome[] = [{ faces: [], weight: 1 }];
    for (const dice of this.#handfuls) {
      const ways = this.#readsFaces ? facesOutcomes(dice) : totalOutcomes(dice);
      rolls = rolls.flatMap((roll) =>
        ways.map(({ faces, weight }) => ({
          faces: [...roll.faces, ...faces],
          weight: roll.weight * weight,
        })),
      );
    }
    const merged = new Map<string, Outcome & { first: number }>();
    for (const { faces, weight } of rolls) {
      const kept = this.resultsOf(faces).slice(1);
      const alike = merged.get(kept.join()) ?? { faces, weight: 0, first: kept[0] ?? 0 };
      merged.set(kept.join(), { ...alike, weight: alike.weight + weight });
    }
    return [...merged.values()]
      .sort((one, other) => one.first - other.first)
      .map(({ faces, weight }) => ({ faces, weight }));
  }
}

/** In how many ways dice can fall, if like dice are not told apart. */
function unorderedRolls(sides: readonly number[]): number {
  return sides.reduce((ways, size, place) => {
    const alike = sides.slice(0, place).filter((other) => other === size).length;
    return (ways * (size + alike)) / (alike + 1);
  }, 1);
}

/** Where only some dice are kept, those of each pool are told from the others. */
function facesOutcomes({ sides, pools = [] }: Dice): Outcome[] {
  const poolOf = (die: number): number =>
    pools.findIndex(({ first, count }) => die >= first && die < first + count);
  const marks = sides.map((_, die) => (LIMITS.sides + 1) * poolOf(die));
  return diceOutcomes(sides, (faces) =>
    faces
      .map((face, die) => face + at(marks, die))
      .sort((lower, higher) => lower - higher)
      .join(),
  );
}
