import type { JSX } from 'preact';
import type { Ruleset } from '../../core/ruleset.ts';
import { botNames } from '../../core/scenario.ts';
import { SelectField } from '../kit/fields.tsx';

export const PlayedBy = (props: {
  ruleset: Ruleset;
  bot: string | undefined;
  onChange: (bot: string | undefined) => void;
}): JSX.Element => (
  <SelectField
    label="Played by"
    value={props.bot ?? ''}
    choices={['', ...botNames(Object.keys(props.ruleset.tactics))].map((value) => ({
      value,
      label: value === '' ? 'A person' : `Bot: ${value}`,
    }))}
    onChange={(bot) => props.onChange(bot || undefined)}
  />
);
