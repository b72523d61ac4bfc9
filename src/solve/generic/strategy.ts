import { at, indexOfBest, range } from '../../core/lists.ts';
import { otherSeat, pureMix, SEATS, type Seat, signOf } from '../duel.ts';
import { solveMatrixGame } from '../matrix-game.ts';
import type { Position } from './graph.ts';
import { type Measure, measureTangle } from './measure.ts';
import type { Tangle } from './tangles.ts';

/**
 * Strategies are chosen as if each cycle had this chance to end in a draw. So a fighter that is
 * ahead gets on with it where waiting would tie, and one that is behind finds any endless stall.
 */
const IMPATIENCE = 1e-10;
/** A gain below this share of a payoff is rounding, and no reason to change a pick. */
const ROUNDING = 1e-13;
const MOST_IMPROVEMENTS = 200;

const isContested = ({ hands }: Position): boolean => hands[0].free && hands[1].free;
const beats = (payoff: number, old: number): boolean => payoff > old + ROUNDING * Math.abs(old);

/** Gives both seats their best play in a tangle, and works out its payoffs. */
export function solveTangle(tangle: Tangle, payoff: Measure): void {
  if (tangle.knots.length === 0) {
    for (const position of tangle.positions) {
      for (const seat of SEATS) improve(position, seat, payoff, isContested(position));
    }
  } else {
    secure(tangle, 0, payoff);
    // A best reply to a mix need not be safe itself, so the second seat has to mix in its turn.
    if (tangle.positions.some(isContested)) keeping(tangle, 0, () => secure(tangle, 1, payoff));
  }
  measureTangle(tangle, payoff);
}

/** Works out what a seat could get in a tangle by its best reply to the other's mixes. */
export function measureBestReply(tangle: Tangle, seat: Seat, payoff: Measure): void {
  keeping(tangle, seat, () => {
    reply(tangle, seat, payoff, 0);
    for (let tries = 0; tries < MOST_IMPROVEMENTS && stall(tangle, seat, payoff); tries++) {
      reply(tangle, seat, payoff, 0);
    }
  });
}

/** Does some work, and then gives a seat its mixes back. */
function keeping({ positions }: Tangle, seat: Seat, work: () => void): void {
  const mixes = positions.map(({ hands }) => hands[seat].mix);
  work();
  for (const [index, { hands }] of positions.entries()) hands[seat].mix = at(mixes, index);
}

/** Hoffman and Karp's method: improve a seat's strategy against the other's best reply to it. */
function secure(tangle: Tangle, seat: Seat, payoff: Measure): void {
  for (let tries = 0; tries < MOST_IMPROVEMENTS; tries++) {
    reply(tangle, otherSeat(seat), payoff, IMPATIENCE);
    const improved = tangle.positions.filter((position) =>
      improve(position, seat, payoff, isContested(position)),
    );
    if (improved.length === 0) return;
  }
}

function reply(tangle: Tangle, seat: Seat, payoff: Measure, impatience: number): void {
  for (let tries = 0; tries < MOST_IMPROVEMENTS; tries++) {
    measureTangle(tangle, payoff, impatience);
    const improved = tangle.positions.filter((position) => improve(position, seat, payoff, false));
    if (improved.length === 0) return;
  }
}

/** Where a seat's option leads, for each option of the other seat. */
function leads({ hands, next }: Position, seat: Seat, option: number): Position[] {
  const columns = hands[1].mix.length;
  return hands[otherSeat(seat)].mix.map((_, other) =>
    at(next, seat === 0 ? option * columns + other : other * columns + option),
  );
}

/**
 * Changes a seat's mix if another is better: against the other seat's mix as it stands or, if
 * `wary`, against whichever pick is worst for it.
 */
function improve(position: Position, seat: Seat, payoff: Measure, wary: boolean): boolean {
  const hand = position.hands[seat];
  if (!hand.free) return false;
  const against = position.hands[otherSeat(seat)].mix;
  const table = hand.mix.map((_, option) =>
    leads(position, seat, option).map((next) => signOf(seat) * at(payoff.means, next.id)),
  );
  const results = (mix: readonly number[]): number[] =>
    against.map((_, other) =>
      weigh(
        mix,
        table.map((row) => at(row, other)),
      ),
    );
  const worth = (mix: readonly number[]): number =>
    wary ? Math.min(...results(mix)) : weigh(against, results(mix));
  const best = wary
    ? solveMatrixGame(table).rowMix
    : pureMix(
        table.length,
        indexOfBest(table, (row) => weigh(against, row)),
      );
  if (!beats(worth(best), worth(hand.mix))) return false;
  hand.mix = best;
  return true;
}

const weigh = (mix: readonly number[], payoffs: readonly number[]): number =>
  mix.reduce((total, chance, option) => total + chance * at(payoffs, option), 0);

/**
 * Has a seat stall for ever wherever it is behind and can. No single change of pick shows that
 * gain, since one more wait is worth just what it puts off.
 */
function stall(tangle: Tangle, seat: Seat, payoff: Measure): boolean {
  const isBehind = ({ id }: Position): boolean => signOf(seat) * at(payoff.means, id) < -ROUNDING;
  const haven = new Set(tangle.knots.length === 0 ? [] : tangle.positions.filter(isBehind));
  const stayingMix = (position: Position): readonly number[] | undefined => {
    const { free, mix } = position.hands[seat];
    const against = position.hands[otherSeat(seat)].mix;
    const stays = (option: number): boolean =>
      leads(position, seat, option).every((next, other) => against[other] === 0 || haven.has(next));
    if (!free)
      return mix.every((chance, option) => chance === 0 || stays(option)) ? mix : undefined;
    const option = range(0, mix.length - 1).find(stays);
    return option === undefined ? undefined : pureMix(mix.length, option);
  };
  for (let size = -1; size !== haven.size; ) {
    size = haven.size;
    for (const position of haven) if (!stayingMix(position)) haven.delete(position);
  }
  for (const position of haven) {
    const hand = position.hands[seat];
    if (hand.free) hand.mix = stayingMix(position) ?? hand.mix;
  }
  return haven.size > 0;
}
