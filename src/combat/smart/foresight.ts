/**
 * Learns what options do by trying them on the rules, over all dice, until the turn is at rest. Nobody
 * falls in a trial, so what follows a fall is not foreseen. Shots in flight land at its end.
 */
import { at } from '../../core/lists.ts';
import { tableOf } from '../../core/readings.ts';
import type { Roll } from '../../core/roll.ts';
import { strikeWithShot } from '../blow.ts';
import type { Fight, Request, Roster } from '../fight.ts';
import { optionsAt } from '../machine.ts';
import { newFight } from '../records.ts';
import { FIGHTER_FIELDS, FLED } from '../state.ts';
import { advance, take, takePicks, takeReading, takeRoll } from '../step.ts';
import { sure, tasksKey } from '../tasks.ts';
import { type Memory, recall, remember } from './memory.ts';
import type { TermList } from './terms.ts';
import { likely, listable, thinned } from './thinning.ts';
import { JUDGED, KEYED, probe, questionOf, TracedCells } from './traced-cells.ts';
import { CELL, FLIGHT, Forest, HP, PICK, READING, SECRET, type Tree } from './trees.ts';

/** A trial may branch this many ways in all. Each roll or pick divides that among its branches. */
const MOST_BREADTH = 2 ** 17;
/** All the trials of one pick share this much. In a crowd of more than so many, they get far less. */
const BREADTH_OF_A_PICK = 2 ** 20;
const CROWD = 16;
/** A trial that can no longer branch goes on until it has only this much breadth. */
const LEAST_BREADTH = 0.1;
/** A step of this many tasks costs as much as a branch. */
const TASKS_A_STEP = 32;
/** The most secret options looked at: in the pick being made, and in a later one. */
export const MOST_SECRET_OPTIONS = 10;
const SECRET_OPTIONS = {
  duel: { now: MOST_SECRET_OPTIONS, later: 4 },
  crowd: { now: 5, later: 1 },
};
const MOST_LATER_OPTIONS = 8;
/** Past this many, all is forgotten, which costs time but changes no pick. */
const MOST_MEMORIES = 400_000;

/** Strikes with the next shot that has not been tried, and says whether there was one. */
export function tryNextShot(fight: Fight): boolean {
  if (fight.over || fight.shooters.length === 0) return false;
  const shooter = fight.shooters.all().find(({ shot }) => shot.stage === 'aimed');
  if (shooter === undefined) return false;
  if (shooter.isStanding && shooter.shot.target?.isInPlay) strikeWithShot(fight, shooter);
  shooter.shot.stage = 'spent';
  return true;
}

const STATUS = Object.keys(FIGHTER_FIELDS).indexOf('status');

type Memories = Map<number | string, Memory>;

export class Foresight {
  /** A running count of the steps tried. */
  steps = 0;
  readonly #cells: TracedCells;
  readonly #trial: Fight;
  readonly #terms: TermList;
  readonly #breadth: number;
  readonly #secretOptions: { readonly now: number; readonly later: number };
  #forest = new Forest();
  /** By the kind of request, and then by all else that lies outside the cells. */
  #memories = new Map<object, Memories>();
  #remembered = 0;
  /** For each change of HP in the steps in hand: whose, by how much, and by whom. */
  readonly #hpChanges: number[] = [];
  /** Of the tree that was made last: the least breadth at which it is whole. */
  #needs = 1;

