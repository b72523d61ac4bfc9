/**
 * Fits the weights to one lineup, from seeded fights of `smart` against itself: temporal differences,
 * by ridge regression toward the hand weights. Work is counted and never timed, so the same lineup
 * always gives the same weights.
 */
import { scoreOfEnding } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import type { Fight, Fighter, Roster } from '../fight.ts';
import type { Foresight } from './foresight.ts';
import { chanceOf } from './judge.ts';
import { type Picker, Weigher } from './picker.ts';
import { Practice } from './practice.ts';
import { Ridge } from './ridge.ts';
import { Evaluator, type TermList } from './terms.ts';

const ROUNDS = 8;
/** In all: the most turns learned from, and the most work, in steps of a practice fight. */
const TURNS = 16_000;
const WORK = 300_000;
/** How far the lesson of a later turn reaches back. */
const LAMBDA = 0.8;
/** The share of picks made at random, and of starts that are scattered. */
const EXPLORING = 0.05;
const SCATTERED = 0.45;
/** What the turns of one round count for in the next. */
const FADING = 0.85;
/** Of the doubt about a weight's square, the share that all kinds of fighter have in common. */
const IN_COMMON = 0.8;
/** Learning can fail in silence, so it is checked in at most so many fights. */
const CHECKS = 500;
/** A lead or a loss of more than so many standard errors is no luck. */
const LUCK = 2;
/** With more fighters or weights than these, a few fights would teach nothing. */
const MOST_FIGHTERS = 40;
const MOST_WEIGHTS = 400;

/** A fight at rest, as the terms read it for one side. */
interface Row {
  readonly columns: readonly number[];
  readonly values: readonly number[];
}

export function learn(
  roster: Roster,
  maxHp: readonly number[],
  terms: TermList,
  foresight: Foresight,
): Evaluator {
  const hand = new Evaluator(terms, terms.handWeights());
  const sides = [...new Set(roster.profiles.map(({ side }) => side))];
  if (roster.profiles.length > MOST_FIGHTERS || sides.length < 2) return hand;
  return new Lessons(new Practice(roster, maxHp), sides, hand, foresight).learn();
}

class Lessons {
  readonly #practice: Practice;
  readonly #sides: readonly string[];
  readonly #hand: Evaluator;
  readonly #foresight: Foresight;
  readonly #random: Random = seededRandom(0);
  /** The weights that have come up, in order: only those are fitted. Each has a column, or -1. */
  readonly #fitted: number[] = [];
  readonly #columns: Int32Array;
  readonly #ridge = new Ridge(MOST_WEIGHTS);
  readonly #sums = new Float64Array(MOST_WEIGHTS);
  readonly #weighers: Weigher[] = [];

  constructor(practice: Practice, sides: readonly string[], hand: Evaluator, foresight: Foresight) {
    this.#practice = practice;
    practice.isOutOfWork = () => this.#work > 1.5 * WORK;
    this.#sides = sides;
    this.#hand = hand;
    this.#foresight = foresight;
    this.#columns = new Int32Array(hand.weights.length).fill(-1);
  }

  get #work(): number {
    let weighing = 0;
    for (const { judge } of this.#weighers) weighing += judge.work;
    return this.#practice.steps + 3 * this.#foresight.steps + weighing / 50;
  }

  learn(): Evaluator {
    let evaluator = this.#hand;
    for (let round = 1; round <= ROUNDS; round++) {
      const picker = this.#pickerBy(evaluator, EXPLORING);
      this.#ridge.fade(FADING);
      for (let turns = 0; turns < TURNS / ROUNDS && this.#work < (WORK * round) / ROUNDS; ) {
        turns += 1 + this.#study(picker, evaluator);
      }
      evaluator = this.#fit();
    }
    return this.#isWorse(evaluator) ? this.#hand : evaluator;
  }

  #pickerBy(evaluator: Evaluator, exploring: number): Picker {
    const weigher = new Weigher(this.#practice.fight, this.#foresight, evaluator);
    this.#weighers.push(weigher);
    return (ask, options, random) =>
      exploring > 0 && random.fraction() < exploring
        ? random.below(options.length)
        : weigher.pick(ask, options, random);
  }

