import { createHash } from 'node:crypto';
import type * as z from 'zod';
import { InputError } from '../../core/errors.ts';
import { fighterNamed, GM } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import type { Edit } from '../../core/ruleset.ts';
import type { Match } from '../../match/match.ts';
import type * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_MASTER, type NewTable, type Settings } from '../../protocol/table-view.ts';
import { drawToken, hashToken } from '../tokens.ts';
import { fightersSeenBy, isOpen, resolveSeen } from './sight.ts';
import {
  changePlayer,
  findPlayer,
  isInFight,
  type Player,
  plays,
  type Seat,
  type Seating,
  seatOf,
  seatsOf,
  type Table,
} from './table.ts';

/** Enough for every fighter's player, and a crowd to watch. */
const MOST_PLAYERS = 2 * LIMITS.fighters;

/**
 * Players are numbered from 1, so a gap would give a hidden fighter away. The token for one has a
 * number of 48 bits instead, which depends on its own name alone.
 */
const hiddenPlayerNumber = (fighter: string): number =>
  createHash('sha256').update(fighter).digest().readUIntBE(0, 6);

/** The seating of a new table, and the tokens that open it, which are never known again. */
export function firstSeating(
  match: Match,
  settings: Partial<Settings> = {},
): Pick<NewTable, 'seats'> & { seating: Seating } {
  const { position } = match;
  const seated = position.state.fighters.filter(({ name }) => !position.bots.has(name));
  const seats = seated.map(({ name }) => ({ fighter: name, token: drawToken() }));
  let lastPlayer = 0;
  const ids = seated.map(({ name, hidden }) => (hidden ? hiddenPlayerNumber(name) : ++lastPlayer));
  const seating = {
    settings: { locked: false, hideHp: false, typedDice: true, ...settings },
    players: seats.map(({ token }, index) => ({
      id: at(ids, index),
      tokenHash: hashToken(token),
      name: null,
      joined: false,
      submission: null,
    })),
    lastPlayer,
    seats: seats.map(({ fighter }, index) => ({
      fighter,
      arrival: match.arrivalOf(fighter) ?? 0,
      player: at(ids, index),
      open: null,
      standIn: false,
    })),
  };
  return { seats, seating };
}

export function checkUnlocked({ seating }: Table): void {
  if (!seating.settings.locked) return;
  throw new Refusal('forbidden', 'This table is locked. Ask the game master to unlock it.');
}

/** Lets someone in to watch, until they take a seat, and gives their token. */
export function join(table: Table, name: string | null, connected: ReadonlySet<number>): string {
  checkUnlocked(table);
  if (table.seating.players.length >= MOST_PLAYERS) {
    const gone = table.seating.players.find(
      ({ id }) => !connected.has(id) && seatsOf(table, id).length === 0,
    );
    if (!gone)
      throw new Refusal('forbidden', `This table is at its limit of ${MOST_PLAYERS} people.`);
    dismiss(table, gone.id);
  }
  const token = drawToken();
  const id = table.seating.lastPlayer + 1;
  const player = { id, tokenHash: hashToken(token), name, joined: true, submission: null };
  table.seating = { ...table.seating, lastPlayer: id, players: [...table.seating.players, player] };
  return token;
}

/** Frees a player's seats, and ends their token. */
export function dismiss(table: Table, id: number): void {
  for (const seat of table.seating.seats.filter(({ player }) => player === id))
    replaceSeat(table, seat, { player: null, standIn: false });
  const players = table.seating.players
    .filter((player) => player.id !== id)
    .map((player) => (player.was === id ? { ...player, was: undefined } : player));
  table.seating = { ...table.seating, players };
}

/** A player on a new device asks for the seats that they had on another. */
export function askToReturn(table: Table, person: number, was: number): void {
  joinedPlayer(table, person);
  if (joinedPlayer(table, was).id === person) throw new InputError('That player is you already.');
  changePlayer(table, person, { was });
}

/** Gives a player all the seats of the one that they were, whose token then ends. */
export function letReturn(table: Table, person: number, was: number): void {
  for (const seat of table.seating.seats.filter(({ player }) => player === was))
    replaceSeat(table, seat, { player: person });
  dismiss(table, was);
}

