import * as z from 'zod';
import { withFormerLibrary } from '../../campaign/former-library.ts';
import type { CampaignLog } from '../../campaign/log.ts';

const oldCampaign = z.looseObject({
  version: z.int(),
  ruleset: z.string(),
  party: z.array(z.looseObject({})),
  current: z
    .object({
      encounter: z.string(),
      venue: z.union([z.object({ fight: z.string() }), z.object({ fightNumber: z.int() })]),
    })
    .nullable(),
  table: z.string().nullable(),
  rulebook: z.unknown().optional(),
});

/**
 * Versions 1 and 2 were a campaign as it stood, which is now the start of a log. One that was in a
 * fight at its table belongs there, and moves in when that table is next reached.
 */
export function upgradeCampaign(data: unknown): unknown {
  const old = oldCampaign.safeParse(data).data;
  if (old === undefined) return data;
  const { version, current, table, rulebook = { id: old.ruleset, seen: {} }, ...rest } = old;
  const fight =
    current && ('fight' in current.venue ? current.venue.fight : current.venue.fightNumber);
  const party = old.party.map((one, place) => ({ id: `character ${place + 1}`, ...one }));
  const start = { ...rest, party, current: current && { encounter: current.encounter, fight } };
  return { log: { start, steps: [] }, table, copy: typeof fight === 'number', rulebook };
}

/** Up to version 3, the library's Potion and Morale were others. */
export const upgradeLog = (log: CampaignLog, version: number): CampaignLog =>
  version <= 3 ? withFormerLibrary(log) : log;
