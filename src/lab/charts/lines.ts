import { dot, line, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import { LINE_COLOURS, labelIn, roomFor } from './ink.ts';

export interface Point {
  readonly x: string;
  /** Null leaves a gap. */
  readonly y: number | null;
  /** The name of its line; empty if there is only one. */
  readonly series: string;
  readonly interval?: readonly [number, number] | undefined;
}

export interface Lines {
  readonly points: readonly Point[];
  readonly xLabel: string;
  readonly yLabel: string;
  format(value: number): string;
  /** A value to mark with a line, such as an even score. */
  readonly mark?: number;
  /** The axis runs from 0 to this, or else to the highest point. */
  readonly top?: number;
}

const HEIGHT = 340;
const MARGINS = { marginTop: 28, marginBottom: 44, marginLeft: 48 };
const NARROWEST_PLOT = 140;
const LABEL_HEIGHT = 14;

/** Lines over values in the order given, each named at its end. */
export function lineChart(lines: Lines, width: number): PlotOptions {
  const { points, format, mark } = lines;
  const xs = [...new Set(points.map(({ x }) => x))];
  const series = [...new Set(points.map((point) => point.series))];
  const top =
    lines.top ?? 1.1 * Math.max(1e-9, ...points.map(({ y, interval }) => interval?.[1] ?? y ?? 0));
  const bottom = 1.1 * Math.min(0, ...points.map(({ y, interval }) => interval?.[0] ?? y ?? 0));
  const label = labelIn(width);
  const marginRight = series.length > 1 ? roomFor(series.map(label)) + 8 : 12;
  const whole = Math.max(width, MARGINS.marginLeft + NARROWEST_PLOT + marginRight);
  const step = (whole - MARGINS.marginLeft - marginRight) / xs.length;
  // Numbers lie on a line, and some may go unlabelled. Words, such as weapons' names, may not.
  const isNumeric = xs.some((x) => !Number.isNaN(Number(x)));
  const crowding = Math.ceil((roomFor(xs.map(label)) - 10) / step);
  const slant = !isNumeric && crowding > 1 ? 0.7 * roomFor(xs.map(label)) : 0;
  const joined = isNumeric || series.length > 1;
  const place = { x: 'x', y: 'y' };
  const labels = series.length > 1 ? endLabels(points, series, top) : [];
  return {
    ...MARGINS,
    width: whole,
    height: HEIGHT + slant,
    marginRight,
    marginBottom: MARGINS.marginBottom + slant,
    x: {
      type: 'point',
      domain: xs,
      label: lines.xLabel,
      ticks: isNumeric ? xs.filter((_, index) => index % crowding === 0) : xs,
      tickFormat: label,
      tickRotate: slant > 0 ? -45 : 0,
    },
    y: {
      domain: [bottom, top],
      label: lines.yLabel,
      labelArrow: false,
      tickFormat: format,
      grid: true,
    },
    color: { type: 'categorical', domain: series, range: LINE_COLOURS },
    marks: [
      ruleY(mark === undefined ? [] : [mark], { strokeOpacity: 0.4 }),
      ruleX(
        points.filter(({ interval }) => interval),
        {
          x: 'x',
          y1: ({ interval }: Point) => interval?.[0],
          y2: ({ interval }: Point) => interval?.[1],
          stroke: 'series',
          strokeWidth: 2,
        },
      ),
      line(joined ? points : [], { ...place, stroke: 'series', strokeWidth: 2 }),
      dot(points, { ...place, fill: 'series', r: 3.5 }),
      text(series.length === 1 && step > 34 ? points : [], {
        ...place,
        text: ({ y }: Point) => format(y ?? 0),
        dy: -12,
      }),
      dot(labels, { ...place, fill: 'series', symbol: 'square', r: 4, dx: 16 }),
      text(labels, {
        ...place,
        text: (point: Point) => label(point.series),
        textAnchor: 'start',
        dx: 24,
      }),
    ],
  };
}

/** The last point of each line, moved so that no label covers another or leaves the top of the chart. */
function endLabels(points: readonly Point[], series: readonly string[], top: number): Point[] {
  const gap = (top * LABEL_HEIGHT) / (HEIGHT - MARGINS.marginTop - MARGINS.marginBottom);
  let floor = 0;
  return series
    .flatMap((name) => points.findLast((point) => point.series === name && point.y !== null) ?? [])
    .sort((a, b) => (a.y ?? 0) - (b.y ?? 0))
    .map((point, place, { length }) => {
      const ceiling = top - (length - 1 - place) * gap;
      const y = Math.min(ceiling, Math.max(point.y ?? 0, floor));
      floor = y + gap;
      return { ...point, y };
    });
}
