import { useEffect, useState } from 'preact/hooks';
import { Link } from './link.ts';
import { RemoteSession } from './remote-session.ts';

interface Connection {
  readonly link?: Link;
  /** Set once the table has answered. */
  readonly session?: RemoteSession;
}

/** Follows a shared table for as long as a page is open, if there is a token for it. */
export function useTable(table: string, token: string | undefined): Connection {
  const [connection, setConnection] = useState<Connection>({});
  useEffect(() => {
    if (token === undefined) return undefined;
    let session: RemoteSession | undefined;
    const link: Link = new Link(table, token, (update) => {
      if (session) return session.receive(update);
      session = new RemoteSession(table, token, link, update);
      setConnection({ link, session });
    });
    setConnection({ link });
    return () => link.close();
  }, [table, token]);
  return connection;
}
