import loadHighs from 'highs';
import { describe, expect, test } from 'vitest';
import { range, sum } from './lists.ts';
import { MatrixGame, solveMatrixGame } from './matrix-game.ts';
import { seededRandom } from './random.ts';

const highs = await loadHighs();

function valueByHighs(payoffs) {
  const term = (weight, row) => `${weight < 0 ? '-' : '+'} ${Math.abs(weight)} x${row}`;
  const columns = payoffs[0].map(
    (_, column) => `${payoffs.map((line, row) => term(line[column], row)).join(' ')} - v >= 0`,
  );
  const total = `${payoffs.map((_, row) => term(1, row)).join(' ')} = 1`;
  const program = ['Maximize', 'v', 'Subject To', ...columns, total, 'Bounds', 'v free', 'End'];
  return highs.solve(program.join('\n')).ObjectiveValue;
}

const matrix = (rows, columns, payoff) =>
  range(0, rows - 1).map((row) => range(0, columns - 1).map((column) => payoff(row, column)));

function expectEquilibrium(payoffs, tolerance) {
  const { value, rowMix, columnMix, gap } = solveMatrixGame(payoffs);
  for (const mix of [rowMix, columnMix]) {
    expect(sum(mix)).toBeCloseTo(1, 12);
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
  }
  const byRow = payoffs.map((line) => sum(line.map((payoff, at) => payoff * columnMix[at])));
  const byColumn = columnMix.map((_, at) =>
    sum(payoffs.map((line, row) => line[at] * rowMix[row])),
  );
  expect(Math.max(...byRow) - value).toBeLessThan(tolerance);
  expect(value - Math.min(...byColumn)).toBeLessThan(tolerance);
  expect(gap).toBeCloseTo(Math.max(...byRow) - Math.min(...byColumn), 12);
  return value;
}

test('rock, paper, scissors is played evenly', () => {
  const { value, rowMix, columnMix } = solveMatrixGame([
    [0, -1, 1],
    [1, 0, -1],
    [-1, 1, 0],
  ]);
  expect(value).toBeCloseTo(0, 14);
  for (const chance of [...rowMix, ...columnMix]) expect(chance).toBeCloseTo(1 / 3, 14);
});

test('of equal saddle points, the first is picked', () => {
  const payoffs = [
    [0, 0, 5],
    [4, 3, 3],
    [4, 3, 3],
  ];
  expect(solveMatrixGame(payoffs)).toEqual({
    value: 3,
    rowMix: [0, 1, 0],
    columnMix: [0, 1, 0],
    gap: 0,
  });
});

test.each([[[]], [[[]]], [[[1, 2], [3]]], [[[Number.NaN]]]])('%j is no game', (payoffs) => {
  expect(() => solveMatrixGame(payoffs)).toThrow('a finite payoff for every row and column');
});

test('a small game owes nothing to the larger one solved before it', () => {
  const game = new MatrixGame(3, 3);
  game.payoffs.set([0, -1, 1, 1, 0, -1, -1, 1, 0]);
  game.solve(3, 3);
  game.payoffs.set([3, 0, 0, 1]);
  expect(game.solve(2, 2)).toBeCloseTo(0.75, 14);
  expect(game.rowMix[0]).toBeCloseTo(0.25, 14);
});

const kinds = {
  random: (random) => () => random.fraction(),
  'win, lose or draw': (random) => () => random.below(3) - 1,
  'nearly tied': (random) => () => random.below(2) + 10 ** -(7 + random.below(9)),
  smooth: (random) => {
    const slope = random.fraction();
    return (row, column) => Math.tanh(slope * (row - column)) - 0.03 * row + 0.02 * column;
  },
  'low in rank': (random) => {
    const turn = random.fraction();
    return (row, column) => Math.sin(row * turn + column) + 1e-9 * random.fraction();
  },
};

describe.each(Object.entries(kinds))('%s games', (_name, kind) => {
  test('have the value that the HiGHS linear programming solver finds', () => {
    const random = seededRandom(1);
    for (const most of [...range(1, 30), 100]) {
      const payoffs = matrix(most, 1 + random.below(most), kind(random));
      expect(solveMatrixGame(payoffs).value).toBeCloseTo(valueByHighs(payoffs), 6);
    }
  });

  test('leave neither player a better reply', () => {
    const random = seededRandom(2);
    for (let game = 0; game < 500; game++) {
      expectEquilibrium(matrix(1 + random.below(25), 1 + random.below(25), kind(random)), 1e-8);
    }
  });
});

test('a fair game of 300 loadouts, many of them alike, is even', () => {
  const random = seededRandom(3);
  const luck = matrix(200, 200, () => random.fraction() / 2);
  const score = (row, column) =>
    0.5 + luck[row % 200][column % 200] - luck[column % 200][row % 200];
  expect(expectEquilibrium(matrix(300, 300, score), 1e-9)).toBeCloseTo(0.5, 9);
});
