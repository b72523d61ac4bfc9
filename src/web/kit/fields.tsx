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
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly required?: boolean;
  readonly autofocus?: boolean;
  /** Offered as the person types. */
  readonly suggestions?: readonly string[];
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, hint, onChange, suggestions, ...rest } = props;
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <>
          <input
            id={id}
            class="input"
            autocomplete="off"
            list={suggestions && `${id}-list`}
            onInput={(event) => onChange(event.currentTarget.value)}
            {...rest}
          />
          {suggestions && (
            <datalist id={`${id}-list`}>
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

interface OptionalNumberFieldProps extends FieldProps<number | undefined> {
  readonly min: number;
  readonly max: number;
  /** What holds while it is left empty. */
  readonly otherwise: string;
}

/** A whole number, or nothing. `onChange` hears what is typed, in range or not. */
export function OptionalNumberField(props: OptionalNumberFieldProps): JSX.Element {
  const { label, hint, value, otherwise, onChange, ...limits } = props;
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          class="input"
          type="number"
          placeholder={otherwise}
          value={value ?? ''}
          onInput={({ currentTarget: input }) =>
            onChange(input.value === '' ? undefined : input.valueAsNumber)
          }
          {...limits}
        />
      )}
    </Field>
  );
}

interface ChoiceFieldProps<Value extends string> extends FieldProps<Value> {
  readonly choices: readonly Choice<Value>[];
}

export function SelectField<Value extends string>(props: ChoiceFieldProps<Value>): JSX.Element {
  const { label, hint, value, choices, onChange } = props;
  const choose = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice.value);
  };
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <select
          id={id}
          class="input"
          value={value}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Two to four choices, side by side. */
export function Segments<Value extends string>(
  props: ChoiceFieldProps<Value> & { readonly hideLabel?: boolean },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'visually-hidden' : undefined}>{props.label}</legend>
      <div class="segments">
        {props.choices.map(({ value, label }) => (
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
