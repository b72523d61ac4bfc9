import './builder.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { foldName } from '../../core/names.ts';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { type Weapon, WeaponCard } from '../kit/weapon-card.tsx';

const CARDS_A_PAGE = 18;

interface WeaponPickerProps {
  readonly armory: ReadonlyMap<string, Weapon>;
  readonly bands?: readonly number[] | undefined;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

const isMelee = (weapon: Weapon | undefined): boolean =>
  weapon !== undefined && 'defense' in weapon;

/** A tap on a card takes that weapon alone; its button adds it to what is carried, if it fits. */
export function WeaponPicker({ armory, bands, chosen, onChange }: WeaponPickerProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(CARDS_A_PAGE);
  const found = [...armory].filter(([name]) => foldName(name).includes(foldName(search)));
  const fits = (name: string, weapon: Weapon): boolean =>
    'cost' in weapon
      ? chosen.length > 0 && !chosen.includes(name)
      : isMelee(weapon) && chosen.length === 1 && chosen.every((held) => isMelee(armory.get(held)));
  return (
    <fieldset class="field weapon-picker">
      <legend>Weapons</legend>
      <div class="row">
        {chosen.map((name, hand) => (
          <Button key={hand} icon={X} onClick={() => onChange(chosen.toSpliced(hand, 1))}>
            <span class="visually-hidden">Put down </span>
            {name}
          </Button>
        ))}
        {chosen.length === 0 && <p class="hint">Pick one below.</p>}
      </div>
      {armory.size > CARDS_A_PAGE && (
        <TextField label="Find a weapon" value={search} onChange={setSearch} />
      )}
      <div class="columns">
        {found.slice(0, most).map(([name, weapon]) => (
          <WeaponCard
            key={name}
            name={name}
            weapon={weapon}
            bands={bands}
            selected={chosen.includes(name)}
          >
            <button
              type="button"
              class="weapon-take"
              aria-label={`Take ${name}`}
              aria-pressed={chosen.includes(name)}
              onClick={() => onChange([name])}
            />
            {fits(name, weapon) && (
              <Button kind="quiet" onClick={() => onChange([...chosen, name])}>
                + {name} {'cost' in weapon ? 'as well' : 'in the other hand'}
              </Button>
            )}
          </WeaponCard>
        ))}
      </div>
      {found.length > most && (
        <Button onClick={() => setMost(most + CARDS_A_PAGE)}>Show more of {found.length}</Button>
      )}
    </fieldset>
  );
}
