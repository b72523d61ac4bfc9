import type { JSX } from 'preact';
import { usualOptions, type Values } from '../../core/described.ts';
import type { Field } from '../../core/description.ts';
import { builtIn, descriptionFor } from '../../rulesets/index.ts';
import { DescribedFields, More } from '../kit/described-field.tsx';
import { Toggle } from '../kit/fields.tsx';

interface RuleOptionsProps {
  readonly ruleset: string;
  /** As in a scenario file. Any that are left out show their defaults. */
  readonly options: Values;
  readonly onChange: (options: Values) => void;
}

const isChoice = ({ kind }: Field): number => Number(kind === 'choice');

/** Every preset and option of a ruleset, as fields. The ruleset judges what is set. */
export function RuleOptions({ ruleset, options, onChange }: RuleOptionsProps): JSX.Element {
  const { options: fields, presets = [] } = descriptionFor(ruleset);
  const usual = usualOptions(builtIn(ruleset));
  const inForce = { ...usual, ...options };
  const holds = ([key, value]: [string, unknown]): boolean => `${inForce[key]}` === `${value}`;
  const change = (more: Values): void => onChange({ ...options, ...more });
  const rare = fields.filter((field) => field.rare);
  const common = fields.filter((field) => !field.rare).sort((a, b) => isChoice(b) - isChoice(a));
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
      {rare.length > 0 && (
        <More label="More options" inUse={!rare.every(({ key }) => holds([key, usual[key]]))}>
          <DescribedFields fields={rare} values={inForce} onChange={change} />
        </More>
      )}
    </>
  );
}
