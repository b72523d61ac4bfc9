import { Chosen } from '../kit/chosen.tsx';
import { usePaged } from '../kit/paging.tsx';
import './builder.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { goesWithOthers } from '../../core/described.ts';
import { foldName } from '../../core/names.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { type Weapon, WeaponCard } from '../kit/weapon-card.tsx';

const CARDS_A_PAGE = 18;

interface WeaponPickerProps {
  readonly ruleset: string;
  readonly armory: ReadonlyMap<string, Weapon>;
  readonly bands?: readonly number[] | undefined;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
  /** Shown beside the names of those chosen. */
  readonly children?: ComponentChildren;
}

/** A tap on a card takes that weapon alone; its button adds it to what is carried, if it fits. */
export function WeaponPicker(props: WeaponPickerProps): JSX.Element {
  const { ruleset, armory, bands, chosen, onChange } = props;
  const description = descriptionFor(ruleset);
  const inPairs = description.loadout?.kind === 'pair';
  const [search, setSearch] = useState('');

  const found = [...armory].filter(([name]) => foldName(name).includes(foldName(search)));
  const [shown, more] = usePaged(found, CARDS_A_PAGE);
  const fits = (name: string): boolean =>
    (inPairs ? chosen.length === 1 : chosen.length > 0 && !chosen.includes(name)) &&
    [name, ...chosen].every((each) => goesWithOthers(description, armory.get(each) ?? {}));
  return (
    <fieldset class="field weapon-picker">
      <legend>Weapons</legend>
      <Chosen names={chosen} verb="Put down" onChange={onChange}>
        {chosen.length === 0 && <p class="hint">Pick one below.</p>}
        {props.children}
      </Chosen>
      {armory.size > CARDS_A_PAGE && (
        <TextField label="Find a weapon" value={search} onChange={setSearch} />
      )}
      <div class="columns">
        {shown.map(([name, weapon]) => (
          <WeaponCard
            key={name}
            ruleset={ruleset}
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
            {fits(name) && (
              <Button kind="quiet" onClick={() => onChange([...chosen, name])}>
                + {name} {inPairs ? 'in the other hand' : 'as well'}
              </Button>
            )}
          </WeaponCard>
        ))}
      </div>
      {more}
    </fieldset>
  );
}
