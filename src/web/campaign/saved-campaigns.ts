import { CAMPAIGN_VERSION, type Campaign, parseCampaign } from '../../campaign/campaign.ts';
import { Store } from '../browser/store.ts';

/** Each under its own `id`. */
export const campaignStore = new Store<Campaign>('campaign', {
  version: CAMPAIGN_VERSION,
  parse: parseCampaign,
  titleOf: ({ name }) => name,
  precious: true,
});
