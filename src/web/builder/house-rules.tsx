import type { JSX } from 'preact';
import { abilitiesFor, withBrought } from './abilities.ts';
import { AbilityPicker } from './ability-picker.tsx';
import type { Draft } from './draft.ts';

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
    onChange={(houseRules) => {
      const abilities = withBrought(draft.ruleset, houseRules ?? [], draft.abilities);
      onChange({ ...draft, abilities, houseRules });
    }}
  />
);
