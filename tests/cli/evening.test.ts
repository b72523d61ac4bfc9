import { expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile } from '../support/cli.ts';

// The imp has time for one blow, which fells Wren and only scratches Osk.
const plan = {
  ruleset: 'blood',
  party: [
    { name: 'Wren', hp: 4, initiative: 2, damage: 5 },
    { name: 'Osk', hp: 30, initiative: 1, damage: 5 },
  ],
  encounters: [{ name: 'Den', foes: [{ name: 'Imp', hp: 1, initiative: 9, damage: 4 }] }],
};

test('an evening is reported against ruthless foes, and then against careless ones', async () => {
  const args = ['evening', scratchFile('den.json', plan), '--evenings', '100', '--seed', '1'];
  const [{ stdout }, json] = await Promise.all([quillon(...args), quillonJson(...args)]);
  expect(stdout).toMatch(
    /^Ruthless foes .*on the way: >99%.*\nCareless foes .*on the way: [45]\d%/s,
  );
  expect(json).toMatchObject({ seed: 1, falls: { value: 1 }, careless: { evenings: 100 } });
});

test('a rulebook’s classes and frontage count, and so does an encounter’s surprise', async () => {
  const rulebook = { ruleset: 'blood', frontage: 1, classes: { Warden: [{ hp: 50 }] } };
  const foes = [{ name: 'Imp', count: 3, hp: 1, initiative: 9, damage: 4, bot: 'high-die' }];
  const evening = {
    party: [{ name: 'Osk', class: { Warden: 1 }, initiative: 1, damage: 5 }],
    encounters: [
      { name: 'Door', foes },
      { name: 'Hall', foes, frontage: 3 },
      { name: 'Nest', foes, surprised: 'foes' },
    ],
  };
  const { encounters } = await quillonJson(
    ...['evening', scratchFile('imps.json', evening), '--evenings', '5'],
    ...['--rulebook', scratchFile('wardens.json', rulebook)],
  );
  expect(encounters.map(({ hpCost }) => hpCost.value)).toEqual([12, 24, 8]);
});
