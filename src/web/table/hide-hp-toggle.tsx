import type { JSX } from 'preact';
import { Toggle } from '../kit/fields.tsx';
import { foesHp } from './preferences.ts';

export const HideHpToggle = (): JSX.Element => (
  <Toggle
    label="Hide the foes’ HP"
    hint="For the fights on this screen, and the tables that you share from it."
    value={foesHp.value === 'hidden'}
    onChange={(hide) => {
      foesHp.value = hide ? 'hidden' : 'shown';
    }}
  />
);
