import './weapon-card.css';
import type { ComponentChildren, JSX } from 'preact';
import {
  bandNames,
  numbersIn,
  rowsOf,
  usualOptions,
  type Weapon,
  weaponInBrief,
} from '../../core/described.ts';
import { at, range } from '../../core/lists.ts';
import { signed } from '../../core/wording.ts';
import { builtIn, descriptionFor } from '../../rulesets/index.ts';
import { Die } from './die.tsx';

export type { Weapon };

/** A table with more columns than a card has room for goes on below itself. */
const MOST_COLUMNS = 8;

interface WeaponTableProps {
  readonly ruleset: string;
  readonly name: string;
  readonly weapon: Weapon;
  /** The lowest margin of each damage column. */
  readonly bands?: readonly number[] | undefined;
  /** For each row in turn, the column to light, counted from 1. */
  readonly lit?: readonly (number | undefined)[];
}

export function WeaponTable({ ruleset, name, weapon, bands, lit }: WeaponTableProps): JSX.Element {
  const description = descriptionFor(ruleset);
  const rows = rowsOf(description, weapon).filter(({ columns }) => columns);
  const { key, columns } = at(rows, 0);
  const { length } = numbersIn(weapon, key);
  const margins = bandNames(bands ?? numbersIn(usualOptions(builtIn(ruleset)), 'bands'), '–');
  const head = (column: number): ComponentChildren =>
    columns === 'faces' ? (
      <>
        <Die sides={length} face={column} />
        <span class="visually-hidden">{column}</span>
      </>
    ) : (
      (margins[column - 1] ?? '?')
    );
  const parts = Math.ceil(length / MOST_COLUMNS);
  const width = Math.ceil(length / parts);
  const part = (place: number): JSX.Element => {
    const shown = range(1, length).slice(place * width, (place + 1) * width);
    return (
      <tbody key={place}>
        <tr>
          <th scope="row">{columns === 'faces' ? 'Die' : description.table.bandsLabel}</th>
          {shown.map((column) => (
            <th key={column} scope="col">
              {head(column)}
            </th>
          ))}
        </tr>
        {rows.map((row, index) => (
          <tr key={row.key} class={row.harms ? 'attack' : row.key}>
            <th scope="row">{row.label}</th>
            {shown.map((column) => {
              const cell = at(numbersIn(weapon, row.key), column - 1);
              return (
                <td key={column} aria-current={column === lit?.[index]}>
                  {cell < 0 ? signed(cell) : cell}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    );
  };
  return (
    <table class="weapon-table" aria-label={name}>
      {range(0, parts - 1).map(part)}
    </table>
  );
}

interface WeaponCardProps extends WeaponTableProps {
  readonly selected?: boolean;
  /** Buttons or figures, under the table. */
  readonly children?: ComponentChildren;
}

export const WeaponCard = ({ selected, children, ...table }: WeaponCardProps): JSX.Element => (
  <div class={selected ? 'stack weapon-card selected' : 'stack weapon-card'}>
    <p class="weapon-name">
      <strong>{table.name}</strong>{' '}
      <span>
        {[
          ...weaponInBrief(descriptionFor(table.ruleset), table.weapon),
          ...(table.weapon.abilities ?? []),
        ].join(' · ')}
      </span>
    </p>
    <WeaponTable {...table} />
    {children}
  </div>
);
