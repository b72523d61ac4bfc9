import './abilities.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeAbility } from '../../../abilities/sentences.ts';
import { withLibrary } from '../../../content/tables/abilities.ts';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { matchName } from '../../../core/names.ts';
import { savedAbilities } from '../../armory/saved-abilities.ts';
import { IconButton } from '../../kit/button.tsx';
import { Field } from '../../kit/fields.tsx';

interface AbilityFieldProps {
  readonly ruleset: RulesetId;
  readonly label: string;
  readonly value: readonly string[] | undefined;
  /** Undefined for none, so that nothing is stored. */
  readonly onChange: (names: string[] | undefined) => void;
}

/** Some of the abilities that the Lab knows, each with its sentence. */
export function AbilityField({
  ruleset,
  label,
  value = [],
  onChange,
}: AbilityFieldProps): JSX.Element {
  const known = withLibrary(ruleset, savedAbilities(ruleset));
  const names = Object.keys(known).sort();
  const sentence = (name: string): string => {
    const rules = known[matchName(name, names) ?? ''];
    return rules ? describeAbility(rules) : 'The armory has no such ability.';
  };
  const remove = (name: string): void =>
    onChange(value.length > 1 ? value.filter((other) => other !== name) : undefined);
  return (
    <Field label={label}>
      {(id) => (
        <>
          {value.map((name) => (
            <p key={name} class="held-ability">
              <span>
                <strong>{name}</strong> <span class="hint">{sentence(name)}</span>
              </span>
              <IconButton icon={X} label={`Take away ${name}`} onClick={() => remove(name)} />
            </p>
          ))}
          <select
            id={id}
            class="input"
            value=""
            onChange={({ currentTarget: menu }) => menu.value && onChange([...value, menu.value])}
          >
            <option value="">Add an ability…</option>
            {names
              .filter((name) => matchName(name, value) === undefined)
              .map((name) => (
                <option key={name}>{name}</option>
              ))}
          </select>
        </>
      )}
    </Field>
  );
}
