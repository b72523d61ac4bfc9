import { expect, test } from 'vitest';
import { parseRules, vocabularyOf } from '../../content/tables/abilities.ts';
import { numbersOf } from './numbers.ts';
import { isLoss, lossOf, sizeOf } from './signs.ts';
import { namesAt, withSuggestion } from './suggestions.ts';

test.each([
  [3, -3],
  ['1d12', '-1d12'],
  ['1d6+1', '-(1d6+1)'],
  ['Might + 1', '-(Might + 1)'],
  ['damage / 2', '-damage / 2'],
  ['(spent)d6', '-(spent)d6'],
  ['(1 + Might) * (level)', '-(1 + Might) * (level)'],
])('a loss of %s is written %s, and shown as it was typed', (size, loss) => {
  expect([lossOf(size), isLoss(loss), sizeOf(loss)]).toEqual([loss, true, size]);
});

test('a loss of a range is a loss of its dice, and a minus that is typed is not doubled', () => {
  expect([lossOf('2-8'), lossOf('-1d6'), isLoss('-1d6 + 9')]).toEqual(['-2d4', '-1d6', false]);
});

test.each([
  ['', 'roll', 'roll'],
  ['1d6 + mi', 'Might', '1d6 + Might'],
  ['1d6', 'Might', '1d6 + Might'],
  ['2 * ', 'Might', '2 * Might'],
  ['foe.', 'Might', 'foe.Might'],
  ['roll', 'Might', 'roll + Might'],
  ['"Spe', '"Spell Dice"', '"Spell Dice"'],
])('after "%s", picking %s gives %s', (before, name, after) => {
  expect(withSuggestion(before, name)).toBe(after);
});

test('only the names that are legal at a place are suggested', () => {
  const keys = { stats: { 'Iron Will': 0 }, pools: { Magic: { max: 1 } } };
  const place = { vocabulary: vocabularyOf('blood'), keys };
  const spell = { when: 'turn', spend: { Magic: 'any' }, roll: '(spent)d6', then: [] };
  expect(namesAt(place, spell, 'roll')).toEqual(['spent', '"Iron Will"', 'Magic']);
  expect(namesAt(place, spell, 'effect')).toEqual(
    expect.arrayContaining(['roll', 'showing(1, 3)']),
  );
  expect(namesAt(place, { when: 'hit' }, 'test')).toEqual([
    'damage',
    '"Iron Will"',
    'Magic',
    'foe.',
  ]);
});

test('every number of a rule with amounts can be varied, and the rest stays as written', () => {
  const written = {
    when: 'struck',
    if: 'damage >= 3',
    spend: { Magic: 2 },
    roll: '(spent)d6',
    check: '2d6 + Might >= 8',
    then: [{ damage: '-(roll + 1)' }, { if: 'matches >= 2', gain: { Magic: 'Might - 1' } }],
  };
  const numbers = numbersOf('Ward', { Ward: parseRules('blood', written) }).slice(0, -2);
  expect(numbers.map(({ id, value }) => `${id} ${value}`)).toEqual([
    'damage 1',
    'gain -1',
    'if.1 2',
    'if.2 3',
    'roll 0',
    'check 8',
    'spend 2',
  ]);
  const { Ward } = numbers.reduce((all, { set, value }) => set(all, value + 1), {});
  expect(Ward).toEqual([
    {
      when: 'struck',
      if: [{ compare: 'damage >= 4' }],
      spend: { Magic: 3 },
      roll: '(spent)d6 + 1',
      check: '2d6 + Might >= 9',
      then: [
        { damage: '-(roll + 2)' },
        { if: [{ compare: 'matches >= 3' }], gain: { Magic: 'Might' } },
      ],
    },
  ]);
});
