import { percent } from '../../core/wording.ts';
import type { Assessment } from '../workbench/results.ts';
import type { Chart } from './chart.ts';

/** Every single weapon by its score. Those asked about stand out, unless all were. */
export function rankingChart({ ranking, reports, assumes }: Assessment): Chart {
  const asked = new Set(reports.length < ranking.length ? reports.map(({ name }) => name) : []);
  const bars = ranking.map(({ name, score }) => ({
    name,
    value: score,
    highlighted: asked.has(name),
  }));
  return {
    name: 'ranking',
    title: 'The weapons, strongest first',
    subtitle: assumes,
    table: [
      ['Rank', 'Weapon', 'Score', 'Standing', 'Table', 'Verdict'],
      ...ranking.map(({ name, score }, index) => {
        const report = reports.find((candidate) => candidate.name === name);
        const details = report ? [report.standing, report.summary, report.verdict] : ['', '', ''];
        return [index + 1, name, score, ...details];
      }),
    ],
    picture: { bars, label: 'Score', format: percent, mark: 0.5, end: 1 },
  };
}
