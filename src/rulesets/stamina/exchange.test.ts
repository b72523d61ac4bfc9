import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { staminaFight } from '../../../tests/support/script.ts';
import { range } from '../../core/lists.ts';
import { chanceOfMargin } from './margin.ts';

/** Ana holds the initiative, and both have their whole reserve. */
const duel = (ana = {}, bo = {}, rest = {}) =>
  staminaFight({ Ana: { initiative: 5, ...ana }, Bo: { hp: 30, ...bo } }, rest).bid({
    Ana: 0,
    Bo: 0,
  });

test('the starter attacks are as the rules print them', () => {
  const printed = Object.entries(duel().match.scenario.weapons).map(([name, table]) =>
    [name, table.cost, table.accuracy, ...table.damage, table.type].join(' '),
  );
  expect(printed).toEqual([
    'Arming Sword 3 0 2 5 9 14 slashing',
    'Knife 2 0 1 3 6 10 piercing',
    'Greataxe 5 0 5 9 14 20 slashing',
    'Bow 4 1 3 7 11 16 piercing',
    'Fireball 5 1 7 8 10 12 fire',
  ]);
});

test.each([
  [-1, 0, 'Bo'],
  [0, 0, 'Ana'],
  [1, 2, 'Ana'],
  [3, 2, 'Ana'],
  [4, 5, 'Ana'],
  [6, 5, 'Ana'],
  [7, 9, 'Ana'],
  [9, 9, 'Ana'],
  [10, 14, 'Ana'],
])('a margin of %i deals %i, and %s holds the initiative', (margin, damage, holder) => {
  const fight = duel().exchange('Ana', 'Bo', { dice: [margin + 2, 6] });
  expect([30 - fight.hp('Bo'), ...fight.awaited()]).toEqual([damage, holder]);
});

test('with the defaults, a perfect sword blow fells a fresh fighter', () => {
  const fight = duel({}, { hp: undefined }).exchange('Ana', 'Bo', { dice: [7, 1] });
  expect(fight.match.result.winner).toBe('Ana');
});

test('the margin adds every bonus and both secret amounts', () => {
  const fight = duel({ weapons: ['Bow'], attackBonus: 3 }, { defenseBonus: -1 });
  fight.exchange('Ana', 'Bo', { dice: [8, 4], extra: 2, spend: 3 });
  expect(fight.story().slice(-4)).toEqual([
    'Ana attacks Bo with Bow, for 4 stamina.',
    'Bo puts up an active defense.',
    'Ana adds 2; Bo spends 3.',
    '14 (rolled 8) against 8 (rolled 4): Ana hits by 6 and deals 7 to Bo (23 HP left).',
  ]);
});

test('cost, extra and spend are paid whatever the dice show', () => {
  const fight = duel().exchange('Ana', 'Bo', { dice: [1, 12], extra: 2, spend: 4 });
  expect([fight.stamina('Ana'), fight.stamina('Bo')]).toEqual([5, 6]);
  expect(fight.latest()).toEqual([
    '7 (rolled 1) against 18 (rolled 12): Bo turns the attack.',
    'Bo takes the initiative.',
  ]);
});

test('extra runs from 0 and spend from 1, each up to the stamina left, in secret', () => {
  const fight = duel({ stamina: 5 }, { stamina: 3 }).pick('Ana', { kind: 'attack' });
  expect(fight.labels('Bo')).toEqual(['Basic defense', 'Active defense']);
  fight.pick('Bo', { active: true });
  expect(fight.labels('Ana')).toEqual(['Add nothing', 'Add 1', 'Add 2']);
  expect(fight.labels('Bo')).toEqual(['Spend 1', 'Spend 2', 'Spend 3']);
  expect(fight.match.requests().map(({ secret }) => secret)).toEqual([true, true]);
});

test('a fighter with no stamina defends basic, and nobody is asked what has one answer', () => {
  const fight = duel({ stamina: 3 }, { stamina: 0 }).pick('Ana', { kind: 'attack' });
  expect(fight.latest().at(-1)).toBe('Bo puts up a basic defense.');
  expect(fight.match.requests()).toMatchObject([{ fighter: 'Ana', purpose: 'attack', dice: [12] }]);
});

test('an active defender with 1 stamina spends it', () => {
  const fight = duel({}, { stamina: 1 }).exchange('Ana', 'Bo', { dice: [5, 6], spend: 1 });
  expect(fight.stamina('Bo')).toBe(0);
  expect(fight.story().slice(-2)).toEqual([
    'Ana adds nothing; Bo spends 1.',
    '9 (rolled 5) against 9 (rolled 6): Ana just misses.',
  ]);
});

test('a fighter picks among the attacks that it can afford', () => {
  const fight = duel({ stamina: 4, weapons: ['Greataxe', 'Bow', 'Knife', 'knife'] });
  expect(fight.labels('Ana')).toEqual(['Attack Bo with Bow', 'Attack Bo with Knife']);
});