  /** Plays one fight, and learns from it. Returns its turns. */
  #study(picker: Picker, { weights }: Evaluator): number {
    const random = this.#random;
    const side = at(this.#sides, random.below(this.#sides.length));
    const rows: Row[] = [];
    const look = (): void => void rows.push(this.#rowOf(this.#practice.fight, side));
    const winner = this.#practice.play(random, () => picker, random.fraction() < SCATTERED, look);
    let target = scoreOfEnding(side, winner);
    for (const { columns, values } of rows.toReversed()) {
      let lead = 0;
      for (let place = 0; place < columns.length; place++) {
        lead += (weights[this.#fitted[columns[place] ?? 0] ?? 0] ?? 0) * (values[place] ?? 0);
      }
      // One step of Newton's method for a logistic regression.
      const chance = chanceOf(lead);
      const weight = Math.max(0.02, chance * (1 - chance));
      this.#ridge.add(columns, values, weight, weight * lead + target - chance);
      target = LAMBDA * target + (1 - LAMBDA) * chance;
    }
    return rows.length;
  }

  #rowOf({ fighters, cells }: Fight, side: string): Row {
    const { list, kindOf } = this.#hand.terms;
    const sums = this.#sums;
    for (const fighter of fighters) {
      if (!fighter.isStanding) continue;
      const sign = fighter.side === side ? 1 : -1;
      const first = (kindOf[fighter.place] ?? 0) * list.length;
      list.forEach(({ offset, read }, term) => {
        const value = cells.values[fighter.base + offset] ?? 0;
        const column = value === 0 ? -1 : this.#columnOf(first + term);
        if (column >= 0) sums[column] = (sums[column] ?? 0) + sign * read(value);
      });
    }
    const [columns, values]: [number[], number[]] = [[], []];
    for (let column = 0; column < this.#fitted.length; column++) {
      if (sums[column] === 0) continue;
      columns.push(column);
      values.push(sums[column] ?? 0);
      sums[column] = 0;
    }
    return { columns, values };
  }

  #columnOf(weight: number): number {
    if (this.#columns[weight] === -1 && this.#fitted.length < MOST_WEIGHTS)
      this.#columns[weight] = this.#fitted.push(weight) - 1;
    return this.#columns[weight] ?? -1;
  }

  /** What is learned of a term for one kind of fighter says much of the same term for the others. */
  #fit(): Evaluator {
    const { terms, weights: hand } = this.#hand;
    const fitted = this.#fitted;
    const termOf = fitted.map((weight) => weight % terms.list.length);
    const kinds = termOf.map((term) => termOf.filter((other) => other === term).length);
    const precision = (row: number, column: number): number => {
      if (termOf[row] !== termOf[column]) return 0;
      const own = (1 - IN_COMMON) * (terms.scale * at(terms.list, at(termOf, row)).doubt) ** 2;
      const shared = IN_COMMON / (1 - IN_COMMON + at(kinds, row) * IN_COMMON);
      return (Number(row === column) - shared) / own;
    };
    const solution = this.#ridge.solve(
      Float64Array.from(fitted, (weight) => at(hand, weight)),
      precision,
    );
    const weights = hand.slice();
    fitted.forEach((weight, column) => {
      const { most = Infinity } = at(terms.list, at(termOf, column));
      weights[weight] = Math.min(terms.scale * most, at(solution, column));
    });
    return new Evaluator(terms, weights);
  }

  /** Whether some weights lose to the hand ones, by more than luck would explain. */
  #isWorse(learned: Evaluator): boolean {
    const pickers = [learned, this.#hand].map((evaluator) => this.#pickerBy(evaluator, 0));
    const end = this.#work + WORK / 4;
    let [lead, decided] = [0, 0];
    for (let fight = 0; fight < CHECKS && this.#work < end; fight += 2) {
      const side = at(this.#sides, (fight / 2) % this.#sides.length);
      // On the same dice, first the side has the new weights and then its foes have.
      const [withNew, withOld] = [0, 1].map((turn) => {
        const pickerOf = (fighter: Fighter): Picker =>
          at(pickers, fighter.side === side ? turn : 1 - turn);
        const winner = this.#practice.play(seededRandom(1, fight), pickerOf, false);
        return scoreOfEnding(side, winner);
      });
      lead += (withNew ?? 0) - (withOld ?? 0);
      decided += ((withNew ?? 0) - (withOld ?? 0)) ** 2;
      if (lead > LUCK * Math.sqrt(decided)) break;
    }
    return lead < -LUCK * Math.sqrt(decided);
  }
}
