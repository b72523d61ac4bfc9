/** The parts of a fighter's form that come from its ruleset's description. */

import { Plus, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { descriptionOf, type Values, valueIn } from '../../core/described.ts';
import type { Field } from '../../core/description.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Chosen } from '../kit/chosen.tsx';
import { DescribedField, type DescribedFieldProps, More } from '../kit/described-field.tsx';
import { Segments, SelectField, TextField } from '../kit/fields.tsx';
import type { DraftFighter } from './draft-fighter.ts';
import { usualFigures } from './settled.ts';

interface TraitsProps {
  readonly ruleset: Ruleset;
  /** As it is written. */
  readonly fighter: DraftFighter;
  /** What holds for each key that it leaves out. */
  readonly baseline: Values;
  readonly onChange: (change: Partial<DraftFighter>) => void;
}

const fieldsOf = (ruleset: Ruleset): readonly Field[] => descriptionOf(ruleset).fighter;

export const isArmed = (ruleset: Ruleset, fighter: DraftFighter): boolean =>
  fieldsOf(ruleset).every(({ kind, key }) => kind !== 'attacks' || fighter[key] === undefined);

const heldIn = ({ fighter, baseline }: TraitsProps, { key }: Field): unknown =>
  fighter[key] ?? baseline[key];

const bind = (props: TraitsProps, field: Field): DescribedFieldProps => ({
  field,
  value: heldIn(props, field),
  onChange: (value) => props.onChange({ [field.key]: value }),
});

const isText = (props: TraitsProps, field: Field): boolean =>
  field.kind === 'number' && typeof heldIn(props, field) === 'string';

const isRolled = (props: TraitsProps, field: Field): boolean =>
  'diceHelp' in field && isText(props, field);

/** Whether any of a fighter's figures is dice or an amount, and not a plain number. */
export const hasAmounts = (props: TraitsProps): boolean =>
  fieldsOf(props.ruleset).some((field) => isText(props, field));

/** A figure that is typed: a number, dice or an amount. While it is empty, nothing is written. */
function AmountField(props: TraitsProps & { field: Field; hint?: string }): JSX.Element {
  const { field, fighter, baseline } = props;
  const otherwise = 'otherwise' in field ? field.otherwise?.label : undefined;
  const read = (text: string): number | string =>
    text === `${parseInt(text, 10)}` ? Number(text) : text;
  return (
    <TextField
      label={field.label}
      hint={props.hint}
      placeholder={String(baseline[field.key] ?? otherwise ?? field.usual ?? '')}
      value={String(fighter[field.key] ?? '')}
      onChange={(text) => props.onChange({ [field.key]: text === '' ? undefined : read(text) })}
    />
  );
}

/** One that opens as an amount stays a text, since an amount may pass through a number as it is typed. */
function Trait(props: TraitsProps & { field: Field; brief?: boolean }): JSX.Element {
  const { field, brief = false } = props;
  const [isAmount] = useState(isText(props, field));
  return isAmount ? (
    <AmountField {...props} />
  ) : (
    <DescribedField brief={brief} {...bind(props, field)} />
  );
}

/** The figures that every fighter has. One that is rolled is among the rare ones instead. */
export const Traits = (props: TraitsProps): JSX.Element[] =>
  fieldsOf(props.ruleset)
    .filter((field) => !field.rare && !isRolled(props, field))
    .map((field) => <Trait key={field.key} brief field={field} {...props} />);

interface RareTraitsProps extends TraitsProps {
  readonly weapons: readonly string[];
  /** Its class gives it its figures, so all of them are rare, and are what its levels add to. */
  readonly hasClass: boolean;
  /** More fields, and whether any of those is in use. */
  readonly children: ComponentChildren;
  readonly inUse: boolean;
}

export function RareTraits(props: RareTraitsProps): JSX.Element {
  const { ruleset, fighter, hasClass, onChange } = props;
  const fields = fieldsOf(ruleset).filter(({ armed }) => !armed || isArmed(ruleset, fighter));
  const inUse = (field: Field): boolean =>
    field.rare || (hasClass && field.kind !== 'attacks')
      ? fighter[field.key] !== undefined
      : isRolled(props, field);
  const plain = ({ key }: Field): unknown =>
    typeof props.baseline[key] === 'string' ? usualFigures(ruleset)[key] : undefined;
  const control = (field: Field): JSX.Element | null => {
    const { key, label } = field;
    if (field.kind === 'weapons') return <Names {...bind(props, field)} known={props.weapons} />;
    if (hasClass && field.kind === 'number') {
      return <AmountField {...props} field={field} hint="Before what its levels add." />;
    }
    if (field.kind !== 'number' || !field.diceHelp) {
      return field.rare || hasClass ? <Trait {...props} field={field} /> : null;
    }
    return (
      <TextField
        label={`Dice for ${label}`}
        hint={field.diceHelp}
        value={isRolled(props, field) ? String(heldIn(props, field)) : ''}
        onChange={(dice) => onChange({ [key]: dice || plain(field) })}
      />
    );
  };
  return (
    <More label="More about it" inUse={props.inUse || fields.some(inUse)}>
      {fields.map(control)}
      {props.children}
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
    onChange({ ...Object.fromEntries(lost), weapons: dice ? [] : undefined, [field.key]: dice });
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
