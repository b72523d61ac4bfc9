import type { JSX } from 'preact';
import { valueIn, type Weapon } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import { range } from '../../../core/lists.ts';
import { facesOf, withFaces } from '../../../lab/workbench/weapons/cells.ts';
import { DescribedFields, More } from '../../kit/described-field.tsx';
import { SelectField } from '../../kit/fields.tsx';

/** What a weapon has besides its numbers, and the die that they are read on. */
export function WeaponDetails(props: {
  description: Description;
  table: Weapon;
  onChange: (table: Weapon) => void;
}): JSX.Element {
  const { description, table, onChange } = props;
  const { details = [], faces } = description.table;
  const rare = details.filter((field) => field.rare);
  const common = details.filter((field) => !field.rare);
  const change = (more: object): void => onChange({ ...table, ...more });
  return (
    <>
      <DescribedFields fields={common} values={table} onChange={change} />
      <More label="More about it" inUse={rare.some(({ key }) => valueIn(table, key) !== undefined)}>
        {faces && (
          <SelectField
            label="Its die"
            hint="The rows stretch or shrink to fit."
            value={String(facesOf(description, table))}
            choices={range(faces.least, faces.most).map((n) => ({ value: `${n}`, label: `d${n}` }))}
            onChange={(sides) => onChange(withFaces(description, table, Number(sides)))}
          />
        )}
        <DescribedFields fields={rare} values={table} onChange={change} />
      </More>
    </>
  );
}
