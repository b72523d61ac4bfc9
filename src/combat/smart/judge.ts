/** What a trial is worth to one side, at the HP that the fighters now have. */
import { RowTable } from '../../core/row-table.ts';
import type { Fight, Fighter } from '../fight.ts';
import { DOWN, FLED, MAX_HP, STATUS } from '../state.ts';
import { sure } from '../tasks.ts';
import type { Flights } from './flights.ts';
import { Kept } from './kept.ts';
import type { Evaluator } from './terms.ts';
import { CELL, CHANCE, FLIGHT, HP, READING, REST, type Tree, type Trial } from './trees.ts';

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** An end that a trial sees is not quite sure, since a shot in flight lands there ahead of its time. */
const DOUBT = 0.02;
/** A smaller tree is quicker to weigh than to look up. */
const LEAST_KEPT = 8;

export class Judge {
  /** A running count of the work done. */
  work = 0;
  readonly #values: Int32Array;
  readonly #evaluator: Evaluator;
  /** For each fighter: where its cells begin, and its side as a number. */
  readonly #bases: Int32Array;
  readonly #sides: Int32Array;
  #picker = 0;
  #side = 0;
  /** For each fighter: its HP, which is 0 unless it stands, and the number of the way that it stands. */
  readonly #hp: Int32Array;
  readonly #standings: Int32Array;
  readonly #ways: RowTable;
  /**
   * Where the fight could end in this turn, the two who stand. Then worths are chances to win.
   * Otherwise they are gains in log-odds, which depend on nobody but those whom a tree touches.
   */
  #lastTwo: readonly number[] | undefined;
  readonly #flights: Flights;
  /** Those whose shots land after the tree in hand, and how many have on the way here. */
  #shooters: readonly Fighter[] = [];
  #landed = 0;
  readonly #stack = new Float64Array(2 ** 14);
  #top = 0;
  readonly #worths = new Kept(Number.NaN);

  constructor({ fighters, cells }: Fight, evaluator: Evaluator, flights: Flights) {
    this.#flights = flights;
    const sides = fighters.map(({ side }) => side);
    this.#values = cells.values;
    this.#evaluator = evaluator;
    this.#bases = Int32Array.from(fighters, ({ base }) => base);
    this.#sides = Int32Array.from(sides, (side) => sides.indexOf(side));
    this.#hp = new Int32Array(fighters.length);
    this.#standings = new Int32Array(fighters.length);
    this.#ways = new RowTable(2 + evaluator.terms.offsets.length);
  }

  /** Looks at the fight as it stands, from one fighter's side. */
  sitWith({ place }: Fighter): void {
    const [values, bases, hps] = [this.#values, this.#bases, this.#hp];
    let standing = 0;
    for (let fighter = 0; fighter < bases.length; fighter++) {
      const base = bases[fighter] ?? 0;
      const isStanding = ((values[base + STATUS] ?? 0) & (DOWN | FLED)) === 0;
      hps[fighter] = isStanding ? (values[base] ?? 0) : 0;
      this.#standings[fighter] = 0;
      if (isStanding) standing++;
    }
    this.#picker = place;
    this.#side = this.#sides[place] ?? 0;
    this.#lastTwo = standing > 2 ? undefined : [...hps.keys()].filter((one) => hps[one] !== 0);
  }

  worthOf(trial: Trial): number {
    const { tree } = trial;
    this.work += tree.size;
    if (tree.size < LEAST_KEPT || !this.canKeep(trial)) return this.weigh(tree);
    return this.find(this.#worths, trial) ?? this.#worths.add(this.weigh(tree));
  }

  /** Whether a trial's worth depends on so few fighters that it can be kept for how they stand. */
  canKeep({ tree }: Trial): boolean {
    const { hurt } = tree;
    const lastTwo = this.#lastTwo;
    if (this.#shotsAfter(tree).length > 0) return false;
    return lastTwo ? hurt.every((fighter) => lastTwo.includes(fighter)) : hurt.length <= 3;
  }

  /** What was kept of a trial when those on whom its worth depends stood as they do now. */
  find<Value>(kept: Kept<Value>, { id, tree }: Trial): Value | undefined {
    const fighters = this.#lastTwo ?? tree.hurt;
    const { length } = fighters;
    return kept.find(
      this.#lastTwo ? -id : id,
      length > 0 ? this.#standingOf(fighters[0] ?? 0) : 0,
      length > 1 ? this.#standingOf(fighters[1] ?? 0) : 0,
      length > 2 ? this.#standingOf(fighters[2] ?? 0) : 0,
    );
  }

  weigh(tree: Tree): number {
    const lastTwo = this.#lastTwo;
    this.#shooters = this.#shotsAfter(tree);
    if (lastTwo === undefined) return this.#weigh(tree, 0) - this.#afterShots(0);
    let lead = 0;
    for (const fighter of lastTwo) {
      const worth = this.#evaluator.ofHp(fighter, this.#hp[fighter] ?? 0) + this.#restOf(fighter);
      lead += this.#signOf(fighter) * worth;
    }
    return this.#weigh(tree, lead);
  }

  #shotsAfter({ hurt }: Tree): readonly Fighter[] {
    return this.#flights.bearingOn(this.#lastTwo ?? hurt, this.#picker);
  }

  #afterShots(lead: number): number {
    if (this.#landed === this.#shooters.length) return this.#lastTwo ? chanceOf(lead) : lead;
    const tree = this.#flights.treeOf(sure(this.#shooters[this.#landed++]));
    const worth = this.#weigh(tree, lead);
    this.#landed--;
    this.work += 4 + tree.size;
    return worth;
  }

  /** A number for a fighter and all that the evaluator reads of it. */
  #standingOf(fighter: number): number {
    const known = this.#standings[fighter] ?? 0;
    if (known !== 0) return known;
    const values = this.#values;
    const base = this.#bases[fighter] ?? 0;
    const { row } = this.#ways;
    const { offsets } = this.#evaluator.terms;
    row[0] = (this.#hp[fighter] ?? 0) * 256 + fighter;
    row[1] = values[base + MAX_HP] ?? 0;
    for (let term = 0; term < offsets.length; term++)
      row[2 + term] = values[base + (offsets[term] ?? 0)] ?? 0;
    const number = 1 + this.#ways.number();
    this.#standings[fighter] = number;
    return number;
  }

  #signOf(fighter: number): number {
    return this.#sides[fighter] === this.#side ? 1 : -1;
  }

  #restOf(fighter: number): number {
    return this.#evaluator.ofRest(fighter, this.#values, this.#bases[fighter] ?? 0);
  }

