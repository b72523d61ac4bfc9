/**
 * The next fight for a body without `carry`, whose result is promised: a fighter is known by its
 * name alone, and nothing lasts of a fight but the party's wounds and weapons.
 */

import { definitionsFor, parseOutline } from '../../campaign/meeting.ts';
import { health, without } from '../../campaign/party.ts';
import { sheetsIn } from '../../campaign/sheets.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { matchName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Scenario, Sheet } from '../../core/scenario.ts';
import { namesAsked } from '../../match/newcomers.ts';
import { partySide } from '../../match/party.ts';
import { admittedBeside, type Table } from './table.ts';

const inParty = (table: Table, fighter: { side: string }): boolean =>
  fighter.side === partySide(table.match);

/** The scenario's foes, but for any whose name has since gone to one of the party. */
export function firstFoes(table: Table): Scenario {
  const { scenario, position } = table.match;
  const party = position.state.fighters.filter((fighter) => inParty(table, fighter));
  const taken = party.map(({ name }) => name);
  const fighters = scenario.fighters.filter(
    (sheet) => !inParty(table, sheet) && matchName(sheet.name, taken) === undefined,
  );
  return { ...scenario, fighters };
}

export function byNames(
  table: Table,
  ruleset: Ruleset,
  data: unknown,
  keepWounds: boolean,
): { scenario: Scenario; newcomers: Sheet[] } {
  const { scenario, newcomers } =
    ruleset === table.match.ruleset
      ? withParty(table, data)
      : { scenario: ruleset.schema.parse(data), newcomers: [] };
  const fighters = scenario.fighters.map((sheet) => mend(table, sheet, keepWounds));
  return { scenario: { ...scenario, fighters }, newcomers };
}

/** Adds those of the party whom a scenario does not describe afresh, and lists the party first. */
function withParty(table: Table, data: unknown): { scenario: Scenario; newcomers: Sheet[] } {
  const { ruleset, position } = table.match;
  const given = parseOutline(data);
  const described = given.fighters.flatMap(namesAsked);
  const { sheets, ...definitions } = sheetsIn(table.match);
  const brought = sheets
    .filter((sheet) => inParty(table, sheet) && matchName(sheet.name, described) === undefined)
    .map((sheet) => ({
      ...sheet,
      hidden: fighterNamed(position.state.fighters, sheet.name).hidden,
      bot: position.bots.get(sheet.name),
    }));
  const newcomers = admittedBeside(table, [...described, ...brought.map(({ name }) => name)]);
  const members = [
    ...brought,
    ...newcomers.map((sheet) => ({ ...sheet, side: partySide(table.match) ?? sheet.side })),
  ];
  const scenario = ruleset.schema.parse({
    ...given,
    ...definitionsFor({ ...definitions, members }, given),
    fighters: [...given.fighters, ...members],
  });
  const fighters = scenario.fighters.toSorted(
    (a, b) => Number(inParty(table, b)) - Number(inParty(table, a)),
  );
  return { scenario: { ...scenario, fighters }, newcomers };
}

/** A member of the party starts rested, or as it ended. */
function mend(table: Table, sheet: Sheet, keepWounds: boolean): Sheet {
  const before = table.match.position.state.fighters.find((fighter) => fighter.name === sheet.name);
  if (before === undefined || !inParty(table, before)) return sheet;
  // A namesake is someone else if either of the two is hidden on another side.
  if (sheet.side !== before.side && (sheet.hidden || before.hidden)) return sheet;
  const maxHp = 'hpDice' in sheet ? before.maxHp : (sheet.maxHp ?? sheet.hp);
  return { ...without(sheet, ['hpDice']), ...health(keepWounds ? before.hp : maxHp, maxHp) };
}
