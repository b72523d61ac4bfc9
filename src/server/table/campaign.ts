/** A table's campaign: its steps, its results, and its coming and going. */
import type * as z from 'zod';
import {
  type Campaign,
  type Character,
  type CharacterRules,
  characterRulesIn,
  PARTY,
} from '../../campaign/campaign.ts';
import type { CampaignLog } from '../../campaign/log.ts';
import { without } from '../../campaign/party.ts';
import { newIn, resultOf } from '../../campaign/result.ts';
import { defining, type NewStep } from '../../campaign/steps.ts';
import { workedOut } from '../../campaign/working-out.ts';
import { refuse, within } from '../../core/errors.ts';
import { foldName, matchName } from '../../core/names.ts';
import type { Sheet } from '../../core/scenario.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import type { Match } from '../../match/match.ts';
import { partySide } from '../../match/party.ts';
import type * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { checkCampaignRoom } from '../memory.ts';
import { drawId } from '../tokens.ts';
import { seatCharacters, seatNextFight } from './next-seating.ts';
import { checkFresh, checkHere } from './play.ts';
import { seatOf, type Table } from './table.ts';

export const rulesIn = (
  match: Match,
): Pick<Campaign, 'ruleset' | 'side' | 'options' | 'houseRules'> & CharacterRules => ({
  ruleset: match.ruleset.id,
  side: partySide(match) ?? PARTY,
  options: { ...Object(match.scenario.options) },
  houseRules: [...(match.scenario.houseRules ?? [])],
  ...characterRulesIn(match.scenario),
});

/** The campaign of a table that began as one fight. That fight's result gives it its party. */
export const campaignAround = (id: string, fight: number, match: Match): Campaign => ({
  ...rulesIn(match),
  ...newIn(match.scenario, { weapons: match.ruleset.schema.starterWeapons }),
  id,
  name: '',
  party: [],
  encounters: [],
  evening: [],
  history: [],
  current: { encounter: `Fight ${fight}`, fight },
  shared: true,
});

/** Lets `work` change a table in several steps, and keeps them only if none is refused. */
export function atOnce(table: Table, work: (draft: Table) => void): void {
  const draft = { ...table };
  work(draft);
  Object.assign(table, draft);
}

export function take(table: Table, step: NewStep): void {
  checkHere(table);
  checkCampaignRoom(table.log);
  table.log = table.log.with(step, Date.now());
}

/** Takes a step that the game master has written. */
export function takeChosen(table: Table, { revision, step }: z.output<typeof commands.step>): void {
  if (revision !== table.log.revision) {
    throw new Refusal('stale', 'The campaign has moved on since then. Look at it again first.');
  }
  takeWorkedOut(table, step);
}

export const takeWorkedOut = (table: Table, step: NewStep): void =>
  take(
    table,
    within(['step'], () => workedOut(table.match.ruleset, table.log.campaign, step)),
  );

/** Takes the fight into the campaign as it stands, unless that is done already. */
export function takeResult(table: Table, dead: readonly string[] = []): void {
  const { log, match, fightNumber } = table;
  if (log.campaign.current === null) {
    const taken = log.campaign.history.at(-1)?.dead ?? [];
    if (dead.every((name) => matchName(name, taken))) return;
    throw new Refusal('stale', 'This fight’s result has been taken already, with other dead.');
  }
  atOnce(table, (draft) => {
    seatCharacters(draft, drawId);
    const idFor = (fighter: string): string => seatOf(draft, fighter).character ?? drawId();
    take(draft, resultOf(log.campaign, match, { at: Date.now(), fightNumber, idFor, dead }));
  });
}

export function checkOver({ match, log }: Table): void {
  if (match.result !== null || log.campaign.current === null) return;
  throw new Refusal('stale', 'The fight is not over. Finish it, or end it first.');
}

/** A sheet with no id is the character of that name, unless its player would learn of a secret. */
export function identified(
  party: readonly Character[],
  sheets: readonly Sheet[],
  side: string,
): Sheet[] {
  const unclaimed = party.filter(({ id }) => !sheets.some((sheet) => sheet.id === id));
  return sheets.map((sheet) => {
    if (sheet.id !== undefined || sheet.side !== side) return sheet;
    const namesake = unclaimed.find(
      ({ name, hidden = false }) =>
        foldName(name) === foldName(sheet.name) && hidden === sheet.hidden,
    );
    return namesake ? { ...sheet, id: namesake.id } : sheet;
  });
}

/** Replaces the party, for a program that keeps the sheets itself. */
export function replaceParty(table: Table, command: z.output<typeof commands.sheets>): void {
  checkFresh(table, command);
  atOnce(table, (draft) => {
    if (draft.match.result !== null) takeResult(draft);
    const campaign = defining(draft.log.campaign, command);
    const { side, weapons, abilities } = campaign;
    const sheets = checkNewcomers(draft.match.ruleset, campaign, command.fighters);
    const party = identified(
      campaign.party,
      sheets.map((sheet) => ({ ...sheet, side })),
      side,
    ).map((sheet) => ({
      ...without(sheet, ['side']),
      id: sheet.id ?? drawId(),
      journal: campaign.party.find(({ id }) => id === sheet.id)?.journal,
    }));
    take(draft, { kind: 'set', party, weapons, abilities });
  });
}

/** A campaign comes from a browser, with the fight that it is in, to where its players are seated. */
export function moveIn(table: Table, arriving: CampaignLog, brought?: Match): void {
  const match = brought ?? table.match;
  const { ruleset, current } = arriving.campaign;
  if (table.log.revision > 0 && !arriving.continues(table.log)) {
    throw new Refusal('stale', 'This table’s campaign has gone on in another way since then.');
  }
  if (ruleset !== match.ruleset.id) {
    refuse(['campaign'], `This campaign plays ${ruleset}, and its fight ${match.ruleset.id}.`);
  }
  if (typeof current?.fight === 'string' && !brought) {
    refuse(['record'], `The party is in a fight, ${current.encounter}. Send its record too.`);
  }
  // A table that was restored from a backup may never have had the fight that the party is in.
  const isLost = !brought && Number(current?.fight) > table.fightNumber;
  atOnce(table, (draft) => {
    if (match !== table.match) seatNextFight(draft, match, false);
    const fight = draft.fightNumber;
    draft.log = arriving.with(
      { kind: 'move', shared: true, fight: isLost ? undefined : fight },
      Date.now(),
    );
    if (current === null && brought) {
      take(draft, { kind: 'start', encounter: `Fight ${fight}`, fight });
    }
  });
}

/** The table keeps its seats and its fights, and takes no step until the campaign comes back. */
export function moveOut(table: Table): void {
  if (!table.log.campaign.shared) return;
  table.log = table.log.with({ kind: 'move', shared: false, fight: table.fightNumber }, Date.now());
}
