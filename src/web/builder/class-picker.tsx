import './builder.css';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Numbers } from '../../core/character.ts';
import { at } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { Button } from '../kit/button.tsx';
import { NumberField, SelectField } from '../kit/fields.tsx';

interface ClassPickerProps {
  /** Each class on offer, with its levels. */
  readonly classes: Readonly<Record<string, readonly unknown[]>> | undefined;
  /** A fighter's `class`. */
  readonly chosen: Numbers | undefined;
  /** With no class it gets undefined, so that a plain fighter is still written as one. */
  readonly onChange: (chosen: Numbers | undefined) => void;
}

const NO_CLASS = { value: '', label: 'None' };

/** A class and a level in it, for each class that a fighter has. Nothing where there are no classes. */
export function ClassPicker(props: ClassPickerProps): JSX.Element | null {
  const { classes = {}, chosen = {} } = props;
  const names = Object.keys(classes);
  const held = Object.entries(chosen).map(([name, level]): [string, number] => [
    matchName(name, names) ?? name,
    level,
  ]);
  if (names.length + held.length === 0) return null;

  const taken = held.map(([name]) => name);
  const choicesFor = (own: string): string[] =>
    [...new Set([...names, ...taken])].filter((name) => name === own || !taken.includes(name));
  const free = choicesFor(NO_CLASS.value);
  const topOf = (name: string): number => classes[name]?.length ?? 1;
  const set = (place: number, name: string, level: number): void => {
    const changed = held
      .toSpliced(place, 1, [name, Math.min(level, topOf(name))])
      .filter(([other]) => other !== NO_CLASS.value);
    props.onChange(changed.length > 0 ? Object.fromEntries(changed) : undefined);
  };
  const rows = held.length > 0 ? held : [[NO_CLASS.value, 1] as const];
  return (
    <div class="stack class-picker">
      {rows.map(([name, level], place) => (
        <div key={place} class="figure-fields">
          <SelectField
            label={place === 0 ? 'Class' : `Class ${place + 1}`}
            choices={[NO_CLASS, ...choicesFor(name)]}
            value={name}
            onChange={(other) => set(place, other, level)}
          />
          {name && (
            <NumberField
              label={held.length > 1 ? `${name} level` : 'Level'}
              min={1}
              max={topOf(name)}
              value={level}
              onChange={(other) => set(place, name, other)}
            />
          )}
          {name && place === held.length - 1 && free.length > 0 && (
            <Button kind="quiet" icon={Plus} onClick={() => set(held.length, at(free, 0), 1)}>
              Another class
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
