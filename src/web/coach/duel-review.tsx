import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, percent, points } from '../../core/wording.ts';
import type { Review } from '../../lab/coach/review.ts';
import type { FightRecord } from '../../match/record.ts';
import { useJob } from '../jobs/use-job.ts';
import { attempt } from '../kit/notices.tsx';
import { sidesOf } from '../table/board/sides.ts';
import type { TableSession } from '../table/session.ts';
import { isConcealed } from '../table/viewers.ts';
import { runner } from './runner.ts';
import { SwingChart } from './swing-chart.tsx';

export function DuelReview({ session }: { session: TableSession }): JSX.Element | null {
  const { revision, fight } = session.snapshot.value.view;
  const [record, setRecord] = useState<FightRecord | null>(null);
  useEffect(() => {
    attempt(async () => setRecord(await session.record()));
  }, [session, revision]);
  const concealed = isConcealed(session);
  const {
    latest: review,
    error,
    fraction,
  } = useJob(runner, 'review', record && { record, concealed });
  if (review === null) return null;
  const sides = sidesOf(fight.fighters);
  const styles = fight.fighters.map(({ side }) => sides.get(side)?.style);
  return (
    <section class="card stack review" aria-label="Review" aria-busy={!review && !error}>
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
          <p class="hint">{methodOf(review)}</p>
        </>
      ) : (
        <p class="muted">
          {error?.message ?? `Thinking…${fraction ? ` ${percent(fraction)}` : ''}`}
        </p>
      )}
    </section>
  );
}

function methodOf({ sampled: how }: Review): string {
  if (how === null)
    return 'A point is 1% of the chance to win, against best play and before the dice.';
  const { picks, solved, sampled, fights } = how;
  const skipped = picks - solved - sampled;
  return [
    `Sampled, since this duel could not all be solved: ${sampled} of its ${counted(picks, 'pick')} were compared with the smart bot’s.`,
    ...(skipped > 0 ? [`Another ${skipped} were not weighed.`] : []),
    `The chart is rough, from ${counted(fights, 'bot fight')} at each, and only a clear loss shows.`,
    'A point is 1% of the chance to win, before the dice.',
  ].join(' ');
}

function verdictOf({ cost, slips }: Review['duelists'][number]): string {
  if (cost === null)
    return slips.length === 0 ? 'No pick was clearly costly.' : 'The costliest found:';
  return slips.length === 0 ? 'No costly picks.' : `Gave up ${points(cost)} in all. The costliest:`;
}

function Slips(duelist: Review['duelists'][number]): JSX.Element {
  const { name, slips } = duelist;
  return (
    <>
      <h3>{name}</h3>
      <p class="muted small">{verdictOf(duelist)}</p>
      <ol class="slips">
        {slips.map((slip) => (
          <li key={slip.moment}>
            <b>−{Math.round(100 * slip.cost)}</b>
            <span>
              {slip.picked}
              <span class="muted small">
                Round {slip.round}. Better: {slip.better}
                {slip.interval &&
                  `, by ${slip.interval.map((end) => Math.round(100 * end)).join(' to ')} points`}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
