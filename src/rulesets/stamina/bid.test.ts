import { describe, expect, test } from 'vitest';
import { SPECTATOR, staminaFight } from '../../../tests/support/script.ts';

const span = (fight, name) => {
  const amounts = fight.options(name).map(({ amount }) => amount);
  return [amounts[0], amounts.at(-1)];
};

test.each([
  ['from 0 to twice the base', {}, {}, [-4, 4]],
  ['by no more than the stamina left', { stamina: 2 }, {}, [-4, 2]],
  ['within maxRecovery', {}, { maxRecovery: 1 }, [-1, 4]],
  ['with no recovery at all', {}, { maxRecovery: 0 }, [0, 4]],
  ["within the fighter's own maxRecovery", { maxRecovery: 3 }, { maxRecovery: 0 }, [-3, 4]],
  ['not at all from a base of 0', { initiative: 0 }, {}, [0, 0]],
])('a bid moves initiative %s', (_how, sheet, options, expected) => {
  expect(span(staminaFight({ Ana: sheet, Bo: {} }, { options }), 'Ana')).toEqual(expected);
});

test('a bid is paid or recovered whether it wins or not, and may overfill the reserve', () => {
  const fight = staminaFight({ Ana: {}, Bo: {}, Cy: {}, Di: { initiative: 1 } });
  expect(fight.labels('Di')).toEqual(['Recover 1', 'Keep base initiative', 'Spend 1']);
  fight.bid({ Ana: 1, Bo: 3, Cy: -2, Di: 0 });
  expect(['Ana', 'Bo', 'Cy'].map(fight.stamina)).toEqual([9, 7, 12]);
  expect(fight.view().order).toEqual(['Bo', 'Ana', 'Cy', 'Di']);
  expect(fight.latest()).toEqual([
    'Ana spends 1: initiative 5.',
    'Bo spends 3: initiative 7.',
    'Cy recovers 2: initiative 2.',
    'Di stands: initiative 1.',
    'Bo takes the initiative.',
  ]);
});

test('a tie goes to the higher base', () => {
  const fight = staminaFight({ Ana: {}, Bo: { initiative: 6 } }).bid({ Ana: 1, Bo: -1 });
  expect(fight.awaited()).toEqual(['Bo']);
});

test('a full tie goes to a fresh lot each round', () => {
  const options = { opening: 'free' };
  const fight = staminaFight({ Ana: {}, Bo: {} }, { options, lots: [1, 2] }).bid({ Ana: 0, Bo: 0 });
  fight.cede('Bo', 'Ana').bid({ Ana: 0, Bo: 0 });
  expect([...fight.awaited(), ...fight.unusedLots]).toEqual(['Ana']);
});

describe('the winner of the bid', () => {
  test('must open with an attack', () => {
    const fight = staminaFight({ Ana: {}, Bo: {} }).bid({ Ana: 1, Bo: 0 });
    expect(fight.labels('Ana')).toEqual(['Attack Bo with Arming Sword']);
  });

  test('may cede at once under a free opening', () => {
    const fight = staminaFight({ Ana: {}, Bo: {} }, { options: { opening: 'free' } });
    expect(fight.bid({ Ana: 1, Bo: 0 }).labels('Ana')).toContain('Cede');
  });

  test('cedes by itself if it can afford none, and the duty passes to nobody', () => {
    const fight = staminaFight({ Ana: { stamina: 4 }, Bo: {} }).bid({ Ana: 2, Bo: 0 });
    expect(fight.latest().slice(-2)).toEqual([
      'Ana is spent, and cedes.',
      'Bo takes the initiative.',
    ]);
    expect(fight.labels('Bo')).toContain('Cede');
  });
});

describe('a bid does not wait for', () => {
  test.each([
    ['goes down', { kind: 'hp', hp: 0 }],
    ['is removed', { kind: 'remove' }],
    ['flees', { kind: 'flee' }],
    ['is hidden', { kind: 'hide' }],
  ])('a fighter who %s', (_what, edit) => {
    const fight = staminaFight({ Ana: {}, Bo: { side: 'x' }, Cy: { side: 'x' } }).bid({ Ana: 4 });
    expect(fight.edit({ ...edit, fighter: 'Cy' }).awaited()).toEqual(['Ana', 'Bo']);
    expect(fight.bid({ Ana: 0, Bo: 1 }).asked()).toEqual(['Bo: action']);
  });

  test('a hidden fighter, until it is the last of its side', () => {
    const fight = staminaFight({
      Ana: {},
      Imp: { side: 'x', hp: 1 },
      Ogre: { side: 'x', hidden: true },
    });
    expect(JSON.stringify(fight.match.view(SPECTATOR))).not.toContain('Ogre');
    fight.bid({ Ana: 1, Imp: 0 }).exchange('Ana', 'Imp', { dice: [6, 6] });
    expect(fight.latest().slice(1)).toEqual(['Imp goes down.', 'Ogre appears!']);
    expect(fight.cede('Ana').awaited()).toEqual(['Ogre']);
  });
});

test('a change of base initiative counts from the next bid', () => {
  const fight = staminaFight({ Ana: {}, Bo: {} });
  fight.edit({ kind: 'initiative', fighter: 'Ana', initiative: 2 });
  expect(span(fight, 'Ana')).toEqual([-2, 2]);
});
