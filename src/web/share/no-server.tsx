import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasServer } from './api.ts';

/** Whether a Quillon server is behind this page; null until that is known. */
export function useServer(): boolean | null {
  const [found, setFound] = useState<boolean | null>(null);
  useEffect(() => {
    void hasServer().then(setFound);
  }, []);
  return found;
}

/** For a page that came from a static host, or whose server has stopped. */
export const HowToGetAServer = (): JSX.Element => (
  <>
    <p>
      A shared table needs a Quillon server, and none answers at this address. Any computer with
      Node.js can be one:
    </p>
    <ol class="steps">
      <li>Save this fight’s record.</li>
      <li>
        Run <code>quillon</code> there, or <code>npm start</code> in a copy of the project.
      </li>
      <li>Go to the address that it prints, open the record, and press Share.</li>
    </ol>
  </>
);
