import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Chart } from '../lab/charts/chart.ts';
import { saveFile } from './files.ts';
import { refuseOverwrite } from './overwrite.ts';

export interface ChartFlags {
  readonly svg?: string;
  readonly csv?: string;
}

export const withChartFlags = (command: Command): Command =>
  command
    .option('--svg <file>', 'save the chart; any further ones go beside it')
    .option('--csv <file>', "save the chart's figures, for a spreadsheet")
    .hook('preAction', () => {
      const { svg, csv, weapons, toWeapons, encounter } = command.opts<Record<string, string>>();
      return refuseOverwrite([svg, csv], [...command.args, weapons, toWeapons, encounter]);
    });

/** A chart as the text of an SVG file. */
export async function svgOf(chart: Chart): Promise<string> {
  const [{ chartSvg }, { parseHTML }] = await Promise.all([
    import('../lab/charts/chart.ts'),
    import('linkedom'),
  ]);
  return chartSvg(chart, parseHTML('<!doctype html><html></html>').document);
}

/** The first chart goes in the file named, and each other beside it, as in `hp-length.svg`. */
export async function saveCharts(
  { svg, csv }: ChartFlags,
  build: () => Promise<readonly Chart[]>,
): Promise<void> {
  if (svg === undefined && csv === undefined) return;
  const charts = await build();
  if (charts.length === 0) console.error('There is nothing to chart, so no file was saved.');
  if (svg !== undefined) await saveEach(svg, charts, svgOf);
  if (csv !== undefined) {
    const { chartCsv } = await import('../lab/charts/chart.ts');
    const distinct = charts.filter((chart, index) => chart.table !== charts[index - 1]?.table);
    await saveEach(csv, distinct, chartCsv);
  }
}

async function saveEach(
  path: string,
  charts: readonly Chart[],
  write: (chart: Chart) => string | Promise<string>,
): Promise<void> {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  for (const [index, chart] of charts.entries()) {
    const file = index === 0 ? path : `${stem}-${chart.name}${extension}`;
    await saveFile(file, await write(chart));
    console.error(`Saved ${file}`);
  }
}
