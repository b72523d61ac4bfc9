import * as z from 'zod';
import type { Campaign } from '../../campaign/campaign.ts';
import { CampaignLog } from '../../campaign/log.ts';
import { InputError } from '../../core/errors.ts';
import { parsedBy, parseShape } from '../../core/shapes.ts';
import { Store } from '../browser/store.ts';
import { upgradeCampaign, upgradeLog } from '../migrations/campaigns.ts';

const idsByName = z.record(z.string(), z.string());

const savedShape = z.object({
  log: z.unknown().transform(parsedBy(CampaignLog.parse)),
  /** The shared table at which its players have their seats. */
  table: z.string().nullable(),
  /** Whether it lives at that table, so that this is only a copy. */
  copy: z.boolean(),
  /** Set once the game master has turned down the newer built-in abilities. */
  keepsFormer: z.boolean().optional(),
  /** The rulebook in this browser that its rules are a copy of. */
  rulebook: z
    .object({
      id: z.string(),
      /** What that said when it was last looked at. */
      seen: z.record(z.string(), z.unknown()),
      /** What that calls each weapon and ability for good, whatever it is renamed. */
      ids: z
        .object({ weapons: idsByName, abilities: idsByName, attributes: idsByName.optional() })
        .optional(),
    })
    .optional(),
});

export type SavedCampaign = z.output<typeof savedShape>;

/** A campaign as it stands, with what this browser keeps of it. */
export type OpenCampaign = Campaign & SavedCampaign;

/** Each under its own `id`. */
export const campaignStore = new Store<SavedCampaign>('campaign', {
  version: 4,
  parse(data, _id, version) {
    const saved = parseShape(savedShape, upgradeCampaign(data));
    return { ...saved, log: upgradeLog(saved.log, version) };
  },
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
