import { type Seat, signOf } from '../duel.ts';
import { isFree, type Station } from './layout.ts';
import { MOVE, WAIT } from './menu.ts';
import { Pair } from './pair.ts';
import { Staller } from './stall.ts';
import { ATTACK, ROUNDING, type Table } from './table.ts';

/** Writes a scripted station's picks at a pair of HP values. */
export type Script = (table: Table, station: Station, hp0: number, hp1: number) => void;

/** Both seats change their picks at once this many times, which is quick but could go in circles. */
const EAGER_TRIES = 4;
const MOST_TRIES = 1_000;

/** Fills a table with best play, by strategy iteration within each pair of HP values. */
export function solveTable(table: Table, script: Script): void {
  const { stations } = table.layout;
  const scripted = stations.filter(({ style }) => style === 'scripted');
  const free = stations.filter(isFree);
  const seats = [
    free.filter(({ seat }) => seat === 0),
    free.filter(({ seat }) => seat === 1),
  ] as const;
  const pair = new Pair(table);
  const staller = new Staller(pair);
  for (let hp0 = 1; hp0 <= table.hp[0]; hp0++) {
    for (let hp1 = 1; hp1 <= table.hp[1]; hp1++) {
      for (const station of scripted) script(table, station, hp0, hp1);
      pair.open(hp0, hp1);
      for (const station of free) improveRolls(pair, station);
      settle(pair, seats, staller);
      table.payoffs.set(pair.payoffs, table.cellOf(hp0, hp1));
    }
  }
}

/** Ends when neither seat can gain, by changing a pick or by stalling for ever. */
function settle(pair: Pair, free: Record<Seat, readonly Station[]>, staller: Staller): void {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    pair.evaluate();
    const replied = improve(pair, free[1]) || staller.stall(1);
    if (replied && tries >= EAGER_TRIES) continue;
    if (!(improve(pair, free[0]) || replied || staller.stall(0))) return;
  }
  throw new Error('The search for best play did not settle.');
}

function improve(pair: Pair, stations: readonly Station[]): boolean {
  let changed = false;
  for (const station of stations) {
    if (improveRolls(pair, station)) changed = true;
    if (improveTurn(pair, station)) changed = true;
  }
  return changed;
}

/** A pick changes only for a real gain, so a tie stays with the most Attack. */
function improveRolls(pair: Pair, { seat, menu, firstMove, firstPick }: Station): boolean {
  const { worth } = pair;
  const { picks } = pair.table;
  const sign = signOf(seat);
  let changed = false;
  let pick = pair.firstPick + firstPick;
  for (const { actions } of menu.choices) {
    const taken = picks[++pick] ?? 0;
    let best = sign * (worth[firstMove + (actions[taken] ?? 0)] ?? 0);
    for (let option = 0; option < actions.length; option++) {
      if (option === taken) continue;
      const value = sign * (worth[firstMove + (actions[option] ?? 0)] ?? 0);
      if (value <= best + ROUNDING) continue;
      best = value;
      picks[pick] = option;
      changed = true;
    }
  }
  return changed;
}

function improveTurn(pair: Pair, station: Station): boolean {
  const { picks } = pair.table;
  const pick = pair.firstPick + station.firstPick;
  const taken = picks[pick] ?? ATTACK;
  const sign = signOf(station.seat);
  const present = sign * (pair.payoffs[station.number] ?? 0);
  const moving = sign * (pair.worth[station.firstMove + MOVE] ?? 0);
  const waiting = sign * (pair.worth[station.firstMove + WAIT] ?? 0);
  const passing = Math.max(moving, waiting);
  if (taken === ATTACK && passing <= present + ROUNDING) return false;
  const attacking = sign * worthOfAttack(pair, station);
  if (Math.max(attacking, passing) <= present + ROUNDING) return false;
  if (attacking >= passing) picks[pick] = ATTACK;
  else picks[pick] = 1 + (moving > waiting ? MOVE : WAIT);
  return picks[pick] !== taken;
}

function worthOfAttack(pair: Pair, { menu, firstMove, firstPick }: Station): number {
  const { worth } = pair;
  const { picks } = pair.table;
  const { sure } = menu;
  let total = 0;
  for (let action = 0; action < sure.length; action++) {
    total += (sure[action] ?? 0) * (worth[firstMove + action] ?? 0);
  }
  let pick = pair.firstPick + firstPick;
  for (const { weight, actions } of menu.choices) {
    total += weight * (worth[firstMove + (actions[picks[++pick] ?? 0] ?? 0)] ?? 0);
  }
  return total;
}
