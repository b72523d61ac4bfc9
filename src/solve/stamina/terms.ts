import { fighterNamed, isInPlay } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { mostRecovered } from '../../rulesets/stamina/bid.ts';
import { attackBonus, damageDealt } from '../../rulesets/stamina/margin.ts';
import type { StaminaOptions } from '../../rulesets/stamina/schema.ts';
import type { Attack, StaminaFighter, StaminaState } from '../../rulesets/stamina/state.ts';
import { duelists, isDuel, otherSeat, type Seat } from '../duel.ts';

/** One duelist's attack, as it meets the other. */
export interface Move {
  /** Its place in `Terms.moves`. */
  readonly id: number;
  readonly attacker: Seat;
  readonly name: string;
  readonly cost: number;
  /** What the attacker adds more than a basic defense, before any `extra`. */
  readonly edge: number;
  /** For each band, after resistance. */
  readonly damage: readonly number[];
}

/** What stays the same for the rest of a duel. */
export interface Terms {
  readonly options: StaminaOptions;
  /** The duelists as they stood when it was solved. */
  readonly fighters: readonly [StaminaFighter, StaminaFighter];
  /** The attacks that each carries, in the order of its options. */
  readonly carried: readonly [readonly Move[], readonly Move[]];
  /** Those, and an attack under way with a weapon that has since been taken away. */
  readonly moves: readonly Move[];
  /** The most stamina that each can come to have. */
  readonly mostStamina: readonly [number, number];
}

export function termsOf(state: StaminaState): Terms {
  const { options, phase } = state;
  const fighters = duelists(state.fighters);
  const moves: Move[] = [];
  const moveOf = (attacker: Seat, { name, table }: Attack): Move => {
    const known = moves.find((move) => move.attacker === attacker && move.name === name);
    if (known) return known;
    const target = fighters[otherSeat(attacker)].build;
    const move = {
      id: moves.length,
      attacker,
      name,
      cost: table.cost,
      edge: attackBonus(fighters[attacker].build, table) - target.defenseBonus,
      damage: table.damage.map((_, band) => damageDealt(table, band, target)),
    };
    moves.push(move);
    return move;
  };
  const carriedBy = (seat: Seat): Move[] =>
    fighters[seat].build.attacks.map((attack) => moveOf(seat, attack));
  const carried = [carriedBy(0), carriedBy(1)] as const;
  if ('exchange' in phase) {
    moveOf(seatOf({ fighters }, phase.exchange.attacker), phase.exchange.attack);
  }
  const most = ({ build, stamina }: StaminaFighter): number =>
    phase.stage === 'bid'
      ? Math.max(stamina, build.reserve) + mostRecovered(build)
      : Math.max(stamina, build.reserve + mostRecovered(build));
  return { options, fighters, carried, moves, mostStamina: [most(fighters[0]), most(fighters[1])] };
}

const isAlike = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

/** Whether a state is of a duel between the same two fighters, under the same rules. */
export function holdsAt(terms: Terms, state: StaminaState): boolean {
  if (state.phase.stage === 'over' || !isDuel(state)) return false;
  const isSame = ({ name, build }: StaminaFighter, seat: number): boolean =>
    name === terms.fighters[seat]?.name && isAlike(build, terms.fighters[seat].build);
  return isAlike(state.options, terms.options) && duelists(state.fighters).every(isSame);
}

export const seatOf = ({ fighters }: Pick<Terms, 'fighters'>, name: string): Seat =>
  fighters[0].name === name ? 0 : 1;

/** Who opens the rounds still to come, where that is settled by a bid that is never made again. */
export interface Opener {
  readonly seat: Seat;
  /** False if the winner of the bid is out of the fight: its duty passes to nobody. */
  readonly wonBid: boolean;
}

export function openerOf(terms: Terms, { options, order, fighters }: StaminaState): Opener | null {
  if (options.bidding === 'each-round') return null;
  const place = order.findIndex((name) => isInPlay(fighterNamed(fighters, name)));
  return place < 0 ? null : { seat: seatOf(terms, at(order, place)), wonBid: place === 0 };
}
