import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { asShown } from '../../../combat/abilities/amount-words.ts';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { usualOptions } from '../../../core/described.ts';
import { same } from '../../../core/same.ts';
import { counted } from '../../../core/wording.ts';
import { builtIn } from '../../../rulesets/index.ts';
import { FrontageField } from '../../builder/opening-fields.tsx';
import { CheckedOptions } from '../../builder/rule-options.tsx';
import { Button } from '../../kit/button.tsx';
import { DialogButton, done } from '../../kit/dialog-button.tsx';
import { Segments } from '../../kit/fields.tsx';
import { type Book, type Rules, usualRules } from '../../rulebook/books.ts';
import { hasRebalanced } from '../../rulebook/contents.ts';
import { changeSettings } from '../../rulebook/entries.ts';
import { BaselineFields } from '../abilities/baseline-fields.tsx';
import type { Workspace } from '../workspace.ts';

interface RulesFieldsProps {
  readonly book: Book;
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** The options that differ from the usual ones. */
function unusual(ruleset: RulesetId, options: Rules['options']): Rules['options'] {
  const usual = usualOptions(builtIn(ruleset));
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => !same(value, usual[key])),
  );
}

export const RulesFields = ({ book, rules, onChange }: RulesFieldsProps): JSX.Element => (
  <>
    <BaselineFields book={book} rules={rules} onChange={onChange} />
    {hasRebalanced(book.ruleset) && (
      <Segments
        label="Starter weapons"
        value={rules.edition}
        choices={[
          { value: 'author', label: 'The author’s' },
          { value: 'rebalanced', label: 'Rebalanced' },
        ]}
        onChange={(edition) => onChange({ ...rules, edition })}
      />
    )}
    <CheckedOptions
      ruleset={book.ruleset}
      options={rules.options}
      onChange={(options) => onChange({ ...rules, options: unusual(book.ruleset, options) })}
    />
  </>
);

function inBrief({ hp, options, edition, houseRules = [], traits, abilities }: Rules): string {
  const changed = Object.keys(options).length + houseRules.length;
  const parts = [
    `${asShown(String(traits?.hp ?? hp))} HP`,
    changed === 0 ? 'usual rules' : counted(changed, 'house rule'),
  ];
  if (traits ?? abilities) parts.push('own baseline');
  return [...parts, ...(edition === 'rebalanced' ? ['rebalanced'] : [])].join(', ');
}

/** Says what the rulebook's rules are, and opens it to change. */
export function RulesButton({ workspace: { book, rules } }: { workspace: Workspace }): JSX.Element {
  const change = (rules: Rules): void => void changeSettings(book, { rules });
  const reset = <Button onClick={() => change(usualRules(book.ruleset))}>Back to the usual</Button>;
  return (
    <DialogButton
      icon={SlidersHorizontal}
      label={inBrief(rules)}
      title={`The rules of ${book.name}`}
      actions={(close) => [reset, done(close)]}
    >
      <RulesFields book={book} rules={rules} onChange={change} />
      <FrontageField opening={rules} onChange={({ frontage }) => change({ ...rules, frontage })} />
    </DialogButton>
  );
}
