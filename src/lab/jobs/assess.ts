import { capitalized, finePercent, percent } from '../../core/wording.ts';
import type { Chart } from '../charts/chart.ts';
import { shareCell } from '../charts/table.ts';
import type { Assessment, Spread, WeaponReport } from '../workbench/results.ts';
import { words } from './inputs.ts';
import type { Job, Text } from './job.ts';

export const assessJob: Job<'assess'> = {
  work: 'assess',
  command: {
    name: 'assess',
    help: 'score weapons or classes against the others, rank them, and say whether they are fair',
    examples: [
      'Axe',
      '--weapons armories/homebrew.csv --csv scores.csv',
      'Reaver --rulebook rulebooks/tallow-and-iron.yaml',
      'Spear --encounter scenarios/blood-ambush.yaml',
    ],
  },
  doing: 'Scoring',
  inputs: {
    weapons: words(
      '[name...]',
      'a weapon, a class or one level, such as "Knight 2"; by default all of your own, or else the starter weapons',
    ),
  },
  text({ reports, ranking, assumes }) {
    const [only, second] = reports;
    if (only && !second) return [...inFull(only, ranking.length), assumes];
    const rows = reports
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ rank, name, score, standing, verdict }) => [
        rank,
        name,
        shareCell(score),
        standing,
        verdict,
      ]);
    return [
      [[`Rank of ${ranking.length}`, 'Weapon', 'Score', 'Standing', 'Verdict'], ...rows],
      assumes,
    ];
  },
  charts: (assessment) => [rankingChart(assessment)],
};

const spreadInWords = ({ row, mean, deviation, chances }: Spread): string =>
  `${capitalized(row)} averages ${mean.toFixed(1)}, give or take ${deviation.toFixed(1)}, from ${chances[0]?.value} to ${chances.at(-1)?.value}.`;

function inFull(report: WeaponReport, field: number): Text {
  const { name, summary, score, rank, standing, verdict, spreads, matchups } = report;
  const duels = matchups
    .toSorted((a, b) => Number(a.pair) - Number(b.pair))
    .map((matchup) => [matchup.opponent, shareCell(matchup.score)]);
  return [
    `${name} is ${standing}: it scores ${finePercent(score)} and ranks ${rank} of ${field}.\n${verdict}`,
    [summary, ...spreads.map(spreadInWords)].join('\n'),
    duels.length > 0 ? [['Against', 'Score'], ...duels] : [],
  ];
}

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

export function spreadChart({ name, spreads, spreadsAssume }: WeaponReport): Chart {
  const columns = spreads.flatMap(({ row, chances }) =>
    chances.map((each) => ({ ...each, group: capitalized(row) })),
  );
  return {
    name: `${name} spread`,
    title: 'How its numbers fall',
    subtitle: [...spreads.map(spreadInWords), spreadsAssume].join(' '),
    table: [
      ['Row', 'Value', 'Chance'],
      ...columns.map(({ group, value, chance }) => [group, value, shareCell(chance)]),
    ],
    picture: { chances: columns, label: 'Points' },
  };
}

/** One chart for single weapons and one for pairs, where there are any. */
export function matchupCharts({ name, matchups }: WeaponReport, assumes: string): Chart[] {
  return [false, true].flatMap((ofPairs) => {
    const met = matchups.filter(({ pair }) => pair === ofPairs).toReversed();
    const bars = met.map(({ opponent, score }) => ({
      name: opponent,
      value: score,
      highlighted: score < 0.5,
    }));
    if (bars.length === 0) return [];
    return {
      name: `${name} against ${ofPairs ? 'pairs' : 'weapons'}`,
      title: `${name} against ${ofPairs ? 'two weapons' : 'each weapon'}`,
      subtitle: `Blue where it is ahead, orange where it is behind. ${assumes}`,
      table: [
        ['Opponent', 'Score'],
        ...met.map(({ opponent, score }) => [opponent, shareCell(score)]),
      ],
      picture: { bars, label: 'Score', format: percent, mark: 0.5, end: 1 },
    };
  });
}
