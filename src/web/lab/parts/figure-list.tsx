import type { JSX } from 'preact';

/** A few headline numbers, each over the words that say what it is. */
export const FigureList = (props: {
  figures: readonly (readonly [label: string, value: string])[];
}): JSX.Element => (
  <dl class="figure-list">
    {props.figures.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** Shares of one whole, which the words beside it give too. */
export const OddsBar = (props: { win: number; draw: number; lose: number }): JSX.Element => (
  <div class="meter odds-bar" aria-hidden="true">
    {[props.win, props.draw, props.lose].map((flexGrow, place) => (
      <span key={place} style={{ flexGrow }} />
    ))}
  </div>
);
