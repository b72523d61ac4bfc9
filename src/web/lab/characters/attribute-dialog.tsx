import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REFILL_LABELS } from '../../../content/attribute-words.ts';
import type { Attribute } from '../../../content/attributes.ts';
import { REFILLS } from '../../../core/ability.ts';
import type { Pool } from '../../../core/character.ts';
import { LIMITS } from '../../../core/limits.ts';
import { NumberField, Segments, SelectField } from '../../kit/fields.tsx';
import { NameDialog } from '../../kit/name-dialog.tsx';
import type { Book } from '../../rulebook/books.ts';
import { saveAttribute } from '../../rulebook/soundness.ts';
import { AmountField } from './amount-field.tsx';

function PoolFields(props: { book: Book; pool: Pool; onChange(pool: Pool): void }): JSX.Element {
  const { book, pool, onChange } = props;
  return (
    <>
      <AmountField
        book={book}
        label="The most it holds"
        hint="A number, or an amount of stats and classes. A class’s name stands for a fighter’s level in it."
        value={pool.max}
        onChange={(max) => onChange({ ...pool, max })}
      />
      <Segments
        label="It starts"
        value={pool.start}
        choices={[
          { value: 'full', label: 'Full' },
          { value: 'empty', label: 'Empty' },
        ]}
        onChange={(start) => onChange({ ...pool, start })}
      />
      <SelectField
        label="It goes back to that"
        value={pool.refill}
        choices={REFILLS.map((value) => ({ value, label: REFILL_LABELS[value] }))}
        onChange={(refill) => onChange({ ...pool, refill })}
      />
    </>
  );
}

/** Makes a stat or a pool; or with its `name`, changes or renames one. */
export function AttributeDialog(props: {
  book: Book;
  name?: string;
  start: Attribute;
  onClose: () => void;
}): JSX.Element {
  const { book, name, start } = props;
  const [attribute, setAttribute] = useState(start);
  return (
    <NameDialog
      title={name === undefined ? `A new ${start.kind}` : `Change ${name}`}
      verb={name === undefined ? 'Create' : 'Save'}
      name={name ?? ''}
      onSave={(given) => saveAttribute(book, given, attribute, name)}
      onClose={props.onClose}
    >
      {attribute.kind === 'stat' && (
        <NumberField
          label="Usual value"
          hint="A fighter has this unless it is given another."
          min={-LIMITS.bonus}
          max={LIMITS.bonus}
          value={attribute.usual}
          onChange={(usual) => setAttribute({ ...attribute, usual })}
        />
      )}
      {attribute.kind === 'pool' && (
        <PoolFields
          book={book}
          pool={attribute.pool}
          onChange={(pool) => setAttribute({ ...attribute, pool })}
        />
      )}
    </NameDialog>
  );
}