  constructor(roster: Roster, terms: TermList) {
    const { size, keyed, firstFighter, stride } = roster.layout;
    const roles = new Uint8Array(size);
    for (const cell of keyed) roles[cell] = KEYED;
    for (let base = firstFighter; base < size; base += stride) {
      roles[base] = KEYED;
      for (const offset of terms.judged) roles[base + offset] = JUDGED;
    }
    this.#terms = terms;
    this.#breadth = BREADTH_OF_A_PICK / Math.max(1, roster.profiles.length / CROWD) ** 2;
    this.#secretOptions = roster.profiles.length > 2 ? SECRET_OPTIONS.crowd : SECRET_OPTIONS.duel;
    this.#cells = new TracedCells(roles);
    this.#trial = newFight(roster, this.#cells);
    this.#trial.watcher = {
      changesHp: (fighter, amount, by) => this.#hpChanges.push(fighter, amount, by),
      asksHp: (fighter, limit) =>
        limit !== null && this.#cells.note(questionOf(firstFighter + fighter * stride, limit)),
    };
  }

  /** What each of an ask's options does. Where many pick in secret, only its own part is tried. */
  treesOf(fight: Fight, ask: number, options: readonly number[]): Tree[] {
    const { fighters, questions } = sure(fight.request);
    const asker = fighters[ask] ?? 0;
    const question = sure(questions[ask]);
    const share = this.#breadth / options.length;
    const level = 31 - Math.clz32(Math.max(1, Math.min(MOST_BREADTH, share)));
    const work = tasksKey(fight);
    const memories = this.#memoriesOf(question);
    const trees: Tree[] = [];
    for (const option of options) {
      const number = (option * 256 + asker) * 32 + (fighters.length > 1 ? 31 : level);
      const key = work === '' ? number : `${number} ${work}`;
      const known = recall(memories.get(key), fight.cells.values);
      trees.push(
        known?.tree ??
          this.#try(fight, memories, key, () =>
            fighters.length === 1
              ? this.#follow(() => takePicks(this.#trial, [option]), 2 ** level)
              : this.#follow(() => take(this.#trial, question, asker, option), 0),
          ),
      );
    }
    return trees;
  }

  /** For two secret picks: a tree of the kind `SECRET`, over the options that `secretOptions` keeps. */
  secretTree(fight: Fight): Tree {
    const request = sure(fight.request);
    const memories = this.#memoriesOf(request.reveal ?? request);
    const key = at(request.fighters, 0) * 256 + at(request.fighters, 1);
    const known = recall(memories.get(key), fight.cells.values);
    return (
      known?.tree ??
      this.#try(fight, memories, key, () =>
        this.#secretPicks(MOST_BREADTH, this.#secretOptions.now),
      )
    );
  }

  secretOptions(options: readonly number[]): readonly number[] {
    return thinned(options, this.#secretOptions.now);
  }

  #memoriesOf(kind: object): Memories {
    const known = this.#memories.get(kind);
    if (known) return known;
    const memories: Memories = new Map();
    this.#memories.set(kind, memories);
    return memories;
  }

  /** Makes a tree from where a fight stands. */
  #try(fight: Fight, memories: Memories, key: number | string, make: () => Tree): Tree {
    const trial = this.#trial;
    this.#cells.values.set(fight.cells.values);
    trial.idleRounds = 0;
    this.#cells.journal.length = 0;
    trial.queue = fight.queue.slice();
    trial.waiting = fight.waiting;
    trial.faces = null;
    trial.request = fight.request;
    const [tree, probes] = this.#cells.tracing(make);
    this.#remember(memories, key, tree, probes);
    if (this.#remembered + this.#forest.size > MOST_MEMORIES) {
      [this.#memories, this.#forest, this.#remembered] = [new Map(), new Forest(), 0];
    }
    return tree;
  }

  #remember(memories: Memories, key: number | string, tree: Tree, probes: readonly number[]): void {
    const found = probes.map((one) => probe(this.#cells.values, one));
    memories.set(
      key,
      remember(memories.get(key), { probes, found, tree, needs: this.#needs, forks: undefined }),
    );
    this.#remembered++;
  }

  /** What a step does, and all that may follow. With no breadth, the fight is not run on at all. */
  #follow(step: () => void, breadth: number): Tree {
    const trial = this.#trial;
    const { queue, waiting, request } = trial;
    const firstChange = this.#hpChanges.length;
    // Each task in hand is copied, and is part of the key of what is remembered.
    this.steps += 1 + queue.length / 4;
    trial.queue = queue.slice();
    const tree = this.#cells.tentatively((firstWrite) => {
      step();
      const most = Math.ceil(TASKS_A_STEP * Math.min(64, breadth + 2));
      let tasks = breadth > 0 ? advance(trial, true, most) : most;
      while (tasks < most && trial.request === null && tryNextShot(trial))
        tasks += advance(trial, true, most - tasks);
      if (breadth > 0) this.steps += tasks / TASKS_A_STEP;
      const cost = Math.max(1.1, tasks / TASKS_A_STEP);
      const goesOn = tasks < most && trial.request !== null && breadth / cost >= LEAST_BREADTH;
      const next = goesOn ? this.#treeHere(breadth / cost) : this.#forest.rest;
      const isAtRest = tasks < most && trial.request === null;
      this.#needs = cost * (goesOn ? this.#needs : isAtRest ? 1 : Infinity);
      return this.#after(firstWrite, firstChange, next);
    });
    this.#hpChanges.length = firstChange;
    trial.queue = queue;
    trial.waiting = waiting;
    trial.request = request;
    trial.faces = null;
    trial.shaken = false;
    return tree;
  }

  /** A tree with the changes of the step in hand before it: to cells, and then to HP. */
  #after(firstWrite: number, firstChange: number, next: Tree): Tree {
    const { journal, values } = this.#cells;
    const { firstFighter, stride } = this.#trial.roster.layout;
    const changes = this.#hpChanges;
    const written = new Map<number, number>();
    for (let place = journal.length - 3; place >= firstWrite; place -= 3) {
      const cell = journal[place] ?? 0;
      if (cell >= firstFighter) written.set(cell, journal[place + 1] ?? 0);
    }
    let tree = next;
    const before = (kind: number, fighter = 0, amount = 0, by = -1): void => {
      tree = this.#forest.make(kind, { fighter, amount, by, branches: [tree] });
    };
    const cells = [...written].sort(([lower], [higher]) => lower - higher);
    const placeOf = (cell: number): [number, number] => [
      Math.floor((cell - firstFighter) / stride),
      (cell - firstFighter) % stride,
    ];
    for (const [cell, old] of cells) {
      const [fighter, offset] = placeOf(cell);
      if (offset === STATUS && ((values[cell] ?? 0) & ~old & FLED) !== 0)
        before(HP, fighter, FLIGHT);
    }
    for (let place = changes.length - 3; place >= firstChange; place -= 3) {
      before(HP, changes[place], changes[place + 1], changes[place + 2]);
    }
    for (const [cell, old] of cells) {
      const [fighter, offset] = placeOf(cell);
      const amount = (values[cell] ?? 0) - old;
      if (amount !== 0 && this.#terms.judged.includes(offset))
        before(CELL, fighter, amount, offset);
    }
    return tree;
  }

  /** All that may follow from the request at which the trial stands. */
  #treeHere(breadth: number): Tree {
    const [trial, cells] = [this.#trial, this.#cells];
    const request = sure(trial.request);
    const memories = this.#memoriesOf(request.dice ?? at(request.questions, 0));
    const key = `later ${request.throw?.purpose} ${request.fighters} ${tasksKey(trial)}`;
    // A whole tree serves at any breadth that allows it, and one that was cut short only at its own.
    const whole = recall(memories.get(key), cells.values);
    const known =
      whole && whole.needs <= breadth
        ? whole
        : recall(memories.get(`${breadth} ${key}`), cells.values);
    if (known) {
      for (const one of known.probes) cells.note(one);
      this.#needs = known.needs;
      return known.tree;
    }
    const [tree, probes] = cells.tracing(() => this.#branch(request, breadth));
    this.#remember(
      memories,
      !whole && this.#needs <= breadth ? key : `${breadth} ${key}`,
      tree,
      probes,
    );
    for (const one of probes) cells.note(one);
    return tree;
  }

  #branch({ dice, fighters }: Request, breadth: number): Tree {
    const [trial, forest] = [this.#trial, this.#forest];
    const [fighter] = fighters;
    if (dice?.readings) return this.#reading(dice, fighter ?? 0, breadth);
    if (dice) {
      const all = listable(dice).outcomes;
      const outcomes = likely(all, Math.max(1, Math.floor(breadth)));
      const steps = outcomes.map(
        ({ faces }) =>
          () =>
            takeRoll(trial, faces),
      );
      const trees = this.#followEach(steps, breadth, outcomes.length, outcomes.length < all.length);
      return forest.chance(
        trees,
        outcomes.map(({ weight }) => weight),
      );
    }
    if (fighters.length > 1) return this.#secretPicks(breadth, this.#secretOptions.later);
    // Picks do not merge as dice do, so each must be weighed every time, and takes more of the breadth.
    const all = thinned(optionsAt(trial, 0), MOST_LATER_OPTIONS);
    const options = thinned(all, Math.max(1, Math.floor(Math.sqrt(breadth))));
    const steps = options.map((option) => () => takePicks(trial, [option]));
    const branches = [
      ...new Set(
        this.#followEach(steps, breadth, options.length ** 2, options.length < all.length),
      ),
    ];
    return branches.length === 1 ? at(branches, 0) : forest.make(PICK, { fighter, branches });
  }

  /** Each step gets the breadth divided by `share`. `isCut` says that there would have been more. */
  #followEach(
    steps: readonly (() => void)[],
    breadth: number,
    share: number,
    isCut: boolean,
  ): Tree[] {
    let needs = isCut ? Infinity : 1;
    const trees = steps.map((step) => {
      const tree = this.#follow(step, breadth / share);
      needs = Math.max(needs, this.#needs * share);
      return tree;
    });
    this.#needs = needs;
    return trees;
  }

  #secretPicks(breadth: number, wanted: number): Tree {
    const trial = this.#trial;
    const { fighters } = sure(trial.request);
    const most = Math.max(1, Math.min(wanted, Math.floor(Math.sqrt(breadth))));
    // Of more than two who pick, the others take their first options.
    const [rows = [], columns = [], ...others] = fighters.map((_, ask) =>
      thinned(optionsAt(trial, ask), most),
    );
    const firsts = others.map((options) => at(options, 0));
    const steps = rows.flatMap((row) =>
      columns.map((column) => () => takePicks(trial, [row, column, ...firsts])),
    );
    const branches = this.#followEach(steps, breadth, steps.length, most < wanted);
    return this.#forest.make(SECRET, { fighter: fighters[0], amount: columns.length, branches });
  }

  #reading(dice: Roll, fighter: number, breadth: number): Tree {
    const trial = this.#trial;
    const table = tableOf(listable(dice));
    const steps = table.readings.map((reading) => () => takeReading(trial, reading));
    const branches = this.#followEach(steps, breadth, steps.length, false);
    const choices = table.choices(
      branches.map(({ id }) => id),
      () => false,
    );
    return this.#forest.make(READING, { fighter, branches, choices });
  }
}
