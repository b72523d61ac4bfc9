import type * as z from 'zod';
import { without } from '../../campaign/party.ts';
import { fighterNamed } from '../../core/fighters.ts';
import type { Sheet } from '../../core/scenario.ts';
import type * as commands from '../../protocol/commands.ts';
import { checkFresh } from './play.ts';
import { fightersOf, type Table } from './table.ts';

/** Keeps the party's sheets as the game master has them now, for each player to see their own. */
export function showSheets(table: Table, command: z.output<typeof commands.sheets>): void {
  checkFresh(table, command);
  const { ruleset, scenario } = table.match;
  const { fighters } = ruleset.schema.parseNewcomers(command, {
    options: scenario.options,
    weapons: ruleset.schema.starterWeapons,
    fighters: [],
  });
  table.seating = { ...table.seating, sheets: fighters.map((one) => without(one, ['notes'])) };
}

/** The sheets of a player's own characters: those who sit out, and the rest once a fight is over. */
export function sheetsOf(table: Table, person: number): Sheet[] {
  const { seating, match } = table;
  if (seating.sheets === undefined) return [];
  const seated = match.result === null ? [] : fightersOf(table, person);
  const own = seated.map((name) => fighterNamed(match.position.state.fighters, name));
  return seating.sheets.filter(
    (sheet) =>
      seating.absent?.some(({ id, player }) => id === sheet.id && player === person) ||
      own.some(({ id, name }) => (id === undefined ? name === sheet.name : id === sheet.id)),
  );
}
