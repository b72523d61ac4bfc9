import { percent } from '../../core/wording.ts';
import { makeCareer } from '../workbench/classes/careers.ts';
import type { ClassAssessment } from '../workbench/results.ts';
import type { Chart } from './chart.ts';

/** The classes by their scores, level by level. Those asked about stand out, unless all were. */
export function classRankingChart({ ranking, reports, assumes }: ClassAssessment): Chart {
  const reportOf = new Map(reports.map((report) => [makeCareer(report), report]));
  const bars = ranking.map((one) => ({
    name: makeCareer(one),
    value: one.score,
    highlighted: reports.length < ranking.length && reportOf.has(makeCareer(one)),
  }));
  return {
    name: 'classes',
    title: 'The classes at each level, strongest first',
    subtitle: assumes,
    table: [
      ['Level', 'Class', 'Score', 'Standing', 'Verdict'],
      ...ranking.map((one) => {
        const { standing = '', verdict = '' } = reportOf.get(makeCareer(one)) ?? {};
        return [one.level, one.name, one.score, standing, verdict];
      }),
    ],
    picture: { bars, label: 'Score', format: percent, mark: 0.5, end: 1 },
  };
}
