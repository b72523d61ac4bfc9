import type * as z from 'zod';
import { characterRulesIn, isPresent } from '../../campaign/campaign.ts';
import { meet, parseOutline, sameFoes } from '../../campaign/meeting.ts';
import { without } from '../../campaign/party.ts';
import { encounterNamed, entryOf, fightOf, rulesOf } from '../../campaign/play.ts';
import { newIn } from '../../campaign/result.ts';
import { sheetsIn } from '../../campaign/sheets.ts';
import { defining } from '../../campaign/steps.ts';
import { readDocument } from '../../content/document.ts';
import { rulesetOf } from '../../content/scenario.ts';
import { InputError, refuse, within } from '../../core/errors.ts';
import { matchName } from '../../core/names.ts';
import { checkNew } from '../../core/new-input.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Scenario } from '../../core/scenario.ts';
import { Match } from '../../match/match.ts';
import type * as commands from '../../protocol/commands.ts';
import { drawId } from '../tokens.ts';
import {
  atOnce,
  checkOver,
  identified,
  rulesIn,
  take,
  takeResult,
  takeWorkedOut,
} from './campaign.ts';
import { seatNextFight } from './next-seating.ts';
import { checkFresh } from './play.ts';
import { changePlayer, SITS_OUT, type Table } from './table.ts';

const NO_CHARACTER_RULES = { stats: {}, pools: {}, classes: {}, baseline: {} };

type Command = z.output<typeof commands.nextFight>;

/**
 * Takes the result of a table's fight, gives any rest, and starts the next: an encounter of the
 * campaign, a scenario, or else the same foes again.
 */
export function startNextFight(table: Table, command: Command, rulesets: readonly Ruleset[]): void {
  const { scenario = null, encounter, keepWounds } = command;
  checkFresh(table, command);
  if (command.carry && keepWounds) throw new InputError('Give "carry" or "keepWounds", not both.');
  if (encounter !== undefined) {
    if (scenario !== null) throw new InputError('Give "encounter" or "scenario", not both.');
    checkOver(table);
  }
  const start = (data: unknown): void =>
    atOnce(table, (draft) => {
      const ruleset = encounter === undefined ? rulesetOf(data, rulesets) : table.match.ruleset;
      const rest = command.carry || keepWounds ? command.carry?.rest : 'full';
      takeResult(draft, command.dead);
      if (rest) takeWorkedOut(draft, { kind: 'rest', rest });
      begin(draft, ruleset, data, command);
    });
  if (typeof scenario === 'string') readDocument(scenario, 'scenario', start);
  else start(scenario ?? sameFoes(table.match, table.log.campaign.side));
}

function begin(table: Table, ruleset: Ruleset, data: unknown, command: Command): void {
  const last = table.match;
  const newcomers = ruleset === last.ruleset ? admitWaiting(table) : [];
  const { campaign } = table.log;
  const { encounter: name, scenario: given = null } = command;
  const encounter = name && within(['encounter'], () => encounterNamed(campaign, name));
  const scenario = encounter
    ? fightOf(ruleset, campaign, encounter)
    : ruleset === last.ruleset
      ? withParty(table, data, command.carry, newcomers)
      : inAnotherGame(table, ruleset.schema.parse(data));
  const match = new Match(ruleset, scenario, { random: last.random, steps: [], budgeted: 'all' });
  if ((encounter || given !== null) && !command.stored) {
    const { sheets: fighters, ...known } = sheetsIn(last);
    checkNew(ruleset, match.scenario, { ...last.scenario, ...known, fighters });
  }
  seatNextFight(table, match, !encounter && given === null);
  const { weapons, abilities } = table.log.campaign;
  const known = { weapons: { ...ruleset.schema.starterWeapons, ...weapons }, abilities };
  take(table, {
    kind: 'start',
    fight: table.fightNumber,
    encounter: encounter ? encounter.name : `Fight ${table.fightNumber}`,
    ...(!encounter && { rules: rulesIn(match), defines: newIn(match.scenario, known) }),
  });
}

/** The party meets a scenario, under the campaign's options and house rules unless that has its own. */
function withParty(
  table: Table,
  data: unknown,
  carry: Command['carry'],
  newcomers: readonly string[],
): Scenario {
  const { campaign } = table.log;
  const given = parseOutline(data);
  const members = campaign.party
    .filter((one) => isPresent(one) && (!carry?.replace || newcomers.includes(one.name)))
    .map((one) => entryOf(one));
  const { stats, pools, classes } = defining(campaign, characterRulesIn(given));
  const outline = {
    ...rulesOf(campaign),
    ...given,
    ...characterRulesIn({ stats, pools, classes }),
    party: carry?.party ?? given.party,
  };
  const scenario = meet(table.match.ruleset, { ...campaign, members }, outline);
  return { ...scenario, fighters: identified(campaign.party, scenario.fighters, campaign.side) };
}

/** No sheet can go from one game to another, so only the ids do, and with them the seats. */
function inAnotherGame(table: Table, scenario: Scenario): Scenario {
  const { name, ruleset, party } = table.log.campaign;
  if (name !== '') refuse(['ruleset'], `${name} is a campaign of ${ruleset}. Make another table.`);
  take(table, { kind: 'set', party: [], weapons: {}, abilities: {}, ...NO_CHARACTER_RULES });
  const side = scenario.party ?? scenario.fighters.find(({ hidden }) => !hidden)?.side ?? '';
  return { ...scenario, fighters: identified(party, scenario.fighters, side) };
}

/** Makes characters of the fighters that were let in after the end, and gives their names. */
function admitWaiting(table: Table): string[] {
  return table.seating.players.flatMap(({ id: player, submission, admitted }) => {
    const { party } = table.log.campaign;
    const names = party.map(({ name }) => name);
    if (submission === null || !admitted || matchName(submission.name, names)) return [];
    const { name, id: own } = submission;
    const id = own === undefined || party.some(({ id }) => id === own) ? drawId() : own;
    take(table, { kind: 'character', character: { ...without(submission, ['side']), id } });
    changePlayer(table, player, { submission: null });
    const seat = {
      fighter: name,
      arrival: SITS_OUT,
      character: id,
      player,
      open: null,
      standIn: false,
    };
    table.seating = { ...table.seating, seats: [...table.seating.seats, seat] };
    return name;
  });
}
