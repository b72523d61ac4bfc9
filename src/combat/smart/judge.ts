/** What a tree is worth to one side, at the HP that the fighters now have. */
import type { Fight, Fighter } from '../fight.ts';
import { sure } from '../tasks.ts';
import { isWorthKeeping, KeptWorths } from './kept-worths.ts';
import type { Evaluator } from './terms.ts';
import { CELL, CHANCE, FLIGHT, HP, PICK, READING, REST, type Tree } from './trees.ts';

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** An end that a trial sees is not quite sure, since a shot in flight lands there ahead of its time. */
const DOUBT = 0.02;

export class Judge {
  /** A running count of the work done. */
  work = 0;
  readonly #fight: Fight;
  readonly #evaluator: Evaluator;
  /** For each fighter: 1 for a friend and -1 for a foe; its HP; what the rest of it is worth. */
  readonly #signs: Float64Array;
  readonly #hp: Int32Array;
  readonly #rest: Float64Array;
  #friends = 0;
  #foes = 0;
  /**
   * Whether the fight could end in this turn. Then worths are chances to win. Otherwise they are
   * gains in log-odds, which depend on nobody but those whom a tree touches.
   */
  #isClose = false;
  #lead = 0;
  readonly #stack = new Float64Array(2 ** 14);
  #top = 0;
  readonly #kept: KeptWorths;

  constructor(fight: Fight, evaluator: Evaluator) {
    const { length } = fight.fighters;
    this.#fight = fight;
    this.#evaluator = evaluator;
    this.#kept = new KeptWorths(fight, evaluator.terms.offsets);
    this.#signs = new Float64Array(length);
    this.#hp = new Int32Array(length);
    this.#rest = new Float64Array(length);
  }

  /** Looks at the fight as it stands, from one fighter's side. */
  sitWith({ side }: Fighter): void {
    const { fighters } = this.#fight;
    let friends = 0;
    let foes = 0;
    for (const fighter of fighters) {
      const { place, isStanding } = fighter;
      const isFriend = fighter.side === side;
      this.#signs[place] = isFriend ? 1 : -1;
      this.#hp[place] = isStanding ? fighter.hpLeft : 0;
      this.#rest[place] = Number.NaN;
      if (isStanding && isFriend) friends++;
      else if (isStanding) foes++;
    }
    this.#kept.sitWith(this.#signs.indexOf(1));
    this.#friends = friends;
    this.#foes = foes;
    this.#isClose = friends + foes <= 2;
    this.#lead = 0;
    if (!this.#isClose) return;
    for (const { place } of fighters) {
      const hp = this.#hp[place] ?? 0;
      if (hp > 0)
        this.#lead +=
          (this.#signs[place] ?? 0) * (this.#evaluator.ofHp(place, hp) + this.#restOf(place));
    }
  }

  worthOf(tree: Tree): number {
    this.work += tree.size;
    if (this.#isClose || !isWorthKeeping(tree)) return this.#weigh(tree, this.#lead);
    return this.#kept.find(tree) ?? this.#kept.add(this.#weigh(tree, 0));
  }

  #maxOf(fighter: number): number {
    return sure(this.#fight.fighters[fighter]).maxHp;
  }

  #restOf(fighter: number): number {
    if (Number.isNaN(this.#rest[fighter]))
      this.#rest[fighter] = this.#evaluator.ofRest(sure(this.#fight.fighters[fighter]));
    return this.#rest[fighter] ?? 0;
  }

  /** `lead` is the side's lead in log-odds, with all the changes on the way here. */
  #weigh(tree: Tree, lead: number): number {
    const { kind, branches } = tree;
    if (kind === REST) return this.#isClose ? chanceOf(lead) : lead;
    if (kind === HP) return this.#afterHp(tree, lead);
    if (kind === CELL) return this.#afterCell(tree, lead);
    if (kind === CHANCE) {
      let mean = 0;
      for (let place = 0; place < branches.length; place++) {
        mean += (tree.numbers[place] ?? 0) * this.#weigh(sure(branches[place]), lead);
      }
      return mean;
    }
    // The picker wants the most of its own sign.
    const sign = this.#signs[tree.fighter] ?? 0;
    const stack = this.#stack;
    const first = this.#top;
    this.#top += branches.length;
    for (let place = 0; place < branches.length; place++)
      stack[first + place] = sign * this.#weigh(sure(branches[place]), lead);
    this.#top = first;
    if (kind === READING) return sign * meanOfBest(stack, first, tree);
    return sign * roughValue(stack, first, branches.length, kind === PICK ? 1 : tree.amount);
  }

  #afterCell({ fighter, by: offset, amount, branches }: Tree, lead: number): number {
    const { cells, base } = sure(this.#fight.fighters[fighter]);
    const before = cells.values[base + offset] ?? 0;
    const change =
      this.#evaluator.ofCell(fighter, offset, before + amount) -
      this.#evaluator.ofCell(fighter, offset, before);
    const gain = this.#hp[fighter] === 0 ? 0 : (this.#signs[fighter] ?? 0) * change;
    const rest = this.#restOf(fighter);
    cells.values[base + offset] = before + amount;
    this.#rest[fighter] = rest + change;
    const worth = this.#weigh(sure(branches[0]), lead + gain);
    cells.values[base + offset] = before;
    this.#rest[fighter] = rest;
    return worth;
  }

  #afterHp({ fighter, amount, by, branches }: Tree, lead: number): number {
    const next = sure(branches[0]);
    const hps = this.#hp;
    const before = hps[fighter] ?? 0;
    if ((by >= 0 && hps[by] === 0) || (before === 0 && amount < 0)) return this.#weigh(next, lead);
    const now =
      amount === FLIGHT
        ? 0
        : amount < 0
          ? Math.max(0, before + amount)
          : Math.min(this.#maxOf(fighter), before + amount);
    const sign = this.#signs[fighter] ?? 0;
    const evaluator = this.#evaluator;
    let gain =
      (now === 0 ? 0 : evaluator.ofHp(fighter, now)) -
      (before === 0 ? 0 : evaluator.ofHp(fighter, before));
    if (now === 0 || before === 0) {
      if (now === 0 && this.#isClose && (sign > 0 ? this.#friends : this.#foes) === 1)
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
