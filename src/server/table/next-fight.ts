import * as z from 'zod';
import { readDocument } from '../../content/document.ts';
import { rulesetOf } from '../../content/scenario.ts';
import type { Abilities } from '../../core/ability.ts';
import { GM } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import { range } from '../../core/lists.ts';
import { foldName, matchName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Armory, Scenario, Sheet } from '../../core/scenario.ts';
import { byName, name, parseShape, wholeNumber } from '../../core/shapes.ts';
import { editsIn } from '../../match/edits.ts';
import { Match } from '../../match/match.ts';
import { withDiceAsStored } from '../../match/stored-dice.ts';
import type * as commands from '../../protocol/commands.ts';
import { nextSeating } from './next-seating.ts';
import { checkFresh } from './play.ts';
import { partySide, type Table } from './table.ts';

/** As much of a scenario as says who is in it, since it need not be playable without the party. */
const outline = z.looseObject({
  weapons: byName(z.unknown()).default({}),
  abilities: byName(z.unknown()).optional(),
  fighters: z.array(z.looseObject({ name, count: wholeNumber(1, LIMITS.fighters).default(1) })),
});

/**
 * Starts a table's next fight: the given scenario, or else against the same foes again. Under the
 * same ruleset the party comes along, with any fighters that were let in after the end.
 */
export function startNextFight(
  table: Table,
  { scenario: given, keepWounds, fightNumber }: z.output<typeof commands.nextFight>,
  rulesets: readonly Ruleset[],
): void {
  checkFresh(table, { fightNumber });
  const { ruleset: lastRuleset, random } = table.match;
  const start = (data: unknown): { match: Match; newcomers: readonly Sheet[] } => {
    const ruleset = rulesetOf(data, rulesets);
    const { scenario, newcomers } =
      ruleset === lastRuleset
        ? withParty(table, data)
        : { scenario: ruleset.schema.parse(data), newcomers: [] };
    const fighters = scenario.fighters.map((sheet) => mend(table, sheet, keepWounds));
    return { match: new Match(ruleset, { ...scenario, fighters }, { random }), newcomers };
  };
  const { match, newcomers } =
    typeof given === 'string'
      ? readDocument(given, 'scenario', start)
      : start(given ?? sameFoes(table));
  table.seating = nextSeating(table, {
    match,
    newcomers,
    sameFoes: given === undefined || given === null,
  });
  table.match = match;
  table.fightNumber++;
}

/** The scenario's foes, but for any whose name has since gone to one of the party. */
function sameFoes(table: Table): Scenario {
  const { scenario, position } = table.match;
  const party = position.state.fighters.filter((fighter) => inParty(table, fighter));
  const taken = party.map(({ name }) => name);
  const fighters = scenario.fighters.filter(
    (sheet) => !inParty(table, sheet) && matchName(sheet.name, taken) === undefined,
  );
  return { ...scenario, fighters };
}

/** The party is the first side. A player who holds a foe keeps that seat only if the foe returns. */
const inParty = (table: Table, fighter: { side: string }): boolean =>
  fighter.side === partySide(table);

/**
 * Adds those of the party whom a scenario does not describe afresh, and the `newcomers` whose names
 * are free, and lists the party first.
 */
function withParty(table: Table, data: unknown): { scenario: Scenario; newcomers: Sheet[] } {
  const given = parseShape(outline, data);
  const described = given.fighters.flatMap((entry) =>
    entry.count === 1
      ? [entry.name]
      : range(1, entry.count).map((number) => `${entry.name} ${number}`),
  );
  const { sheets, weapons, abilities } = partyNow(table);
  const brought = sheets.filter((sheet) => matchName(sheet.name, described) === undefined);
  const newcomers: Sheet[] = [];
  for (const { submission, admitted } of table.seating.players) {
    if (submission === null || !admitted) continue;
    const taken = [...described, ...brought.map((sheet) => sheet.name)];
    if (matchName(submission.name, taken) !== undefined) continue;
    newcomers.push(submission);
    brought.push({ ...submission, side: partySide(table) ?? submission.side });
  }
  const carried = new Set(
    brought.flatMap((sheet: Sheet & { carries?: readonly string[] }) => [
      ...sheet.weapons,
      ...(sheet.carries ?? []),
    ]),
  );
  const tables = Object.entries(weapons).filter(
    ([weapon]) =>
      carried.has(weapon) && matchName(weapon, Object.keys(given.weapons)) === undefined,
  );
  const scenario = table.match.ruleset.schema.parse({
    ...given,
    ...withAbilities(given, abilities),
    weapons: { ...Object.fromEntries(tables), ...given.weapons },
    fighters: [...given.fighters, ...brought],
  });
  const fighters = scenario.fighters.toSorted(
    (a, b) => Number(inParty(table, b)) - Number(inParty(table, a)),
  );
  return { scenario: { ...scenario, fighters }, newcomers };
}

