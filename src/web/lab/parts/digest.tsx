import type { JSX } from 'preact';
import { numbersIn, rowsOf } from '../../../core/described.ts';
import type { Row } from '../../../core/description.ts';
import { signed } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { descriptionFor } from '../../../rulesets/index.ts';

/** A weapon's numbers in two short lines. Those that differ from `against` are marked. */
export function Digest(props: {
  ruleset: string;
  table: Weapon;
  against?: Weapon | undefined;
}): JSX.Element {
  const { table, against = table } = props;
  const line = ({ key, label }: Row): JSX.Element => {
    const before = numbersIn(against, key);
    return (
      <span key={key} class={`digest-row ${key}`}>
        <span class="digest-label">{label} </span>
        {numbersIn(table, key).map((value, index) => {
          const Cell = value === before[index] ? 'span' : 'mark';
          return (
            <Cell
              key={index}
              title={Cell === 'mark' ? `Was ${before[index] ?? 'none'}` : undefined}
            >
              {value < 0 ? signed(value) : value}{' '}
            </Cell>
          );
        })}
      </span>
    );
  };
  return (
    <span class="digest">
      {rowsOf(descriptionFor(props.ruleset), table).map(line)}
      {table.abilities && <span class="hint">{table.abilities.join(', ')}</span>}
    </span>
  );
}
