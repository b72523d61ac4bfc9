import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Chart } from '../lab/charts/chart.ts';
import { type OutputFile, type SaveFlags, saveFiles } from './save.ts';

export interface ChartFlags extends SaveFlags {
  readonly svg?: string;
  readonly csv?: string;
}

export const withChartFlags = (command: Command): Command =>
  command
    .option('--svg <file>', 'save the chart; any further ones go beside it')
    .option('--csv <file>', "save the chart's figures, for a spreadsheet");

/** A chart as the text of an SVG file. */
export async function svgOf(chart: Chart): Promise<string> {
  const [{ chartSvg }, { parseHTML }] = await Promise.all([
    import('../lab/charts/chart.ts'),
    import('linkedom'),
  ]);
  return chartSvg(chart, parseHTML('<!doctype html><html></html>').document);
}

/** The first chart goes in the file named, and each other beside it, as in `hp-length.svg`. */
export async function saveCharts(flags: ChartFlags, build: () => readonly Chart[]): Promise<void> {
  const { svg, csv } = flags;
  if (svg === undefined && csv === undefined) return;
  const charts = build();
  if (charts.length === 0) console.error('There is nothing to chart, so no file was saved.');
  const { chartCsv } = await import('../lab/charts/chart.ts');
  const distinct = charts.filter((chart, index) => chart.table !== charts[index - 1]?.table);
  const files = [
    ...(svg === undefined ? [] : await filesOf(svg, charts, svgOf)),
    ...(csv === undefined ? [] : await filesOf(csv, distinct, chartCsv)),
  ];
  await saveFiles(files, flags);
  for (const { path } of files) console.error(`Saved ${path}`);
}

function filesOf(
  path: string,
  charts: readonly Chart[],
  write: (chart: Chart) => string | Promise<string>,
): Promise<OutputFile[]> {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return Promise.all(
    charts.map(async (chart, index) => ({
      path: index === 0 ? path : `${stem}-${chart.name}${extension}`,
      content: await write(chart),
    })),
  );
}
