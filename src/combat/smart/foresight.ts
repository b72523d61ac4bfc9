/**
 * Learns what options do by trying them on the rules, over all dice, until the turn is at rest. Nobody
 * falls in a trial, so what follows a fall is not foreseen. A shot that it looses lands at its end.
 */
import { at } from '../../core/lists.ts';
import { tableOf } from '../../core/readings.ts';
import type { Roll } from '../../core/roll.ts';
import { aftermath, strikeWithShot } from '../blow.ts';
import type { Fight, Fighter, Request, Roster } from '../fight.ts';
import { optionsAt } from '../machine.ts';
import { newFight } from '../records.ts';
import { FLED, STATUS } from '../state.ts';
import { advance, take, takePicks, takeReading, takeRoll } from '../step.ts';
import { fighterAt, sure } from '../tasks.ts';
import { Memory } from '../tracing/memory.ts';
import { JUDGED, KEYED, questionOf, TracedCells } from '../tracing/traced-cells.ts';
import { WorkNumbers } from '../work-numbers.ts';
import type { TermList } from './terms.ts';
import { likely, listable, thinned } from './thinning.ts';
import { CELL, FLIGHT, Forest, HP, type Tree, type Trial } from './trees.ts';

/**
 * A trial's *breadth* says how many ways it may still branch, in all. It is a logarithm, in eighths of
 * a doubling, so each roll or pick takes a whole number from it.
 */
const breadthFor = (ways: number): number => Math.ceil(8 * Math.log2(ways));
const waysAt = (breadth: number): number => Math.max(1, Math.floor(2 ** (breadth / 8)));

const MOST_BREADTH = breadthFor(2 ** 17);
const SHOT_BREADTH = breadthFor(2 ** 6);
/** All the trials of one pick share this many ways. In a crowd of more than so many, they get far fewer. */
const WAYS_OF_A_PICK = 2 ** 20;
const CROWD = 16;
/** A trial that can no longer branch goes on until it has only this much breadth. */
const LEAST_BREADTH = breadthFor(0.1);
/** A step of this many tasks costs as much as a branch. */
const TASKS_A_STEP = 32;

/** The most secret options looked at: in the pick being made, and in a later one. */
export const MOST_SECRET_OPTIONS = 10;
const SECRET_OPTIONS = {
  duel: { now: MOST_SECRET_OPTIONS, later: 4 },
  crowd: { now: 5, later: 1 },
};
const MOST_LATER_OPTIONS = 8;
/** Past this many trials and trees, all is forgotten, which costs time but changes no pick. */
const MOST_REMEMBERED = 1_000_000;

/** The widest topics: a request's options, what follows an answer, and a shot in flight. */
const [ASKED, FOLLOWING, SHOT] = [1, 2, 3];
const ANY_BREADTH = MOST_BREADTH + 1;

function tryShot(fight: Fight, shooter: Fighter): void {
  if (shooter.isStanding && shooter.shot.target?.isInPlay) strikeWithShot(fight, shooter);
  shooter.shot.stage = 'spent';
}

/** Strikes with the next shot that has not been tried, and says whether there was one. */
export function tryNextShot(fight: Fight): boolean {
  if (fight.over || fight.shooters.length === 0) return false;
  const shooter = fight.shooters.all().find(({ shot }) => shot.stage === 'aimed');
  if (shooter) tryShot(fight, shooter);
  return shooter !== undefined;
}

export class Foresight {
  /** A running count of the steps tried. */
  steps = 0;
  readonly #cells: TracedCells;
  readonly #trial: Fight;
  readonly #ways: number;
  readonly #secretOptions: { readonly now: number; readonly later: number };
  #forest = new Forest();
  #memory = new Memory<Trial>();
  #works = new WorkNumbers();
  #trials = 0;
  /** The questions, and the reveals, that have come up. */
  readonly #kinds: unknown[] = [];
  /** For each change of HP in the steps in hand: whose, by how much, and by whom. */
  readonly #hpChanges: number[] = [];
  /** Of the tree that was made last: the least breadth at which it is whole. */
  #needs = 0;

