import type { Campaign } from '../../campaign/campaign.ts';
import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { campaignStore } from './saved-campaigns.ts';

export interface CampaignProps {
  readonly campaign: Campaign;
}

export const newId = (): string =>
  Date.now().toString(36) +
  secureRandom(crypto)
    .below(36 ** 6)
    .toString(36);

export const addressOf = ({ id }: Campaign, ...path: string[]): string =>
  `#/campaign/${[id, ...path].map(encodeURIComponent).join('/')}`;

/** `change` gets the campaign as it is stored now. False if the browser would not store the result. */
export const changeCampaign = (
  { id }: Campaign,
  change: (campaign: Campaign) => Partial<Campaign>,
): Promise<boolean> =>
  campaignStore.update(id, (before) => {
    if (before === undefined) throw new InputError('This campaign has been deleted.');
    return { ...before, ...change(before) };
  });
