import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { Field, NumberField, OptionalNumberField } from '../kit/fields.tsx';
import type { DraftFighter } from './draft.ts';

interface TraitsProps {
  readonly fighter: DraftFighter;
  readonly onChange: (change: Partial<DraftFighter>) => void;
}

export const BloodTraits = ({ fighter, onChange }: TraitsProps): JSX.Element => (
  <>
    <OptionalNumberField
      label="Initiative"
      otherwise="Roll 1d6"
      min={0}
      max={LIMITS.initiative}
      value={fighter.initiative}
      onChange={(initiative) => onChange({ initiative })}
    />
    <NumberField
      label="Base Defense"
      min={0}
      max={LIMITS.hp}
      value={fighter.baseDefense ?? 0}
      onChange={(baseDefense) => onChange({ baseDefense })}
    />
  </>
);

const STAMINA_FIGURES = [
  { key: 'stamina', label: 'Stamina', min: 0, max: LIMITS.stamina },
  { key: 'initiative', label: 'Initiative', min: 0, max: LIMITS.initiative },
  { key: 'attackBonus', label: 'Attack bonus', min: -LIMITS.bonus, max: LIMITS.bonus },
  { key: 'defenseBonus', label: 'Defense bonus', min: -LIMITS.bonus, max: LIMITS.bonus },
] as const;

export const StaminaTraits = ({ fighter, onChange }: TraitsProps): JSX.Element => (
  <>
    {STAMINA_FIGURES.map(({ key, ...field }) => (
      <NumberField
        key={key}
        {...field}
        value={fighter[key] ?? 0}
        onChange={(value) => onChange({ [key]: value })}
      />
    ))}
    <OptionalNumberField
      label="Most recovered"
      otherwise="As the rules say"
      min={0}
      max={LIMITS.initiative}
      value={fighter.maxRecovery}
      onChange={(maxRecovery) => onChange({ maxRecovery })}
    />
    <Resists fighter={fighter} onChange={onChange} />
  </>
);

/** Written as `fire 2, slashing 1`. The form cannot be sent while it reads otherwise. */
function Resists({ fighter, onChange }: TraitsProps): JSX.Element {
  const [text, setText] = useState(
    Object.entries(fighter.resist ?? {})
      .map((entry) => entry.join(' '))
      .join(', '),
  );
  const read = (input: HTMLInputElement): void => {
    const parts = input.value.split(',').filter((part) => part.trim() !== '');
    const entries = parts.flatMap((part) => {
      const [, type, less] = /^(.*[^\s:])[\s:]+(\d+)$/.exec(part.trim()) ?? [];
      return type === undefined ? [] : [[type, Number(less)] as const];
    });
    const whole = entries.length === parts.length;
    input.setCustomValidity(whole ? '' : 'Write it like: fire 2, slashing 1');
    setText(input.value);
    if (whole) onChange({ resist: Object.fromEntries(entries) });
  };
  return (
    <Field label="Resists">
      {(id) => (
        <input
          id={id}
          class="input"
          placeholder="Such as fire 2"
          value={text}
          onInput={(event) => read(event.currentTarget)}
        />
      )}
    </Field>
  );
}