  constructor(roster: Roster, terms: TermList) {
    const { size, keyed, firstFighter, stride } = roster.layout;
    const roles = new Uint8Array(size);
    for (const cell of keyed) roles[cell] = KEYED;
    for (let base = firstFighter; base < size; base += stride) {
      roles[base] = KEYED;
      for (const offset of [STATUS, ...terms.judged]) roles[base + offset] = JUDGED;
    }
    this.#ways = WAYS_OF_A_PICK / Math.max(1, roster.profiles.length / CROWD) ** 2;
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
  trialsOf(fight: Fight, ask: number, options: readonly number[]): Trial[] {
    const { fighters, questions } = sure(fight.request);
    const asker = fighters[ask] ?? 0;
    const question = sure(questions[ask]);
    const isAlone = fighters.length === 1;
    // Whole doublings, so that a few options more or less share their trials.
    const doublings = 31 - Math.clz32(Math.max(1, this.#ways / options.length));
    const breadth = isAlone ? Math.min(MOST_BREADTH, 8 * doublings) : -1;
    const topic = this.#topicOf(fight, question, asker, breadth);
    const trials: Trial[] = [];
    for (const option of options) {
      trials.push(
        this.#memory.recall(topic, option, fight.cells.values) ??
          this.#tryOption(fight, ask, topic, option, breadth),
      );
    }
    return trials;
  }

  /** For two secret picks: a tree of the kind `PICK`, over the options that `secretOptions` keeps. */
  secretTrial(fight: Fight): Trial {
    const { reveal, fighters } = sure(fight.request);
    const topic = this.#topicOf(fight, reveal, at(fighters, 0), at(fighters, 1));
    return (
      this.#memory.recall(topic, 0, fight.cells.values) ??
      this.#try(fight, topic, 0, () => this.#secretPicks(MOST_BREADTH, this.#secretOptions.now))
    );
  }

  /** What a shot in flight would do if it landed now. One that has been spoiled has no delay. */
  shotTrial(fight: Fight, place: number): Trial {
    return this.#memory.recall(SHOT, place, fight.cells.values) ?? this.#tryShot(fight, place);
  }

  secretOptions(options: readonly number[]): readonly number[] {
    return thinned(options, this.#secretOptions.now);
  }

  #topicOf(fight: Fight, kind: unknown, asker: number, detail: number): number {
    if (this.#memory.size + this.#forest.size > MOST_REMEMBERED) {
      [this.#memory, this.#forest, this.#works] = [new Memory(), new Forest(), new WorkNumbers()];
    }
    const memory = this.#memory;
    if (!this.#kinds.includes(kind)) this.#kinds.push(kind);
    const asked = memory.topic(ASKED, this.#works.ofTasks(fight));
    return memory.topic(asked, (this.#kinds.indexOf(kind) * 256 + asker) * 512 + detail);
  }

  #tryOption(fight: Fight, ask: number, topic: number, option: number, breadth: number): Trial {
    const trial = this.#trial;
    const { fighters, questions } = sure(fight.request);
    return this.#try(fight, topic, option, () =>
      fighters.length === 1
        ? this.#follow(() => takePicks(trial, [option]), breadth)
        : this.#follow(() => take(trial, at(questions, ask), at(fighters, ask), option), -Infinity),
    );
  }

  #tryShot(fight: Fight, place: number): Trial {
    const trial = this.#trial;
    const shooter = fighterAt(trial, place);
    const land = (): void => {
      [trial.queue, trial.waiting] = [[], []];
      aftermath(trial);
      if (shooter.shot.delay !== 0) tryShot(trial, shooter);
    };
    return this.#try(fight, SHOT, place, () => this.#follow(land, SHOT_BREADTH));
  }

  /** Makes a trial from where a fight stands. */
  #try(fight: Fight, topic: number, which: number, make: () => Tree): Trial {
    const trial = this.#trial;
    this.#cells.values.set(fight.cells.values);
    trial.idleRounds = 0;
    trial.queue = fight.queue;
    trial.waiting = fight.waiting;
    trial.request = fight.request;
    const probes: number[] = [];
    return this.#remember(topic, which, this.#tentatively(make, probes), probes);
  }

  #remember(topic: number, which: number, tree: Tree, probes: readonly number[]): Trial {
    const trial = { id: ++this.#trials, tree, needs: this.#needs };
    this.#memory.remember(topic, which, this.#cells.values, probes, trial);
    return trial;
  }

  /** The tree that `work` makes, after whatever it changes on the way. All that is then taken back. */
  #tentatively(work: () => Tree, probes?: number[]): Tree {
    const trial = this.#trial;
    const { queue, waiting, request, shaken } = trial;
    const firstChange = this.#hpChanges.length;
    trial.queue = queue.slice();
    const tree = this.#cells.tentatively(() => this.#after(firstChange, work()), probes);
    trial.queue = queue;
    trial.waiting = waiting;
    trial.request = request;
    trial.shaken = shaken;
    trial.faces = null;
    return tree;
  }

  /** A tree with the changes of the span in hand before it: to cells, then to HP, and then flight. */
  #after(firstChange: number, next: Tree): Tree {
    const [cells, forest, hpChanges] = [this.#cells, this.#forest, this.#hpChanges];
    const { firstFighter, stride } = this.#trial.roster.layout;
    const changes = cells.changes();
    let tree = next;
    for (let place = 0; place < changes.length; place += 2) {
      const cell = changes[place] ?? 0;
      const offset = (cell - firstFighter) % stride;
      const hasFled = (cells.get(cell) & ~(changes[place + 1] ?? 0) & FLED) !== 0;
      if (offset === STATUS && hasFled)
        tree = forest.change(HP, (cell - offset - firstFighter) / stride, FLIGHT, -1, tree);
    }
    while (hpChanges.length > firstChange) {
      const [by = 0, amount = 0, fighter = 0] = [hpChanges.pop(), hpChanges.pop(), hpChanges.pop()];
      // What a change is worth depends on whether those concerned stand.
      cells.note(firstFighter + by * stride + STATUS);
      tree = forest.change(HP, fighter, amount, by, tree);
    }
    for (let place = 0; place < changes.length; place += 2) {
      const cell = changes[place] ?? 0;
      const offset = (cell - firstFighter) % stride;
      if (offset === STATUS) continue;
      const amount = cells.get(cell) - (changes[place + 1] ?? 0);
      cells.note(cell - offset + STATUS);
      tree = forest.change(CELL, (cell - offset - firstFighter) / stride, amount, offset, tree);
    }
    return tree;
  }

  /** What an answer does, and all that may follow. Past the least breadth, the fight is not run on. */
  #follow(answer: () => void, breadth: number): Tree {
    // Each task in hand is copied, and is part of the key of what is remembered.
    this.steps += 0.5 + this.#trial.queue.length / 4;
    return this.#tentatively(() => {
      answer();
      this.#needs = Infinity;
      return breadth < LEAST_BREADTH ? this.#forest.rest : this.#following(breadth);
    });
  }

