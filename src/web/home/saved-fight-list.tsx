import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '../../core/wording.ts';
import { IconButton } from '../kit/button.tsx';
import { Confirmation } from '../kit/confirmation.tsx';
import { usePaged } from '../kit/paging.tsx';
import { type SavedFight, savedFights } from '../table/local/saved-fights.ts';

const SHOWN_AT_FIRST = 3;

const when = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
});

/** The fights in this browser. One that cannot be read is listed with the unfinished. */
export function SavedFightList({ finished }: { finished: boolean }): JSX.Element | null {
  const [doomed, setDoomed] = useState<{ fight: SavedFight; title: string } | null>(null);
  const saved = savedFights().filter(
    ({ head }) => (head.status === 'read' && head.value.finished) === finished,
  );
  const [shown, more] = usePaged(saved, SHOWN_AT_FIRST);
  if (saved.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow">{finished ? 'Finished fights' : 'Carry on'}</h2>
      <ul class="fight-list saved">
        {shown.map(({ fight, head }) => {
          const title = head.status === 'read' ? head.value.title : 'A fight that cannot be read';
          const detail =
            head.status === 'read'
              ? [
                  capitalized(head.value.ruleset),
                  head.value.standing,
                  when.format(head.value.savedAt),
                ].join(' · ')
              : 'reason' in head && head.reason;
          return (
            <li key={fight.id}>
              <a class="fight-link" href={`#/fight/${fight.id}`}>
                <strong>{title}</strong> <span class="hint">{detail}</span>
              </a>
              <IconButton
                icon={Trash2}
                label={`Delete ${title}`}
                onClick={() => setDoomed({ fight, title })}
              />
            </li>
          );
        })}
      </ul>
      {more}
      {doomed && (
        <Confirmation
          title="Delete this fight?"
          verb="Delete"
          onConfirm={() => doomed.fight.remove()}
          onClose={() => setDoomed(null)}
        >
          {doomed.title} will be gone from this browser for good.
        </Confirmation>
      )}
    </section>
  );
}
