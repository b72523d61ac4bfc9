import type { TableSession } from '../session.ts';
import type { DockFrameProps } from './dock-frame.tsx';

/** Takes the place of the choices while an answer is on its way, so that no other is tapped. */
export function unsentAnswer({ unsent, snapshot }: TableSession): DockFrameProps | null {
  const { requests, view } = snapshot.value;
  const answer = unsent?.value;
  const request = requests.find(({ id }) => id === answer?.request);
  if (!answer || request === undefined) return null;
  const { reply } = answer;
  const label =
    'faces' in reply ? `Dice ${reply.faces.join(', ')}` : request.options[reply.option]?.label;
  const seen = view.fight.fighters.some(({ name }) => name === request.fighter);
  return {
    step: `${request.id} unsent`,
    eyebrow: 'Sending…',
    title: seen ? `${request.fighter}: ${label}` : 'Game master',
    children: (
      <p class="small" role="status">
        This answer will be played as soon as the server can be reached. Keep this page open.
      </p>
    ),
  };
}
