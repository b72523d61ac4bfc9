import type { JSX } from 'preact';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { listed } from '../../core/wording.ts';
import { sameRules, savedAbility } from '../armory/saved-abilities.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notices.tsx';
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

/** A draft keeps its own copy of an ability, so a change made in the Lab is offered to it. */
export function AbilityUpdate({ draft, onChange }: DraftProps): JSX.Element | null {
  const ruleset = parseRulesetId(draft.ruleset);
  const own = Object.entries(draft.abilities ?? {});
  const newer = own.flatMap(([name, rules]) => {
    const saved = savedAbility(ruleset, name)?.versions[0]?.rules;
    return saved && !sameRules(ruleset, saved, rules) ? [[name, saved] as const] : [];
  });
  if (newer.length === 0) return null;
  const names = newer.map(([name]) => name);
  const update = (): void =>
    onChange({
      ...draft,
      abilities: withBrought(ruleset, names, Object.fromEntries([...own, ...newer])),
    });
  return (
    <Notice>
      <div class="row apart">
        Your armory has another version of {listed(names)}.
        <Button onClick={update}>Use the armory’s abilities</Button>
      </div>
    </Notice>
  );
}
