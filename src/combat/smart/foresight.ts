/**
 * Learns what options do by trying them on the rules, over all dice, until the turn is at rest. Nobody
 * falls in a trial, so what follows a fall is not foreseen. A shot that it looses lands at its end.
 */
import { at } from '../../core/lists.ts';
import { tableOf } from '../../core/readings.ts';
import type { Roll } from '../../core/roll.ts';
import { aftermath } from '../blow.ts';
import type { Blow, Fight, Request, Roster } from '../fight.ts';
import { optionsAt } from '../machine.ts';
import { shotsInFlight, strikeWithShot } from '../shots.ts';
import { advance, take, takePicks, takeReading, takeRoll } from '../step.ts';
import { fighterAt, sure } from '../tasks.ts';
import { Memory } from '../tracing/memory.ts';
import { WorkNumbers } from '../work-numbers.ts';
import { Rehearsal } from './rehearsal.ts';
import type { TermList } from './terms.ts';
import { likely, listable, thinned } from './thinning.ts';
import { Forest, type Tree, type Trial } from './trees.ts';

/**
 * A trial's *breadth* says how many ways it may still branch, in all. It is a logarithm, in eighths of
 * a doubling, so each roll or pick takes a whole number from it.
 */
const breadthFor = (ways: number): number => Math.ceil(8 * Math.log2(ways));
const waysAt = (breadth: number): number => Math.max(1, Math.floor(2 ** (breadth / 8)));

const MOST_BREADTH = breadthFor(2 ** 17);
const SHOT_BREADTH = breadthFor(2 ** 6);
/** All the trials of one pick share this many ways. In a crowd of more than so many, they get far fewer. */
const WAYS_OF_A_PICK = { usual: 2 ** 20, hasty: 2 ** 13 };
export type Pace = keyof typeof WAYS_OF_A_PICK;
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

function tryShot(fight: Fight, shot: Blow): void {
  if (shot.attacker?.isStanding && shot.target?.isInPlay) strikeWithShot(fight, shot);
  shot.stage = 'spent';
}

/** Strikes with the next shot that has not been tried, and says whether there was one. */
export function tryNextShot(fight: Fight): boolean {
  if (fight.over || fight.shooters.length === 0) return false;
  const shot = shotsInFlight(fight).find(({ stage }) => stage === 'aimed');
  if (shot) tryShot(fight, shot);
  return shot !== undefined;
}

export class Foresight {
  /** A running count of the steps tried. */
  steps = 0;
  readonly #rehearsal: Rehearsal;
  readonly #trial: Fight;
  readonly #ways: number;
  readonly #secretOptions: { readonly now: number; readonly later: number };
  #memory = new Memory<Trial>();
  #works = new WorkNumbers();
  #trials = 0;
  /** Numbers the questions, and the reveals, that have come up. */
  readonly #kinds = new Map<unknown, number>();
  /** Of the tree that was made last: the least breadth at which it is whole. */
  #needs = 0;

  constructor(roster: Roster, terms: TermList, pace: Pace = 'usual') {
    this.#ways = WAYS_OF_A_PICK[pace] / Math.max(1, roster.profiles.length / CROWD) ** 2;
    this.#secretOptions = roster.profiles.length > 2 ? SECRET_OPTIONS.crowd : SECRET_OPTIONS.duel;
    this.#rehearsal = new Rehearsal(roster, terms.judged);
    this.#trial = this.#rehearsal.fight;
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
    if (this.#memory.size + this.#rehearsal.forest.size > MOST_REMEMBERED) {
      this.#memory = new Memory();
      this.#works = new WorkNumbers();
      this.#kinds.clear();
      this.#rehearsal.forest = new Forest();
    }
    const [memory, kinds] = [this.#memory, this.#kinds];
    if (!kinds.has(kind)) kinds.set(kind, kinds.size);
    const asked = memory.topic(
      memory.topic(ASKED, this.#works.ofTasks(fight)),
      kinds.get(kind) ?? 0,
    );
    return memory.topic(asked, asker * 512 + detail);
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
      if (shooter.shot.delay !== 0) tryShot(trial, shooter.shot);
    };
    return this.#try(fight, SHOT, place, () => this.#follow(land, SHOT_BREADTH));
  }

  /** Makes a trial from where a fight stands. */
  #try(fight: Fight, topic: number, which: number, make: () => Tree): Trial {
    this.#rehearsal.standAt(fight);
    const probes: number[] = [];
    return this.#remember(topic, which, this.#rehearsal.tentatively(make, probes), probes);
  }

  #remember(topic: number, which: number, tree: Tree, probes: readonly number[]): Trial {
    const trial = { id: ++this.#trials, tree, needs: this.#needs };
    this.#memory.remember(topic, which, this.#rehearsal.cells.values, probes, trial);
    return trial;
  }

  /** What an answer does, and all that may follow. Past the least breadth, the fight is not run on. */
  #follow(answer: () => void, breadth: number): Tree {
    // Each task in hand is copied, and is part of the key of what is remembered.
    this.steps += 0.5 + this.#trial.queue.length / 4;
    return this.#rehearsal.tentatively(() => {
      answer();
      this.#needs = Infinity;
      return breadth < LEAST_BREADTH ? this.#rehearsal.forest.rest : this.#following(breadth);
    });
  }

  /**
   * All that follows an answer. Many answers leave the same, as all the ways to roll one total do, so
   * this is remembered too. A whole tree serves at any breadth that allows it, and one that was cut
   * short only at its own.
   */
  #following(breadth: number): Tree {
    const [trial, memory, cells] = [this.#trial, this.#memory, this.#rehearsal.cells];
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
    const tree = this.#rehearsal.tentatively(() => this.#runOn(breadth), probes);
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
      tasks < most && request ? this.#branch(request, breadth - cost) : this.#rehearsal.forest.rest;
    this.#needs += cost;
    return tree;
  }

  #branch({ dice, fighters }: Request, breadth: number): Tree {
    const [trial, forest] = [this.#trial, this.#rehearsal.forest];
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
    return this.#rehearsal.forest.pick(at(fighters, 0), branches, columns.length);
  }

  #reading(dice: Roll, fighter: number, breadth: number): Tree {
    const trial = this.#trial;
    const table = tableOf(listable(dice));
    const { readings } = table;
    const read = (reading: number): void => takeReading(trial, reading);
    const trees = this.#followEach(readings, read, breadth, readings.length);
    const { rest } = this.#rehearsal.forest;
    // Of readings that lead alike, a choice names only the first.
    const branches = trees.map((tree, place) => (trees.indexOf(tree) === place ? tree : rest));
    return this.#rehearsal.forest.reading(
      fighter,
      branches,
      table.choices(trees.map(({ id }) => id)),
    );
  }
}
