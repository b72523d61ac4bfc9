import '../builder/builder.css';
import './campaign.css';
import type { JSX } from 'preact';
import { BackupReminder } from '../backup/reminder.tsx';
import { Confirmation } from '../kit/confirmation.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { Opener } from '../kit/dialog-button.tsx';
import { Prompt } from '../kit/notices.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { type PageProps, useTitle } from '../shell/router.ts';
import { CampaignList } from './campaign-list.tsx';
import { addressOf, type CampaignProps, changeCampaign, checkUnchanged } from './changes.ts';
import { EncounterScreen } from './encounter-screen.tsx';
import { EncountersSection } from './encounters.tsx';
import { EveningScreen } from './evening-screen.tsx';
import { addressOfFight } from './fights.ts';
import { HistoryScreen, PastReplay } from './history-screen.tsx';
import { LibraryOffer } from './library-offer.tsx';
import { PartySection } from './party.tsx';
import { RulebookOffer } from './rulebook.tsx';
import { RulesScreen } from './rules-screen.tsx';
import { campaignStore, opened } from './saved-campaigns.ts';
import { UndoButtons } from './undo-buttons.tsx';
import { Whereabouts } from './whereabouts.tsx';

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
  const saved = campaignStore.items.value.get(id);
  if (saved) return <Screens key={id} campaign={opened(saved)} path={path} />;
  const list = (
    <a class="button primary" href="#/campaign">
      Your campaigns
    </a>
  );
  return (
    <DeadEnd title="No such campaign" action={list}>
      A campaign comes to another browser by a backup or, once shared, by its game master’s link.
    </DeadEnd>
  );
}

function Screens({ campaign, path }: CampaignProps & { path: string[] }): JSX.Element {
  const [screen, name] = path;
  const shown = SCREENS.find((one) => one.path[0] === screen) ?? PLAY;
  const encounter = campaign.encounters.find((one) => screen === 'encounter' && one.name === name);
  const past = screen === 'history' ? campaign.history[Number(name) - 1] : undefined;
  useTitle(campaign.name);
  if (past?.record)
    return <PastReplay key={name} record={past.record} back={addressOf(campaign, 'history')} />;
  return (
    <div class="page campaign" data-ruleset={campaign.ruleset}>
      <div class="campaign-head">
        <h1>{campaign.name}</h1>
        <UndoButtons campaign={campaign} />
      </div>
      <Tabs
        label="Campaign"
        current={addressOf(campaign, ...shown.path)}
        tabs={SCREENS.map(({ path, label }) => ({ href: addressOf(campaign, ...path), label }))}
      />
      <StorageNotices of={[campaignStore]} />
      <BackupReminder />
      {campaign.copy && campaign.table !== null && (
        <Whereabouts campaign={campaign} table={campaign.table} />
      )}
      <CurrentFight key={campaign.current?.fight} campaign={campaign} />
      <RulebookOffer campaign={campaign} all={screen === 'rules'} />
      <LibraryOffer campaign={campaign} again={screen === 'rules'} />
      {encounter ? (
        <EncounterScreen campaign={campaign} encounter={encounter} />
      ) : (
        <shown.Screen campaign={campaign} />
      )}
    </div>
  );
}

function CurrentFight({ campaign }: CampaignProps): JSX.Element | null {
  const { current } = campaign;
  if (current === null) return null;
  const drop = (): Promise<boolean> =>
    changeCampaign(campaign, (now) => {
      checkUnchanged('The fight', current, now.current);
      return { kind: 'drop' };
    });
  return (
    <Prompt text={`The party is in a fight: ${current.encounter}. Its sheets wait for the result.`}>
      <Opener kind="quiet" label="Don’t count it">
        {(close) => (
          <Confirmation
            title="Leave this fight out?"
            verb="Leave it out"
            onConfirm={drop}
            onClose={close}
          >
            The party stays as it was before the fight, which is left out of the history.
          </Confirmation>
        )}
      </Opener>
      <a class="button primary" href={addressOfFight(campaign)}>
        Go to the fight
      </a>
    </Prompt>
  );
}