  /** `lead` is the side's lead in log-odds, with all the changes on the way here. */
  #weigh(tree: Tree, lead: number): number {
    const { kind, branches } = tree;
    if (kind === REST) return this.#afterShots(lead);
    if (kind === HP) return this.#afterHp(tree, lead);
    if (kind === CELL) return this.#afterCell(tree, lead);
    if (kind === CHANCE) {
      let mean = 0;
      for (let place = 0; place < branches.length; place++) {
        mean += (tree.weights[place] ?? 0) * this.#weigh(sure(branches[place]), lead);
      }
      return mean;
    }
    // The picker wants the most of its own sign.
    const sign = this.#signOf(tree.fighter);
    const stack = this.#stack;
    const first = this.#top;
    this.#top += branches.length;
    for (let place = 0; place < branches.length; place++)
      stack[first + place] = sign * this.#weigh(sure(branches[place]), lead);
    this.#top = first;
    if (kind === READING) return sign * meanOfBest(stack, first, tree);
    return sign * roughValue(stack, first, branches.length, tree.amount);
  }

  #afterCell({ fighter, by: offset, amount, next }: Tree, lead: number): number {
    const values = this.#values;
    const cell = (this.#bases[fighter] ?? 0) + offset;
    const before = values[cell] ?? 0;
    const change =
      this.#evaluator.ofCell(fighter, offset, before + amount) -
      this.#evaluator.ofCell(fighter, offset, before);
    const gain = this.#hp[fighter] === 0 ? 0 : this.#signOf(fighter) * change;
    values[cell] = before + amount;
    const worth = this.#weigh(next, lead + gain);
    values[cell] = before;
    return worth;
  }

  #afterHp({ fighter, amount, by, next }: Tree, lead: number): number {
    const hps = this.#hp;
    const before = hps[fighter] ?? 0;
    if ((by >= 0 && hps[by] === 0) || (before === 0 && amount < 0)) return this.#weigh(next, lead);
    const most = this.#values[(this.#bases[fighter] ?? 0) + MAX_HP] ?? 0;
    const now = amount === FLIGHT ? 0 : Math.max(0, Math.min(most, before + amount));
    const sign = this.#signOf(fighter);
    let gain = this.#evaluator.ofHp(fighter, now) - this.#evaluator.ofHp(fighter, before);
    if (now === 0 || before === 0) {
      if (now === 0 && this.#lastTwo?.includes(fighter))
        return (1 - DOUBT) * Number(sign < 0) + DOUBT * chanceOf(lead);
      gain += Math.sign(amount) * this.#restOf(fighter);
    }
    hps[fighter] = now;
    const worth = this.#weigh(next, lead + sign * gain);
    hps[fighter] = before;
    return worth;
  }
}

function meanOfBest(worths: Float64Array, first: number, { choices }: Tree): number {
  let mean = 0;
  for (const { weight, among } of choices) {
    let best = -Infinity;
    for (let place = 0; place < among.length; place++) {
      const worth = worths[first + (among[place] ?? 0)] ?? 0;
      if (worth > best) best = worth;
    }
    mean += weight * best;
  }
  return mean;
}

/** Half way between what each of two could make sure of if the other knew its pick. */
function roughValue(worths: Float64Array, first: number, cells: number, columns: number): number {
  let floor = -Infinity;
  let ceiling = Infinity;
  for (let row = first; row < first + cells; row += columns) {
    let worst = Infinity;
    for (let cell = row; cell < row + columns; cell++) worst = Math.min(worst, worths[cell] ?? 0);
    floor = Math.max(floor, worst);
  }
  for (let column = first; column < first + columns; column++) {
    let worst = -Infinity;
    for (let cell = column; cell < first + cells; cell += columns)
      worst = Math.max(worst, worths[cell] ?? 0);
    ceiling = Math.min(ceiling, worst);
  }
  return (floor + ceiling) / 2;
}
