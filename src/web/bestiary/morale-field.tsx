import type { JSX } from 'preact';
import { CONVERSIONS } from '../../content/monsters/conversions.ts';
import type { Abilities } from '../../core/ability.ts';
import { SelectField } from '../kit/fields.tsx';
import type { SavedMonster } from '../rulebook/monsters.ts';

/** The abilities that a book's morale scores become in a ruleset. */
export const moraleScores = (ruleset: string): Abilities =>
  CONVERSIONS.find((conversion) => conversion.ruleset.id === ruleset)?.morale ?? {};

/** A score is a number in the book but an ability here, so the fighter's form has no field for it. */
export function MoraleField(props: {
  saved: SavedMonster;
  onChange: (saved: SavedMonster) => void;
}): JSX.Element | null {
  const { saved } = props;
  const scores = moraleScores(saved.ruleset);
  const held = saved.monster.abilities ?? [];
  const present = held.find((name) => Object.hasOwn(scores, name));
  if (present === undefined) return null;
  const { [present]: _, ...others } = saved.abilities;
  const choose = (chosen: string): void =>
    props.onChange({
      ...saved,
      monster: { ...saved.monster, abilities: held.with(held.indexOf(present), chosen) },
      abilities: { ...others, [chosen]: scores[chosen] },
    });

  return (
    <SelectField label="Morale" choices={Object.keys(scores)} value={present} onChange={choose} />
  );
}
