import './campaign.css';
import type { ComponentChildren, JSX } from 'preact';
import { valueIn } from '../../core/described.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { afterEffectsOf, figuresOf, sheetInBrief } from './sheet-words.ts';

interface SheetCardProps {
  readonly ruleset: Ruleset;
  readonly sheet: { readonly name: string };
  readonly isAlly?: boolean;
  /** Buttons beside its name. */
  readonly children?: ComponentChildren;
}

export function SheetCard({ ruleset, sheet, isAlly, children }: SheetCardProps): JSX.Element {
  const count = Number(valueIn(sheet, 'count') ?? 1);
  const status = valueIn(sheet, 'status');
  const effects = afterEffectsOf(sheet);
  return (
    <li class="sheet-card" aria-label={sheet.name} data-status={status}>
      <div>
        <strong>
          {sheet.name}
          {count > 1 && ` × ${count}`}
        </strong>
        <span class="hint">{sheetInBrief(ruleset, sheet)}</span>
        <p class="hint sheet-figures">{figuresOf(ruleset, sheet)}</p>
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

/** What a player sees of their own characters between fights. */
export const OwnSheets = (props: {
  ruleset: Ruleset;
  sheets: readonly { readonly name: string }[];
}): JSX.Element => (
  <section class="stack" aria-label="Your sheet">
    <h2 class="eyebrow">Your sheet, for the next fight</h2>
    <ul class="sheet-cards">
      {props.sheets.map((sheet) => (
        <SheetCard key={sheet.name} ruleset={props.ruleset} sheet={sheet} />
      ))}
    </ul>
  </section>
);
