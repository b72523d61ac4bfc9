import { type Seat, signOf } from '../duel.ts';
import { isFree, type Station } from './layout.ts';
import { MOVE, WAIT } from './menu.ts';
import type { Pair } from './pair.ts';
import { ATTACK, ROUNDING } from './table.ts';

/**
 * Finds where a seat that is behind can stall for ever, and so draw. No single change of pick
 * shows that gain, since one more wait is worth just what it puts off.
 */
export class Staller {
  private readonly pair: Pair;
  private readonly chances: Float64Array;
  private readonly haven = new Set<Station>();

  constructor(pair: Pair) {
    this.pair = pair;
    this.chances = pair.table.newChances();
  }

  /** Has the seat stall wherever it can, by picks that cost nothing if the foe breaks off. */
  stall(seat: Seat): boolean {
    const { pair, haven } = this;
    const { stations } = pair.table.layout;
    if (!this.isFoeEverHarmless(seat)) return false;
    haven.clear();
    for (const station of stations) if (this.isBehind(seat, station)) haven.add(station);
    for (let size = -1; size !== haven.size; ) {
      size = haven.size;
      for (const station of haven) if (!this.picksToStay(seat, station)) haven.delete(station);
    }
    for (const station of haven) {
      const picks = this.picksToStay(seat, station) ?? [];
      pair.table.picks.set(picks, pair.firstPick + station.firstPick);
    }
    return haven.size > 0;
  }

  private isBehind(seat: Seat, { number }: Station): boolean {
    return signOf(seat) * (this.pair.payoffs[number] ?? 0) < -ROUNDING;
  }

  /** Most pairs need no search, since every turn of the foe's might draw blood. */
  private isFoeEverHarmless(seat: Seat): boolean {
    const { table, bloodshed } = this.pair;
    for (const station of table.layout.stations) {
      if (station.seat === seat || bloodshed[station.number] !== 0) continue;
      if (this.isBehind(seat, station)) return true;
    }
    return false;
  }

  /** The picks that keep play in the haven from a station: none where the seat has no say. */
  private picksToStay(seat: Seat, station: Station): number[] | undefined {
    const { pair, haven, chances } = this;
    const { table, worth, payoffs } = pair;
    const { menu, firstMove } = station;
    const stays = (action: number): boolean =>
      table.stays[firstMove + action] === 1 &&
      haven.has(table.station(table.next[firstMove + action] ?? 0));
    if (station.seat !== seat || !isFree(station)) {
      table.weigh(station, pair.firstPick, chances);
      const kept = menu.actions.every((_, action) => chances[action] === 0 || stays(action));
      return kept ? [] : undefined;
    }
    const floor = signOf(seat) * (payoffs[station.number] ?? 0) - ROUNDING;
    const holds = (action: number): boolean =>
      stays(action) && signOf(seat) * (worth[firstMove + action] ?? 0) >= floor;
    if (menu.actions.every((_, action) => menu.sure[action] === 0 || holds(action))) {
      const rolls = menu.choices.map(({ actions }) => actions.findIndex(holds));
      if (!rolls.includes(-1)) return [ATTACK, ...rolls];
    }
    const pass = [WAIT, MOVE].find(holds);
    return pass === undefined ? undefined : [1 + pass];
  }
}
