import './ability.css';
import type { JSX } from 'preact';
import { describeAbility } from '../../combat/abilities/sentences.ts';
import type { Rule } from '../../core/ability.ts';
import type { ButtonProps } from './button.tsx';

interface Titled {
  readonly title: string;
  readonly rules: readonly Rule[];
}

/** Abilities to read, each with its sentence. */
export const AbilityList = ({ abilities }: { abilities: readonly Titled[] }): JSX.Element | null =>
  abilities.length === 0 ? null : (
    <dl class="ability-list">
      {abilities.map(({ title, rules }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{describeAbility(rules)}</dd>
        </div>
      ))}
    </dl>
  );

/** An ability to tap. Cards go in an element of the class `ability-cards`. */
export const AbilityCard = ({
  title,
  rules,
  ...button
}: Titled & Pick<ButtonProps, 'onClick' | 'disabled' | 'aria-pressed'>): JSX.Element => (
  <button type="button" class="ability-card" {...button}>
    <strong>{title}</strong> <span>{describeAbility(rules)}</span>
  </button>
);
