import type { JSX } from 'preact';
import { isScene } from '../../../combat/views.ts';
import { Confirmation } from '../../kit/confirmation.tsx';
import { Opener } from '../../kit/dialog-button.tsx';
import type { DecisionProps } from '../skin.ts';

/** It is confirmed, since a player cannot undo it. */
export function Flee({ session, fight, request: { fighter } }: DecisionProps): JSX.Element | null {
  if (!isScene(fight) || fight.mayFlee !== fighter) return null;
  return (
    <Opener label="Flee">
      {(close) => (
        <Confirmation
          title={`${fighter} flees?`}
          verb="Flee the fight"
          onConfirm={() => session.flee(fighter)}
          onClose={close}
        >
          {fighter} leaves the fight, and only the game master can bring them back.
        </Confirmation>
      )}
    </Opener>
  );
}
