import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';

/** The start of a list, so that a long one opens as fast as a short one, and a button that shows more. */
export function usePaged<Item>(
  items: readonly Item[],
  atFirst: number,
): [Item[], JSX.Element | null] {
  const [most, setMost] = useState(atFirst);
  const more = (
    <Button kind="quiet" onClick={() => setMost(2 * most)}>
      Show more of the {items.length.toLocaleString('en-US')}
    </Button>
  );
  return [items.slice(0, most), items.length > most ? more : null];
}
