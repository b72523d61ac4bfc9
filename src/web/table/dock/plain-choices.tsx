import type { JSX } from 'preact';
import type { DecisionProps } from '../skin.ts';
import { Choice } from './choice.tsx';

/** Every option of a request, as a button with its label. */
export const PlainChoices = ({ request, choose }: DecisionProps): JSX.Element => (
  <div class="choices" style={{ '--column': '9rem' }}>
    {request.options.map(({ label }, option) => (
      <Choice key={option} request={request} option={option} choose={choose}>
        <strong>{label}</strong>
      </Choice>
    ))}
  </div>
);
