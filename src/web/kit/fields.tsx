import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { IconButton } from './button.tsx';

interface FieldProps<Value> {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

/** A label and a hint round any control, which takes the id that `children` is given. */
export function Field(props: {
  label: string;
  hint?: string | undefined;
  children: (id: string) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
      {props.hint && <p class="hint">{props.hint}</p>}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  readonly placeholder?: string | undefined;
  readonly maxLength?: number | undefined;
  readonly required?: boolean;
  readonly autofocus?: boolean;
  /** Makes it a box of this many lines. */
  readonly rows?: number | undefined;
  /** Makes it take only a number, within these bounds. */
  readonly range?: { readonly min: number; readonly max: number };
  /** Offered as the person types. */
  readonly suggestions?: readonly string[];
  readonly inputRef?: (input: HTMLInputElement | HTMLTextAreaElement | null) => void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, hint, onChange, rows, range, suggestions, inputRef = null, ...rest } = props;
  const list = useId();
  const control = {
    ...rest,
    ref: inputRef,
    class: 'input',
    autocomplete: 'off',
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <>
          {rows ? (
            <textarea id={id} rows={rows} {...control} />
          ) : range ? (
            <input id={id} type="number" {...range} {...control} />
          ) : (
            <input id={id} list={suggestions && list} {...control} />
          )}
          {suggestions && (
            <datalist id={list}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

interface NumberFieldProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
}

/** Buttons to lower and raise a number, on each side of its field. */
export function Stepper(props: NumberFieldProps & { children: ComponentChildren }): JSX.Element {
  const { label, value, min, max, onChange } = props;
  return (
    <div class="stepper" data-repeats>
      <IconButton
        icon={Minus}
        label={`Lower ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      {props.children}
      <IconButton
        icon={Plus}
        label={`Raise ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

/**
 * A whole number. `onChange` hears only numbers from `min` to `max`. Any other stays in the field,
 * marked as a slip, and stops a form: moved into range, it would be saved unseen.
 */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, hint, value, min, max, onChange } = props;
  // What is being typed may not be a number yet, as when it is empty or just a minus sign.
  const [typed, setTyped] = useState('');
  /** The value that stood when a slip was typed. The slip is shown until that changes. */
  const [slipAt, setSlipAt] = useState<number | null>(null);
  const [typing, setTyping] = useState(false);
  const slip = slipAt === value;
  const type = (input: HTMLInputElement): void => {
    setTyped(input.value);
    setTyping(true);
    setSlipAt(input.validity.valid ? null : value);
    if (input.validity.valid) onChange(input.valueAsNumber);
  };
  const step = (to: number): void => {
    setSlipAt(null);
    setTyping(false);
    onChange(to);
  };
  const rule = `Give a whole number from ${min} to ${max}. Until then it is ${value}.`;
  return (
    <Field label={label} hint={slip ? rule : hint}>
      {(id) => (
        <Stepper {...props} onChange={step}>
          <input
            id={id}
            class="input"
            type="number"
            required
            min={min}
            max={max}
            aria-invalid={slip}
            value={slip || typing ? typed : value}
            onInput={(event) => type(event.currentTarget)}
            onBlur={() => setTyping(false)}
          />
        </Stepper>
      )}
    </Field>
  );
}

interface ChoiceFieldProps<Value extends string> extends FieldProps<Value> {
  /** A bare value is its own label. */
  readonly choices: readonly (Value | Choice<Value>)[];
}

const asChoice = <Value extends string>(choice: Value | Choice<Value>): Choice<Value> =>
  typeof choice === 'string' ? { value: choice, label: choice } : choice;

/** `children` go between its label and its list. */
export function SelectField<Value extends string>(
  props: ChoiceFieldProps<Value> & { readonly children?: ComponentChildren },
): JSX.Element {
  const choices = props.choices.map(asChoice);
  const groups = new Set(choices.flatMap(({ group }) => group ?? []));
  const optionsIn = (wanted?: string): JSX.Element[] =>
    choices
      .filter(({ group }) => group === wanted)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  const choose = (chosen: string): void => {
    const choice = choices.find(({ value }) => value === chosen);
    if (choice) props.onChange(choice.value);
  };
  return (
    <Field label={props.label} hint={props.hint}>
      {(id) => (
        <>
          {props.children}
          <select
            id={id}
            class="input"
            value={props.value}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {optionsIn()}
            {[...groups].map((group) => (
              <optgroup key={group} label={group}>
                {optionsIn(group)}
              </optgroup>
            ))}
          </select>
        </>
      )}
    </Field>
  );
}

/** Two to four choices, side by side. With no `value`, none is chosen yet. */
export function Segments<Value extends string>(
  props: Omit<ChoiceFieldProps<Value>, 'value'> & {
    readonly value: Value | undefined;
    readonly hideLabel?: boolean;
  },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'visually-hidden' : undefined}>{props.label}</legend>
      <div class="segments">
        {props.choices.map(asChoice).map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p class="hint">{props.hint}</p>}
    </fieldset>
  );
}

export const Toggle = ({ label, hint, value, onChange }: FieldProps<boolean>): JSX.Element => (
  <label class="toggle">
    <input
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>
      {label}
      {hint && <span class="hint">{hint}</span>}
    </span>
  </label>
);
