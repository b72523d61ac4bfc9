import { expect, test } from 'vitest';
import { exportArmory } from './export.ts';
import { importText } from './import.ts';

const rangesIn = (text) => {
  const { weapons, warnings } = importText(text);
  const rangeOf = ({ reach, ranged, aim }) =>
    [reach && 'reach', (ranged || aim) && 'ranged'].filter(Boolean).join() || 'melee';
  return [...Object.values(weapons).map(rangeOf), ...warnings];
};

const stamina = (heading, ...answers) =>
  [
    `Weapon,Cost,1-3,4-6,7-9,10+,${heading}`,
    ...answers.map((answer, row) => `Thing ${row},3,1,2,3,4,${answer}`),
  ].join('\n');

const BANDS = 'Cost: 3\n1-3: 1\n4-6: 2\n7-9: 3\n10+: 4';
const FACES = '1. 1/1\n2. 1/1\n3. 2/2\n4. 2/2\n5. 4/3\n6. 5/3';

test.each([
  [stamina('Range', 'Ranged', 'melee', 'reach', ''), ['ranged', 'melee', 'reach', 'melee']],
  [stamina('Ranged', 'yes', 'no', 'x', ''), ['ranged', 'melee', 'ranged', 'melee']],
  [stamina('Reach', 'TRUE', 'FALSE'), ['reach', 'melee']],
  [`Pike\nReach: yes\n${FACES}\n\nClub\n${FACES}`, ['reach', 'melee']],
  [`Pike\n${FACES}\nRange: reach\n\nClub\n${FACES}`, ['reach', 'melee']],
  ['Weapon,Range,1,2,3,4,5,6\nPike,reach,1/1,1/1,2/2,2/2,4/3,5/3', ['reach']],
  [`Spark (ranged)\n${BANDS}\n\nClub\n${BANDS}`, ['ranged', 'melee']],
  [
    `Club\n${BANDS}\n\nRanged weapons\n\nSpark\n${BANDS}\n\nHex\n${BANDS}`,
    ['melee', 'ranged', 'ranged'],
  ],
  [`Fiddle Bow\nRange: melee\n${BANDS}`, ['melee']],
])('%j is read as %j', (text, ranges) => {
  expect(rangesIn(text)).toEqual(ranges);
});

test('a Stamina table that says nothing of range goes by the name, and says so', () => {
  expect(rangesIn(`Longbow\n${BANDS}\n\nElbow\n${BANDS}`)).toEqual([
    'ranged',
    'melee',
    'text:1  Longbow was taken to be ranged, by its name. If it is not, give "Range: melee".',
  ]);
});

test('a column "Range" may still hold margins, and one of distances is told of', () => {
  const { weapons } = importText('Club\nRange,Damage\n1-3,1\n4-6,2\n7-9,3\n10+,4');
  expect(Object.values(weapons)).toEqual([{ cost: 3, accuracy: 0, damage: [1, 2, 3, 4] }]);
  expect(rangesIn(stamina('Range', 5, 60)).at(-1)).toContain('The column "Range" was skipped');
});

test('cards say which weapons have reach, and which are ranged', async () => {
  const table = { cost: 3, damage: [1, 2, 3, 4] };
  const weapons = {
    Pike: { ...table, reach: true },
    Spark: { ...table, ranged: true },
    Club: table,
  };
  const { content } = await exportArmory({ ruleset: 'stamina', weapons }, 'cards');
  const cards = content.split('<article>').slice(1);
  expect(cards.map((card) => card.match(/Has reach|Is ranged/g))).toEqual([
    ['Has reach'],
    ['Is ranged'],
    null,
  ]);
});
