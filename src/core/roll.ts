import { diceOutcomes, type Outcome } from './dice.ts';
import { sum } from './lists.ts';

/** Dice that a fight may wait for. Make each once, so that its outcomes are listed only once. */
export class Roll {
  /** The number of sides of each die. */
  readonly sides: readonly number[];
  /** If the roller picks how the dice are read: a number for each way to read these faces. */
  readonly readings: ((faces: readonly number[]) => readonly number[]) | undefined;
  readonly #list: (() => readonly Outcome[]) | undefined;
  #outcomes: readonly Outcome[] | undefined;

  /** `list` gives the outcomes that differ in effect. Without it, every face does. */
  constructor(
    sides: readonly number[],
    list?: () => readonly Outcome[],
    readings?: Roll['readings'],
  ) {
    this.sides = sides;
    this.readings = readings;
    this.#list = list;
  }

  get outcomes(): readonly Outcome[] {
    this.#outcomes ??= this.#list?.() ?? diceOutcomes(this.sides);
    return this.#outcomes;
  }

  /** About how many steps it takes to list its outcomes, if they are merged. */
  get work(): number {
    return sum(this.sides) ** 2;
  }

  /** Whether outcomes that do the same are merged. */
  get isListed(): boolean {
    return this.#list !== undefined;
  }

  /** How many outcomes there are, which for plain dice needs no listing. */
  get size(): number {
    return this.#list ? this.outcomes.length : this.sides.reduce((ways, size) => ways * size, 1);
  }
}
