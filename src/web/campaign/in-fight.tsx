import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Encounter } from '../../campaign/campaign.ts';
import { waveOf } from '../../campaign/play.ts';
import type { FightRecord } from '../../match/record.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Opener } from '../kit/dialog-button.tsx';
import { attempt } from '../kit/notices.tsx';
import type { Shared } from '../share/new-table.ts';
import type { RemoteSession } from '../share/remote-session.ts';
import { navigate } from '../shell/router.ts';
import type { TableSession } from '../table/session.ts';
import { addressOf, type CampaignProps } from './changes.ts';
import { takeResult } from './fights.ts';
import { type Finish, ResultButton } from './result-button.tsx';
import { allCampaigns, type OpenCampaign } from './saved-campaigns.ts';
import { refreshCopy, share } from './sharing.ts';

export { refreshCopy };

/** What a campaign adds to the screen of its fight. */
export interface CampaignParts {
  readonly banner: JSX.Element | null;
  readonly afterwards: JSX.Element;
  /** Moves the campaign to a shared table along with its fight. */
  share?(record: FightRecord): Promise<Shared>;
}

const partsOf = (campaign: OpenCampaign, session: TableSession, finish: Finish): CampaignParts => ({
  banner: <Banner campaign={campaign} session={session} />,
  afterwards: <ResultButton campaign={campaign} session={session} finish={finish} />,
});

/** Null unless a campaign in this browser is in this fight. */
export function partsOnScreen(session: TableSession): CampaignParts | null {
  const campaign = allCampaigns().find(({ current }) => current?.fight === session.fightId);
  if (campaign === undefined) return null;
  const finish: Finish = (match, dead) => takeResult(campaign, session.fightId, match, dead);
  return {
    ...partsOf(campaign, session, finish),
    share: (record) => share(campaign, campaign.log, record),
  };
}

/** Null unless this browser knows the table's campaign. */
export function partsAtTable(session: RemoteSession): CampaignParts | null {
  const { fightNumber, campaign: seen } = session.table.value;
  const campaign = allCampaigns().find(({ table }) => table === session.id);
  if (campaign === undefined) return null;
  const finish: Finish = async ({ revision }, dead) => {
    await session.send('results', { fightNumber, revision, dead });
    await refreshCopy(session.id);
    navigate(addressOf(campaign), { replace: true });
  };
  if (campaign.copy && seen.name !== '' && seen.stage === 'fight')
    return partsOf(campaign, session, finish);
  const afterwards = (
    <a class="button primary" href={addressOf(campaign)}>
      Open the campaign
    </a>
  );
  return { banner: null, afterwards };
}

/** Players may see this screen, so an encounter is offered by its name alone. */
function Banner({ campaign, session }: CampaignProps & { session: TableSession }): JSX.Element {
  const send = async (encounter: Encounter, close: () => void): Promise<void> => {
    close();
    await attempt(() =>
      session.edit(waveOf(campaign, encounter, session.snapshot.peek().view.revision)),
    );
  };
  return (
    <div class="row apart">
      <a class="small" href={addressOf(campaign)}>
        {campaign.name}
      </a>
      <Opener kind="quiet" icon={UserPlus} label="Send in an encounter">
        {(close) => (
          <Dialog title="Send in an encounter" onClose={close}>
            {campaign.encounters
              .filter(({ foes }) => foes.length > 0)
              .map((encounter) => (
                <Button key={encounter.name} onClick={() => send(encounter, close)}>
                  {encounter.name}
                </Button>
              ))}
          </Dialog>
        )}
      </Opener>
    </div>
  );
}
