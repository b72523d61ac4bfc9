/** Takes a campaign's fights to this screen or to its shared table, and their results back. */
import type { Campaign, Character, Encounter, Venue } from '../../campaign/campaign.ts';
import { afterFight, entryOf, fightOf } from '../../campaign/play.ts';
import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { Match } from '../../match/match.ts';
import { type FightRecord, parseRecord } from '../../match/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { TableView } from '../../protocol/table-view.ts';
import { builtIn, rulesets } from '../../rulesets/index.ts';
import { call, tablePath } from '../share/api.ts';
import { createTable } from '../share/new-table.ts';
import { readPass, addressOf as tableAddress } from '../share/passes.ts';
import { navigate } from '../shell/router.ts';
import { SavedFight } from '../table/local/saved-fights.ts';
import { keep } from '../table/local/start.ts';
import { addressOf, changeCampaign, newId } from './changes.ts';

export const addressOfVenue = (venue: Venue): string =>
  'fight' in venue ? `#/fight/${venue.fight}` : tableAddress({ table: venue.table, role: 'gm' });

export const isAt = ({ current }: Campaign, venue: Venue): boolean =>
  current !== null &&
  ('fight' in venue
    ? 'fight' in current.venue && current.venue.fight === venue.fight
    : 'table' in current.venue &&
      current.venue.table === venue.table &&
      current.venue.fightNumber === venue.fightNumber);

export const playAt = (campaign: Campaign, encounter: string, venue: Venue): Promise<boolean> =>
  changeCampaign(campaign, () => ({
    current: { encounter, venue },
    ...('table' in venue && { table: venue.table }),
  }));

export async function startOnScreen(campaign: Campaign, encounter: Encounter): Promise<void> {
  const ruleset = builtIn(campaign.ruleset);
  const scenario = fightOf(ruleset, campaign, encounter);
  const match = new Match(ruleset, scenario, {
    random: secureRandom(crypto),
    steps: [],
    budgeted: 'all',
  });
  const venue = { fight: keep(match) };
  await playAt(campaign, encounter.name, venue);
  navigate(addressOfVenue(venue));
}

/** Null if the campaign has no table, or this browser or the server no longer has it. */
async function callTable(
  { table }: Campaign,
  route = '',
  body?: object,
): Promise<TableView | null> {
  const pass = table === null ? null : readPass({ table, role: 'gm' });
  if (table === null || pass?.status !== 'read') return null;
  try {
    return await call(tablePath(table) + route, { token: pass.value.token, body });
  } catch (error) {
    if (error instanceof Refusal && ['not-found', 'unauthorized'].includes(error.code)) return null;
    throw error;
  }
}

/** The campaign's own table goes on to the fight, so that its players keep their seats. */
export async function startAtTable(campaign: Campaign, encounter: Encounter): Promise<void> {
  const scenario = fightOf(builtIn(campaign.ruleset), campaign, encounter);
  const last = await callTable(campaign);
  const body = { fightNumber: last?.fightNumber, scenario, stored: true, carry: { replace: true } };
  const next = last && (await callTable(campaign, '/fights', body));
  if (next && campaign.table !== null) {
    const venue = { table: campaign.table, fightNumber: next.fightNumber };
    await playAt(campaign, encounter.name, venue);
    void showSheets(campaign, ({ status }) => status === 'away');
    return navigate(addressOfVenue(venue));
  }
  const { id, invitation } = await createTable({ scenario, stored: true }, campaign.name);
  await playAt(campaign, encounter.name, { table: id, fightNumber: 1 });
  navigate(invitation);
}

/** Lets the players at the campaign's table see their sheets. */
export async function showSheets(
  campaign: Campaign,
  shown: (character: Character) => boolean,
): Promise<void> {
  const { party, weapons, abilities } = campaign;
  const fighters = party.filter(shown).map(entryOf);
  try {
    await callTable(campaign, '/sheets', { fighters, weapons, abilities });
  } catch (error) {
    // A game master may prepare with the server off. The next visit sends them again.
    if (!(error instanceof InputError)) throw error;
  }
}

/** Takes a finished fight into the campaign, and goes there. */
export async function takeResult(
  campaign: Campaign,
  venue: Venue,
  record: FightRecord,
): Promise<void> {
  const match = parseRecord(record, rulesets, secureRandom(crypto));
  const stored = await changeCampaign(campaign, (now) =>
    isAt(now, venue) ? afterFight(now, match, { now: Date.now(), newId }) : {},
  );
  navigate(addressOf(campaign), { replace: true });
  // The history has its record now.
  if (stored && 'fight' in venue) new SavedFight(venue.fight).remove();
}
