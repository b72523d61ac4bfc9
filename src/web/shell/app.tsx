import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { DeadEnd } from '../kit/dead-end.tsx';
import { messageOf, Toasts } from '../kit/notices.tsx';
import { storageOpened } from '../migrations/open.ts';
import { Curtain, curtain } from './curtain.tsx';
import { Header } from './header.tsx';
import { interruption } from './interruption.ts';
import { pages } from './pages.ts';
import { type PageProps, route } from './router.ts';
import { isOutdated } from './upgrades.ts';

export const App = (): JSX.Element => (
  <>
    <Header />
    <main>
      {curtain.value === null ? (
        <Section key={route.value.section} route={route.value} />
      ) : (
        <Curtain fight={curtain.value} />
      )}
    </main>
    {interruption.value}
    <Toasts />
  </>
);

function Section({ route }: PageProps): JSX.Element | null {
  const load = pages.get(route.section);
  const [loaded, setLoaded] = useState<{ Page: ComponentType<PageProps> } | 'failed' | null>(null);
  const [fault] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    scrollTo(0, 0);
    Promise.all([load?.(), storageOpened]).then(
      ([Page]) => Page && setLoaded({ Page }),
      async () => {
        if (await isOutdated()) location.reload();
        setLoaded('failed');
      },
    );
  }, [load]);
  if (load === undefined) {
    return <DeadEnd title="No such page">Check the address, or go back to the start.</DeadEnd>;
  }
  if (fault) {
    return (
      <DeadEnd title="Something broke" reload>
        {messageOf(fault)} What was saved is safe.
      </DeadEnd>
    );
  }
  if (loaded === 'failed') {
    return (
      <DeadEnd title="This page did not load" reload>
        Check the connection, then reload.
      </DeadEnd>
    );
  }
  return loaded && <loaded.Page route={route} />;
}
