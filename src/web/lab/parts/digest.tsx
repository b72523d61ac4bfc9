import type { JSX } from 'preact';
import { capitalized, signed } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { cellsOf, type RowName, rowOf, rowsOf } from '../../../lab/workbench/weapons/cells.ts';

/** A weapon's numbers in two short lines. Those that differ from `against` are marked. */
export function Digest(props: { table: Weapon; against?: Weapon | undefined }): JSX.Element {
  const { table, against = table } = props;
  const cells = cellsOf(table);
  const line = (row: RowName): JSX.Element => {
    const before = rowOf(against, row);
    return (
      <span key={row} class={`digest-row ${row}`}>
        <span class="digest-label">{capitalized(row)} </span>
        {cells
          .filter((cell) => cell.row === row)
          .map(({ name, value }, index) => {
            const Cell = value === before[index] ? 'span' : 'mark';
            return (
              <Cell
                key={name}
                title={Cell === 'mark' ? `Was ${before[index] ?? 'none'}` : undefined}
              >
                {value < 0 ? signed(value) : value}{' '}
              </Cell>
            );
          })}
      </span>
    );
  };
  return <span class="digest">{rowsOf(table).map(line)}</span>;
}
