import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { bandNames } from '../../../content/tables/armory.ts';
import { capitalized } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { type Cell, cellsOf, rowsOf } from '../../../lab/workbench/weapons/cells.ts';
import { Die } from '../../kit/die.tsx';
import { cellLabel, type Fault, spill, type Typed } from './typing.ts';

interface WeaponGridProps {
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
  const { table, bands, typed, fault, locks, onType, onLock } = props;
  const grid = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const cells = cellsOf(table);

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = (by: number): void =>
      grid.current?.querySelectorAll('input')[cells.indexOf(cell) + by]?.focus();
    const step = (by: number): void => {
      const held = Number(typed.get(cell.name) ?? cell.value) || 0;
      const value = cell.row === 'aim' ? Math.min(0, by - Math.abs(held)) : held + by;
      const least =
        cell.row === 'aim' || cell.row === 'accuracy' ? value : Number(cell.row === 'cost');
      onType(new Map([[cell.name, String(Math.max(least, value))]]));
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
    onType(spill(event.clipboardData?.getData('text') ?? '', table, cell.name));
  }

  function box(cell: Cell): JSX.Element {
    const locked = locks.includes(cell.name);
    const Padlock = locked ? Lock : LockOpen;
    const label = cellLabel(cell.name);
    return (
      <div key={cell.name} class={locked ? 'grid-cell locked' : 'grid-cell'}>
        <input
          aria-label={locked ? `${label}, locked` : label}
          aria-describedby={helpId}
          aria-invalid={fault?.place === cell.name || fault?.place === cell.row}
          inputMode={cell.row === 'accuracy' ? 'text' : 'numeric'}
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

  const heads =
    'cost' in table
      ? table.damage.map((_, band) => bandNames(bands)[band])
      : table.attack.map((_, index) => <Die key={index} sides={6} face={index + 1} />);
  const headed = 'cost' in table ? 'damage' : 'attack';
  return (
    <>
      <div class="weapon-grid" ref={grid}>
        {rowsOf(table).map((row) => (
          <div key={row} class={`grid-row ${row}`}>
            <span class="grid-label">{capitalized(row)}</span>
            {row === headed && (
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
