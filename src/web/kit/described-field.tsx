import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Values, valueIn } from '../../core/described.ts';
import type { Field as Described } from '../../core/description.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { Button } from './button.tsx';
import { NumberField, Segments, TextField, Toggle } from './fields.tsx';

export interface DescribedFieldProps {
  readonly field: Described;
  /** As in a scenario file. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** Leaves out the sentence of help. */
  readonly brief?: boolean;
}

/** The control for one field of a ruleset's description. Weapons and attacks have their own. */
export function DescribedField(props: DescribedFieldProps): JSX.Element | null {
  const { field, value = field.usual, onChange } = props;
  const common = { label: field.label, hint: props.brief ? undefined : field.help };
  switch (field.kind) {
    case 'number': {
      const { least: min, most: max, otherwise } = field;
      const number = typeof value === 'number' ? value : undefined;
      return otherwise ? (
        <TextField
          {...common}
          range={{ min, max }}
          placeholder={otherwise.label}
          value={String(number ?? '')}
          onChange={(typed) => onChange(typed === '' ? otherwise.value : Number(typed))}
        />
      ) : (
        <NumberField {...{ ...common, min, max, onChange }} value={number ?? Math.max(0, min)} />
      );
    }
    case 'choice':
      return (
        <Segments {...common} choices={field.choices} value={String(value)} onChange={onChange} />
      );
    case 'choices': {
      const chosen = [value ?? []].flat();
      const set = (choice: string, on: boolean): void =>
        onChange(on ? [...chosen, choice] : chosen.filter((other) => other !== choice));
      return (
        <div>
          {field.choices.map(({ value, label }) => (
            <Toggle
              key={value}
              label={label}
              value={chosen.includes(value)}
              onChange={(on) => set(value, on)}
            />
          ))}
        </div>
      );
    }
    case 'toggle':
      return <Toggle {...common} value={value === true} onChange={onChange} />;
    case 'attacks':
    case 'weapons':
      return null;
    default:
      return <WrittenField {...{ ...common, value, onChange }} notation={NOTATIONS[field.kind]} />;
  }
}

/** The controls for several fields, whose values are keys of one object. */
export const DescribedFields = (props: {
  fields: readonly Described[];
  values: object;
  brief?: boolean;
  onChange: (change: Values) => void;
}): JSX.Element[] =>
  props.fields.map((field) => (
    <DescribedField
      key={field.key}
      field={field}
      brief={props.brief ?? false}
      value={valueIn(props.values, field.key)}
      onChange={(value) => props.onChange({ [field.key]: value })}
    />
  ));

/** How a value is typed. */
interface Notation {
  readonly example?: string;
  readonly longest?: number;
  readonly lines?: number;
  write(value: unknown): string;
  /** Null for text that does not read as one. */
  read(text: string): unknown;
}

function readAmounts(text: string): object | null {
  const parts = text.split(',').filter((part) => part.trim() !== '');
  const entries = parts.flatMap((part) => {
    const [, name, amount] = /^(.*[^\s:])[\s:]+(-?\d+)$/.exec(part.trim().replace('−', '-')) ?? [];
    return name === undefined ? [] : [[name, Number(amount)] as const];
  });
  return entries.length === parts.length ? Object.fromEntries(entries) : null;
}

const write = (value: unknown): string => [value].flat().join(', ');

const NOTATIONS: Record<'numbers' | 'amounts' | 'word' | 'text', Notation> = {
  numbers: {
    write,
    read: (text) =>
      (text.match(/[^\s,]+/g) ?? []).map((part) => (Number.isFinite(+part) ? +part : part)),
  },
  amounts: {
    example: 'fire 2, cold -1',
    write: (value) => write(Object.entries(value ?? {}).map((entry) => entry.join(' '))),
    read: readAmounts,
  },
  word: { longest: LIMITS.nameLength, write, read: (text) => foldName(text) || undefined },
  text: { longest: LIMITS.notesLength, lines: 3, write, read: (text) => text || undefined },
};

/** What was typed is kept, commas and all, for as long as it means the same. */
function WrittenField(
  props: Pick<DescribedFieldProps, 'value' | 'onChange'> & {
    label: string;
    hint: string | undefined;
    notation: Notation;
  },
): JSX.Element {
  const { example, longest, lines, write, read } = props.notation;
  const [typed, setTyped] = useState('');
  const written = write(props.value);
  const isKept = read(typed) === null || write(read(typed)) === written;
  const type = (text: string): void => {
    setTyped(text);
    if (read(text) !== null) props.onChange(read(text));
  };
  const slip = read(typed) === null ? `Write it like: ${example}` : '';
  return (
    <TextField
      label={props.label}
      hint={props.hint}
      placeholder={example && `Such as ${example}`}
      maxLength={longest}
      rows={lines}
      inputRef={(input) => input?.setCustomValidity(slip)}
      value={isKept ? typed : written}
      onChange={type}
    />
  );
}

/** Keeps what is seldom wanted behind a button, unless some of it is in use. */
export function More(props: {
  label: string;
  inUse: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(props.inUse);
  if (props.inUse && !open) setOpen(true);
  return open ? (
    <div class="columns">{props.children}</div>
  ) : (
    <div class="row">
      <Button kind="quiet" icon={ChevronDown} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
    </div>
  );
}
