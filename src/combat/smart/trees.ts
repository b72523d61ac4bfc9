/**
 * What an option does, up to the end of the turn. A tree says by how much things change, and not what is
 * left, and it holds no weights: so one tree serves at any HP, and however much `smart` has learned.
 */
import type { Choice } from '../../core/readings.ts';
import { RowTable } from '../../core/row-table.ts';

export const REST = 0;
/** `fighter`'s HP changes by `amount`, unless `by` has fallen. */
export const HP = 1;
/** The cell at the offset `by` among `fighter`'s changes by `amount`. */
export const CELL = 2;
export const CHANCE = 3;
/** `fighter` picks a row and its foe a column, in secret. A pick in the open has one column. */
export const PICK = 4;
/** `fighter` rolls, and picks a branch among those that the roll leaves. */
export const READING = 5;

/** A loss of HP that stands for leaving the fight. */
export const FLIGHT = -1_000_000;

const NONE: readonly never[] = [];

export class Tree {
  readonly kind: number;
  /** No other tree of its forest has it. */
  readonly id: number;
  fighter = 0;
  by = -1;
  /** For `PICK`, how many columns there are. */
  amount = 0;
  /** What follows a change. */
  next: Tree = this;
  branches: readonly Tree[] = NONE;
  /** For `CHANCE`, the chance of each branch. */
  weights: readonly number[] = NONE;
  choices: readonly Choice[] = NONE;
  /** The fighters whose HP it may change. */
  hurt: readonly number[] = NONE;
  /** About how much work it is to weigh. */
  size = 1;

  constructor(kind: number, id: number) {
    this.kind = kind;
    this.id = id;
  }
}

/** A tree, for the states that agree on all that was read in making it. */
export interface Trial {
  /** No other trial has it. */
  readonly id: number;
  readonly tree: Tree;
  /** The least breadth at which nothing in the tree is cut short. */
  readonly needs: number;
}

const including = (all: readonly number[], one: number): readonly number[] =>
  all.includes(one) ? all : [...all, one];

/** The two halves of a weight's bits. */
const WEIGHT = new Float64Array(1);
const HALVES = new Int32Array(WEIGHT.buffer);

/** Makes trees, so that those that are alike are one and the same. */
export class Forest {
  readonly rest = new Tree(REST, -1);
  /** Numbers each tree, and each run of a tree's first branches, by its parts. */
  readonly #parts = new RowTable(5);
  readonly #trees: (Tree | undefined)[] = [];

  get size(): number {
    return this.#trees.length;
  }

  /** A change of the kind `HP` or `CELL`. */
  change(kind: number, fighter: number, amount: number, by: number, next: Tree): Tree {
    const id = this.#number(kind, fighter, amount, by, next.id);
    const known = this.#trees[id];
    if (known) return known;
    const tree = this.#plant(kind, id, fighter, NONE);
    tree.amount = amount;
    tree.by = by;
    tree.next = next;
    tree.hurt = kind === HP ? including(next.hurt, fighter) : next.hurt;
    tree.size = 1 + next.size;
    return tree;
  }

  pick(fighter: number, branches: readonly Tree[], columns: number): Tree {
    let id = -1;
    for (const branch of branches) id = this.#number(PICK, fighter, columns, branch.id, id);
    const tree = this.#trees[id] ?? this.#plant(PICK, id, fighter, branches);
    tree.amount = columns;
    return tree;
  }

  reading(fighter: number, branches: readonly Tree[], choices: readonly Choice[]): Tree {
    const id = this.#number(READING, this.size, 0, 0, 0);
    const tree = this.#plant(READING, id, fighter, branches);
    tree.choices = choices;
    tree.size += choices.length;
    return tree;
  }

  /** Rolls that follow one another become one, and so do outcomes that lead alike. */
  chance(outcomes: readonly Tree[], chances: readonly number[]): Tree {
    const branches: Tree[] = [];
    const weights: number[] = [];
    const add = (tree: Tree, weight: number): void => {
      const place = branches.indexOf(tree);
      if (place >= 0) weights[place] = (weights[place] ?? 0) + weight;
      else weights[branches.push(tree) - 1] = weight;
    };
    outcomes.forEach((tree, place) => {
      const chance = chances[place] ?? 0;
      if (tree.kind !== CHANCE) add(tree, chance);
      else
        tree.branches.forEach((one, inner) => void add(one, chance * (tree.weights[inner] ?? 0)));
    });
    if (branches.length === 1) return branches[0] ?? this.rest;
    let id = -1;
    branches.forEach((branch, place) => {
      WEIGHT[0] = weights[place] ?? 0;
      id = this.#number(CHANCE, HALVES[0] ?? 0, HALVES[1] ?? 0, branch.id, id);
    });
    const tree = this.#trees[id] ?? this.#plant(CHANCE, id, 0, branches);
    tree.weights = weights;
    return tree;
  }

  #number(kind: number, first: number, second: number, third: number, fourth: number): number {
    const { row } = this.#parts;
    row[0] = kind;
    row[1] = first;
    row[2] = second;
    row[3] = third;
    row[4] = fourth;
    const number = this.#parts.number();
    if (number === this.#trees.length) this.#trees.push(undefined);
    return number;
  }

  #plant(kind: number, id: number, fighter: number, branches: readonly Tree[]): Tree {
    const tree = new Tree(kind, id);
    tree.fighter = fighter;
    tree.branches = branches;
    for (const { hurt, size } of branches) {
      if (hurt !== tree.hurt)
        tree.hurt = tree.hurt === NONE ? hurt : hurt.reduce(including, tree.hurt);
      tree.size += size;
    }
    this.#trees[id] = tree;
    return tree;
  }
}
