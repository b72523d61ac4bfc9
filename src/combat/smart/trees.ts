/**
 * What an option does, up to the end of the turn. A tree says by how much things change, and not what is
 * left, and it holds no weights: so one tree serves at any HP, and however much `smart` has learned.
 */
import { sum } from '../../core/lists.ts';
import type { Choice } from '../../core/readings.ts';

export const REST = 0;
/** `fighter`'s HP changes by `amount`, unless `by` has fallen. */
export const HP = 1;
/** The cell at the offset `by` among `fighter`'s changes by `amount`. */
export const CELL = 2;
export const CHANCE = 3;
/** `fighter` picks a branch. */
export const PICK = 4;
/** `fighter` picks a row and its foe a column, in secret. There are `amount` columns. */
export const SECRET = 5;
/** `fighter` rolls, and picks a branch among those that the roll leaves. */
export const READING = 6;

/** A loss of HP that stands for leaving the fight. */
export const FLIGHT = -1_000_000;

const NONE: readonly never[] = [];

export class Tree {
  kind: number;
  fighter = 0;
  by = -1;
  amount = 0;
  branches: readonly Tree[] = NONE;
  /** For `CHANCE`, the chance of each branch. */
  numbers: readonly number[] = NONE;
  choices: readonly Choice[] = NONE;
  /** No other tree has it. */
  id = 0;
  /** The fighters whose HP or cells it reads. */
  touched: readonly number[] = NONE;
  /** About how much work it is to weigh. */
  size = 1;

  constructor(kind: number) {
    this.kind = kind;
  }
}

type Parts = Partial<Pick<Tree, 'fighter' | 'by' | 'amount' | 'branches' | 'numbers' | 'choices'>>;

let treesMade = 0;

function touchedBy({ kind, fighter, by, branches }: Tree): readonly number[] {
  let all = branches[0]?.touched ?? NONE;
  const add = (one: number): void => {
    if (one >= 0 && !all.includes(one)) all = [...all, one];
  };
  for (const { touched } of branches) if (touched !== all) touched.forEach(add);
  if (kind === HP || kind === CELL) add(fighter);
  if (kind === HP) add(by);
  return all;
}

/** Makes trees, so that those that are alike are one and the same. */
export class Forest {
  readonly rest = new Tree(REST);
  readonly #trees = new Map<string, Tree>();

  get size(): number {
    return this.#trees.size;
  }

  make(
    kind: number,
    { fighter = 0, by = -1, amount = 0, branches = NONE, numbers = NONE, choices = NONE }: Parts,
  ): Tree {
    let key = `${kind} ${fighter} ${by} ${amount} ${numbers}`;
    for (const { id } of branches) key += `,${id}`;
    const known = kind === READING ? undefined : this.#trees.get(key);
    if (known) return known;
    const tree = new Tree(kind);
    tree.fighter = fighter;
    tree.by = by;
    tree.amount = amount;
    tree.branches = branches;
    tree.numbers = numbers;
    tree.choices = choices;
    tree.id = ++treesMade;
    tree.touched = touchedBy(tree);
    tree.size = 1 + choices.length + sum(branches.map(({ size }) => size));
    this.#trees.set(kind === READING ? `${tree.id}` : key, tree);
    return tree;
  }

  /** Rolls that follow one another become one, and so do outcomes that lead alike. */
  chance(outcomes: readonly Tree[], weights: readonly number[]): Tree {
    const merged = new Map<Tree, number>();
    const add = (tree: Tree, weight: number): void => {
      merged.set(tree, (merged.get(tree) ?? 0) + weight);
    };
    outcomes.forEach((tree, place) => {
      const weight = weights[place] ?? 0;
      if (tree.kind !== CHANCE) add(tree, weight);
      else
        tree.branches.forEach(
          (branch, inner) => void add(branch, weight * (tree.numbers[inner] ?? 0)),
        );
    });
    const branches = [...merged.keys()];
    return branches.length === 1
      ? (branches[0] ?? this.rest)
      : this.make(CHANCE, { branches, numbers: [...merged.values()] });
  }
}
