import { percent } from '../../core/wording.ts';
import type { Chart } from '../charts/chart.ts';
import { shareCell } from '../charts/table.ts';
import { makeCareer } from '../workbench/classes/careers.ts';
import type { ClassAssessment } from '../workbench/results.ts';
import type { InnerJob } from './job.ts';

export const assessClassesJob: InnerJob<'assessClasses'> = {
  work: 'assessClasses',
  doing: 'Scoring the classes',
  inputs: {},
  text({ reports, ranking, assumes }) {
    const rows = reports
      .toSorted((a, b) => a.level - b.level || a.rank - b.rank)
      .map(({ level, rank, name, score, standing, verdict }) => [
        level,
        `${rank} of ${ranking.filter((other) => other.level === level).length}`,
        name,
        shareCell(score),
        standing,
        verdict,
      ]);
    const isOneClass = new Set(reports.map(({ name }) => name)).size === 1;
    const duels = reports.flatMap(({ level, matchups }) =>
      matchups.map(({ opponent, score }) => [level, opponent, shareCell(score)]),
    );
    return [
      [['Level', 'Rank', 'Class', 'Score', 'Standing', 'Verdict'], ...rows],
      isOneClass ? [['Level', 'Against', 'Score'], ...duels] : [],
      assumes,
    ];
  },
  charts: (assessment) => [classRankingChart(assessment)],
};

export const tuneClassJob: InnerJob<'tuneClass'> = {
  work: 'tuneClass',
  doing: 'Trying levels',
  inputs: {},
  text({ changed, summary, message, scores, assumes }) {
    if (!changed) return [message, assumes];
    const rows = scores.map(({ level, before, after }) => [
      level,
      shareCell(before),
      shareCell(after),
    ]);
    return [`${summary}\n${message}`, [['Level', 'Before', 'After'], ...rows], assumes];
  },
};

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
