import { at } from '../../core/lists.ts';
import { finePercent, percent } from '../../core/wording.ts';
import type { Chart } from '../charts/chart.ts';
import { LINE_COLOURS } from '../charts/ink.ts';
import type { Lines } from '../charts/lines.ts';
import { type Figure, shareCell } from '../charts/table.ts';
import type { Sweep } from '../workbench/results.ts';
import { makeValue, parseAxis } from '../workbench/sweep/values.ts';
import type { Job } from './job.ts';

export const sweepJob: Job<'sweep'> = {
  work: 'sweep',
  command: {
    name: 'sweep',
    help: 'vary one or two settings of a scenario, and show score and fight length',
    examples: [
      'scenarios/blood-duel.yaml --vary hp=5..20 --svg hp.svg',
      'scenarios/blood-ambush.yaml --vary Goblin.count=3..7',
      'scenarios/stamina-duel.yaml --vary Greataxe.cost=4..6 --vary breath=4,full',
    ],
  },
  doing: 'Sweeping',
  inputs: {
    axes: {
      flag: '--vary <setting=values>',
      help: 'such as hp=5..20; leave it out for a list; repeatable',
      read: (text, earlier = []) => [...earlier, parseAxis(text)],
    },
  },
  text({ axes, side, points, assumes }) {
    const header = [...axes.map(({ setting }) => setting), `Score of ${side}`, 'Rounds', 'Method'];
    const rows = points.map(({ values, score, rounds, exact, interval }) => [
      ...values.map(makeValue),
      shareCell(score),
      roundsCell(rounds),
      exact ? 'solved' : `simulated, ${interval.map(finePercent).join(' to ')}`,
    ]);
    return [[header, ...rows], assumes];
  },
  charts: sweepCharts,
};

type SweepPoint = Sweep['points'][number];

const inRounds = (rounds: number): string => rounds.toFixed(1);

const roundsCell = (value: number | null): Figure => ({
  value,
  text: value === null ? 'may never end' : inRounds(value),
});

/** The score, then the length of the fight. Both have every figure of the sweep in their tables. */
export function sweepCharts(sweep: Sweep): [Chart, Chart] {
  const { axes, points, side, assumes } = sweep;
  const settings = axes.map(({ setting }) => setting);
  const by = axes.map(({ label }) => label).join(' and ');
  const table = [
    [...settings, 'Score', 'Low', 'High', 'Chance to win', 'Rounds', 'Method'],
    ...points.map(({ values, score, interval, win, rounds, exact }) => [
      ...values.map((value) => (typeof value === 'number' ? value : makeValue(value))),
      ...[score, ...interval, win].map(shareCell),
      roundsCell(rounds),
      exact ? 'solved' : 'simulated',
    ]),
  ];
  const [across, down] = [at(axes, 0), axes[1]];
  const column = ({ values }: SweepPoint): string => makeValue(values[0] ?? null);
  const row = ({ values }: SweepPoint): string => makeValue(values[1] ?? null);
  const lines = (measure: 'score' | 'rounds'): Pick<Lines, 'points' | 'xLabel'> => ({
    xLabel: across.label,
    points: points.map((point) => ({
      x: column(point),
      y: point[measure],
      series: down ? row(point) : '',
      interval: measure === 'score' && !point.exact ? point.interval : undefined,
    })),
  });
  // More lines than colours cannot be told apart.
  const grid = down &&
    down.values.length > LINE_COLOURS.length && {
      columns: across.values.map(makeValue),
      rows: down.values.map(makeValue),
      columnLabel: across.label,
      rowLabel: down.label,
    };
  const squares = (measure: 'score' | 'rounds') =>
    points.flatMap((point) => {
      const value = point[measure];
      return value === null ? [] : [{ row: row(point), column: column(point), value }];
    });
  const legend = down && !grid ? `One line for each value of: ${down.label}. ` : '';
  const longest = Math.max(1, ...points.map(({ rounds }) => rounds ?? 0));
  const endless = points.some(({ rounds }) => rounds === null);
  return [
    {
      name: 'score',
      title: `Score of ${side}: ${by}`,
      subtitle: legend + assumes,
      table,
      picture: grid
        ? { ...grid, squares: squares('score') }
        : { ...lines('score'), yLabel: 'Score', format: percent, mark: 0.5, top: 1 },
    },
    {
      name: 'length',
      title: `Length of the fight in rounds: ${by}`,
      subtitle: `${endless ? 'A gap is a fight that may never end. ' : ''}${legend}${assumes}`,
      table,
      picture: grid
        ? { ...grid, squares: squares('rounds'), scale: [0, longest], format: inRounds }
        : { ...lines('rounds'), yLabel: 'Mean rounds', format: inRounds },
    },
  ];
}
