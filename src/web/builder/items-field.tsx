import './builder.css';
import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Abilities } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import { AbilityList } from '../kit/ability.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { NumberField, TextField } from '../kit/fields.tsx';
import { itemsAmong, itemsIn, type Row } from './items.ts';

interface ItemsFieldProps {
  /** An item with the name of one of these gives it. */
  readonly abilities: Abilities;
  readonly items: Numbers | undefined;
  /** With none it gets undefined, so that a plain fighter is still written as one. */
  readonly onChange: (items: Numbers | undefined) => void;
}

/** What a fighter carries: a name and a count for each, and the sentence of any that does something. */
export function ItemsField({ abilities, items, onChange }: ItemsFieldProps): JSX.Element {
  const names = Object.keys(abilities);
  // What was typed is kept for as long as it means the same, since a row may not have its name yet.
  const [typed, setTyped] = useState<readonly Row[]>([]);
  const rows = same(itemsIn(typed, names), items) ? typed : Object.entries(items ?? {});
  const set = (changed: readonly Row[]): void => {
    setTyped(changed);
    onChange(itemsIn(changed, names));
  };
  const usable = itemsAmong(abilities);
  const given = Object.entries(abilities)
    .filter(([name]) => matchName(name, Object.keys(items ?? {})))
    .map(([title, rules]) => ({ title, rules }));
  return (
    <fieldset class="field items-field">
      <legend>Items</legend>
      {rows.map(([name, count], place) => (
        <div key={place} class="item-row">
          <TextField
            label={`Item ${place + 1}`}
            placeholder="Such as Rope"
            maxLength={LIMITS.nameLength}
            suggestions={usable}
            value={name}
            onChange={(other) => set(rows.with(place, [other, count]))}
          />
          <NumberField
            label={`${name.trim() || `Item ${place + 1}`} count`}
            min={0}
            max={LIMITS.pool}
            value={count}
            onChange={(other) => set(rows.with(place, [name, other]))}
          />
          <IconButton
            icon={X}
            label={`Drop ${name.trim() || `item ${place + 1}`}`}
            onClick={() => set(rows.toSpliced(place, 1))}
          />
        </div>
      ))}
      <AbilityList abilities={given} />
      <div class="row">
        {usable
          .filter((name) => !rows.some(([other]) => matchName(other, [name])))
          .map((name) => (
            <Button key={name} kind="quiet" icon={Plus} onClick={() => set([...rows, [name, 1]])}>
              {name}
            </Button>
          ))}
        <Button kind="quiet" icon={Plus} onClick={() => set([...rows, ['', 1]])}>
          Add an item
        </Button>
      </div>
    </fieldset>
  );
}
