import { InputError, restating } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Sheet } from '../../core/scenario.ts';
import { checkUnlocked, edit, joinedPlayer, seatPlayer } from './seats.ts';
import { armorySeenBy, fightersSeenBy } from './sight.ts';
import { partySide, type Table } from './table.ts';

/**
 * Puts a player's own fighter before the game master. It is checked against what that player can
 * see, or a clash of names would give a hidden fighter away.
 */
export function submit(table: Table, person: number, fighter: object): void {
  joinedPlayer(table, person);
  checkUnlocked(table);
  const { ruleset, scenario } = table.match;
  const entry = { ...fighter, side: partySide(table), count: 1, hidden: false, bot: undefined };
  const known = {
    ...scenario,
    weapons: armorySeenBy(table, person),
    fighters: fightersSeenBy(table, person),
  };
  const { fighters } = restating(
    (problem) => ({ ...problem, path: problem.path?.slice(2) }),
    () => ruleset.schema.parseNewcomers({ fighters: [entry] }, known),
  );
  setSubmission(table, person, at(fighters, 0));
}

/** Brings a submitted fighter into the fight, with its player in its seat, or turns it away. */
export function judge(table: Table, player: number, admit: boolean): void {
  const { submission } = joinedPlayer(table, player);
  if (submission === null) throw new InputError('That player has no fighter waiting.');
  if (admit) {
    edit(table, { kind: 'add', fighters: [submission] });
    seatPlayer(table, submission.name, player);
  }
  setSubmission(table, player, null);
}

function setSubmission(table: Table, id: number, submission: Sheet | null): void {
  const players = table.seating.players.map((player) =>
    player.id === id ? { ...player, submission } : player,
  );
  table.seating = { ...table.seating, players };
}
