import { isInPlay, isStanding } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import type { Answer, Change, Event, Node, State } from '../core/ruleset.ts';
import { type Happenings, noHappenings } from './tally.ts';

// What is remembered of a fighter within one fight, a bit each.
const HAS_ACTED = 1;
const HURT = 2;
const DOWN = 4;
const IN_ROUND = 8;
const ACTED_IN_ROUND = 16;

/** Watches fights, one at a time, and counts what happens in them. */
export class EventCounter {
  readonly #places: ReadonlyMap<string | undefined, number>;
  #counts: Happenings;
  #marks: number[] = [];
  #round = 0;
  /** The place of a fighter whose first wound was the latest in this step. */
  #newlyHurt: number | null = null;

  constructor(names: readonly string[]) {
    this.#places = new Map(names.map((name, place) => [name, place]));
    this.#counts = noHappenings(names.length);
  }

  /** All that it remembers of the fight so far, for `resume`. */
  get marks(): readonly number[] {
    return this.#marks;
  }

  /** Begins to watch a fight from its first state, and to count into `counts`. */
  begin(counts: Happenings, start: Change): void {
    this.resume(counts, new Array<number>(this.#places.size).fill(0), 0);
    this.#notice(start);
  }

  /** Takes up a fight part-way through. */
  resume(counts: Happenings, marks: readonly number[], round: number): void {
    this.#counts = counts;
    this.#marks = marks.slice();
    this.#round = round;
  }

  /** A round that had only begun when the fight was called off does not count. */
  end(lastRound: number): void {
    if (this.#round <= lastRound) return;
    this.#counts.fighters.forEach((counts, place) => {
      if (this.#has(place, IN_ROUND)) counts.rounds--;
    });
  }

  step(node: Node, change: Change, answer: Answer): void {
    if (node.kind === 'roll') {
      if (node.fighter !== null) this.#counts.rolls++;
    } else if (node.kind !== 'end') {
      const picks = 'picks' in answer ? answer.picks : [];
      for (const [place, { fighter, options }] of node.asks.entries()) {
        if (options.length > 1) this.#counts.decisions++;
        if (picks[place]?.kind === 'action') this.#act(fighter, 'actions');
      }
    }
    this.#notice(change);
  }

  #notice({ state, events }: Change): void {
    this.#newlyHurt = null;
    for (const event of events) this.#count(event);
    if (state.round !== this.#round) this.#turnRound(state);
  }

  #count(event: Event): void {
    switch (event.kind) {
      case 'attack':
        this.#act(event.fighter, 'attacks');
        return;
      case 'blow':
        this.#blow(event);
        return;
      case 'harmed':
        this.#harm(event);
        return;
      case 'shot-lost':
        this.#loseShot(event);
        return;
      case 'down':
        this.#fall(event);
        return;
    }
  }

  #act(fighter: string | undefined, deeds: 'attacks' | 'actions'): void {
    const place = this.#places.get(fighter);
    if (place === undefined) return;
    const counts = at(this.#counts.fighters, place);
    counts[deeds]++;
    // One that was hidden when the round began joins it by acting.
    if (!this.#has(place, IN_ROUND)) counts.rounds++;
    this.#mark(place, HAS_ACTED | IN_ROUND | ACTED_IN_ROUND);
  }

  #blow({ fighter, target, damage = 0 }: Event): void {
    if (damage === 0) return;
    const striker = this.#places.get(fighter);
    if (striker !== undefined) {
      const counts = at(this.#counts.fighters, striker);
      counts.wounds++;
      counts.dealt += damage;
    }
    this.#wound(target, damage);
  }

  /** Harm is no blow. What a rule does to its own holder, as poison does, nobody has dealt. */
  #harm({ fighter, target, damage = 0 }: Event): void {
    if (damage === 0) return;
    const owner = fighter === target ? undefined : this.#places.get(fighter);
    if (owner !== undefined) at(this.#counts.fighters, owner).dealt += damage;
    this.#wound(target, damage);
  }

  #wound(target: string | undefined, damage: number): void {
    const victim = this.#places.get(target);
    if (victim === undefined) return;
    at(this.#counts.fighters, victim).taken += damage;
    this.#newlyHurt = this.#has(victim, HURT) ? null : victim;
    this.#mark(victim, HURT);
  }

  #loseShot({ fighter, target }: Event): void {
    const shooter = this.#places.get(fighter);
    if (shooter === undefined) return;
    const counts = at(this.#counts.fighters, shooter);
    counts.lostShots++;
    const victim = this.#places.get(target);
    const fallen = this.#has(shooter, DOWN) || (victim !== undefined && this.#has(victim, DOWN));
    if (!fallen) counts.spoiledShots++;
  }

  #fall({ fighter }: Event): void {
    const place = this.#places.get(fighter);
    if (place === undefined || this.#has(place, DOWN)) return;
    const counts = at(this.#counts.fighters, place);
    counts.downs++;
    if (!this.#has(place, HAS_ACTED)) counts.downsBeforeActing++;
    if (place === this.#newlyHurt) counts.downsInOneBlow++;
    this.#mark(place, DOWN);
  }

  #turnRound(state: State): void {
    this.#round = state.round;
    for (const fighter of state.fighters) {
      const place = this.#places.get(fighter.name);
      if (place === undefined) continue;
      const counts = at(this.#counts.fighters, place);
      if (this.#has(place, IN_ROUND) && isStanding(fighter)) {
        counts.wholeRounds++;
        if (!this.#has(place, ACTED_IN_ROUND)) counts.idleRounds++;
      }
      this.#marks[place] = at(this.#marks, place) & ~(IN_ROUND | ACTED_IN_ROUND);
      if (isInPlay(fighter)) {
        counts.rounds++;
        this.#mark(place, IN_ROUND);
      }
    }
  }

  #has(place: number, mark: number): boolean {
    return ((this.#marks[place] ?? 0) & mark) !== 0;
  }

  #mark(place: number, marks: number): void {
    this.#marks[place] = (this.#marks[place] ?? 0) | marks;
  }
}
