import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseOptions, usualOptions, type Values } from '../../core/described.ts';
import type { Field } from '../../core/description.ts';
import { builtIn, descriptionFor } from '../../rulesets/index.ts';
import { DescribedFields, More } from '../kit/described-field.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Notice } from '../kit/notices.tsx';
import { causeOf } from './form-errors.ts';

interface RuleOptionsProps {
  readonly ruleset: string;
  /** As in a scenario file. Any that are left out show their defaults. */
  readonly options: Values;
  readonly onChange: (options: Values) => void;
  /** Other fields that are seldom wanted, to go behind the same button as the rare options. */
  readonly more?: { readonly inUse: boolean; readonly fields: ComponentChildren } | undefined;
}

const isChoice = ({ kind }: Field): number => Number(kind === 'choice');

/** Every preset and option of a ruleset, as fields. The ruleset judges what is set. */
export function RuleOptions({ ruleset, options, onChange, more }: RuleOptionsProps): JSX.Element {
  const { options: fields, presets = [] } = descriptionFor(ruleset);
  const usual = usualOptions(builtIn(ruleset));
  const inForce = { ...usual, ...options };
  const holds = ([key, value]: [string, unknown]): boolean => `${inForce[key]}` === `${value}`;
  const change = (changed: Values): void => onChange({ ...options, ...changed });
  const rare = fields.filter((field) => field.rare);
  const common = fields.filter((field) => !field.rare).sort((a, b) => isChoice(b) - isChoice(a));
  const isRareInUse = !rare.every(({ key }) => holds([key, usual[key]]));
  return (
    <>
      {presets.map(({ key, label, help, options: set }) => (
        <Toggle
          key={key}
          label={label}
          hint={help}
          value={Object.entries(set).every(holds)}
          onChange={(on) =>
            change(on ? set : Object.fromEntries(Object.keys(set).map((key) => [key, usual[key]])))
          }
        />
      ))}
      <div class="columns">
        <DescribedFields fields={common} values={inForce} onChange={change} />
      </div>
      {(rare.length > 0 || more) && (
        <More label="More options" inUse={isRareInUse || more?.inUse === true}>
          {more?.fields}
          <DescribedFields fields={rare} values={inForce} onChange={change} />
        </More>
      )}
    </>
  );
}

/** Options that are half typed stay here. `onChange` hears only legal ones, and may refuse those too. */
export function CheckedOptions(
  props: Omit<RuleOptionsProps, 'onChange'> & { onChange: (options: Values) => unknown },
): JSX.Element {
  const [typed, setTyped] = useState<{ options: Values; problem?: string } | null>(null);
  const change = async (options: Values): Promise<void> => {
    setTyped({ options });
    try {
      await props.onChange(parseOptions(builtIn(props.ruleset), options));
      setTyped((now) => (now?.options === options ? null : now));
    } catch (error) {
      setTyped({ options, problem: causeOf(error) });
    }
  };
  return (
    <>
      <RuleOptions
        ruleset={props.ruleset}
        options={typed?.options ?? props.options}
        onChange={change}
        more={props.more}
      />
      {typed?.problem && <Notice tone="warning">{typed.problem}</Notice>}
    </>
  );
}
