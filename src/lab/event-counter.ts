import { at } from '../core/lists.ts';
import { type Machine, NOBODY, type Watcher } from '../core/machine.ts';
import { watchEvents } from '../core/plain-machine.ts';
import type { Change } from '../core/ruleset.ts';
import { type FighterTally, type Happenings, noHappenings } from './tally.ts';

// What is remembered of a fighter within one fight, a bit each.
const HAS_ACTED = 1;
const HURT = 2;
const DOWN = 4;
const IN_ROUND = 8;
const ACTED_IN_ROUND = 16;

/** Watches a machine's fights, one at a time, and counts what happens in them. */
export class EventCounter implements Watcher {
  readonly #machine: Machine;
  #counts: readonly FighterTally[];
  #marks: number[] = [];
  /** The fighter whose first wound was the latest of all. */
  #newlyHurt = NOBODY;

  constructor(machine: Machine, fighters: number) {
    this.#machine = machine;
    this.#counts = noHappenings(fighters).fighters;
    machine.watcher = this;
  }

  /** All that it remembers of the fight so far, for `resume`. */
  get marks(): readonly number[] {
    return this.#marks;
  }

  /** Puts the machine at a fight's first state, and counts into `counts` from there. */
  begin(counts: Happenings, start: Change): void {
    this.#machine.load(start.state);
    this.resume(
      counts,
      counts.fighters.map(() => 0),
    );
    if (start.events.length > 0 || start.state.round > 0) watchEvents(this, start, 0);
  }

  /** Takes up a fight part-way through. */
  resume(counts: Happenings, marks: readonly number[]): void {
    this.#counts = counts.fighters;
    this.#marks = marks.slice();
    this.#newlyHurt = NOBODY;
  }

  /** A round that had only begun when the fight was called off does not count. */
  end(lastRound: number): void {
    if (this.#machine.round <= lastRound) return;
    this.#counts.forEach((counts, fighter) => {
      if (this.#has(fighter, IN_ROUND)) counts.rounds--;
    });
  }

  acts(fighter: number, attacks: boolean): void {
    const counts = at(this.#counts, fighter);
    if (attacks) counts.attacks++;
    else counts.actions++;
    // One that was hidden when the round began joins it by acting.
    if (!this.#has(fighter, IN_ROUND)) counts.rounds++;
    this.#mark(fighter, HAS_ACTED | IN_ROUND | ACTED_IN_ROUND);
  }

  /** What a rule does to its own holder, as poison does, nobody has dealt. */
  changesHp(fighter: number, amount: number, by: number, isBlow: boolean): void {
    if (amount >= 0) return;
    if (by !== NOBODY && by !== fighter) {
      const counts = at(this.#counts, by);
      counts.dealt -= amount;
      if (isBlow) counts.wounds++;
    }
    at(this.#counts, fighter).taken -= amount;
    this.#newlyHurt = this.#has(fighter, HURT) ? NOBODY : fighter;
    this.#mark(fighter, HURT);
  }

  losesShot(shooter: number, target: number): void {
    const counts = at(this.#counts, shooter);
    counts.lostShots++;
    if (!this.#has(shooter, DOWN) && !this.#has(target, DOWN)) counts.spoiledShots++;
  }

  falls(fighter: number): void {
    if (this.#has(fighter, DOWN)) return;
    const counts = at(this.#counts, fighter);
    counts.downs++;
    if (!this.#has(fighter, HAS_ACTED)) counts.downsBeforeActing++;
    if (fighter === this.#newlyHurt) counts.downsInOneBlow++;
    this.#mark(fighter, DOWN);
  }

  beginsRound(): void {
    const machine = this.#machine;
    for (let fighter = 0; fighter < this.#counts.length; fighter++) {
      const counts = at(this.#counts, fighter);
      if (this.#has(fighter, IN_ROUND) && machine.isStanding(fighter)) {
        counts.wholeRounds++;
        if (!this.#has(fighter, ACTED_IN_ROUND)) counts.idleRounds++;
      }
      this.#marks[fighter] = at(this.#marks, fighter) & ~(IN_ROUND | ACTED_IN_ROUND);
      if (machine.isInPlay(fighter)) {
        counts.rounds++;
        this.#mark(fighter, IN_ROUND);
      }
    }
  }

  #has(fighter: number, mark: number): boolean {
    return ((this.#marks[fighter] ?? 0) & mark) !== 0;
  }

  #mark(fighter: number, marks: number): void {
    this.#marks[fighter] = (this.#marks[fighter] ?? 0) | marks;
  }
}
