import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Abilities } from '../../core/ability.ts';
import { foldName, matchName } from '../../core/names.ts';
import { AbilityCard } from '../kit/ability.tsx';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';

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
  const [most, setMost] = useState(CARDS_A_PAGE);
  const found = Object.entries(abilities).filter(([name]) =>
    foldName(name).includes(foldName(search ?? '')),
  );
  const toggle = (name: string): void => {
    const held = matchName(name, chosen);
    const next = held === undefined ? [...chosen, name] : chosen.filter((other) => other !== held);
    onChange(next.length > 0 ? next : undefined);
  };
  return (
    <fieldset class="field ability-picker">
      <legend>{props.label}</legend>
      <div class="row">
        {chosen.map((name) => (
          <Button key={name} icon={X} onClick={() => toggle(name)}>
            <span class="visually-hidden">Take away </span>
            {name}
          </Button>
        ))}
        <Button
          kind="quiet"
          icon={search === null ? Plus : undefined}
          onClick={() => setSearch(search === null ? '' : null)}
        >
          {search === null ? props.action : 'Fold the list away'}
        </Button>
      </div>
      {search !== null && (
        <>
          <TextField label="Find an ability" value={search} onChange={setSearch} />
          <div class="ability-cards">
            {found.slice(0, most).map(([name, rules]) => (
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
          {found.length > most && (
            <Button onClick={() => setMost(most + CARDS_A_PAGE)}>
              Show more of {found.length}
            </Button>
          )}
        </>
      )}
    </fieldset>
  );
}
