import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { bandNames, rowsOf } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { type Cell, cellsOf, usualLeast } from '../../../lab/workbench/weapons/cells.ts';
import { Die } from '../../kit/die.tsx';
import { type Fault, spill, type Typed } from './typing.ts';

/** A longer row may wrap on a phone, so each of its cells has a head of its own. */
const MOST_ON_A_LINE = 6;

interface WeaponGridProps {
  readonly description: Description;
  readonly table: Weapon;
  readonly bands: readonly number[];
  readonly typed: Typed;
  readonly fault: Fault | undefined;
  readonly locks: readonly string[];
  readonly onType: (cells: Typed) => void;
  readonly onLeave: () => void;
  readonly onLock: (cell: string) => void;
}

/** A weapon's table, to type in. */
export function WeaponGrid(props: WeaponGridProps): JSX.Element {
  const { description, table, bands, typed, fault, locks, onType, onLock } = props;
  const grid = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const cells = cellsOf(description, table);

  const rows = rowsOf(description, table);
  const headed = rows.find(({ columns }) => columns);
  const heads = cells
    .filter(({ row }) => row === headed)
    .map(({ row }, index, { length }) =>
      row.columns === 'bands' ? (
        bandNames(bands)[index]
      ) : (
        <Die key={index} sides={length} face={index + 1} />
      ),
    );
  const mayWrap = heads.length > MOST_ON_A_LINE;

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = (by: number): void =>
      grid.current?.querySelectorAll('input')[cells.indexOf(cell) + by]?.focus();
    const step = (by: number): void => {
      const held = Number(typed.get(cell.name) ?? cell.value) || 0;
      const { least, most } = cell.row;
      const value = by + (most <= 0 ? -Math.abs(held) : held);
      onType(new Map([[cell.name, String(Math.min(most, Math.max(least, value)))]]));
    };
    const action = new Map([
      ['arrowleft', () => move(-1)],
      ['arrowright', () => move(1)],
      ['enter', () => move(event.shiftKey ? -1 : 1)],
      ['arrowup', () => step(1)],
      ['arrowdown', () => step(-1)],
      ['l', () => onLock(cell.name)],
    ]).get(event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action();
  }

  function paste(event: ClipboardEvent, cell: Cell): void {
    event.preventDefault();
    onType(spill(event.clipboardData?.getData('text') ?? '', cells, cell.name));
  }

  function box(cell: Cell, column: number): JSX.Element {
    const locked = locks.includes(cell.name);
    const Padlock = locked ? Lock : LockOpen;
    const { label, row } = cell;
    // A phone's number pad has no minus.
    const isSigned = row.most > 0 && Math.min(cell.value, usualLeast(row)) < 0;
    return (
      <div key={cell.name} class={locked ? 'grid-cell locked' : 'grid-cell'}>
        {mayWrap && row.columns && (
          <span class="cell-head" aria-hidden="true">
            {heads[column]}
          </span>
        )}
        <input
          aria-label={locked ? `${label}, locked` : label}
          aria-describedby={helpId}
          aria-invalid={fault?.place === cell.name || fault?.place === row.key}
          inputMode={isSigned ? 'text' : 'numeric'}
          autocomplete="off"
          value={typed.get(cell.name) ?? cell.value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onType(new Map([[cell.name, event.currentTarget.value]]))}
          onKeyDown={(event) => press(event, cell)}
          onPaste={(event) => paste(event, cell)}
          onBlur={props.onLeave}
        />
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Lock ${label}`}
          aria-pressed={locked}
          onClick={() => onLock(cell.name)}
        >
          <Padlock size={14} aria-hidden />
        </button>
      </div>
    );
  }

  return (
    <>
      <div class="weapon-grid" ref={grid}>
        {rows.map((row) => (
          <div key={row.key} class={`grid-row ${row.key}`}>
            <span class="grid-label" title={row.help}>
              {row.label}
            </span>
            {row === headed && !mayWrap && (
              <div class="grid-heads" aria-hidden="true">
                {heads.map((head, index) => (
                  <span key={index}>{head}</span>
                ))}
              </div>
            )}
            <div class="grid-cells">{cells.filter((cell) => cell.row === row).map(box)}</div>
          </div>
        ))}
      </div>
      <p id={helpId} class={fault ? 'hint grid-help fault' : 'hint grid-help'} aria-live="polite">
        {fault?.message ?? (
          <>
            A padlock keeps a number as it is when you tune.{' '}
            <span class="keys">
              <kbd>←</kbd> <kbd>→</kbd> move, <kbd>↑</kbd> <kbd>↓</kbd> change, <kbd>L</kbd> locks.
            </span>
          </>
        )}
      </p>
    </>
  );
}
