import { axisX, cell, type PlotOptions, text } from '@observablehq/plot';
import { outOf100 } from '../../core/wording.ts';
import { BLUE, labelIn, ORANGE, roomFor } from './ink.ts';

export interface Square {
  readonly row: string;
  readonly column: string;
  readonly value: number;
}

export interface HeatMap {
  /** Without these, rows and columns come in the order of the squares. */
  readonly rows?: readonly string[];
  readonly columns?: readonly string[];
  readonly rowLabel?: string;
  readonly columnLabel?: string;
  readonly squares: readonly Square[];
  /** The values that are fully orange, white and fully blue; with two, white and fully blue. */
  readonly scale?: readonly [number, number, number] | readonly [number, number];
  /** Without this and a scale, the values are chances or scores, out of 100. */
  readonly format?: (value: number) => string;
  readonly href?: ((square: Square) => string) | undefined;
}

const SMALLEST_SQUARE = 24;
const LARGEST_SQUARE = 64;
const TALLEST_SQUARE = 34;
const AXIS_LABEL = 22;

/** A grid of coloured squares, each with its number, so that colour is never the only clue. */
export function heatMap(map: HeatMap, width: number): PlotOptions {
  const { squares, scale = [0, 0.5, 1], format = outOf100, href } = map;
  const rows = map.rows ?? [...new Set(squares.map(({ row }) => row))];
  const columns = map.columns ?? [...new Set(squares.map(({ column }) => column))];
  const tickFormat = labelIn(width);
  const marginLeft = roomFor(rows.map(tickFormat)) + (map.rowLabel ? AXIS_LABEL : 0);
  const labelWidth = roomFor(columns.map(tickFormat));
  const fit = (marginRight: number): number =>
    Math.max(
      SMALLEST_SQUARE,
      Math.min(LARGEST_SQUARE, Math.floor((width - marginLeft - marginRight) / columns.length)),
    );
  const slanted = labelWidth - 10 > fit(0);
  const marginRight = slanted ? 0.6 * labelWidth : 4;
  const marginTop = (slanted ? 0.8 * labelWidth : 22) + (map.columnLabel ? AXIS_LABEL : 0);
  const side = fit(marginRight);
  const [white, blue] = scale.length === 3 ? [scale[1], scale[2]] : scale;
  const isDark = ({ value }: Square): boolean => value - white > 0.8 * (blue - white);
  return {
    width: marginLeft + side * columns.length + marginRight,
    height: marginTop + Math.min(side, TALLEST_SQUARE) * rows.length + 4,
    marginLeft,
    marginRight,
    marginTop,
    marginBottom: 4,
    padding: 0,
    x: { type: 'band', domain: columns },
    y: { type: 'band', domain: rows, label: map.rowLabel ?? null, tickSize: 0, tickFormat },
    color: {
      type: 'linear',
      domain: scale,
      range: [ORANGE, '#f7f5f2', BLUE].slice(-scale.length),
      clamp: true,
    },
    marks: [
      axisX({
        anchor: 'top',
        label: map.columnLabel ?? null,
        tickSize: 0,
        tickFormat,
        tickRotate: slanted ? -50 : 0,
      }),
      cell(squares, {
        x: 'column',
        y: 'row',
        fill: 'value',
        inset: 0.5,
        ...(href && { href }),
      }),
      text(squares, {
        x: 'column',
        y: 'row',
        text: ({ value }: Square) => format(value),
        fill: (square: Square) => (isDark(square) ? '#fff' : '#000'),
        fontSize: 11,
        pointerEvents: 'none',
      }),
    ],
  };
}
