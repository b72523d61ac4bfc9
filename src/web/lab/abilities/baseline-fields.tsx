import type { JSX } from 'preact';
import { type Values, valueIn } from '../../../core/described.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import { usualDraft } from '../../builder/draft.ts';
import { DescribedFields, More } from '../../kit/described-field.tsx';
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
  const [fighter] = usualDraft(builtIn(ruleset)).fighters;
  const fields = descriptionFor(ruleset).fighter.filter(
    ({ key, kind }) => kind === 'number' && key !== 'hp',
  );
  const plain = Object.fromEntries(
    fields.map(({ key, usual }) => [key, valueIn(fighter, key) ?? usual]),
  );
  const setTraits = (change: Values): void => {
    const traits = Object.entries({ ...rules.traits, ...change }).filter(
      ([key, value]) => !(key in change) || (typeof value === 'number' && value !== plain[key]),
    );
    onChange({ ...rules, traits: traits.length > 0 ? Object.fromEntries(traits) : undefined });
  };
  return (
    <>
      <More label="More of the baseline fighter" inUse={Boolean(rules.traits ?? rules.abilities)}>
        <DescribedFields
          brief
          fields={fields}
          values={{ ...plain, ...rules.traits }}
          onChange={setTraits}
        />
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
