import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Abilities } from '../../core/ability.ts';
import { foldName, matchName } from '../../core/names.ts';
import { AbilityCard } from '../kit/ability.tsx';
import { Button } from '../kit/button.tsx';
import { Chosen } from '../kit/chosen.tsx';
import { TextField } from '../kit/fields.tsx';
import { usePaged } from '../kit/paging.tsx';

const CARDS_A_PAGE = 30;

interface AbilityPickerProps {
  readonly label: string;
  /** What the button that shows the cards says. */
  readonly action: string;
  readonly abilities: Abilities;
  readonly chosen: readonly string[] | undefined;
  /** With none chosen it gets undefined, so that a plain fight is still written as one. */
  readonly onChange: (chosen: string[] | undefined) => void;
}

/** The cards stay folded away until they are asked for, since most fighters have no abilities. */
export function AbilityPicker(props: AbilityPickerProps): JSX.Element {
  const { abilities, chosen = [], onChange } = props;
  const [search, setSearch] = useState<string | null>(null);

  const found = Object.entries(abilities).filter(([name]) =>
    foldName(name).includes(foldName(search ?? '')),
  );
  const [shown, more] = usePaged(found, CARDS_A_PAGE);
  const set = (names: string[]): void => onChange(names.length > 0 ? names : undefined);
  const toggle = (name: string): void => {
    const held = matchName(name, chosen);
    set(held === undefined ? [...chosen, name] : chosen.filter((other) => other !== held));
  };
  return (
    <fieldset class="field ability-picker">
      <legend>{props.label}</legend>
      <Chosen names={chosen} verb="Take away" onChange={set}>
        <Button
          kind="quiet"
          icon={search === null ? Plus : undefined}
          onClick={() => setSearch(search === null ? '' : null)}
        >
          {search === null ? props.action : 'Fold the list away'}
        </Button>
      </Chosen>{' '}
      {search !== null && (
        <>
          <TextField label="Find an ability" value={search} onChange={setSearch} />
          <div class="ability-cards">
            {shown.map(([name, rules]) => (
              <AbilityCard
                key={name}
                title={name}
                rules={rules}
                aria-pressed={matchName(name, chosen) !== undefined}
                onClick={() => toggle(name)}
              />
            ))}
          </div>
          {found.length === 0 && <p class="hint">None has that name. The Lab makes new ones.</p>}
          {more}
        </>
      )}
    </fieldset>
  );
}
