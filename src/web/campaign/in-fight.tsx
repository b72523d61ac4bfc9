import { ChevronsRight, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Encounter, Venue } from '../../campaign/campaign.ts';
import { waveOf } from '../../campaign/play.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import type { TableSession } from '../table/session.ts';
import { addressOf, type CampaignProps } from './changes.ts';
import { campaignStore } from './saved-campaigns.ts';
import { isAt, playAt, takeResult } from './venues.ts';

/** What a campaign adds to the screen of its fight. */
export interface CampaignParts {
  readonly banner: JSX.Element | null;
  readonly afterwards: JSX.Element;
  /** Follows a fight that has moved to a new shared table. */
  moved?(table: string): Promise<unknown>;
}

/** Null unless a campaign in this browser plays here. */
export function partsFor(session: TableSession, venue: Venue): CampaignParts | null {
  const all = [...campaignStore.items.value.values()];
  const campaign = all.find((one) => isAt(one, venue));
  if (campaign?.current) {
    const { encounter } = campaign.current;
    const finish = async (): Promise<void> => takeResult(campaign, venue, await session.record());
    return {
      banner: <Banner campaign={campaign} session={session} />,
      afterwards: (
        <Button kind="primary" icon={ChevronsRight} onClick={() => attempt(finish)}>
          Back to the campaign
        </Button>
      ),
      moved: (table) => playAt(campaign, encounter, { table, fightNumber: 1 }),
    };
  }
  const seated = all.find(({ table }) => 'table' in venue && table === venue.table);
  if (seated === undefined) return null;
  const afterwards = (
    <a class="button primary" href={addressOf(seated)}>
      Open the campaign
    </a>
  );
  return { banner: null, afterwards };
}

/** Players may see this screen, so an encounter is offered by its name alone. */
function Banner({ campaign, session }: CampaignProps & { session: TableSession }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const send = async (encounter: Encounter): Promise<void> => {
    setChoosing(false);
    await attempt(() => session.edit(waveOf(campaign, encounter)));
  };
  return (
    <div class="row apart">
      <a class="small" href={addressOf(campaign)}>
        {campaign.name}
      </a>
      <Button kind="quiet" icon={UserPlus} onClick={() => setChoosing(true)}>
        Send in an encounter
      </Button>
      {choosing && (
        <Dialog title="Send in an encounter" onClose={() => setChoosing(false)}>
          {campaign.encounters
            .filter(({ foes }) => foes.length > 0)
            .map((encounter) => (
              <Button key={encounter.name} onClick={() => send(encounter)}>
                {encounter.name}
              </Button>
            ))}
        </Dialog>
      )}
    </div>
  );
}
