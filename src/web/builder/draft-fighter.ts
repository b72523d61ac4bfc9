import * as z from 'zod';
import { characterTraits } from '../../combat/characters/keys.ts';
import { listOf } from '../../core/shapes.ts';

/** A draft need not be playable: the ruleset judges it, and the keys that are its own. */
export const fighterShape = z.looseObject({
  name: z.string(),
  side: z.string(),
  count: z.number().optional(),
  class: characterTraits.class,
  stats: characterTraits.stats,
  rank: characterTraits.rank,
  /** Left out, they are those of its class or of the baseline. */
  weapons: listOf(z.string()).optional(),
  abilities: listOf(z.string()).optional(),
  items: characterTraits.items,
  hidden: z.boolean().default(false),
  bot: z.string().optional(),
});

export type DraftFighter = z.output<typeof fighterShape>;

export const parseDraftFighter = (data: unknown): DraftFighter => fighterShape.parse(data);
