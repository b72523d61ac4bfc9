import { Download, Table2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Chart, chartCsv, chartSvg, drawChart } from '../../../lab/charts/chart.ts';
import { textOf } from '../../../lab/charts/table.ts';
import { download, fileStem } from '../../browser/files.ts';
import { Button } from '../../kit/button.tsx';
import { FigureTable } from '../../kit/figure-table.tsx';
import { navigate } from '../../shell/router.ts';
import { Scroller } from './scroller.tsx';

/** A picture that is a little too wide shrinks to fit. Past this it scrolls, to stay readable. */
const LEAST_SCALE = 0.75;

/** A chart that fits its space, and can be read as a table or saved. */
function ChartFigure({ chart }: { chart: Chart }): JSX.Element {
  const [asTable, setAsTable] = useState(false);
  const [header = [], ...rows] = asTable ? chart.table.map((row) => row.map(textOf)) : [];
  return (
    <figure class="card stack chart">
      <figcaption>
        <h2>{chart.title}</h2>
        <p class="hint">{chart.subtitle}</p>
      </figcaption>
      <Scroller label={chart.title}>
        {asTable ? <FigureTable header={header} rows={rows} /> : <Picture chart={chart} />}
      </Scroller>
      <SaveChart chart={chart}>
        <Button
          kind="quiet"
          icon={Table2}
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        >
          Table
        </Button>
      </SaveChart>
    </figure>
  );
}

/** Saves a chart's figures, and its picture if it has one. `children` go beside those buttons. */
export function SaveChart(props: {
  chart: Chart | Pick<Chart, 'name' | 'title' | 'table'>;
  children?: ComponentChildren;
}): JSX.Element {
  const { chart } = props;
  const button = (format: string, type: string, content: () => string): JSX.Element => (
    <Button
      kind="quiet"
      icon={Download}
      aria-label={`Save as ${format}: ${chart.title}`}
      onClick={() => download(`${fileStem(chart.name)}.${format.toLowerCase()}`, content(), type)}
    >
      {format}
    </Button>
  );
  return (
    <div class="chart-tools">
      {props.children}
      {'picture' in chart && button('SVG', 'image/svg+xml', () => chartSvg(chart, document))}
      {button('CSV', 'text/csv', () => chartCsv(chart))}
    </div>
  );
}

/** The charts that `draw` makes of a result, which are drawn again only when the result changes. */
export function Charts<Result>(props: {
  of: Result | undefined;
  draw: ((result: Result) => Chart | readonly Chart[]) | undefined;
  /** Anything else that `draw` depends on. */
  setting?: string;
}): JSX.Element {
  const { of: result, draw } = props;
  const charts = useMemo(
    () => (result === undefined || !draw ? [] : [draw(result)].flat()),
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
