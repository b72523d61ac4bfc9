import { barX, type PlotOptions, ruleX, text } from '@observablehq/plot';
import { BLUE, labelIn, ORANGE, roomFor } from './ink.ts';

export interface Bar {
  readonly name: string;
  readonly value: number;
  readonly highlighted?: boolean;
}

export interface Bars {
  readonly bars: readonly Bar[];
  readonly label: string;
  format(value: number): string;
  /** A value to mark with a line, such as an even score. */
  readonly mark?: number | undefined;
  /** The axis runs from 0 to this, or else to the longest bar. */
  readonly end?: number;
}

const BAR_HEIGHT = 24;
/** In fewer pixels than this, the numbers of a full axis would run together. */
const ROOM_FOR_TICKS = 260;

/** Named bars, from the top down, each with its number at its end. */
export function barList({ bars, label, format, mark, end }: Bars, width: number): PlotOptions {
  const names = bars.map(({ name }) => name);
  const tickFormat = labelIn(width);
  const room = roomFor(names.map(tickFormat));
  return {
    width: Math.max(width, room + 160),
    height: BAR_HEIGHT * bars.length + 50,
    marginLeft: room,
    marginRight: 52,
    marginTop: 6,
    marginBottom: 44,
    x: {
      label,
      labelAnchor: 'center',
      labelArrow: false,
      ticks: width - room < ROOM_FOR_TICKS ? 2 : 4,
      tickFormat: format,
      ...(end && { domain: [0, end] }),
    },
    y: { type: 'band', domain: names, label: null, tickSize: 0, tickFormat, padding: 0.25 },
    marks: [
      ruleX(mark === undefined ? [] : [mark], { strokeOpacity: 0.3 }),
      barX(bars, { x: 'value', y: 'name', fill: (bar: Bar) => (bar.highlighted ? ORANGE : BLUE) }),
      text(bars, {
        x: (bar: Bar) => Math.max(0, bar.value),
        y: 'name',
        text: (bar: Bar) => format(bar.value),
        textAnchor: 'start',
        dx: 5,
      }),
    ],
  };
}
