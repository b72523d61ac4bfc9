import { barY, ruleY, text } from '@observablehq/plot';
import { range } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import type { BestPlay, BloodPlay, StaminaPlay } from '../workbench/results.ts';
import type { Chart } from './chart.ts';
import { heatMap, OUT_OF_100, type Square } from './heat-map.ts';
import { BLUE, ORANGE } from './ink.ts';

type Amount = StaminaPlay['amounts'][number];

/** Best play as pictures that a player can learn from. */
export const bestPlayCharts = (play: BestPlay): Chart[] =>
  play.ruleset === 'blood' ? diceCharts(play) : amountCharts(play);

function diceCharts({ fighter, foe, byHp, byRoll, assumes }: BloodPlay): Chart[] {
  const hps = (numbers: number[]): string[] =>
    [...new Set(numbers)].sort((a, b) => a - b).map(String);
  const columnLabel = `HP of ${foe}`;
  const columns = hps(byHp.map(({ foeHp }) => foeHp));
  const chart = (
    name: string,
    title: string,
    rowLabel: string,
    rows: string[],
    squares: Square[],
  ): Chart => ({
    name,
    title,
    subtitle: `How often, out of 100, best play takes the most Attack when that costs Defense or Aim. Blue: strike. Orange: hold back. Blank: no such choice came up. ${assumes}`,
    table: [
      [rowLabel, columnLabel, 'Share to Attack'],
      ...squares.map(({ row, column, value }) => [row, column, value]),
    ],
    options: (width) =>
      heatMap({ ...OUT_OF_100, rows, columns, rowLabel, columnLabel, squares }, width),
  });
  if (byHp.length === 0) return [];
  const byHealth = chart(
    'by-hp',
    `Where ${fighter} puts the dice, by HP`,
    `HP of ${fighter}`,
    hps(byHp.map(({ hp }) => hp)).reverse(),
    byHp.map(({ hp, foeHp, attack }) => ({ row: `${hp}`, column: `${foeHp}`, value: attack })),
  );
  if (byRoll.length === 0) return [byHealth];
  const byDice = chart(
    'by-roll',
    `Where ${fighter} puts the dice, by roll`,
    'Roll',
    [...new Set(byRoll.map(({ roll }) => roll))].sort(),
    byRoll.map(({ roll, foeHp, attack }) => ({ row: roll, column: `${foeHp}`, value: attack })),
  );
  return [byHealth, byDice];
}

const DECISIONS = [
  { decision: 'first bid', title: 'first bid', label: 'Stamina spent (below 0, recovered)' },
  { decision: 'later bids', title: 'later bids', label: 'Stamina spent (below 0, recovered)' },
  { decision: 'extra', title: 'attacks', label: 'Extra stamina on the attack' },
  { decision: 'spend', title: 'defenses', label: 'Stamina spent (0 is a basic defense)' },
] as const;

function amountCharts({ fighter, amounts, assumes }: StaminaPlay): Chart[] {
  return DECISIONS.flatMap(({ decision, title, label }): Chart[] => {
    const shares = amounts.filter((entry) => entry.decision === decision);
    if (shares.length === 0) return [];
    const used = shares.map(({ amount }) => amount);
    const domain = range(Math.min(0, ...used), Math.max(1, ...used));
    const place = { x: 'amount', y: 'share' };
    return [
      {
        name: decision.replace(' ', '-'),
        title: `${fighter}'s ${title}`,
        subtitle: `How often best play picks each amount. ${assumes}`,
        table: [[label, 'Share'], ...shares.map(({ amount, share }) => [amount, share])],
        options: (width) => ({
          width: Math.max(width, 28 * domain.length),
          height: 210,
          marginTop: 22,
          marginLeft: 8,
          marginRight: 8,
          marginBottom: 44,
          x: { type: 'band', domain, label, labelArrow: false, tickSize: 0 },
          y: { axis: null },
          marks: [
            barY(shares, { ...place, fill: ({ amount }: Amount) => (amount < 0 ? ORANGE : BLUE) }),
            text(shares, { ...place, text: ({ share }: Amount) => percent(share), dy: -8 }),
            ruleY([0]),
          ],
        }),
      },
    ];
  });
}
