import { expect, test } from 'vitest';
import { parseAmount, parseComparison, renameInAmount, workOut } from './amount.ts';

const NAMES = { Might: 3, 'Spell Dice': 2, Wits: -1 };
const worth = (text) =>
  workOut(parseAmount(text), (part) => NAMES[part.name] * (part.ofFoe ? 10 : 1));

test.each([
  ['1 + 2 * Might', 7],
  ['(1 + 2) * Might', 9],
  ['10 - Might - 2', 5],
  ['7 / 2', 3],
  ['-7 / 2', -3],
  ['-1 / 2', 0],
  ['Might / 0', 0],
  ['min(Might, 2) + MAX(Wits, 0)', 2],
  ['"Spell Dice" × foe.Might', 60],
  ['“Spell Dice” − Wits', 3],
  ["foe.'Spell Dice' ÷ Might", 6],
])('%s is %i', (text, value) => {
  expect(worth(text)).toBe(value);
});

test.each([
  ['2-8', [4, 4], 0],
  ['2d6 bite', [6, 6], 0],
  ['d8 + 1', [8], 1],
])('%s keeps its meaning as dice', (text, sides, modifier) => {
  expect(parseAmount(text)).toEqual({ kind: 'dice', dice: { sides, modifier } });
});

test.each([
  ['1d6 +', 'needs a number, dice or a name at its end'],
  ['Spell Dice', 'A name with spaces is written in quotes'],
  ['(1 + Might', 'needs ")" at its end'],
  ['maxx(1, 2)', 'Did you mean "max"?'],
  ['(Might)2d6', 'one plain die'],
  ['1-5', 'No usual dice roll 1-5'],
  ['Might + d66', 'What does d66 mean here?'],
  ['Might + 60d6 + 60d6', 'from 1 to 100 dice'],
  [`${'Might + '.repeat(30)}1`, 'limit of 200 characters'],
  ['process.exit()', 'is not an amount'],
])('%s is refused', (text, why) => {
  expect(() => parseAmount(text)).toThrow(why);
});

test.each([
  ['a ≥ 1', '>='],
  ['a == 1', '='],
  ['a <> 1', '!='],
  ['a<-1', '<'],
])('%s compares by %s', (text, sign) => {
  expect(parseComparison(text).sign).toBe(sign);
});

test('a comparison has one sign', () => {
  expect(() => parseComparison('1 < a < 3')).toThrow('needs two amounts with one of');
});

test('a rename leaves all else as it was written', () => {
  const rename = (name) => ({ max: 'Most', foe: 'Enemy', Might: 'Raw Power' })[name] ?? name;
  expect(renameInAmount('(Might)d6+max( foe.Might,Mighty ) >= 2', rename)).toBe(
    '("Raw Power")d6+max( foe."Raw Power",Mighty ) >= 2',
  );
});
