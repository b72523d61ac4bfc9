import { Download, Table2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { decimal } from '../../../core/wording.ts';
import { type Chart, chartCsv, chartSvg, drawChart } from '../../../lab/charts/chart.ts';
import { download, fileStem } from '../../browser/files.ts';
import { Button } from '../../kit/button.tsx';
import { navigate } from '../../shell/router.ts';
import { Scroller } from './scroller.tsx';

/** A picture that is a little too wide shrinks to fit. Past this it scrolls, to stay readable. */
const LEAST_SCALE = 0.75;

/** A chart that fits its space, and can be read as a table or saved. */
function ChartFigure({ chart }: { chart: Chart }): JSX.Element {
  const [asTable, setAsTable] = useState(false);
  return (
    <figure class="card chart">
      <figcaption>
        <h2>{chart.title}</h2>
        <p class="hint">{chart.subtitle}</p>
      </figcaption>
      <Scroller label={chart.title}>
        {asTable ? <ChartTable table={chart.table} /> : <Picture chart={chart} />}
      </Scroller>
      <div class="chart-tools">
        <Button
          kind="quiet"
          icon={Table2}
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        >
          Table
        </Button>
        <SaveChart chart={chart} />
      </div>
    </figure>
  );
}

export function SaveChart({ chart }: { chart: Chart }): JSX.Element {
  const stem = fileStem(chart.name);
  return (
    <>
      <Button
        kind="quiet"
        icon={Download}
        aria-label={`Save as SVG: ${chart.title}`}
        onClick={() => download(`${stem}.svg`, chartSvg(chart, document), 'image/svg+xml')}
      >
        SVG
      </Button>
      <Button
        kind="quiet"
        icon={Download}
        aria-label={`Save as CSV: ${chart.title}`}
        onClick={() => download(`${stem}.csv`, chartCsv(chart), 'text/csv')}
      >
        CSV
      </Button>
    </>
  );
}

/** The charts that `draw` makes of a result, which are drawn again only when the result changes. */
export function Charts<Result>(props: {
  of: Result | undefined;
  draw: (result: Result) => Chart | readonly Chart[];
  /** Anything else that `draw` depends on. */
  setting?: string;
}): JSX.Element {
  const { of: result, draw } = props;
  const charts = useMemo(
    () => (result === undefined ? [] : [draw(result)].flat()),
    [result, props.setting],
  );
  return (
    <>
      {charts.map((chart) => (
        <ChartFigure key={chart.name} chart={chart} />
      ))}
    </>
  );
}

function Picture({ chart }: { chart: Chart }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = frame.current;
    if (!holder) return undefined;
    let width = 0;
    const draw = (): void => {
      if (holder.clientWidth === width) return;
      width = holder.clientWidth;
      holder.replaceChildren(pictureOf(chart, width));
    };
    draw();
    // Drawing changes the height, which an observer may not do in its own turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(draw));
    observer.observe(holder);
    return () => observer.disconnect();
  }, [chart]);
  return <div ref={frame} class="picture" />;
}

function pictureOf(chart: Chart, width: number): Element {
  const picture = drawChart(chart, document, { width });
  // The security policy forbids a style element, so its few rules are in our own sheet.
  picture.querySelector('style')?.remove();
  picture.classList.toggle('shrunk', LEAST_SCALE * Number(picture.getAttribute('width')) <= width);
  // Hundreds of links would swamp the Tab key, so a square is a short cut for a pointer alone.
  for (const link of picture.querySelectorAll<SVGAElement>('a')) {
    const address = link.href.baseVal;
    const square = link.firstElementChild;
    if (!square) continue;
    square.classList.add('leads-on');
    square.addEventListener('click', () => navigate(address));
    link.replaceWith(square);
  }
  return picture;
}

function shown(cell: string | number | null): string | number | null {
  if (typeof cell !== 'number') return cell;
  return cell > 0 && cell < 1 ? decimal(cell, 3) : Number(cell.toFixed(3));
}

const ChartTable = ({ table: [header = [], ...rows] }: Pick<Chart, 'table'>): JSX.Element => (
  <table class="figures">
    <thead>
      <tr>
        {header.map((cell, column) => (
          <th key={column} scope="col">
            {cell}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name = null, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{shown(name)}</th>
          {cells.map((cell, column) => (
            <td key={column}>{shown(cell)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
