import type { Campaign } from '../../campaign/campaign.ts';
import { CampaignLog } from '../../campaign/log.ts';
import { InputError } from '../../core/errors.ts';
import { Store } from '../browser/store.ts';
import { campaignFormat, type SavedCampaign } from './campaign-format.ts';

/** A campaign as it stands, with what this browser keeps of it. */
export type OpenCampaign = Campaign & SavedCampaign;

/** Each under its own `id`. */
export const campaignStore = new Store<SavedCampaign>('campaign', {
  ...campaignFormat,
  titleOf: ({ log }) => log.campaign.name,
  precious: true,
});

export function opened(saved: SavedCampaign | undefined): OpenCampaign {
  if (saved === undefined) throw new InputError('This campaign has been deleted.');
  return { ...saved.log.campaign, ...saved };
}

export const allCampaigns = (): OpenCampaign[] =>
  [...campaignStore.items.value.values()].map(opened);

/** `change` gets the campaign as it is stored now. False if the browser would not store the result. */
export const updateSaved = (
  id: string,
  change: (now: OpenCampaign) => Partial<SavedCampaign>,
): Promise<boolean> =>
  campaignStore.update(id, (before) => {
    const now = opened(before);
    const { log, table, copy, keepsFormer, rulebook } = { ...now, ...change(now) };
    return { log, table, copy, keepsFormer, rulebook };
  });

/** A campaign of its own that starts where another stands, with no share in its table or its fight. */
export const setApart = (
  { log, rulebook }: SavedCampaign,
  name: string,
  id: string,
): SavedCampaign => ({
  log: new CampaignLog({ ...log.campaign, id, name, current: null, shared: false }),
  table: null,
  copy: false,
  rulebook,
});
