import type { JSX } from 'preact';
import { wholeNumber } from '../../../core/shapes.ts';
import type { Form } from '../../../lab/jobs/job.ts';
import { Button } from '../../kit/button.tsx';
import { More } from '../../kit/described-field.tsx';
import { NumberField, Segments, SelectField, TextField, Toggle } from '../../kit/fields.tsx';
import { addressSetting, namesSetting, textSetting } from '../address-settings.ts';

const MOST_TOGGLES_SHOWN = 6;

const toggled = (items: readonly string[], item: string): string[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/**
 * A form whose values are in the screen's address. As a job asks for them, its `fields` gather, and
 * what goes `below` them. A share that has no value shows `expected`, which the work will assume.
 */
export function addressForm(expected = 0.5): {
  form: Form;
  fields: JSX.Element[];
  below: JSX.Element[];
} {
  const fields: JSX.Element[] = [];
  const below: JSX.Element[] = [];
  const form: Form = {
    text(setting, label, { usual, phrases, ...rest } = {}) {
      const [value, onChange] = textSetting(setting, usual);
      fields.push(<TextField key={setting} {...{ label, value, onChange }} {...rest} />);
      const used = value.split(',').flatMap((phrase) => phrase.trim() || []);
      const buttons = phrases?.map((phrase) => (
        <Button
          key={phrase}
          aria-pressed={used.includes(phrase)}
          onClick={() => onChange(toggled(used, phrase).join(', '))}
        >
          {phrase}
        </Button>
      ));
      if (buttons)
        below.push(
          <div key={setting} class="row phrases">
            {buttons}
          </div>,
        );
      return value;
    },
    share(setting, label, { usual, most = 0.99 } = {}) {
      const max = Math.round(100 * most);
      const [points, onChange] = addressSetting(setting, wholeNumber(1, max).optional(), undefined);
      const value = points ?? Math.min(max, Math.max(1, Math.round(100 * (usual ?? expected))));
      fields.push(<NumberField key={setting} min={1} {...{ label, max, value, onChange }} />);
      return points === undefined ? usual : points / 100;
    },
    choice(setting, label, choices, { usual, abreast } = {}) {
      const values = choices.map((choice) => (typeof choice === 'string' ? choice : choice.value));
      const [chosen, onChange] = textSetting(setting);
      const value = values.includes(chosen) ? chosen : (usual ?? values[0] ?? '');
      const field = { label, choices, value, onChange };
      fields.push(
        abreast ? (
          <Segments key={setting} hideLabel {...field} />
        ) : (
          <SelectField key={setting} {...field} />
        ),
      );
      return value;
    },
    toggles(setting, label, choices) {
      const [named, set] = namesSetting(setting);
      const on = choices.map(({ value }) => value).filter((value) => named.includes(value));
      const toggles = choices.map(({ value, label }) => (
        <Toggle
          key={value}
          label={label}
          value={on.includes(value)}
          onChange={() => set(toggled(on, value))}
        />
      ));
      if (toggles.length > MOST_TOGGLES_SHOWN) {
        below.push(
          <More key={setting} label={label} inUse={on.length > 0}>
            {toggles}
          </More>,
        );
      } else if (toggles.length > 0) below.push(<div key={setting}>{toggles}</div>);
      return on;
    },
    hint: (text) =>
      below.push(
        <p key={text} class="hint">
          {text}
        </p>,
      ),
  };
  return { form, fields, below };
}
