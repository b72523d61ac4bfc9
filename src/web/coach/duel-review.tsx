import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../core/wording.ts';
import type { Review } from '../../lab/coach/review.ts';
import type { FightRecord } from '../../match/record.ts';
import { useJob } from '../jobs/use-job.ts';
import { attempt } from '../kit/notices.tsx';
import { sidesOf } from '../table/board/sides.ts';
import type { TableSession } from '../table/session.ts';
import { oneScreenViewer } from '../table/viewers.ts';
import { runner } from './runner.ts';
import { SwingChart } from './swing-chart.tsx';

const points = (cost: number): string => counted(Math.round(100 * cost), 'point');

export function DuelReview({ session }: { session: TableSession }): JSX.Element | null {
  const { revision, fight } = session.snapshot.value.view;
  const [record, setRecord] = useState<FightRecord | null>(null);
  useEffect(() => {
    attempt(async () => setRecord(await session.record()));
  }, [session, revision]);
  const viewer = oneScreenViewer(session.showHidden?.value ?? true);
  const { latest: review, error } = useJob(runner, 'review', record && { record, viewer });
  if (review === null) return null;
  const sides = sidesOf(fight.fighters);
  const styles = fight.fighters.map(({ side }) => sides.get(side)?.style);
  return (
    <section class="card review" aria-label="Review" aria-busy={!review && !error}>
      <h2>How the duel swung</h2>
      {review ? (
        <>
          <SwingChart review={review} styles={styles} />
          <div class="review-duelists">
            {review.duelists.map((duelist, place) => (
              <div key={duelist.name} style={styles[place]}>
                <Slips {...duelist} />
              </div>
            ))}
          </div>
          <p class="hint">
            A point is 1% of the chance to win, against best play and before the dice.
          </p>
        </>
      ) : (
        <p class="muted">{error?.message ?? 'Thinking…'}</p>
      )}
    </section>
  );
}

function Slips({ name, cost, slips }: Review['duelists'][number]): JSX.Element {
  return (
    <>
      <h3>{name}</h3>
      <p class="muted small">
        {slips.length === 0 ? 'No costly picks.' : `Gave up ${points(cost)} in all. The costliest:`}
      </p>
      <ol>
        {slips.map((slip) => (
          <li key={slip.moment}>
            <b>−{Math.round(100 * slip.cost)}</b>
            <span>
              {slip.picked}
              <span class="muted small">
                Round {slip.round}. Better: {slip.better}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
