import { Chain } from '../chain.ts';
import { type Seat, signOf } from '../duel.ts';
import type { Station } from './layout.ts';
import { MOVE, WAIT } from './menu.ts';
import { ATTACK, ROUNDING, type Table } from './table.ts';

/** Writes a scripted station's picks at a pair of HP values. */
export type Script = (table: Table, station: Station, hp0: number, hp1: number) => void;

/** Both seats change their picks at once this many times, which is quick but could go in circles. */
const EAGER_TRIES = 4;
const MOST_TRIES = 1_000;

const isFree = ({ style }: Station): boolean => style === 'best' || style === 'wary';

/** Fills a table with best play, by strategy iteration within each pair of HP values. */
export class Strategist {
  private readonly table: Table;
  private readonly stations: readonly Station[];
  private readonly free: readonly [readonly Station[], readonly Station[]];
  private readonly chain: Chain;
  private readonly chances: Float64Array;
  /** The payoff of each move from the pair in hand. */
  private readonly worth: Float64Array;
  private readonly staying: Int32Array;
  private readonly leaving: Int32Array;
  /** 1 for each station at which a seat may yet be able to stall. */
  private readonly haven: Uint8Array;
  /** Where the picks of the pair in hand begin. */
  private picks = 0;

  constructor(table: Table) {
    const { stations, moves } = table.layout;
    const numbers = moves.map((_, move) => move);
    const free = stations.filter(isFree);
    this.table = table;
    this.stations = stations;
    this.free = [free.filter(({ seat }) => seat === 0), free.filter(({ seat }) => seat === 1)];
    this.chain = new Chain(stations.length);
    this.chances = table.newChances();
    this.worth = new Float64Array(moves.length);
    this.staying = new Int32Array(numbers.filter((move) => table.stays[move] === 1));
    this.leaving = new Int32Array(numbers.filter((move) => table.stays[move] === 0));
    this.haven = new Uint8Array(stations.length);
  }

  fill(script: Script): void {
    const { table } = this;
    const scripted = this.stations.filter(({ style }) => style === 'scripted');
    for (let hp0 = 1; hp0 <= table.hp[0]; hp0++) {
      for (let hp1 = 1; hp1 <= table.hp[1]; hp1++) {
        this.picks = table.picksOf(hp0, hp1);
        for (const station of scripted) script(table, station, hp0, hp1);
        this.guess(hp0, hp1);
        this.settle();
        table.payoffs.set(this.chain.totals, table.cellOf(hp0, hp1));
      }
    }
  }

  /** Picks as if this pair's payoffs went on from its neighbours', which is nearly always right. */
  private guess(hp0: number, hp1: number): void {
    const { table, worth, leaving } = this;
    const { payoffs } = table;
    const { totals } = this.chain;
    for (let index = 0; index < leaving.length; index++) {
      const move = leaving[index] ?? 0;
      worth[move] = payoffs[table.destination(move, hp0, hp1)] ?? 0;
    }
    const above = table.cellOf(hp0 - 1, hp1);
    const beside = table.cellOf(hp0, hp1 - 1);
    const corner = table.cellOf(hp0 - 1, hp1 - 1);
    for (let station = 0; station < totals.length; station++) {
      const slope = (payoffs[beside + station] ?? 0) - (payoffs[corner + station] ?? 0);
      totals[station] = (payoffs[above + station] ?? 0) + slope;
    }
    this.priceStaying();
    for (const stations of this.free) for (const station of stations) this.improveRolls(station);
  }

