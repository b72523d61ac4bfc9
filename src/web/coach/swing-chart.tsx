import type { JSX } from 'preact';
import { at } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import type { Review } from '../../lab/coach/review.ts';

const MOST_ROUNDS_NAMED = 8;

interface SwingChartProps {
  readonly review: Review;
  /** What sets `--side` for each duelist. */
  readonly styles: readonly ({ '--side': string } | undefined)[];
}

/** A tug of war: the first duelist's colour fills the chart up to its chance to win. */
export function SwingChart({ review, styles }: SwingChartProps): JSX.Element {
  const { moments, duelists } = review;
  const [first, second] = [at(duelists, 0).name, at(duelists, 1).name];
  const across = (moment: number): number => (100 * moment) / Math.max(1, moments.length - 1);
  const down = (moment: number): number => 100 - 100 * at(moments, moment).score;
  const line = moments.map((_, moment) => `${across(moment)},${down(moment)}`).join(' ');
  const starts = moments.flatMap(({ round, score }, moment) =>
    round === moments[moment - 1]?.round ? [] : [{ round, score, moment }],
  );
  const stride = Math.ceil(starts.length / MOST_ROUNDS_NAMED);
  const named = starts.filter((_, index) => index % stride === 0);
  const story = named.map(({ round, score }) => `${percent(score)} as round ${round} began`);
  return (
    <figure class="swing">
      <svg role="img" aria-label={`${first}'s chance to win was ${story.join(', ')}.`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon style={styles[0]} points={`0,100 ${line} 100,100`} />
          <polygon style={styles[1]} points={`0,0 ${line} 100,0`} />
          <line class="even" x2="100" y1="50" y2="50" />
          <polyline points={line} />
        </svg>
        {named.map(({ round, moment }) => (
          <g key={moment}>
            <line x1={`${across(moment)}%`} x2={`${across(moment)}%`} y2="100%" />
            <text
              x={`${across(moment)}%`}
              y="100%"
              dy="1.2em"
              text-anchor={moment > 0 ? 'middle' : 'start'}
            >
              {moment === 0 ? `Round ${round}` : round}
            </text>
          </g>
        ))}
        {duelists.flatMap(({ slips }, place) =>
          slips.map(({ moment }) => (
            <circle
              key={`${place} ${moment}`}
              style={styles[place]}
              cx={`${across(moment)}%`}
              cy={`${down(moment)}%`}
              r="4"
            />
          )),
        )}
      </svg>
      <figcaption class="hint">
        The chance to win: <b style={styles[0]}>{first}</b> below the line,{' '}
        <b style={styles[1]}>{second}</b> above it. Dots mark the costliest picks.
      </figcaption>
    </figure>
  );
}