/** The party's abilities come along, unless the next scenario defines them afresh. */
function withAbilities(given: z.output<typeof outline>, abilities: Abilities = {}): object {
  const own = Object.keys(given.abilities ?? {});
  const kept = Object.entries(abilities).filter(([name]) => matchName(name, own) === undefined);
  return kept.length === 0
    ? {}
    : { abilities: { ...Object.fromEntries(kept), ...given.abilities } };
}

/** The party's sheets, with the newcomers, weapons and bots that the fight has brought. */
function partyNow(table: Table): { sheets: Sheet[]; weapons: Armory; abilities?: Abilities } {
  const { scenario, ruleset, position, steps } = table.match;
  let { weapons, abilities } = scenario;
  const sheets = new Map(scenario.fighters.map((sheet) => [foldName(sheet.name), sheet]));
  const enlist = (roster: { fighters: unknown; weapons?: unknown; abilities?: unknown }): void => {
    const added = ruleset.schema.parseNewcomers(roster, {
      ...scenario,
      weapons,
      abilities,
      fighters: [],
    });
    ({ weapons, abilities } = added);
    for (const sheet of added.fighters) sheets.set(foldName(sheet.name), sheet);
  };
  const edits = table.match.log(GM).flatMap(({ revision, undone }) => {
    const step = steps[revision - 1];
    return !undone && step?.kind === 'edit' ? editsIn(step.edit) : [];
  });
  for (const edit of edits) {
    if (edit.kind === 'add') {
      enlist(withDiceAsStored(ruleset.schema, { ...edit, fighters: edit.fighters }));
    }
    const sheet = sheets.get(foldName(String(edit.fighter)));
    const change = (changes: object): void => enlist({ fighters: [{ ...sheet, ...changes }] });
    if (sheet === undefined) continue;
    if (edit.kind === 'rename') change({ name: edit.name });
    if (edit.kind === 'hp' && edit.maxHp)
      change({ hp: edit.maxHp, maxHp: undefined, hpDice: undefined });
    if (edit.kind !== 'weapons') continue;
    // A simple monster that is given weapons loses its damage dice.
    const kept = Object.entries(sheet).filter(([key]) => key !== 'damage' && key !== 'attacks');
    enlist({ fighters: [{ ...Object.fromEntries(kept), weapons: edit.weapons }] });
  }
  return {
    weapons,
    abilities,
    sheets: position.state.fighters.flatMap((fighter) => {
      const sheet = sheets.get(foldName(fighter.name));
      if (sheet === undefined || !inParty(table, fighter)) return [];
      return { ...sheet, hidden: fighter.hidden, bot: position.bots.get(fighter.name) };
    }),
  };
}

/** A member of the party starts rested, or as it ended; one who was down gets up with 1 HP. */
function mend(table: Table, sheet: Sheet, keepWounds: boolean): Sheet {
  const before = table.match.position.state.fighters.find((fighter) => fighter.name === sheet.name);
  if (before === undefined || !inParty(table, before)) return sheet;
  // A namesake is someone else if either of the two is hidden on another side.
  if (sheet.side !== before.side && (sheet.hidden || before.hidden)) return sheet;
  // HP is rolled once, and a member of the party keeps what it rolled.
  const { hpDice, ...rolled }: Sheet & { hpDice?: string } = sheet;
  const maxHp = hpDice === undefined ? (sheet.maxHp ?? sheet.hp) : before.maxHp;
  const hp = keepWounds ? Math.min(maxHp, Math.max(1, before.hp)) : maxHp;
  return { ...rolled, hp, maxHp: hp < maxHp ? maxHp : undefined };
}
