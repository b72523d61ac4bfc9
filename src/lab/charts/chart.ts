import { type PlotOptions, plot } from '@observablehq/plot';
import papaparse from 'papaparse';
import { type Bars, barList } from './bars.ts';
import { type HeatMap, heatMap } from './heat-map.ts';
import { type Histogram, histogram } from './histogram.ts';
import { LETTER_WIDTH } from './ink.ts';
import { type Lines, lineChart } from './lines.ts';
import { type Shifts, shiftList } from './shifts.ts';
import { rawOf, type Table } from './table.ts';

/** What to draw, as data. So code that makes a chart needs only these types, and never loads Plot. */
export type Picture = Bars | HeatMap | Histogram | Lines | Shifts;

/** A picture and the figures behind it. It needs no legend: its marks carry their own labels. */
export interface Chart {
  /** A stem for the names of its files. */
  readonly name: string;
  readonly title: string;
  /** How to read it, and what it assumes. */
  readonly subtitle: string;
  readonly table: Table;
  readonly picture: Picture;
}

const USUAL_WIDTH = 720;
const SVG = 'http://www.w3.org/2000/svg';
const PADDING = 16;
const LINE_HEIGHT = 17;

/** For a space this wide. A picture that cannot be read so small comes out wider. */
function plotOf(picture: Picture, width: number): PlotOptions {
  if ('bars' in picture) return barList(picture, width);
  if ('squares' in picture) return heatMap(picture, width);
  if ('points' in picture) return lineChart(picture, width);
  return 'shifts' in picture ? shiftList(picture, width) : histogram(picture, width);
}

/** The picture alone, for a page that shows the title itself. Its ink is `currentColor`. */
export function drawChart(
  chart: Chart,
  document: Document,
  { width = USUAL_WIDTH }: { readonly width?: number } = {},
): SVGSVGElement | HTMLElement {
  const svg = plot({ ...plotOf(chart.picture, width), document, figure: false });
  svg.setAttribute('font-size', '12');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', chart.title);
  // Plot labels each group of marks, which ARIA allows only on an element with a role.
  for (const group of svg.querySelectorAll('g[aria-label]')) group.removeAttribute('aria-label');
  return svg;
}

/** A file that stands alone: the title and the picture, dark on white. */
export function chartSvg(chart: Chart, document: Document): string {
  const picture = drawChart(chart, document);
  const width = Math.max(USUAL_WIDTH, Number(picture.getAttribute('width')));
  const element = (tag: string, attributes: Record<string, string | number>): Element => {
    const made = document.createElementNS(SVG, tag);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
    return made;
  };
  const heading = [
    ...wrap(chart.title, width / 1.5).map((text) => ({ text, size: 16, weight: 600 })),
    ...wrap(chart.subtitle, width).map((text) => ({ text, size: 12, weight: 400 })),
  ].map(({ text, size, weight }, index) => {
    const y = PADDING + (index + 1) * LINE_HEIGHT - (size - 10);
    const line = element('text', { x: PADDING, y, 'font-size': size, 'font-weight': weight });
    line.textContent = text;
    return line;
  });
  const top = PADDING + (heading.length + 0.5) * LINE_HEIGHT;
  const size = {
    width: width + 2 * PADDING,
    height: top + Number(picture.getAttribute('height')) + PADDING,
  };
  const file = element('svg', {
    xmlns: SVG,
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    'font-family': 'system-ui, sans-serif',
    color: '#1c1917',
    fill: 'currentColor',
  });
  const frame = element('g', { transform: `translate(${PADDING},${top})` });
  // Plot's styles fit a picture to a page, and a file has none.
  picture.querySelector('style')?.remove();
  // A link leads into the Lab, which a file is no part of.
  for (const link of picture.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  // The heading says the same, and HTML leaves a "<" in an attribute bare, which XML refuses.
  picture.removeAttribute('aria-label');
  frame.append(picture);
  file.append(element('rect', { ...size, fill: '#fff' }), ...heading, frame);
  // HTML has a name for the no-break space, and XML does not.
  return `${file.outerHTML.replaceAll('&nbsp;', '&#160;')}\n`;
}

function wrap(text: string, width: number): string[] {
  const letters = Math.floor(width / (0.9 * LETTER_WIDTH));
  return text.match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}

/** The figures as a spreadsheet opens them: marked as UTF-8, with no name taken for a formula. */
export function chartCsv({ table }: Pick<Chart, 'table'>): string {
  const rounded = (figure: number): number => {
    const short = Number(figure.toFixed(6));
    // A chance that would round to a certainty keeps all its digits.
    return short === 0 || short === 1 ? figure : short;
  };
  const rows = table.map((row) =>
    row.map(rawOf).map((cell) => (typeof cell === 'number' ? rounded(cell) : cell)),
  );
  return `\uFEFF${papaparse.unparse(rows, { escapeFormulae: true })}\r\n`;
}