  /** Ends when neither seat can gain, by changing a pick or by stalling for ever. */
  private settle(): void {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      this.evaluate();
      const replied = this.improve(1) || this.stall(1);
      if (replied && tries >= EAGER_TRIES) continue;
      if (!(this.improve(0) || replied || this.stall(0))) return;
    }
    throw new Error('The search for best play did not settle.');
  }

  /** Works out the payoffs for the picks as they stand. An endless fight is a draw. */
  private evaluate(): void {
    const { table, chances, worth, chain } = this;
    const { rows, size, width } = chain;
    const { stays, next } = table;
    rows.fill(0);
    let row = 0;
    for (const station of this.stations) {
      table.weigh(station, this.picks, chances);
      let leave = 0;
      let gain = 0;
      const actions = station.menu.sure.length;
      for (let action = 0, move = station.firstMove; action < actions; action++, move++) {
        const chance = chances[action] ?? 0;
        if (stays[move] === 1) {
          const cell = row + (next[move] ?? 0);
          rows[cell] = (rows[cell] ?? 0) + chance;
        } else {
          leave += chance;
          gain += chance * (worth[move] ?? 0);
        }
      }
      rows[row + size] = leave;
      rows[row + size + 1] = gain;
      row += width;
    }
    chain.solve(0);
    this.priceStaying();
  }

  private priceStaying(): void {
    const { staying, worth } = this;
    const { next } = this.table;
    const { totals } = this.chain;
    for (let index = 0; index < staying.length; index++) {
      const move = staying[index] ?? 0;
      worth[move] = totals[next[move] ?? 0] ?? 0;
    }
  }

  private improve(seat: Seat): boolean {
    let changed = false;
    for (const station of this.free[seat]) {
      if (this.improveRolls(station)) changed = true;
      if (this.improveTurn(station)) changed = true;
    }
    return changed;
  }

  /** A pick changes only for a real gain, so a tie stays with the most Attack. */
  private improveRolls({ seat, menu, firstMove, firstPick }: Station): boolean {
    const { worth } = this;
    const { picks } = this.table;
    const sign = signOf(seat);
    let changed = false;
    let pick = this.picks + firstPick;
    for (const { actions } of menu.choices) {
      const taken = picks[++pick] ?? 0;
      let best = sign * (worth[firstMove + (actions[taken] ?? 0)] ?? 0);
      for (let option = 0; option < actions.length; option++) {
        const value = sign * (worth[firstMove + (actions[option] ?? 0)] ?? 0);
        if (value <= best + ROUNDING) continue;
        best = value;
        picks[pick] = option;
        changed = true;
      }
    }
    return changed;
  }

  private improveTurn(station: Station): boolean {
    const { picks } = this.table;
    const pick = this.picks + station.firstPick;
    const taken = picks[pick] ?? ATTACK;
    let best = this.worthOfTurn(station, taken);
    for (let turn = ATTACK; turn <= WAIT + 1; turn++) {
      const value = turn === taken ? best : this.worthOfTurn(station, turn);
      if (value <= best + ROUNDING) continue;
      best = value;
      picks[pick] = turn;
    }
    return picks[pick] !== taken;
  }

  /** To the seat that takes it. */
  private worthOfTurn({ seat, menu, firstMove, firstPick }: Station, turn: number): number {
    const { worth } = this;
    if (turn !== ATTACK) return signOf(seat) * (worth[firstMove + turn - 1] ?? 0);
    const { picks } = this.table;
    const { sure } = menu;
    let total = 0;
    for (let action = WAIT + 1; action < sure.length; action++) {
      total += (sure[action] ?? 0) * (worth[firstMove + action] ?? 0);
    }
    let pick = this.picks + firstPick;
    for (const { weight, actions } of menu.choices) {
      total += weight * (worth[firstMove + (actions[picks[++pick] ?? 0] ?? 0)] ?? 0);
    }
    return signOf(seat) * total;
  }

  /**
   * Has a seat stall for ever wherever it is behind and can, at no cost if the foe breaks off. No
   * single change of pick shows that gain, since one more wait is worth just what it puts off.
   */
  private stall(seat: Seat): boolean {
    const { stations, haven } = this;
    const { totals } = this.chain;
    if (this.free[seat].length === 0) return false;
    let left = 0;
    for (let number = 0; number < haven.length; number++) {
      haven[number] = Number(signOf(seat) * (totals[number] ?? 0) < -ROUNDING);
      left += haven[number] ?? 0;
    }
    for (let before = Infinity; left > 0 && left < before; ) {
      before = left;
      for (const [number, station] of stations.entries()) {
        if (haven[number] === 0 || this.canStay(station, seat, number, false)) continue;
        haven[number] = 0;
        left--;
      }
    }
    if (left === 0) return false;
    for (const [number, station] of stations.entries()) {
      if (haven[number] === 1) this.canStay(station, seat, number, true);
    }
    return true;
  }

  /** Whether play from a station can be kept in the haven by `seat`; with `commit`, it is. */
  private canStay(station: Station, seat: Seat, number: number, commit: boolean): boolean {
    const { table, haven, worth, chances } = this;
    const { menu, firstMove, firstPick } = station;
    const stays = (action: number): boolean =>
      table.stays[firstMove + action] === 1 && haven[table.next[firstMove + action] ?? 0] === 1;
    if (station.seat !== seat || !isFree(station)) {
      table.weigh(station, this.picks, chances);
      return menu.actions.every((_, action) => chances[action] === 0 || stays(action));
    }
    const floor = signOf(seat) * (this.chain.totals[number] ?? 0) - ROUNDING;
    const holds = (action: number): boolean =>
      stays(action) && signOf(seat) * (worth[firstMove + action] ?? 0) >= floor;
    const attacks =
      menu.actions.every((_, action) => menu.sure[action] === 0 || holds(action)) &&
      menu.choices.every(({ actions }) => actions.some(holds));
    const pass = [WAIT, MOVE].find(holds);
    if (commit && attacks) {
      const rolls = menu.choices.map(({ actions }) => actions.findIndex(holds));
      table.picks.set([ATTACK, ...rolls], this.picks + firstPick);
    } else if (commit && pass !== undefined) table.picks[this.picks + firstPick] = pass + 1;
    return attacks || pass !== undefined;
  }
}
