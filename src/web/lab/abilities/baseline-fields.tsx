import type { JSX } from 'preact';
import { valueIn } from '../../../core/described.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import { usualDraft } from '../../builder/draft.ts';
import { DescribedField, More } from '../../kit/described-field.tsx';
import type { Book, Rules } from '../../rulebook/books.ts';
import { AbilityField } from './ability-field.tsx';

/** The house rules, and what the baseline fighter has besides its HP. */
export function BaselineFields(props: {
  book: Book;
  rules: Rules;
  onChange: (rules: Rules) => void;
}): JSX.Element {
  const { book, rules, onChange } = props;
  const { ruleset } = book;
  const [usual] = usualDraft(builtIn(ruleset)).fighters;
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
          book={book}
          label="The baseline fighter’s abilities"
          value={rules.abilities}
          onChange={(abilities) => onChange({ ...rules, abilities })}
        />
      </More>
      <AbilityField
        book={book}
        label="House rules, which everyone has"
        value={rules.houseRules}
        onChange={(houseRules) => onChange({ ...rules, houseRules })}
      />
    </>
  );
}
