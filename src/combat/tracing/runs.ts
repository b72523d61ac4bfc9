/**
 * Rolls that follow one another until the fight is at rest, such as an attacker's die and a
 * defender's, as one step for the solver. They seldom read much of the state, so they are gone through
 * once for all the states that agree on what they do read.
 */
import type { Run } from '../../core/machine.ts';
import { RowTable } from '../../core/row-table.ts';
import type { Fight } from '../fight.ts';
import { newFight } from '../records.ts';
import { changeHp, isDown } from '../status.ts';
import { advance, takeRoll } from '../step.ts';
import { fighterAt } from '../tasks.ts';
import { Memory } from './memory.ts';
import { KEYED, TracedCells } from './traced-cells.ts';

/** The most rolls in a run, the most outcomes of each, and the most tasks between two of them. */
const MOST = { rolls: 4, outcomes: 40, tasks: 200 };
/** Tracing is slow. It may take this many steps, and as many more for each run that it then serves. */
const ALLOWANCE = { first: 3_000, more: 4 };

type HpChange = readonly [fighter: number, amount: number, by: number, isBlow: boolean];

/** One way that rolls can fall: what it leaves in the cells that it meets, and does to HP. */
interface Fall extends Run {
  readonly cells: readonly number[];
  readonly left: readonly number[];
  readonly hpChanges: readonly HpChange[];
}

interface Traced {
  /** The most that follow one another. Infinity if they may lead to a pick, or ask about HP. */
  readonly rolls: number;
  readonly falls: readonly Fall[];
}

const UNFIT: Traced = { rolls: Infinity, falls: [] };

export class Runs {
  readonly #fight: Fight;
  readonly #cells: TracedCells;
  readonly #trial: Fight;
  readonly #memory = new Memory<Traced>();
  readonly #keys: RowTable;
  #hpChanges: HpChange[] = [];
  #isFit = true;
  #allowed = ALLOWANCE.first;

  constructor(fight: Fight) {
    const { size, keyed } = fight.roster.layout;
    const spoil = (): void => {
      this.#isFit = false;
    };
    this.#fight = fight;
    this.#keys = new RowTable(keyed.length);
    this.#cells = new TracedCells(new Uint8Array(size).fill(KEYED));
    this.#trial = newFight(fight.roster, this.#cells);
    this.#trial.watcher = {
      changesHp: (...change) => this.#hpChanges.push(change),
      asksHp: spoil,
      beginsRound: spoil,
    };
  }

  /** Those from the roll that the fight waits for, if it is the first of several. */
  here(): readonly Run[] | undefined {
    const [fight, trial] = [this.#fight, this.#trial];
    let traced = this.#memory.recall(1, fight.roster.works.of(fight), fight.cells.values);
    if (traced === undefined && this.#allowed > 0) {
      this.#cells.values.set(fight.cells.values);
      trial.queue = fight.queue.slice();
      trial.shaken = false;
      trial.waiting = fight.waiting;
      traced = this.#trace(1);
    }
    if (traced === undefined || traced === UNFIT || traced.rolls === 1) return undefined;
    this.#allowed += ALLOWANCE.more;
    return traced.falls;
  }

  /** From the roll that the trial waits for, which is the `nth` of its run. */
  #trace(nth: number): Traced {
    const [trial, cells] = [this.#trial, this.#cells];
    const work = trial.roster.works.of(trial);
    const known = nth > 1 && this.#memory.recall(1, work, cells.values, cells);
    if (known) return known;
    const probes: number[] = [];
    const traced = cells.tentatively(() => this.#rollEach(nth), probes);
    this.#memory.remember(1, work, cells.values, probes, traced);
    return traced;
  }

  #rollEach(nth: number): Traced {
    const [trial, cells] = [this.#trial, this.#cells];
    const { span } = cells;
    // Asking again notes all that the request depends on.
    advance(trial);
    const { request, queue, waiting } = trial;
    const dice = request?.throw ? request.dice : null;
    if (!dice || dice.readings || dice.size > MOST.outcomes || nth > MOST.rolls) return UNFIT;
    const falls = new Map<string, Fall>();
    let rolls = 1;
    for (const { faces, weight } of dice.outcomes) {
      this.#allowed--;
      Object.assign(trial, { request, queue: queue.slice(), waiting, shaken: false });
      cells.tentatively(() => {
        const hpChanges: HpChange[] = [];
        this.#hpChanges = hpChanges;
        this.#isFit = true;
        takeRoll(trial, faces);
        const isFit = advance(trial, true, MOST.tasks) < MOST.tasks && this.#isFit && !trial.over;
        if (isFit && trial.request === null) return this.#add(falls, span, weight, hpChanges);
        const later = isFit ? this.#trace(nth + 1) : UNFIT;
        rolls = Math.max(rolls, 1 + later.rolls);
        for (const fall of later.falls) {
          cells.tentatively(() => {
            for (const [place, cell] of fall.cells.entries())
              cells.set(cell, fall.left[place] ?? 0);
            this.#add(falls, span, weight * fall.weight, [...hpChanges, ...fall.hpChanges]);
          });
        }
      });
      if (rolls > MOST.rolls) return UNFIT;
    }
    return { rolls, falls: [...falls.values()] };
  }

  /** Ways that leave the same in the key, and do the same to HP, are one. */
  #add(
    falls: Map<string, Fall>,
    span: number,
    weight: number,
    hpChanges: readonly HpChange[],
  ): void {
    const traced = this.#cells;
    const { keyed } = this.#fight.roster.layout;
    const { row } = this.#keys;
    for (let place = 0; place < keyed.length; place++) {
      const cell = keyed[place] ?? 0;
      row[place] = traced.hasMet(cell, span) ? 1 + 2 * (traced.values[cell] ?? 0) : 0;
    }
    const key = `${this.#keys.number()} ${hpChanges}`;
    const known = falls.get(key);
    if (known) {
      known.weight += weight;
      return;
    }
    const cells: number[] = [];
    for (let cell = 0; cell < traced.values.length; cell++)
      if (traced.hasMet(cell, span)) cells.push(cell);
    const left = cells.map((cell) => traced.values[cell] ?? 0);
    const fall: Fall = { weight, cells, left, hpChanges, take: () => this.#take(fall) };
    falls.set(key, fall);
  }

  #take({ cells, left, hpChanges }: Fall): void {
    const fight = this.#fight;
    const { values } = fight.cells;
    for (let place = 0; place < cells.length; place++) values[cells[place] ?? 0] = left[place] ?? 0;
    if (fight.queue.length > 0) fight.queue = [];
    if (fight.waiting.length > 0) fight.waiting = [];
    for (const [place, amount, by, isBlow] of hpChanges) {
      const fighter = fighterAt(fight, place);
      changeHp(fight, fighter, amount, fighterAt(fight, by), isBlow);
      if (isDown(fighter)) break;
    }
    advance(fight);
  }
}
