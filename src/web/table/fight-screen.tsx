import type { ComponentChildren, JSX } from 'preact';
import type { TableSession } from './session.ts';

export interface FightScreenProps {
  readonly session: TableSession;
  /** One or two icon buttons for the bar at the top, such as Share. */
  readonly tools?: ComponentChildren;
  /** Shown above the fighters, such as who is connected. */
  readonly banner?: ComponentChildren;
  /** What can follow a finished fight, as buttons in its summary. */
  readonly afterwards?: ComponentChildren;
  /** A mark on a fighter's card, such as who plays it. */
  readonly badge?: (fighter: string) => ComponentChildren;
}

export const FightScreen = ({ session, tools, banner }: FightScreenProps): JSX.Element => (
  <div class="page">
    <h1>Round {session.snapshot.value.view.fight.round}</h1>
    {tools}
    {banner}
  </div>
);
