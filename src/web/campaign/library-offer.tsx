import type { JSX } from 'preact';
import { newerBuiltIn } from '../../campaign/former-library.ts';
import type { Abilities } from '../../core/ability.ts';
import { matchName } from '../../core/names.ts';
import { AbilityList } from '../kit/ability.tsx';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { contentsAtTable } from '../rulebook/contents.ts';
import { bookOf, type CampaignProps, changeCampaign } from './changes.ts';
import { type OpenCampaign, updateSaved } from './saved-campaigns.ts';

/** An ability that its rulebook defines is the rulebook's to offer. */
function offeredTo(campaign: OpenCampaign): Abilities {
  const newer = Object.entries(newerBuiltIn(campaign));
  const own = newer.length > 0 ? Object.keys(contentsAtTable(bookOf(campaign)).abilities) : [];
  return Object.fromEntries(newer.filter(([name]) => !matchName(name, own)));
}

/** Offers today's Potion and Morale. Once they are turned down, they are shown only `again`. */
export function LibraryOffer(props: CampaignProps & { again: boolean }): JSX.Element | null {
  const { campaign, again } = props;
  const isOffered = campaign.current === null && (again || !campaign.keepsFormer);
  const offered = isOffered ? Object.entries(offeredTo(campaign)) : [];
  if (offered.length === 0) return null;
  const take = (): Promise<boolean> =>
    changeCampaign(campaign, (now) => ({
      kind: 'set',
      abilities: { ...now.abilities, ...offeredTo(now) },
    }));
  const decline = (): Promise<boolean> => updateSaved(campaign.id, () => ({ keepsFormer: true }));
  return (
    <Notice>
      <div class="stack">
        <strong>Quillon’s own abilities have changed since this campaign took them:</strong>
        <AbilityList abilities={offered.map(([title, rules]) => ({ title, rules }))} />
        <div class="row">
          <Button onClick={() => attempt(take)}>Use the new ones</Button>
          {!again && (
            <Button kind="quiet" onClick={() => attempt(decline)}>
              Keep the old ones
            </Button>
          )}
        </div>
      </div>
    </Notice>
  );
}
