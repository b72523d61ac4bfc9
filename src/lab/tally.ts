import type { Ending } from '../bots/rollout.ts';
import { at } from '../core/lists.ts';

/** What one fighter did and suffered, added up over fights. */
export interface FighterTally {
  attacks: number;
  /** The actions of its abilities that it took. */
  actions: number;
  /** Its blows that did damage. */
  wounds: number;
  dealt: number;
  taken: number;
  lostShots: number;
  /** The lost shots whose shooter and target were both still standing. */
  spoiledShots: number;
  downs: number;
  downsBeforeActing: number;
  /** The falls to the first wound that it took. */
  downsInOneBlow: number;
  /** The rounds that it took part in. */
  rounds: number;
  /** Of those, the ones that ran their course and left it standing. */
  wholeRounds: number;
  /** Of those, the ones in which it neither attacked nor took an action. */
  idleRounds: number;
}

/** What happened in the course of fights. */
export interface Happenings {
  rolls: number;
  decisions: number;
  /** In the scenario's order. */
  readonly fighters: readonly FighterTally[];
}

/**
 * Raw counts from a batch of fights. All are whole numbers, so batches add up to exactly the same
 * total however the fights were shared out. It can be posted to and from a worker.
 */
export interface Tally extends Happenings {
  fights: number;
  calledOff: number;
  /** By side. */
  readonly wins: Map<string, number>;
  /** How many fights lasted each number of rounds. */
  readonly lengths: Map<number, number>;
}

export const noHappenings = (fighters: number): Happenings => ({
  rolls: 0,
  decisions: 0,
  fighters: Array.from({ length: fighters }, () => ({
    attacks: 0,
    actions: 0,
    wounds: 0,
    dealt: 0,
    taken: 0,
    lostShots: 0,
    spoiledShots: 0,
    downs: 0,
    downsBeforeActing: 0,
    downsInOneBlow: 0,
    rounds: 0,
    wholeRounds: 0,
    idleRounds: 0,
  })),
});

export const emptyTally = (fighters: number): Tally => ({
  ...noHappenings(fighters),
  fights: 0,
  calledOff: 0,
  wins: new Map(),
  lengths: new Map(),
});

function addCount<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Counts so many `fights` that ended alike. */
export function addEnding(tally: Tally, ending: Ending, fights: number): void {
  tally.fights += fights;
  if (ending.calledOff) tally.calledOff += fights;
  if (ending.winner !== null) addCount(tally.wins, ending.winner, fights);
  addCount(tally.lengths, ending.round, fights);
}

/** Adds `part` to `total`, as if it had happened so many `times`. */
export function addHappenings(total: Happenings, part: Happenings, times: number): void {
  total.rolls += times * part.rolls;
  total.decisions += times * part.decisions;
  part.fighters.forEach((fighter, index) => {
    const sum = at(total.fighters, index);
    sum.attacks += times * fighter.attacks;
    sum.actions += times * fighter.actions;
    sum.wounds += times * fighter.wounds;
    sum.dealt += times * fighter.dealt;
    sum.taken += times * fighter.taken;
    sum.lostShots += times * fighter.lostShots;
    sum.spoiledShots += times * fighter.spoiledShots;
    sum.downs += times * fighter.downs;
    sum.downsBeforeActing += times * fighter.downsBeforeActing;
    sum.downsInOneBlow += times * fighter.downsInOneBlow;
    sum.rounds += times * fighter.rounds;
    sum.wholeRounds += times * fighter.wholeRounds;
    sum.idleRounds += times * fighter.idleRounds;
  });
}

/** The tally of two batches of one scenario, together. */
export function mergeTallies(first: Tally, second: Tally): Tally {
  const total = emptyTally(first.fighters.length);
  for (const part of [first, second]) {
    addHappenings(total, part, 1);
    total.fights += part.fights;
    total.calledOff += part.calledOff;
    for (const [side, wins] of part.wins) addCount(total.wins, side, wins);
    for (const [rounds, fights] of part.lengths) addCount(total.lengths, rounds, fights);
  }
  return total;
}
