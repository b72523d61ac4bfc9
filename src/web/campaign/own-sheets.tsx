import type { JSX } from 'preact';
import { hasOutcome, type Wish } from '../../campaign/wishes.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { notify } from '../kit/notices.tsx';
import type { RemoteSession } from '../share/remote-session.ts';
import { ErrandList } from './errand-list.tsx';
import { PackPanel } from './pack-panel.tsx';
import { SheetCard } from './sheet-card.tsx';

/** What a player sees of their own characters outside a fight, and does with them. */
export function OwnSheets(props: { ruleset: Ruleset; session: RemoteSession }): JSX.Element {
  const { ruleset, session } = props;
  const { sheets = [], packs = [], errands = [], campaign } = session.table.value;
  const grant = async (character: string, wish: Wish): Promise<void> => {
    await session.send('errands', { character, wish });
    const latest = session.table.peek().errands?.at(-1);
    if (latest && hasOutcome(wish)) notify(latest.told.join(' '));
  };
  const takeBack = (errand: number): Promise<void> =>
    session.send('steps', {
      revision: campaign.revision ?? 0,
      step: { kind: 'take-back', errand },
    });
  return (
    <>
      {sheets.map((sheet) => {
        const pack = packs.find(({ id }) => id === sheet.id);
        return (
          <section key={sheet.id} class="stack" aria-label="Your sheet">
            <h2 class="eyebrow">
              {sheet.status === 'dead' ? 'Your sheet' : 'Your sheet, for the next fight'}
            </h2>
            <ul class="sheet-cards">
              <SheetCard ruleset={ruleset} sheet={sheet} pack={pack} listsItems={!pack} />
            </ul>
            {pack && (
              <PackPanel
                ruleset={ruleset}
                character={sheet}
                pack={pack}
                grant={(wish) => grant(sheet.id, wish)}
              />
            )}
          </section>
        );
      })}
      <ErrandList errands={errands} onUndo={takeBack} />
    </>
  );
}
