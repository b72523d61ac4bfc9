/** A fight put by, as the `Ruleset` contract has it: a state that never changes. */
import type { Abilities } from '../core/ability.ts';
import type { Fighter as PlainFighter, State } from '../core/game.ts';
import type { Armory } from '../core/scenario.ts';
import type { Fight, Request, Roster, Task } from './fight.ts';
import { newFight } from './records.ts';
import type { Scene } from './scene.ts';
import { type Ledger, see, WHOLE } from './see.ts';
import { DOWN, FLED, HIDDEN } from './state.ts';

const NO_TASKS: readonly Task[] = [];

/** All of a fight that a step can change. */
export class Snapshot {
  readonly cells: readonly number[];
  readonly queue: readonly Task[];
  readonly waiting: readonly Task[];
  readonly faces: readonly number[] | null;
  readonly request: Request | null;

  constructor(fight: Fight) {
    this.cells = fight.cells.save();
    this.queue = fight.queue.length === 0 ? NO_TASKS : fight.queue.slice();
    this.waiting = fight.waiting;
    this.faces = fight.faces;
    this.request = fight.request;
  }

  loadInto(fight: Fight): Fight {
    fight.cells.load(this.cells);
    if (fight.queue.length + this.queue.length > 0) fight.queue = this.queue.slice();
    fight.waiting = this.waiting;
    fight.faces = this.faces;
    fight.request = this.request;
    fight.shaken = false;
    return fight;
  }
}

const scratch = new WeakMap<Roster, Fight>();

export class CombatState implements State {
  readonly round: number;
  /** @internal */
  readonly roster: Roster;
  /** @internal */
  readonly ledger: Ledger;
  /** @internal */
  readonly snapshot: Snapshot;
  #fighters: readonly PlainFighter[] | undefined;

  /** @internal */
  constructor(fight: Fight, ledger: Ledger) {
    this.round = fight.round;
    this.roster = fight.roster;
    this.ledger = ledger;
    this.snapshot = new Snapshot(fight);
  }

  get fighters(): readonly PlainFighter[] {
    this.#fighters ??= this.open().fighters.map(({ name, side, hpLeft, maxHp, status, place }) => ({
      name,
      side,
      hp: hpLeft,
      maxHp,
      hidden: (status & HIDDEN) !== 0,
      fled: (status & FLED) !== 0,
      ...(hpLeft === 0 && (status & DOWN) === 0 && { falling: true }),
      id: this.ledger.tags[place]?.id,
      notes: this.ledger.tags[place]?.notes,
    }));
    return this.#fighters;
  }

  /** The scenario's weapons, and those that newcomers have brought since. */
  get weapons(): Armory {
    return this.ledger.weapons;
  }

  /** Every ability that the scenario, or an edit, has defined. */
  get defined(): Abilities {
    return this.ledger.defined;
  }

  /**
   * The fight, to read or to step. It is lent until the next state of its roster is opened.
   * @internal
   */
  open(): Fight {
    const fight = scratch.get(this.roster) ?? newFight(this.roster);
    scratch.set(this.roster, fight);
    fight.tell = undefined;
    return this.snapshot.loadInto(fight);
  }

  /** @internal */
  toJSON(): Scene {
    return see(this.open(), this.ledger, WHOLE);
  }
}

/** The state, less the fields that are only for show. */
export function keyOf(fight: Fight): string {
  const { values } = fight.cells;
  let key = fight.fighters.map(({ hpLeft }) => hpLeft).join();
  for (const cell of fight.roster.layout.keyed) if (values[cell]) key += ` ${cell}:${values[cell]}`;
  return `${key} ${fight.roster.works.of(fight)}`;
}
