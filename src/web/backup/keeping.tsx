import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askToPersist } from '../browser/persistence.ts';

/** Asks the browser to keep what is stored. It has not agreed until it says so. */
export function usePersistence(): boolean {
  const [agreed, setAgreed] = useState(false);
  useEffect(() => void askToPersist().then(setAgreed), []);
  return agreed;
}

/** A line under what a person has made, which says how safe it is. */
export const Keeping = (): JSX.Element => (
  <p class="hint">
    This is stored in your browser, which {usePersistence() ? 'has' : 'has not'} agreed to keep it.{' '}
    <a href="#/backup">Back up or restore</a>
  </p>
);
