/** The bid for the initiative. */
import type { Question, Request, Throw } from '../../combat/fight.ts';
import { askTogether, roll } from '../../combat/requests.ts';
import { isSurprised } from '../../combat/turns.ts';
import { drawLots, lotDice } from '../../core/lots.ts';
import { Roll } from '../../core/roll.ts';
import type { Fight, Fighter, Stamina } from './game.ts';
import { openRound, seat } from './initiative.ts';
import type { StaminaOptions, StaminaSheet } from './sheet.ts';

function mostRecovered({ initiative, maxRecovery }: StaminaSheet, options: StaminaOptions): number {
  const cap = maxRecovery ?? options.maxRecovery ?? Infinity;
  return Math.min(Math.floor(initiative / (options.recoveryCost ?? 1)), cap);
}

/** The initiative that comes of spending this much, or of recovering it if below 0. */
export const bidResult = (
  { initiative }: StaminaSheet,
  options: StaminaOptions,
  amount: number,
): number => initiative + (amount < 0 ? amount * (options.recoveryCost ?? 1) : amount);

/** A bid is paid or recovered whether it wins or not. */
const BID: Question<Stamina> = {
  kind: 'bid',
  words: (_fight, { name, stamina }) =>
    `${name} has ${stamina} stamina. What is the bid for the initiative?`,
  moves: [
    {
      offer(fight, { sheet, stamina }, options) {
        const most = Math.min(sheet.initiative, stamina);
        for (let amount = -mostRecovered(sheet, fight.options); amount <= most; amount++)
          options.add(null, amount);
      },
      pick: (_fight, _fighter, _self, amount) => ({ kind: 'bid', amount }),
      then(fight, fighter, _self, amount) {
        const result = bidResult(fighter.sheet, fight.options, amount);
        fighter.stamina -= amount;
        fighter.bid = result;
        fighter.pendingBid = result;
        fight.tell?.({ kind: 'bid', fighter: fighter.name, amount, result });
      },
    },
  ],
};

/** Ties go to the higher base, then to a fresh lot. */
const highestFirst = (first: Fighter, second: Fighter): number =>
  (second.pendingBid ?? 0) - (first.pendingBid ?? 0) ||
  second.sheet.initiative - first.sheet.initiative;

const bidders = ({ fighters }: Fight): Fighter[] =>
  fighters.filter(({ pendingBid }) => pendingBid !== null);

function drawOrder(fight: Fight, faces: readonly number[]): void {
  const order = drawLots([], bidders(fight), highestFirst, faces);
  for (const fighter of order) fighter.pendingBid = null;
  seat(fight, order);
  openRound(fight);
}

const LOT: Throw<Stamina> = { purpose: 'lot', then: drawOrder };

/** The lot that settles ties, if there are any. Otherwise the round opens. */
export function settleBids(fight: Fight): Request | undefined {
  const ties = lotDice([], bidders(fight), highestFirst);
  fight.stage = 'lot';
  if (ties.length > 0) return roll(null, LOT, new Roll(ties));
  drawOrder(fight, []);
  return undefined;
}

/** Those who are surprised make no bid, and so come last. */
export function askForBids(fight: Fight): Request {
  const inPlay = fight.fighters.filter(
    (fighter) => fighter.isInPlay && !isSurprised(fight, fighter),
  );
  return askTogether(
    inPlay,
    inPlay.map(() => BID),
    settleBids,
  );
}
