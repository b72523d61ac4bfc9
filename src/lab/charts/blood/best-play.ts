import type { BloodPlay } from '../../workbench/blood/habits.ts';
import type { Chart } from '../chart.ts';
import type { Square } from '../heat-map.ts';

export function diceCharts({ fighter, foe, byHp, byRoll, assumes }: BloodPlay): Chart[] {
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
    picture: { rows, columns, rowLabel, columnLabel, squares },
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
