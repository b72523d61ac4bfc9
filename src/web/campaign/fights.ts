/** Starts a campaign's fights, on this screen or at its table, and takes their results. */
import type { Encounter } from '../../campaign/campaign.ts';
import { encounterNamed, fightOf } from '../../campaign/play.ts';
import { resultOf } from '../../campaign/result.ts';
import type { NewStep } from '../../campaign/steps.ts';
import { secureRandom } from '../../core/random.ts';
import { Match } from '../../match/match.ts';
import { makeRecord, readRecord } from '../../match/record.ts';
import type { TableView } from '../../protocol/table-view.ts';
import { builtIn, rulesets } from '../../rulesets/index.ts';
import { newId } from '../browser/ids.ts';
import { addressOf as tableAddress } from '../share/passes.ts';
import { navigate } from '../shell/router.ts';
import { SavedFight } from '../table/local/saved-fights.ts';
import { keep } from '../table/local/start.ts';
import { addressOf, changeCampaign, checkUnchanged } from './changes.ts';
import { campaignStore, type OpenCampaign, opened } from './saved-campaigns.ts';
import { callTable, refreshCopy, share, takeHome } from './sharing.ts';

export const addressOfFight = ({ copy, table, current }: OpenCampaign): string =>
  copy && table !== null ? tableAddress({ table, role: 'gm' }) : `#/fight/${current?.fight}`;

function matchOf(campaign: OpenCampaign, { name }: Encounter): Match {
  const ruleset = builtIn(campaign.ruleset);
  const scenario = fightOf(ruleset, campaign, encounterNamed(campaign, name));
  return new Match(ruleset, scenario, { random: secureRandom(crypto), steps: [], budgeted: 'all' });
}

const startOf = ({ name }: Encounter, fight: string): NewStep => ({
  kind: 'start',
  encounter: name,
  fight,
});

export async function startOnScreen(campaign: OpenCampaign, encounter: Encounter): Promise<void> {
  if (campaign.copy) await takeHome(campaign);
  const before = opened(campaignStore.get(campaign.id));
  const [match, fight] = [matchOf(before, encounter), newId()];
  await changeCampaign(campaign, (now) => {
    checkUnchanged('The party', before.party, now.party);
    return startOf(encounter, fight);
  });
  navigate(`#/fight/${keep(match, fight)}`);
}

export async function startAtTable(campaign: OpenCampaign, encounter: Encounter): Promise<void> {
  const { copy, table, log } = campaign;
  if (copy && table !== null) {
    const { fightNumber } = await callTable<TableView>(table, '');
    await callTable(table, '/fights', {
      fightNumber,
      encounter: encounter.name,
      stored: true,
      carry: {},
    });
    await refreshCopy(table);
    return navigate(addressOfFight(campaign));
  }
  const started = log.with(startOf(encounter, newId()), Date.now());
  navigate((await share(campaign, started, makeRecord(matchOf(campaign, encounter)))).invitation);
}

/** Takes a finished fight of this browser's into its campaign, and goes there. */
export async function takeResult(
  campaign: OpenCampaign,
  fight: string,
  match: Match,
  dead: readonly string[],
): Promise<void> {
  const record = JSON.stringify(makeRecord(match));
  const stored = await changeCampaign(campaign, (now) => {
    checkUnchanged('The party’s fight', fight, now.current?.fight);
    return resultOf(now, match, { at: Date.now(), record, idFor: newId, dead });
  });
  navigate(addressOf(campaign), { replace: true });
  // The history has its record now.
  if (stored) new SavedFight(fight).remove();
}

/** An undo or a redo. A fight that the party is put back into is brought out of the history. */
export async function returnTo(campaign: OpenCampaign, to: number): Promise<void> {
  const { log, copy, history, current: left } = campaign;
  await changeCampaign(campaign, (now) => {
    checkUnchanged('The campaign', log.revision, now.log.revision);
    return { kind: 'undo', to };
  });
  if (copy) return;
  const now = opened(campaignStore.get(campaign.id));
  const record = history[now.history.length]?.record;
  if (now.current && record)
    keep(readRecord(record, rulesets, secureRandom(crypto)), `${now.current.fight}`);
  if (left && now.history.length > history.length) new SavedFight(`${left.fight}`).remove();
}
