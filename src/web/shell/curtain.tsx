/**
 * Players watch the screen of a fight, and one slip of the Back button leads from it to the page on
 * which the fight was prepared. That page waits behind a curtain, whether or not it holds a secret.
 */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { type Route, route } from './router.ts';

/** What each entry of the browser's history holds, once it has been shown. */
interface Visit {
  readonly fight: string | null;
}

/** The address of the fight that was left; null unless the curtain is drawn. */
export const curtain = signal<string | null>(null);

/** The fight that was last on the screen, until somebody goes elsewhere on purpose. */
let watched: string | null = null;

const isFight = ({ section, path }: Route): boolean =>
  section === 'fight' || (section === 'table' && path[1] === 'gm');

const isPreparation = ({ section, path }: Route): boolean =>
  ['new', 'campaign', 'bestiary', 'link'].includes(section) ||
  (section === 'lab' && path.includes('encounters'));

/** It goes into the history, so that a reload leaves the curtain as it was. */
function draw(fight: string | null): void {
  history.replaceState({ fight } satisfies Visit, '');
  curtain.value = fight;
}

route.subscribe((now) => {
  const earlier: Visit | null = history.state;
  if (earlier === null) watched = null;
  draw(isPreparation(now) ? (watched ?? earlier?.fight ?? null) : null);
  if (isFight(now)) watched = location.hash.split('?')[0] ?? null;
});

function lift(): void {
  watched = null;
  draw(null);
}

export const Curtain = ({ fight }: { fight: string }): JSX.Element => (
  <DeadEnd
    title="Can the players see this?"
    action={
      <>
        <a class="button primary" href={fight}>
          Back to the fight
        </a>
        <Button onClick={lift}>Show the page</Button>
      </>
    }
  >
    This page is where the fight was prepared. It shows any hidden fighters, notes and HP.
  </DeadEnd>
);
