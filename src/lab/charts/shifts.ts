import { dot, link, type PlotOptions, ruleX, text } from '@observablehq/plot';
import { inPoints, percent } from '../../core/wording.ts';
import { BLUE, labelIn, ORANGE, roomFor } from './ink.ts';

export interface Shifts {
  readonly shifts: readonly { name: string; before: number; after: number }[];
  readonly label: string;
}

const ROW_HEIGHT = 22;

/** Named scores from the top down, each with a ring where it was and a dot where it is. */
export function shiftList({ shifts, label }: Shifts, width: number): PlotOptions {
  const names = shifts.map(({ name }) => name);
  const room = roomFor(names.map(labelIn(width)));
  return {
    width: Math.max(width, room + 200),
    height: ROW_HEIGHT * names.length + 50,
    marginLeft: room,
    marginRight: 44,
    marginTop: 6,
    marginBottom: 44,
    x: {
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: percent,
      label,
      labelAnchor: 'center',
      labelArrow: false,
    },
    y: {
      type: 'point',
      domain: names,
      label: null,
      tickSize: 0,
      tickFormat: labelIn(width),
      grid: true,
    },
    marks: [
      ruleX([0.5], { strokeOpacity: 0.4 }),
      link(shifts, { x1: 'before', x2: 'after', y: 'name', strokeOpacity: 0.6 }),
      dot(shifts, { x: 'before', y: 'name', stroke: ORANGE, strokeWidth: 2, r: 5 }),
      dot(shifts, { x: 'after', y: 'name', fill: BLUE, r: 4 }),
      text(shifts, {
        y: 'name',
        text: ({ before, after }) => inPoints(after - before),
        frameAnchor: 'right',
        dx: 34,
      }),
    ],
  };
}
