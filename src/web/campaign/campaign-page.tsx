import '../builder/builder.css';
import './campaign.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BackupReminder } from '../backup/reminder.tsx';
import { Button } from '../kit/button.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { type PageProps, useTitle } from '../shell/router.ts';
import { CampaignList } from './campaign-list.tsx';
import { addressOf, type CampaignProps, changeCampaign } from './changes.ts';
import { EncounterScreen } from './encounter-screen.tsx';
import { EncountersSection } from './encounters.tsx';
import { EveningScreen } from './evening-screen.tsx';
import { HistoryScreen } from './history-screen.tsx';
import { PartySection } from './party.tsx';
import { RulebookOffer } from './rulebook.tsx';
import { RulesScreen } from './rules-screen.tsx';
import { campaignStore } from './saved-campaigns.ts';
import { addressOfVenue, showSheets } from './venues.ts';

const PlayScreen = ({ campaign }: CampaignProps): JSX.Element => (
  <div class="campaign-play">
    <PartySection campaign={campaign} />
    <EncountersSection campaign={campaign} />
  </div>
);

const PLAY = { path: [], label: 'Play', Screen: PlayScreen };
const SCREENS = [
  PLAY,
  { path: ['evening'], label: 'Evening', Screen: EveningScreen },
  { path: ['history'], label: 'History', Screen: HistoryScreen },
  { path: ['rules'], label: 'Rules', Screen: RulesScreen },
];

/** `#/campaign` lists them; `#/campaign/ID/SCREEN` and `#/campaign/ID/encounter/NAME` open one. */
export function CampaignPage({ route }: PageProps): JSX.Element {
  const [id, ...path] = route.path;
  if (id === undefined) return <CampaignList />;
  const campaign = campaignStore.items.value.get(id);
  if (campaign) return <OpenCampaign key={id} campaign={campaign} path={path} />;
  const list = (
    <a class="button primary" href="#/campaign">
      Your campaigns
    </a>
  );
  return (
    <DeadEnd title="No such campaign" action={list}>
      A campaign stays in the browser where it began. A backup takes it to another.
    </DeadEnd>
  );
}

function OpenCampaign({ campaign, path }: CampaignProps & { path: string[] }): JSX.Element {
  const [screen, name] = path;
  const shown = SCREENS.find((one) => one.path[0] === screen) ?? PLAY;
  const encounter = campaign.encounters.find((one) => one.name === name);
  const between = campaign.current === null;
  useTitle(campaign.name);
  useEffect(() => {
    if (between) void showSheets(campaign, ({ status }) => status !== 'dead');
  }, [between, JSON.stringify(campaign.party)]);
  return (
    <div class="page campaign" data-ruleset={campaign.ruleset}>
      <h1>{campaign.name}</h1>
      <Tabs
        label="Campaign"
        current={addressOf(campaign, ...shown.path)}
        tabs={SCREENS.map(({ path, label }) => ({ href: addressOf(campaign, ...path), label }))}
      />
      <StorageNotices of={[campaignStore]} />
      <BackupReminder />
      <CurrentFight campaign={campaign} />
      <RulebookOffer campaign={campaign} all={screen === 'rules'} />
      {encounter ? (
        <EncounterScreen campaign={campaign} encounter={encounter} />
      ) : (
        <shown.Screen campaign={campaign} />
      )}
    </div>
  );
}

function CurrentFight({ campaign }: CampaignProps): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const { current } = campaign;
  if (current === null) return null;
  const drop = async (): Promise<void> => {
    setAsking(false);
    await attempt(() => changeCampaign(campaign, () => ({ current: null })));
  };
  return (
    <Notice>
      <div class="row apart">
        <span>The party is in a fight: {current.encounter}. Its sheets wait for the result.</span>
        <div class="row">
          <Button kind="quiet" onClick={() => setAsking(true)}>
            Don’t count it
          </Button>
          <a class="button primary" href={addressOfVenue(current.venue)}>
            Go to the fight
          </a>
        </div>
      </div>
      {asking && (
        <Dialog title="Leave this fight out?" onClose={() => setAsking(false)}>
          <p>The party stays as it was before the fight, which is left out of the history.</p>
          <div class="dialog-actions">
            <Button kind="danger" onClick={drop}>
              Leave it out
            </Button>
          </div>
        </Dialog>
      )}
    </Notice>
  );
}
