import type { JSX } from 'preact';
import { SelectField } from '../kit/fields.tsx';

export const PlayedBy = (props: {
  bots: readonly string[];
  bot: string | undefined;
  onChange: (bot: string | undefined) => void;
}): JSX.Element => (
  <SelectField
    label="Played by"
    value={props.bot ?? ''}
    choices={['', ...props.bots].map((value) => ({
      value,
      label: value === '' ? 'A person' : `Bot: ${value}`,
    }))}
    onChange={(bot) => props.onChange(bot || undefined)}
  />
);
