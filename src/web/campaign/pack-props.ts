import type { Character } from '../../campaign/campaign.ts';
import type { Pack } from '../../campaign/pack.ts';
import type { Wish } from '../../campaign/wishes.ts';
import type { Ruleset } from '../../core/ruleset.ts';

export interface PackProps {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly pack: Pack;
  /** Rejects if the wish is refused. */
  readonly grant: (wish: Wish) => Promise<void>;
}
