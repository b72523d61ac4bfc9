import type * as z from 'zod';
import { parseRequestId, type Request, StaleRequestError } from '../../match/requests.ts';
import type * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_MASTER } from '../../protocol/table-view.ts';
import { plays, seatOf, stageOf, type Table } from './table.ts';

/** A match numbers its requests afresh, so a table puts the number of the fight in front. */
const idPrefix = ({ fightNumber }: Table): string => `${fightNumber}.`;

/** The requests that a person may answer now. */
export function requestsFor(table: Table, person: number): Request[] {
  if (stageOf(table) !== 'fight') return [];
  return table.match
    .requests(String(person))
    .filter((request) => mayAnswer(table, person, request))
    .map((request) => ({ ...request, id: idPrefix(table) + request.id }));
}

function mayAnswer(table: Table, person: number, request: Request): boolean {
  if (table.match.position.bots.has(request.fighter)) return false;
  // The game master shares an unclaimed seat with its token, but never overrules that token.
  const sealedByAnother = request.type === 'pick' && request.answered && request.chosen === null;
  return plays(table, person, request.fighter) && !(person === GAME_MASTER && sealedByAnother);
}

export function answer(table: Table, person: number, pick: z.output<typeof commands.pick>): void {
  const { match } = table;
  const player = String(person);
  const prefix = idPrefix(table);
  const id = pick.request.startsWith(prefix) ? pick.request.slice(prefix.length) : '';
  const open = match.requests(player).find((request) => request.id === id);
  const request = open ?? match.findRequest(id);
  // To be refused a hidden fighter's request would be to learn that there is one.
  if (request === undefined || !wasInSight(table, person, request)) throw new StaleRequestError();
  const allowed = open
    ? mayAnswer(table, person, open)
    : person === GAME_MASTER || plays(table, person, request.fighter);
  if (!allowed) throw new Refusal('forbidden', 'That request is not yours to answer.');
  const { option, faces = [], note } = pick;
  if (open && option === undefined) checkMayTypeDice(table, person);
  match.answer(id, option === undefined ? { faces } : { option, note }, { player });
}

/** Whether a person could see the fighter that a request was put to, when it was. */
function wasInSight(table: Table, person: number, { id, fighter: name }: Request): boolean {
  if (person === GAME_MASTER) return true;
  const { arrival, player } = seatOf(table, name);
  const asked = table.match
    .members(parseRequestId(id)?.openedAt)
    .findLast(({ fighter }) => fighter.name === name);
  return (
    asked !== undefined &&
    (!asked.fighter.hidden || (player === person && asked.arrival === arrival))
  );
}

export function checkMayTypeDice({ seating }: Table, person: number): void {
  if (person === GAME_MASTER || seating.settings.typedDice) return;
  throw new Refusal('forbidden', 'At this table the dice are rolled for you.');
}

/** Refuses a command from someone who has not seen the table as it now stands. */
export function checkFresh(table: Table, seen: { revision?: number; fightNumber?: number }): void {
  const { revision = table.match.revision, fightNumber = table.fightNumber } = seen;
  if (revision === table.match.revision && fightNumber === table.fightNumber) return;
  throw new Refusal('stale', 'The fight has moved on since then. Look at it again first.');
}

export function checkHere(table: Table): void {
  if (stageOf(table) !== 'home') return;
  throw new Refusal('stale', 'The game master has taken this campaign home.');
}

/** A fight that its campaign has taken in, or left out, must stay as it was then. */
export function checkOpen(table: Table): void {
  checkHere(table);
  if (stageOf(table) === 'fight') return;
  throw new Refusal('stale', 'This fight is closed, and the party is between fights.');
}
