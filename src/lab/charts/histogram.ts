import { barY, type PlotOptions, ruleY, text } from '@observablehq/plot';
import { range } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import { BLUE, ORANGE } from './ink.ts';

interface Column {
  readonly group?: string;
  readonly value: number;
  readonly chance: number;
}

export interface Histogram {
  readonly chances: readonly Column[];
  readonly label: string;
  /** The axis has every whole number from the least of these and the values to the most. */
  readonly spans?: readonly number[];
}

/** A bar needs this many pixels for its number to be read. */
const LABELLED_BAR = 26;
const LONGEST_UNBROKEN_AXIS = 14;

/** The chance of each whole number, with one panel for each group. */
export function histogram({ chances, label, spans }: Histogram, width: number): PlotOptions {
  const values = [...new Set([...chances.map(({ value }) => value), ...(spans ?? [])])].sort(
    (a, b) => a - b,
  );
  const [least = 0, most = least] = [values[0], values.at(-1)];
  const domain = spans || most - least < LONGEST_UNBROKEN_AXIS ? range(least, most) : values;
  const groupOf = ({ group = '' }: Column): string => group;
  const groups = [...new Set(chances.map(groupOf))];
  const place = { x: 'value', y: 'chance', fy: groupOf };
  const whole = spans ? Math.max(width, LABELLED_BAR * domain.length) : width;
  const everyNth = Math.ceil((LABELLED_BAR * domain.length) / whole);
  return {
    width: whole,
    height: 70 + 70 * Math.max(2, groups.length),
    marginTop: 18,
    marginBottom: 42,
    marginLeft: 4,
    marginRight: groups.length > 1 ? 62 : 4,
    x: { domain, label, tickSize: 0, ticks: domain.filter((_, index) => index % everyNth === 0) },
    y: { axis: null },
    fy: { domain: groups, label: null, padding: 0.3, axis: groups.length > 1 ? 'right' : null },
    marks: [
      ruleY([0], { strokeOpacity: 0.3 }),
      barY(chances, { ...place, fill: ({ value }: Column) => (value < 0 ? ORANGE : BLUE) }),
      text(everyNth === 1 ? chances : [], {
        ...place,
        text: ({ chance }: Column) => percent(chance),
        dy: -8,
        fontSize: 11,
      }),
    ],
  };
}