/** Takes a free seat that is open, or takes one's own back from the game master. */
export function claim(table: Table, person: number, name: string): void {
  const { id } = joinedPlayer(table, person);
  const fighter = resolveSeen(table, person, name);
  const seat = seatOf(table, fighter);
  if (seat.player !== id) {
    checkUnlocked(table);
    if (findPlayer(table, seat.player)?.joined) {
      throw new Refusal('taken', `Someone else has taken ${fighter}.`);
    }
    if (!isOpen(table, fighterNamed(fightersSeenBy(table, person), fighter))) {
      throw new Refusal('forbidden', `The game master has not opened ${fighter} to players.`);
    }
  }
  seatPlayer(table, fighter, id);
}

/** The game master may change any seat. A player may give up their own, or have it roll by itself. */
export function changeSeat(
  table: Table,
  person: number,
  change: z.output<typeof commands.seat>,
): void {
  const fighter = resolveSeen(table, person, change.fighter);
  const { player, open, standIn, rollsItself } = change;
  const isPlayers = (player ?? open ?? standIn) === undefined;
  if (person !== GAME_MASTER && !(isPlayers && seatOf(table, fighter).player === person)) {
    throw new Refusal('forbidden', 'Only the game master may do that to a seat.');
  }
  if (player === null) reseat(table, fighter, { player, standIn: false });
  else if (player !== undefined) seatPlayer(table, fighter, joinedPlayer(table, player).id);
  if (rollsItself !== undefined) reseat(table, fighter, { rollsItself });
  if (open !== undefined) reseat(table, fighter, { open });
  if (standIn !== undefined && seatOf(table, fighter).player !== null)
    reseat(table, fighter, { standIn });
}

/** Hands a fighter to a bot, or back. A player may do so with their own. */
export function handOver(
  table: Table,
  person: number,
  { fighter: name, bot }: z.output<typeof commands.control>,
): void {
  const fighter = ownFighter(table, person, name);
  table.match.control(fighter, bot);
  reseat(table, fighter, { delegated: person !== GAME_MASTER });
}

/** A fighter that a person may speak for. */
export function ownFighter(table: Table, person: number, name: string): string {
  const fighter = resolveSeen(table, person, name);
  if (person === GAME_MASTER || plays(table, person, fighter)) return fighter;
  throw new Refusal('forbidden', `You do not play ${fighter}.`);
}

/** Makes an edit. A fighter that it renames keeps its player. */
export function edit(table: Table, change: Edit, stored = false): void {
  const { match, seating } = table;
  const held = seating.seats.filter((seat) => seat.player !== null && isInFight(table, seat));
  const arrival = match.revision + 1;
  match.edit(change, { stored });
  for (const line of match.log(GM, arrival, arrival).flatMap(({ lines }) => lines)) {
    if (line.source !== 'table' || line.event.kind !== 'renamed') continue;
    const { fighter, was } = line.event;
    const seat = held.find((other) => other.fighter === was);
    if (seat === undefined) continue;
    const seats = [...table.seating.seats, { ...seat, fighter, arrival }];
    table.seating = { ...table.seating, seats };
  }
}

export function joinedPlayer(table: Table, id: number): Player {
  const player = findPlayer(table, id);
  if (player?.joined) return player;
  throw new InputError('That takes a player who has joined this table with its code.');
}

export function seatPlayer(table: Table, fighter: string, player: number): void {
  reseat(table, fighter, { player, standIn: false });
  if (table.match.position.bots.has(fighter)) table.match.control(fighter, null);
}

const reseat = (table: Table, fighter: string, change: Partial<Seat>): void =>
  replaceSeat(table, seatOf(table, fighter), change);

/** Any change of who plays a fighter discards its sealed pick, and ends a token issued for it. */
function replaceSeat(table: Table, before: Seat, change: Partial<Seat>): void {
  const { match, seating } = table;
  const changesHands = change.player !== undefined && change.player !== before.player;
  const after = { ...before, ...(changesHands && { rollsItself: false }), ...change };
  if (isInFight(table, before) && (changesHands || after.standIn !== before.standIn)) {
    match.discardSealed(before.fighter);
  }
  table.seating = {
    ...seating,
    seats: [...seating.seats.filter((seat) => seat !== before), after],
    players: seating.players.filter(
      ({ id, joined }) => joined || !changesHands || id !== before.player,
    ),
  };
}
