import { expect, test } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import { loadStarterMonsters } from '../../rulesets/starter-monsters.ts';
import { idOf, separate } from '../rulebook/monsters.ts';
import { arrivals } from './arrivals.ts';
import { foesOf } from './foes.ts';
import { joined } from './joining.ts';
import { inBrief } from './monster-list.tsx';

const goblin = (hp, more = {}) => ({
  ruleset: 'blood',
  monster: { name: 'Goblin', hp },
  abilities: {},
  weapons: {},
  ...more,
});

test.each([
  [[4], false, ['Goblin known']],
  [[5], false, ['Goblin (2) namesake']],
  [[5], true, ['Goblin namesake']],
  [[5, 6], true, ['Goblin namesake', 'Goblin (2) namesake']],
])('goblins of %j HP meet one of 4, replacing it: %s', (hps, replace, expected) => {
  const placed = arrivals(
    hps.map((hp) => goblin(hp)),
    new Map([[idOf(goblin(4)), goblin(4)]]),
    replace,
  );
  expect(placed.map(({ saved, standing }) => `${saved.monster.name} ${standing}`)).toEqual(
    expected,
  );
});

test('more of a group raise its count, and an unlike namesake is numbered', () => {
  const rat = { name: 'Rat', hp: 2 };
  expect(joined([rat], { ...rat, count: 2 })).toEqual([{ ...rat, count: 3 }]);
  expect(joined([rat], { ...rat, hp: 3 })).toEqual([rat, { name: 'Rat (2)', hp: 3 }]);
});

test('HP is rolled or averaged, and a fight keeps its own weapon of the same name', () => {
  const groups = [{ saved: goblin('2d8', { weapons: { Bite: 1, Claw: 2 } }), count: 3 }];
  expect(foesOf(groups, true).fighters).toEqual([{ name: 'Goblin', hp: '2d8', count: 3 }]);
  expect(foesOf(groups, false, { weapons: { BITE: 9 } })).toEqual({
    fighters: [{ name: 'Goblin', hp: 9, count: 3 }],
    weapons: { Claw: 2 },
    abilities: {},
  });
});

test.each(rulesets)('each starter of $id brings all that it needs to a fight', async (ruleset) => {
  for (const saved of separate(await loadStarterMonsters(ruleset.id))) {
    const foes = foesOf([{ saved, count: 2 }], true);
    const fighters = [...foes.fighters, { ...saved.monster, name: 'Twin' }];
    expect(ruleset.schema.parse({ ruleset: ruleset.id, ...foes, fighters }).fighters).toHaveLength(
      3,
    );
  }
});

test.each([{ Fencer: 1 }, 'Fencer'])('a monster of the class %j is listed with it', (levels) => {
  const monster = { name: 'Robber', hp: 10, class: levels };
  expect(inBrief(goblin(10, { monster }))).toBe('Fencer 1 · 10 HP');
});
