import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SeenErrand } from '../../protocol/table-view.ts';
import { IconButton } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import { usePaged } from '../kit/paging.tsx';

const ERRANDS_A_PAGE = 5;

/** What has been done since the last fight or rest, the latest first. */
export function ErrandList(props: {
  errands: readonly SeenErrand[];
  onUndo: (place: number) => Promise<unknown>;
}): JSX.Element | null {
  const [shown, more] = usePaged(props.errands.toReversed(), ERRANDS_A_PAGE);
  if (shown.length === 0) return null;
  return (
    <section class="errands" aria-label="Between fights">
      <h3 class="eyebrow">Between fights</h3>
      <ul>
        {shown.map(({ told, place }, row) => (
          <li key={row}>
            <span>{told.join(' ')}</span>
            {place !== undefined && (
              <IconButton
                icon={Undo2}
                label={`Take back: ${told[0]}`}
                onClick={() => attempt(() => props.onUndo(place))}
              />
            )}
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