  /**
   * All that follows an answer. Many answers leave the same, as all the ways to roll one total do, so
   * this is remembered too. A whole tree serves at any breadth that allows it, and one that was cut
   * short only at its own.
   */
  #following(breadth: number): Tree {
    const [trial, memory, cells] = [this.#trial, this.#memory, this.#cells];
    const work = 2 * this.#works.ofTasks(trial) + Number(trial.shaken);
    const topic = memory.topic(FOLLOWING, work);
    const whole = memory.recall(topic, ANY_BREADTH, cells.values);
    const which = whole && whole.needs <= breadth ? ANY_BREADTH : breadth;
    const known = which === breadth ? memory.recall(topic, breadth, cells.values) : whole;
    if (known) {
      memory.recall(topic, which, cells.values, cells);
      this.#needs = known.needs;
      return known.tree;
    }
    const probes: number[] = [];
    const tree = this.#tentatively(() => this.#runOn(breadth), probes);
    const isWhole = !whole && this.#needs <= breadth;
    return this.#remember(topic, isWhole ? ANY_BREADTH : breadth, tree, probes).tree;
  }

  #runOn(breadth: number): Tree {
    const trial = this.#trial;
    const most = TASKS_A_STEP * Math.min(64, waysAt(breadth) + 2);
    let tasks = advance(trial, true, most);
    while (tasks < most && trial.request === null && tryNextShot(trial))
      tasks += advance(trial, true, most - tasks);
    this.steps += 0.5 + tasks / TASKS_A_STEP;
    const cost = tasks > TASKS_A_STEP ? breadthFor(tasks / TASKS_A_STEP) : 1;
    const { request } = trial;
    this.#needs = tasks < most ? 0 : Infinity;
    const tree =
      tasks < most && request ? this.#branch(request, breadth - cost) : this.#forest.rest;
    this.#needs += cost;
    return tree;
  }

  #branch({ dice, fighters }: Request, breadth: number): Tree {
    const [trial, forest] = [this.#trial, this.#forest];
    const [fighter = 0] = fighters;
    if (dice?.readings) return this.#reading(dice, fighter, breadth);
    if (dice) {
      const all = listable(dice).outcomes;
      const outcomes = likely(all, waysAt(breadth));
      const trees = this.#followEach(
        outcomes,
        ({ faces }) => takeRoll(trial, faces),
        breadth,
        outcomes.length,
      );
      if (outcomes.length < all.length) this.#needs = Infinity;
      return forest.chance(
        trees,
        outcomes.map(({ weight }) => weight),
      );
    }
    if (fighters.length > 1) return this.#secretPicks(breadth, this.#secretOptions.later);
    // Picks do not merge as dice do, so each must be weighed every time, and takes more of the breadth.
    const all = thinned(optionsAt(trial, 0), MOST_LATER_OPTIONS);
    const options = thinned(all, waysAt(breadth / 2));
    const pick = (option: number): void => takePicks(trial, [option]);
    const branches = [...new Set(this.#followEach(options, pick, breadth, options.length ** 2))];
    if (options.length < all.length) this.#needs = Infinity;
    return branches.length === 1 ? at(branches, 0) : forest.pick(fighter, branches, 1);
  }

  /** Each answer gets one of `shares` equal shares of the breadth. */
  #followEach<Answer>(
    answers: readonly Answer[],
    take: (answer: Answer) => void,
    breadth: number,
    shares: number,
  ): Tree[] {
    const cost = breadthFor(shares);
    let needs = 0;
    const trees = answers.map((answer) => {
      const tree = this.#follow(() => take(answer), breadth - cost);
      needs = Math.max(needs, this.#needs + cost);
      return tree;
    });
    this.#needs = needs;
    return trees;
  }

  #secretPicks(breadth: number, wanted: number): Tree {
    const trial = this.#trial;
    const { fighters } = sure(trial.request);
    const most = Math.min(wanted, waysAt(breadth / 2));
    // Of more than two who pick, the others take their first options.
    const [rows = [], columns = [], ...others] = fighters.map((_, ask) =>
      thinned(optionsAt(trial, ask), most),
    );
    const firsts = others.map((options) => at(options, 0));
    const answers = rows.flatMap((row) => columns.map((column) => [row, column, ...firsts]));
    const pick = (picks: number[]): void => takePicks(trial, picks);
    const branches = this.#followEach(answers, pick, breadth, answers.length);
    this.#needs = most < wanted ? Infinity : Math.max(this.#needs, breadthFor(wanted ** 2));
    return this.#forest.pick(at(fighters, 0), branches, columns.length);
  }

  #reading(dice: Roll, fighter: number, breadth: number): Tree {
    const trial = this.#trial;
    const table = tableOf(listable(dice));
    const { readings } = table;
    const read = (reading: number): void => takeReading(trial, reading);
    const trees = this.#followEach(readings, read, breadth, readings.length);
    const { rest } = this.#forest;
    // Of readings that lead alike, a choice names only the first.
    const branches = trees.map((tree, place) => (trees.indexOf(tree) === place ? tree : rest));
    return this.#forest.reading(fighter, branches, table.choices(trees.map(({ id }) => id)));
  }
}
