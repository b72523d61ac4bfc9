/** A campaign as a browser stores it, and as a backup holds it. */
import * as z from 'zod';
import { CampaignLog } from '../../campaign/log.ts';
import { parsedBy, parseShape } from '../../core/shapes.ts';
import type { Format } from '../browser/storage.ts';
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

export const campaignFormat: Format<SavedCampaign> = {
  version: 4,
  parse(data, _id, version) {
    const saved = parseShape(savedShape, upgradeCampaign(data));
    return { ...saved, log: upgradeLog(saved.log, version) };
  },
};
