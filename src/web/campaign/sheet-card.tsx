import './campaign.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Pack } from '../../campaign/pack.ts';
import { itemsInWords, poolInWords } from '../../core/character-words.ts';
import { valueIn } from '../../core/described.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { afterEffectsOf, countsAt, figuresOf, sheetInBrief } from './sheet-words.ts';

interface SheetCardProps {
  readonly ruleset: Ruleset;
  readonly sheet: { readonly name: string };
  readonly isAlly?: boolean;
  /** False where they are listed below it. */
  readonly listsItems?: boolean;
  /** A character's, for its pools and all its stats. */
  readonly pack?: Pack | null | undefined;
  /** Buttons beside its name. */
  readonly children?: ComponentChildren;
}

export function SheetCard(props: SheetCardProps): JSX.Element {
  const { ruleset, sheet, isAlly, listsItems = true, pack, children } = props;
  const { stats = valueIn(sheet, 'stats'), pools = [] } = pack ?? {};
  const count = Number(valueIn(sheet, 'count') ?? 1);
  const status = valueIn(sheet, 'status');
  const effects = [
    ...pools.map(poolInWords),
    ...(listsItems ? itemsInWords(countsAt(sheet, 'items')) : []),
    ...afterEffectsOf(sheet),
  ];
  return (
    <li class="sheet-card" aria-label={sheet.name} data-status={status}>
      <div>
        <strong>
          {sheet.name}
          {count > 1 && ` × ${count}`}
        </strong>
        <span class="hint">{sheetInBrief(ruleset, sheet)}</span>
        <p class="hint sheet-figures">{figuresOf(ruleset, { ...sheet, stats })}</p>
        {(status !== undefined || isAlly || effects.length > 0) && (
          <div class="row">
            {isAlly && <span class="chip">Ally</span>}
            {status !== undefined && (
              <span class="chip">{status === 'dead' ? 'Dead' : 'Sitting out'}</span>
            )}
            {effects.map((text) => (
              <span key={text} class="chip">
                {text}
              </span>
            ))}
          </div>
        )}
      </div>
      {children}
    </li>
  );
}
