import type { JSX } from 'preact';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { valueIn } from '../../../core/described.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import { firstDraft } from '../../builder/draft.ts';
import { DescribedField, More } from '../../kit/described-field.tsx';
import type { Rules } from '../workspace.ts';
import { AbilityField } from './ability-field.tsx';

/** The house rules, and what the baseline fighter has besides its HP. */
export function BaselineFields(props: {
  ruleset: RulesetId;
  rules: Rules;
  onChange: (rules: Rules) => void;
}): JSX.Element {
  const { ruleset, rules, onChange } = props;
  const [usual] = firstDraft(builtIn(ruleset)).fighters;
  const fields = descriptionFor(ruleset).fighter.filter(
    ({ key, kind }) => kind === 'number' && key !== 'hp',
  );
  const setTrait = (key: string, value: unknown, plain: unknown): void => {
    const { [key]: _old, ...others } = rules.traits ?? {};
    const traits =
      typeof value === 'number' && value !== plain ? { ...others, [key]: value } : others;
    onChange({ ...rules, traits: Object.keys(traits).length > 0 ? traits : undefined });
  };
  return (
    <>
      <More label="More of the baseline fighter" inUse={Boolean(rules.traits ?? rules.abilities)}>
        {fields.map((field) => {
          const plain = valueIn(usual, field.key) ?? field.usual;
          return (
            <DescribedField
              key={field.key}
              field={field}
              brief
              value={rules.traits?.[field.key] ?? plain}
              onChange={(value) => setTrait(field.key, value, plain)}
            />
          );
        })}
        <AbilityField
          ruleset={ruleset}
          label="The baseline fighter’s abilities"
          value={rules.abilities}
          onChange={(abilities) => onChange({ ...rules, abilities })}
        />
      </More>
      <AbilityField
        ruleset={ruleset}
        label="House rules, which everyone has"
        value={rules.houseRules}
        onChange={(houseRules) => onChange({ ...rules, houseRules })}
      />
    </>
  );
}
