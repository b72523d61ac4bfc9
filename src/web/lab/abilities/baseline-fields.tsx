import type { JSX } from 'preact';
import type { Amount } from '../../../core/ability.ts';
import { type Values, valueIn } from '../../../core/described.ts';
import type { Field } from '../../../core/description.ts';
import { LIMITS } from '../../../core/limits.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import { usualDraft } from '../../builder/draft.ts';
import { DescribedField, More } from '../../kit/described-field.tsx';
import { NumberField } from '../../kit/fields.tsx';
import type { Book, Rules } from '../../rulebook/books.ts';
import { attributeShelf } from '../../rulebook/shelves.ts';
import { checkChanges } from '../../rulebook/soundness.ts';
import { AmountField } from '../characters/amount-field.tsx';
import { AbilityField } from './ability-field.tsx';

const HP_LABEL = 'HP of each fighter';

function withTraits(rules: Rules, change: Values): Rules {
  const traits = Object.entries({ ...rules.traits, ...change }).filter(
    ([, it]) => it !== undefined,
  );
  return { ...rules, traits: traits.length > 0 ? Object.fromEntries(traits) : undefined };
}

/** Dice or an amount for HP are among the traits. A number takes their place. */
const withHp = (rules: Rules, hp: Amount): Rules =>
  typeof hp === 'number'
    ? withTraits({ ...rules, hp }, { hp: undefined })
    : withTraits(rules, { hp });

/** The house rules, and the baseline fighter. In a rulebook with stats, its numbers may be amounts. */
export function BaselineFields(props: {
  book: Book;
  rules: Rules;
  onChange: (rules: Rules) => void;
}): JSX.Element {
  const { book, rules, onChange } = props;
  const { ruleset } = book;
  const { traits = {} } = rules;
  const [fighter] = usualDraft(builtIn(ruleset)).fighters;
  const fields = descriptionFor(ruleset).fighter.filter(
    ({ key, kind }) => kind === 'number' && key !== 'hp',
  );
  const hasStats = attributeShelf.own(book).some(([, { kind }]) => kind === 'stat');
  const amountField = (
    field: Pick<Field, 'label'> & { readonly otherwise?: { readonly label: string } },
    value: unknown,
    changed: (amount: Amount) => Rules,
  ): JSX.Element => (
    <AmountField
      key={field.label}
      book={book}
      label={field.label}
      placeholder={field.otherwise?.label}
      value={String(value ?? '')}
      onChange={(amount) => {
        checkChanges(book, { rules: changed(amount) });
        onChange(changed(amount));
      }}
    />
  );
  function traitField(field: Field): JSX.Element {
    const { key } = field;
    const usual = valueIn(fighter, key) ?? field.usual;
    const changed = (value: unknown): Rules =>
      withTraits(rules, {
        [key]: value === usual || value === '' || value === null ? undefined : value,
      });
    const value = traits[key] ?? usual;
    if (hasStats || typeof value === 'string') return amountField(field, value, changed);
    return (
      <DescribedField
        brief
        key={key}
        {...{ field, value }}
        onChange={(it) => onChange(changed(it))}
      />
    );
  }
  return (
    <>
      {hasStats ? (
        amountField({ label: HP_LABEL }, traits.hp ?? rules.hp, (hp) => withHp(rules, hp))
      ) : (
        <NumberField
          label={HP_LABEL}
          min={1}
          max={LIMITS.hp}
          hint={traits.hp ? `Each has ${traits.hp}, until you set this.` : undefined}
          value={rules.hp}
          onChange={(hp) => onChange(withHp(rules, hp))}
        />
      )}
      <More label="More of the baseline fighter" inUse={Boolean(rules.traits ?? rules.abilities)}>
        {fields.map(traitField)}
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
