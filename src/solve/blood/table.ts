/**
 * A duel's payoffs and picks at every station of every pair of HP values.
 *
 * A pair's number is `hp0 * columns + hp1`. `payoffs` holds one number for each station of each
 * pair, and `picks` holds `layout.picks` bytes for each pair. The pairs in which a fighter has no
 * HP hold the result. HP only falls, so the pairs are solved from the lowest up.
 */
import { at } from '../../core/lists.ts';
import type { Layout, Station } from './layout.ts';

/**
 * A station's first pick is `ATTACK`, or else 1 more than the action `MOVE` or `WAIT`. That is the
 * order in which the engine lists a duelist's options.
 */
export const ATTACK = 0;

/** A smaller gain in payoff is rounding, and no reason to change a pick. */
export const ROUNDING = 1e-13;

export class Table {
  readonly layout: Layout;
  readonly hp: readonly [number, number];
  readonly payoffs: Float64Array;
  readonly picks: Uint8Array;
  /** For each move: what each seat loses, the next station, and the payoff if both would fall. */
  private readonly loss0: Int32Array;
  private readonly loss1: Int32Array;
  readonly next: Int32Array;
  private readonly ifBothFatal: Int32Array;
  /** For each move, 1 if it costs nobody HP, and so stays in the pair. */
  readonly stays: Uint8Array;
  private readonly columns: number;
  private readonly size: number;

  constructor(layout: Layout, hp: readonly [number, number]) {
    const { moves, stations } = layout;
    const pairs = (hp[0] + 1) * (hp[1] + 1);
    this.layout = layout;
    this.hp = hp;
    this.columns = hp[1] + 1;
    this.size = stations.length;
    this.payoffs = new Float64Array(pairs * this.size);
    this.picks = new Uint8Array(pairs * layout.picks);
    this.loss0 = new Int32Array(moves.map(({ losses }) => losses[0]));
    this.loss1 = new Int32Array(moves.map(({ losses }) => losses[1]));
    this.next = new Int32Array(moves.map(({ next }) => next));
    this.ifBothFatal = new Int32Array(moves.map(({ ifBothFatal }) => ifBothFatal));
    this.stays = new Uint8Array(moves.map(({ losses }) => Number(losses[0] + losses[1] === 0)));
    this.payoffs.fill(-1, this.cellOf(0, 1), this.cellOf(1, 0));
    for (let hp0 = 1; hp0 <= hp[0]; hp0++) {
      this.payoffs.fill(1, this.cellOf(hp0, 0), this.cellOf(hp0, 1));
    }
  }

  /** Where a pair's payoffs begin. */
  cellOf(hp0: number, hp1: number): number {
    return (hp0 * this.columns + hp1) * this.size;
  }

  /** Where a pair's picks begin. */
  picksOf(hp0: number, hp1: number): number {
    return (hp0 * this.columns + hp1) * this.layout.picks;
  }

  /** The cell to which a move leads from a pair. */
  destination(move: number, hp0: number, hp1: number): number {
    const left0 = hp0 - (this.loss0[move] ?? 0);
    const left1 = hp1 - (this.loss1[move] ?? 0);
    if (left0 > 0 && left1 > 0) return this.cellOf(left0, left1) + (this.next[move] ?? 0);
    const won = left0 > 0 || (left1 <= 0 && this.ifBothFatal[move] === 1);
    return won ? this.cellOf(1, 0) : this.cellOf(0, 1);
  }

  /** Writes the chance of each of a station's actions, by the picks of the pair at `picks`. */
  weigh({ menu, firstPick }: Station, picks: number, chances: Float64Array): void {
    const { sure, choices } = menu;
    const turn = this.picks[picks + firstPick] ?? ATTACK;
    if (turn !== ATTACK) {
      chances.fill(0)[turn - 1] = 1;
      return;
    }
    for (let action = 0; action < sure.length; action++) chances[action] = sure[action] ?? 0;
    let pick = picks + firstPick + 1;
    for (const { weight, actions } of choices) {
      const action = actions[this.picks[pick++] ?? 0] ?? 0;
      chances[action] = (chances[action] ?? 0) + weight;
    }
  }

  /** Room for `weigh` to write in. */
  newChances(): Float64Array {
    const { stations } = this.layout;
    return new Float64Array(Math.max(...stations.map(({ menu }) => menu.actions.length)));
  }

  station(number: number): Station {
    return at(this.layout.stations, number);
  }
}