test.each([
  [{ Fire: 2 }, 25],
  [{ fire: 9 }, 30],
  [{ slashing: 2 }, 23],
])('a resistance of %j lowers damage of its type, and a hit is still a hit', (resist, left) => {
  const fight = duel({ weapons: ['Fireball'] }, { resist }).exchange('Ana', 'Bo', { dice: [2, 6] });
  expect([fight.hp('Bo'), ...fight.awaited()]).toEqual([left, 'Ana']);
});

test('a damage type may have any name', () => {
  const weapons = { Trowel: { cost: 1, damage: [3, 3, 3, 3], type: 'constructor' } };
  const fight = duel({ weapons: ['Trowel'] }, {}, { weapons });
  expect(fight.exchange('Ana', 'Bo', { dice: [6, 6] }).hp('Bo')).toBe(27);
});

test('the die, the bands and the active bonus are options', () => {
  const options = { die: 20, bands: [1, 11], activeDefenseBonus: 0 };
  const weapons = { Pike: { cost: 1, damage: [1, 8] } };
  const fight = duel({ weapons: ['Pike'] }, { weapons: ['Pike'] }, { options, weapons });
  expect(fight.exchange('Ana', 'Bo', { dice: [20, 12], spend: 1 }).hp('Bo')).toBe(22);
});

describe('the two laws refuse', () => {
  test.each([
    [{ weapons: { Jab: { cost: 0, damage: [1, 2, 3, 4] } } }, 'An attack always costs stamina.'],
    [{ weapons: { Jab: { cost: 1, damage: [4, 3, 3, 4] } } }, 'always improves the odds.'],
    [{ options: { activeDefenseBonus: -1 } }, 'always improves the odds.'],
  ])('%j', (rest, law) => {
    expect(() => duel({}, {}, rest)).toThrow(law);
  });
});

test('the chance of a margin is its share of the rolls, and spending never raises it', () => {
  const small = fc.integer({ min: -25, max: 25 });
  fc.assert(
    fc.property(small, small, fc.integer({ min: 2, max: 20 }), (least, edge, die) => {
      const margins = range(1, die).flatMap((a) => range(1, die).map((d) => a + edge - d));
      const chance = chanceOfMargin(least, edge, die);
      expect(chance).toBeCloseTo(margins.filter((margin) => margin >= least).length / die ** 2, 12);
      expect(chanceOfMargin(least, edge - 1, die)).toBeLessThanOrEqual(chance);
    }),
  );
});

describe('an edit in mid-exchange', () => {
  const declared = () =>
    staminaFight({ Ana: { initiative: 6 }, Bo: { initiative: 5 }, Cy: {} })
      .bid({ Ana: 0, Bo: 0, Cy: 0 })
      .pick('Ana', { target: 'Cy' });
  const revealed = () => declared().pick('Cy', { active: true }).bid({ Ana: 2, Cy: 3 });

  test('that removes the target cancels it, and gives back what was paid', () => {
    const fight = revealed().edit({ kind: 'remove', fighter: 'Cy' });
    expect(fight.latest()).toEqual([
      'Cy is removed from the fight.',
      "Ana's attack on Cy is called off.",
    ]);
    expect([fight.stamina('Ana'), ...fight.labels('Ana')]).toEqual([
      10,
      'Attack Bo with Arming Sword',
      'Cede',
    ]);
  });

  test('that removes the attacker cancels it, and cedes', () => {
    const fight = revealed().edit({ kind: 'remove', fighter: 'Ana' });
    expect([fight.stamina('Cy'), ...fight.asked()]).toEqual([10, 'Bo: action']);
  });

  test('that removes a bystander leaves it alone', () => {
    expect(revealed().edit({ kind: 'remove', fighter: 'Bo' }).asked()).toEqual(['Ana: roll']);
  });

  test('that drains the defender makes its defense basic', () => {
    const drain = { kind: 'stamina', fighter: 'Cy', stamina: 0 };
    for (const fight of [declared(), declared().pick('Cy', { active: true })]) {
      expect(fight.edit(drain).latest()).toEqual([
        'Cy now has 0 stamina.',
        'Cy puts up a basic defense.',
      ]);
      expect(fight.asked()).toEqual(['Ana: extra']);
    }
  });

  test('that drains the attacker leaves it nothing to add', () => {
    const fight = declared().pick('Cy', { active: false });
    expect(fight.edit({ kind: 'stamina', fighter: 'Ana', stamina: 0 }).asked()).toEqual([
      'Ana: roll',
    ]);
  });

  test('that changes weapons counts from the next attack', () => {
    const fight = revealed().edit({ kind: 'weapons', fighter: 'Ana', weapons: ['knife'] });
    expect(fight.latest()).toEqual(['Ana now carries Knife.']);
    expect(fight.roll('Ana', 6).roll('Cy', 6).hp('Cy')).toBe(12);
    expect(fight.labels('Ana')[0]).toBe('Attack Bo with Knife');
  });
});
