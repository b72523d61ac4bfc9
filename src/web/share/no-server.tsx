import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../kit/notices.tsx';
import { type Health, serverHealth } from './api.ts';

/** How the Quillon server behind this page is, if there is one; null until that is known. */
export function useServer(): Health | null {
  const [health, setHealth] = useState<Health | null>(null);
  useEffect(() => {
    void serverHealth().then(setHealth);
  }, []);
  return health;
}

export const ServerFailure = ({ server }: { server: Health | null }): JSX.Element | null =>
  server?.state === 'failing' ? (
    <Notice tone="error">
      The server is running, but cannot keep tables. Tell its host: {server.cause}
    </Notice>
  ) : null;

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
