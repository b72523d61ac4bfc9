import type { JSX } from 'preact';
import { Button } from '../../kit/button.tsx';

interface NamePickerProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly value: readonly string[];
  readonly onChange: (picked: string[]) => void;
}

/** Any number of names, each a small check box. */
export function NamePicker({ label, names, value, onChange }: NamePickerProps): JSX.Element {
  const picked = new Set(value);
  const all = names.every((name) => picked.has(name));
  const toggle = (name: string): void =>
    onChange(names.filter((other) => picked.has(other) !== (other === name)));
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row name-picker">
        {names.map((name) => (
          <label key={name}>
            <input type="checkbox" checked={picked.has(name)} onChange={() => toggle(name)} />
            {name}
          </label>
        ))}
        <Button kind="quiet" onClick={() => onChange(all ? [] : [...names])}>
          {all ? 'Clear' : 'Pick all'}
        </Button>
      </div>
    </fieldset>
  );
}
