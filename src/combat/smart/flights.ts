/**
 * The shots that are in flight as a bot picks. Were they part of every trial, a few archers would make
 * each trial one of its kind. So they are set aside, and each has a trial of its own.
 */
import type { Fight, Fighter } from '../fight.ts';
import type { Foresight } from './foresight.ts';
import type { Tree } from './trees.ts';

/** The most shots that are landed after one tree, and the most that they may multiply its work by. */
const MOST = { shots: 4, size: 64 };
const NONE: readonly Fighter[] = [];

export class Flights {
  readonly #fight: Fight;
  readonly #foresight: Foresight;
  #shooters = NONE;

  constructor(fight: Fight, foresight: Foresight) {
    this.#fight = fight;
    this.#foresight = foresight;
  }

  setAside(): void {
    const { shooters } = this.#fight;
    this.#shooters = shooters.length === 0 ? NONE : shooters.all();
    for (const shooter of this.#shooters) shooters.remove(shooter);
  }

  putBack(): void {
    const { shooters } = this.#fight;
    for (const shooter of this.#shooters) shooters.insert(shooters.length, shooter);
  }

  /** Those whose shots an option may bear on: shots at the picker, and those by or at whom it hurts. */
  bearingOn(hurt: readonly number[], picker: number): readonly Fighter[] {
    let bearing = NONE;
    let size = 1;
    for (const shooter of this.#shooters) {
      const target = shooter.shot.target?.place ?? -1;
      if (target !== picker && !hurt.includes(target) && !hurt.includes(shooter.place)) continue;
      size *= Math.max(1, this.treeOf(shooter).size / 2);
      if (size > MOST.size || bearing.length === MOST.shots) break;
      bearing = [...bearing, shooter];
    }
    return bearing;
  }

  /** What a shot does, as the fighters' cells now stand. */
  treeOf(shooter: Fighter): Tree {
    return this.#foresight.shotTrial(this.#fight, shooter.place).tree;
  }
}
