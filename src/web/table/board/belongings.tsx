import type { JSX } from 'preact';
import { itemsInWords, poolInWords } from '../../../core/character-words.ts';
import type { SeenFighter } from '../../../core/ruleset.ts';

/** A card has room for no more. The fighter's sheet lists them all. */
const MOST_ITEMS = 6;

/** A fighter's pools, each filled as far as it is full, and its items. */
export function Belongings({ fighter }: { fighter: SeenFighter }): JSX.Element {
  const items = itemsInWords(fighter.items);
  return (
    <>
      {fighter.pools?.map((pool) => (
        <span
          key={pool.name}
          class="chip pool"
          style={{ '--left': `${(100 * pool.now) / pool.max}%` }}
        >
          {poolInWords(pool)}
        </span>
      ))}
      {items.slice(0, MOST_ITEMS).map((item) => (
        <span key={item} class="chip item">
          {item}
        </span>
      ))}
      {items.length > MOST_ITEMS && <span class="chip item">{items.length - MOST_ITEMS} more</span>}
    </>
  );
}
