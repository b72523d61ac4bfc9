import type * as z from 'zod';
import { friendsOf, musterOf } from '../../campaign/characters.ts';
import { errandFor, OvertakenError } from '../../campaign/errands.ts';
import { isGameMasters } from '../../campaign/wishes.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import type * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_MASTER } from '../../protocol/table-view.ts';
import { take } from './campaign.ts';
import { checkHere } from './play.ts';
import { seatOfCharacter, stageOf, type Table } from './table.ts';

/** Between two fights or rests, so that no player can fill the campaign's room. */
const MOST_ERRANDS = 200;

type Command = z.output<typeof commands.errand>;

function checkPlayers(table: Table, person: number, { character: id, wish }: Command): void {
  const { campaign } = table.log;
  const { party, errands = [] } = campaign;
  const character = party.find((one) => one.id === id && one.status !== 'dead');
  // The answer is the same whether or not there is such a character, which may be hidden.
  if (!character || seatOfCharacter(table, id)?.player !== person) {
    throw new Refusal('forbidden', 'You do not play that character.');
  }
  if (isGameMasters(wish)) throw new Refusal('forbidden', 'Only the game master may do that.');
  const others = wish.kind === 'use' || wish.kind === 'give' ? friendsOf(party, character) : [];
  const muster = unlessRefused(() =>
    musterOf(table.match.ruleset, campaign, [character, ...others]),
  );
  // What is wrong with it is not told, since that may name the abilities of foes still to come.
  if (muster instanceof InputError && wish.kind !== 'journal') {
    throw new InputError(
      'A sheet of the party no longer fits the rules. Ask the game master to mend it.',
    );
  }
  if (errands.filter(({ changes }) => changes[0]?.id === id).length < MOST_ERRANDS) return;
  throw new Refusal(
    'too-large',
    `Your sheet is at its limit of ${MOST_ERRANDS} changes until the next fight or rest.`,
  );
}

export function runErrand(table: Table, person: number, command: Command): void {
  checkHere(table);
  if (stageOf(table) === 'fight') {
    throw new Refusal('stale', 'The party is in a fight. This must wait for its result.');
  }
  if (person !== GAME_MASTER) checkPlayers(table, person, command);
  const { ruleset, random } = table.match;
  try {
    take(table, errandFor(ruleset, table.log.campaign, command, random));
  } catch (error) {
    throw error instanceof OvertakenError ? new Refusal('stale', error.message) : error;
  }
}
