/** The parts of a fighter's form that come from its ruleset's description. */

import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { descriptionOf, valueIn } from '../../core/described.ts';
import type { Field } from '../../core/description.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Chosen } from '../kit/chosen.tsx';
import {
  DescribedField,
  type DescribedFieldProps,
  DescribedFields,
  More,
} from '../kit/described-field.tsx';
import { Segments, SelectField, TextField } from '../kit/fields.tsx';
import { type DraftFighter, newFighter } from './draft.ts';

interface TraitsProps {
  readonly ruleset: Ruleset;
  readonly fighter: DraftFighter;
  readonly onChange: (change: Partial<DraftFighter>) => void;
}

const fieldsOf = (ruleset: Ruleset): readonly Field[] => descriptionOf(ruleset).fighter;

export const isArmed = (ruleset: Ruleset, fighter: DraftFighter): boolean =>
  fieldsOf(ruleset).every(({ kind, key }) => kind !== 'attacks' || fighter[key] === undefined);

const bind = ({ fighter, onChange }: TraitsProps, field: Field): DescribedFieldProps => ({
  field,
  value: fighter[field.key],
  onChange: (value) => onChange({ [field.key]: value }),
});

const isRolled = (field: Field, fighter: DraftFighter): boolean =>
  field.kind === 'number' && typeof fighter[field.key] === 'string';

/** The figures that every fighter has. One that is rolled is among the rare ones instead. */
export function Traits({ ruleset, fighter, onChange }: TraitsProps): JSX.Element {
  const fields = fieldsOf(ruleset).filter((field) => !field.rare && !isRolled(field, fighter));
  return <DescribedFields brief fields={fields} values={fighter} onChange={onChange} />;
}

export function RareTraits(props: TraitsProps & { weapons: readonly string[] }): JSX.Element {
  const { ruleset, fighter, onChange } = props;
  const fields = fieldsOf(ruleset).filter(({ armed }) => !armed || isArmed(ruleset, fighter));
  const inUse = (field: Field): boolean =>
    field.rare ? fighter[field.key] !== undefined : isRolled(field, fighter);
  const control = (field: Field): JSX.Element | null => {
    const { key, label } = field;
    if (field.kind === 'weapons') return <Names {...bind(props, field)} known={props.weapons} />;
    if (field.kind !== 'number' || !field.diceHelp) {
      return field.rare ? <DescribedField {...bind(props, field)} /> : null;
    }
    return (
      <TextField
        label={`Dice for ${label}`}
        hint={field.diceHelp}
        value={isRolled(field, fighter) ? String(fighter[key]) : ''}
        onChange={(dice) => onChange({ [key]: dice || newFighter(ruleset, '', [])[key] })}
      />
    );
  };
  return (
    <More label="More about it" inUse={fields.some(inUse)}>
      {fields.map(control)}
    </More>
  );
}

function Names(props: DescribedFieldProps & { known: readonly string[] }): JSX.Element {
  const { field, known } = props;
  const names = [props.value ?? []].flat().map(String);
  const set = (changed: string[]): void => props.onChange(changed.length ? changed : undefined);
  return (
    <div class="stack">
      <SelectField
        key={names.length}
        label={field.label}
        hint={field.help}
        value=""
        choices={[{ value: '', label: 'Add a weapon' }, ...known]}
        onChange={(name) => set([...names, name])}
      />
      <Chosen names={names} verb="Leave behind" onChange={set} />
    </div>
  );
}

/** Where the rules allow dice in place of weapons: the choice between them, and those dice. */
export function Attacks(props: TraitsProps): JSX.Element | null {
  const { ruleset, fighter, onChange } = props;
  const field = fieldsOf(ruleset).find((field) => field.kind === 'attacks');
  if (!field) return null;
  const kinds = [
    { value: 'armed', label: 'With weapons' },
    { value: 'monster', label: field.owner },
  ];
  const become = (kind: string): void => {
    const lost = fieldsOf(ruleset).flatMap(({ key, armed }) => (armed ? [[key, undefined]] : []));
    const dice = kind === 'monster' ? field.usual : undefined;
    onChange({ ...Object.fromEntries(lost), weapons: [], [field.key]: dice });
  };
  const attacks: unknown[] = [fighter[field.key] ?? []].flat();
  const set = (changed: unknown[]): void =>
    onChange({ [field.key]: changed.length === 1 ? changed[0] : changed });
  // An attack from a file may have a name, a type and abilities beside its dice.
  const retype = (attack: unknown, dice: string): unknown =>
    attack instanceof Object ? { ...attack, dice } : dice;
  return (
    <>
      <Segments
        hideLabel
        label="Kind of fighter"
        choices={kinds}
        value={attacks.length === 0 ? 'armed' : 'monster'}
        onChange={become}
      />
      {attacks.map((attack, place) => (
        <div key={place} class="attack-dice">
          <TextField
            label={String(valueIn(attack, 'name') ?? (place ? `Attack ${place + 1}` : field.label))}
            hint={place === 0 ? field.help : undefined}
            required
            value={String(valueIn(attack, 'dice') ?? attack)}
            onChange={(dice) => set(attacks.with(place, retype(attack, dice)))}
          />
          {attacks.length > 1 && (
            <IconButton
              icon={X}
              label={`Remove attack ${place + 1}`}
              onClick={() => set(attacks.toSpliced(place, 1))}
            />
          )}
        </div>
      ))}
      {attacks.length > 0 && attacks.length < field.most && (
        <div class="row">
          <Button kind="quiet" icon={Plus} onClick={() => set([...attacks, field.usual])}>
            Another attack each turn
          </Button>
        </div>
      )}
    </>
  );
}
