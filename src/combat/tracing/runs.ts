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

/** The most ways that a run may fall, and the most tasks between two of its rolls. */
const MOST_WAYS = 1_000;
const MOST_TASKS = 200;
/** Tracing is slow. It may take this many steps, and a share of those that it has saved. */
const ALLOWANCE = { steps: 10_000, share: 1 / 8 };

type HpChange = readonly [fighter: number, amount: number, by: number, isBlow: boolean];

interface Traced {
  /** None if the rolls lead to a pick, ask about HP or are just one. */
  readonly runs: readonly Run[] | undefined;
  readonly steps: number;
}

export class Runs {
  readonly #fight: Fight;
  readonly #cells: TracedCells;
  readonly #trial: Fight;
  readonly #ends: RowTable;
  readonly #memory = new Memory<Traced>();
  readonly #hpChanges: HpChange[] = [];
  #isPlain = true;
  #steps = 0;
  #allowed = ALLOWANCE.steps;

  constructor(fight: Fight) {
    const { size, keyed } = fight.roster.layout;
    const spoil = (): void => {
      this.#isPlain = false;
    };
    this.#fight = fight;
    this.#ends = new RowTable(keyed.length);
    this.#cells = new TracedCells(new Uint8Array(size).fill(KEYED));
    this.#trial = newFight(fight.roster, this.#cells);
    this.#trial.watcher = {
      changesHp: (...change) => this.#hpChanges.push(change),
      asksHp: spoil,
      beginsRound: spoil,
    };
  }

  /** Those from the roll that the fight waits for. */
  here(): readonly Run[] | undefined {
    const { values } = this.#fight.cells;
    const work = this.#fight.roster.works.of(this.#fight);
    const known = this.#memory.recall(1, work, values);
    if (known?.runs) this.#allowed += ALLOWANCE.share * known.steps;
    if (known || this.#steps > this.#allowed) return known?.runs;
    const [trial, before] = [this.#trial, this.#steps];
    const probes: number[] = [];
    const runs = new Map<string, Run>();
    this.#cells.values.set(values);
    trial.queue = this.#fight.queue.slice();
    trial.waiting = this.#fight.waiting;
    trial.shaken = false;
    this.#hpChanges.length = 0;
    this.#isPlain = true;
    this.#cells.tentatively(() => this.#runOn(runs, 1, 1, 0), probes);
    const traced = {
      runs: this.#isPlain ? [...runs.values()] : undefined,
      steps: this.#steps - before,
    };
    this.#memory.remember(1, work, values, probes, traced);
    return traced.runs;
  }

  /** Runs the trial on. It has come here by so many `rolls`, which can fall in so many `ways`. */
  #runOn(runs: Map<string, Run>, weight: number, ways: number, rolls: number): void {
    const trial = this.#trial;
    this.#steps++;
    const tasks = advance(trial, rolls > 0, MOST_TASKS);
    const { request, queue, waiting } = trial;
    const dice = request?.throw && !request.dice?.readings ? request.dice : null;
    if (tasks >= MOST_TASKS || trial.over) this.#isPlain = false;
    else if (request === null && rolls > 1) this.#add(runs, weight);
    else if (dice === null || ways * dice.size > MOST_WAYS) this.#isPlain = false;
    if (dice === null || !this.#isPlain) return;
    const changes = this.#hpChanges.length;
    for (const outcome of dice.outcomes) {
      if (!this.#isPlain) return;
      trial.request = request;
      trial.queue = queue.slice();
      trial.waiting = waiting;
      this.#cells.tentatively(() => {
        takeRoll(trial, outcome.faces);
        this.#runOn(runs, weight * outcome.weight, ways * dice.size, rolls + 1);
      });
      this.#hpChanges.length = changes;
    }
  }

  /** Ways that leave the same in the key, and do the same to HP, are one. */
  #add(runs: Map<string, Run>, weight: number): void {
    const cells = this.#cells;
    const { keyed } = this.#fight.roster.layout;
    const { row } = this.#ends;
    for (let place = 0; place < keyed.length; place++) {
      const cell = keyed[place] ?? 0;
      row[place] = cells.hasMet(cell) ? 1 + 2 * (cells.values[cell] ?? 0) : 0;
    }
    const key = `${this.#ends.number()} ${this.#hpChanges}`;
    const known = runs.get(key);
    if (known) {
      known.weight += weight;
      return;
    }
    const met = [...cells.values.keys()].filter((cell) => cells.hasMet(cell));
    const [left, hpChanges] = [met.map((cell) => cells.values[cell] ?? 0), [...this.#hpChanges]];
    runs.set(key, { weight, take: () => this.#take(met, left, hpChanges) });
  }

  #take(cells: readonly number[], left: readonly number[], hpChanges: readonly HpChange[]): void {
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
