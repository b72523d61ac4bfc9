import type * as z from 'zod';
import { meet, parseOutline, sameFoes } from '../../campaign/meeting.ts';
import { partyAfter, rested } from '../../campaign/party.ts';
import { PARTY } from '../../campaign/play.ts';
import { sheetsIn } from '../../campaign/sheets.ts';
import { readDocument } from '../../content/document.ts';
import { rulesetOf } from '../../content/scenario.ts';
import { InputError } from '../../core/errors.ts';
import { checkNew } from '../../core/new-input.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Scenario, Sheet } from '../../core/scenario.ts';
import { Match } from '../../match/match.ts';
import { namesAsked } from '../../match/newcomers.ts';
import { partySide } from '../../match/party.ts';
import type * as commands from '../../protocol/commands.ts';
import { byNames, firstFoes } from './next-by-names.ts';
import { type NextFight, nextSeating } from './next-seating.ts';
import { checkFresh } from './play.ts';
import { admittedBeside, type Table } from './table.ts';

type Command = z.output<typeof commands.nextFight>;

/**
 * Starts a table's next fight: the given scenario, or else against the same foes again. Under the
 * same ruleset the party comes along, with any fighters that were let in after the end.
 */
export function startNextFight(table: Table, command: Command, rulesets: readonly Ruleset[]): void {
  const { scenario: given = null, carry } = command;
  checkFresh(table, command);
  if (carry && command.keepWounds) throw new InputError('Give "carry" or "keepWounds", not both.');
  const { ruleset: lastRuleset, random } = table.match;
  const side = partySide(table.match) ?? PARTY;
  const start = (data: unknown): Pick<NextFight, 'match' | 'newcomers'> => {
    const ruleset = rulesetOf(data, rulesets);
    const { scenario, newcomers } = !carry
      ? byNames(table, ruleset, data, command.keepWounds)
      : ruleset === lastRuleset
        ? carried(table, side, data, carry)
        : { scenario: data, newcomers: [] };
    const match = new Match(ruleset, scenario, { random, steps: [], budgeted: 'all' });
    if (given !== null && !command.stored) {
      const { sheets: fighters, ...known } = sheetsIn(table.match);
      checkNew(ruleset, match.scenario, { ...table.match.scenario, ...known, fighters });
    }
    return { match, newcomers };
  };
  const next =
    typeof given === 'string'
      ? readDocument(given, 'scenario', start)
      : start(given ?? (carry ? sameFoes(table.match, side) : firstFoes(table)));
  table.seating = nextSeating(table, { ...next, sameFoes: given === null, carried: !!carry });
  table.match = next.match;
  table.fightNumber++;
}

function carried(
  table: Table,
  side: string,
  data: unknown,
  { rest, party: ownSide, replace }: NonNullable<Command['carry']>,
): { scenario: Scenario; newcomers: Sheet[] } {
  const given = parseOutline(data);
  const party = partyAfter(table.match, side);
  const members = replace ? [] : party.members.map((sheet) => rested(sheet, rest));
  const taken = [...given.fighters.flatMap(namesAsked), ...members.map(({ name }) => name)];
  const newcomers = admittedBeside(table, taken);
  const scenario = meet(
    table.match.ruleset,
    { ...party, members: [...members, ...newcomers] },
    { ...given, party: ownSide ?? given.party },
  );
  return { scenario, newcomers };
}
