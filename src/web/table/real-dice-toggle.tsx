import type { JSX } from 'preact';
import { Toggle } from '../kit/fields.tsx';
import { diceSource } from './preferences.ts';

export const RealDiceToggle = (words: { label: string; hint: string }): JSX.Element => (
  <Toggle
    {...words}
    value={diceSource.value === 'real'}
    onChange={(real) => {
      diceSource.value = real ? 'real' : 'rolled';
    }}
  />
);
