import '../lab.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DeadEnd } from '../../kit/dead-end.tsx';
import { rulebookIn } from '../../playtest/join.ts';
import { playtestStore } from '../../playtest/joined.ts';
import type { PageProps } from '../../shell/router.ts';
import { Invitation } from './invitation.tsx';

/** `#/playtest/ID` is a playtest that this browser has joined, at its latest version. */
export function PlaytestPage({ route }: PageProps): JSX.Element {
  const link = playtestStore.items.value.get(route.path[0] ?? '')?.links[0];
  const rulebook = useMemo(() => link && rulebookIn(link), [link]);
  if (!link || !rulebook) {
    return <DeadEnd title="No such playtest">Open the link that its designer sent.</DeadEnd>;
  }
  return <Invitation key={link} rulebook={rulebook} link={link} />;
}
