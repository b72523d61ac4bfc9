import type { JSX } from 'preact';
import { AbilityPicker } from './ability-picker.tsx';
import { type Draft, withBrought } from './draft.ts';
import { abilitiesFor } from './offered.ts';

interface DraftProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

export const HouseRules = ({ draft, onChange }: DraftProps): JSX.Element => (
  <AbilityPicker
    label="House rules, which everyone has"
    action="Add a house rule"
    abilities={abilitiesFor(draft.ruleset, draft.abilities)}
    chosen={draft.houseRules}
    onChange={(houseRules) => onChange({ ...withBrought(draft, { houseRules }), houseRules })}
  />
);
