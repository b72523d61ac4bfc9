import './weapon-card.css';
import type { ComponentChildren, JSX } from 'preact';
import { signed } from '../../core/wording.ts';
import type { BloodWeapon } from '../../rulesets/blood/weapons.ts';
import type { StaminaWeapon } from '../../rulesets/stamina/weapons.ts';
import { Die } from './die.tsx';

export type Weapon = BloodWeapon | StaminaWeapon;

const USUAL_BANDS = [1, 4, 7, 10];

interface BloodTableProps {
  readonly name: string;
  readonly weapon: BloodWeapon;
  /** The faces to light in the Attack row, and in the Defense or Aim row. */
  readonly attackFace?: number | undefined;
  readonly otherFace?: number | undefined;
}

export function BloodTable({ name, weapon, attackFace, otherFace }: BloodTableProps): JSX.Element {
  const row = (title: string, cells: readonly number[], lit: number | undefined): JSX.Element => (
    <tr class={title.toLowerCase()}>
      <th scope="row">{title}</th>
      {cells.map((cell, index) => (
        <td key={index} aria-current={index + 1 === lit}>
          {cell < 0 ? signed(cell) : cell}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="weapon-table" aria-label={name}>
      <tbody>
        <tr>
          <th scope="row">Die</th>
          {weapon.attack.map((_, index) => (
            <th key={index} scope="col">
              <Die sides={6} face={index + 1} />
              <span class="visually-hidden">{index + 1}</span>
            </th>
          ))}
        </tr>
        {row('Attack', weapon.attack, attackFace)}
        {'aim' in weapon
          ? row('Aim', weapon.aim, otherFace)
          : row('Defense', weapon.defense, otherFace)}
      </tbody>
    </table>
  );
}

interface StaminaTableProps {
  readonly name: string;
  readonly weapon: StaminaWeapon;
  /** The lowest margin of each damage column. */
  readonly bands?: readonly number[] | undefined;
  /** The column to light. */
  readonly band?: number | null;
}

export function StaminaTable(props: StaminaTableProps): JSX.Element {
  const { name, weapon, bands = USUAL_BANDS, band } = props;
  const margins = (index: number): string => {
    const [least, next] = [bands[index], bands[index + 1]];
    if (least === undefined) return '?';
    if (next === undefined) return `${least}+`;
    return next === least + 1 ? `${least}` : `${least}–${next - 1}`;
  };
  return (
    <table class="weapon-table" aria-label={name}>
      <tbody>
        <tr>
          <th scope="row">Margin</th>
          {weapon.damage.map((_, index) => (
            <th key={index} scope="col">
              {margins(index)}
            </th>
          ))}
        </tr>
        <tr class="attack">
          <th scope="row">Damage</th>
          {weapon.damage.map((damage, index) => (
            <td key={index} aria-current={index === band}>
              {damage}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function traitsOf(weapon: Weapon): string {
  if ('attack' in weapon) return 'aim' in weapon ? 'ranged' : 'melee';
  const accuracy = weapon.accuracy !== 0 && `${signed(weapon.accuracy)} to hit`;
  return [`costs ${weapon.cost}`, accuracy, weapon.type].filter(Boolean).join(' · ');
}

interface WeaponCardProps extends Pick<StaminaTableProps, 'name' | 'bands'> {
  readonly weapon: Weapon;
  readonly selected?: boolean;
  /** Buttons or figures, under the table. */
  readonly children?: ComponentChildren;
}

/** A weapon of either ruleset, with its table. */
export function WeaponCard({
  name,
  weapon,
  bands,
  selected,
  children,
}: WeaponCardProps): JSX.Element {
  return (
    <div class={selected ? 'weapon-card selected' : 'weapon-card'}>
      <p class="weapon-name">
        <strong>{name}</strong> <span>{traitsOf(weapon)}</span>
      </p>
      {'attack' in weapon ? (
        <BloodTable name={name} weapon={weapon} />
      ) : (
        <StaminaTable name={name} weapon={weapon} bands={bands} />
      )}
      {children}
    </div>
  );
}
