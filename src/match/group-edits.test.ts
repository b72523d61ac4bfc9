import { describe, expect, test } from 'vitest';
import { script } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { makeRecord, parseRecord } from './record.ts';
import { summarize } from './summary.ts';

const goblins = ['Goblin 1', 'Goblin 2', 'Goblin 3'];

/** `lots` are the faces that the match will roll. */
const ambush = (lots = [], more = []) =>
  script(
    {
      ruleset: 'blood',
      fighters: [
        { name: 'Maren', side: 'party', initiative: 1, hp: 4, maxHp: 10, weapons: ['Axe'] },
        ...goblins.map((name, place) => ({
          name,
          side: 'foes',
          initiative: 5 - place,
          hp: 8,
          damage: '1d4',
        })),
        ...more,
      ],
    },
    { lots },
  );

describe('harm and healing', () => {
  const fireball = { kind: 'harm', fighters: goblins, amount: '2d6', save: '1d20>=12' };

  test.each([
    [true, [1, 5, 1]],
    [undefined, [1, 8, 1]],
  ])('dice are rolled once for all, and each rolls its own save (half: %s)', (half, left) => {
    const fight = ambush([3, 4, 11, 12, 2]).edit({ ...fireball, half });
    expect(goblins.map(fight.hp)).toEqual(left);
    expect(fight.latest()).toContain('Save: Goblin 2 rolls 1d20>=12: 12 (dice 12). Success.');
    expect(fight.latest()).toContain(
      'Goblin 3 takes 7 harm from 2d6, which rolled 3 and 4 (1 HP left).',
    );
    expect(goblins.map(fight.undo().hp)).toEqual([8, 8, 8]);
  });

  test.each([
    ['harm', '-5', 'To give HP back, heal.'],
    ['harm', '1d4-4', 'To give HP back, heal.'],
    ['heal', '−5', 'To take HP off, hurt.'],
    ['heal', '0', 'To take HP off, hurt.'],
  ])('to %s by %s would do nothing, and is refused', (kind, amount, advice) => {
    expect(() => ambush().edit({ kind, fighters: goblins, amount })).toThrow(
      `amount  This can never come to more than 0. ${advice}`,
    );
  });

  test('a stored step with such an amount still replays', () => {
    const { match } = ambush();
    const edit = { kind: 'harm', fighters: ['Maren'], amount: '-5' };
    const record = { ...makeRecord(match), steps: [{ kind: 'edit', edit }] };
    const [{ lines }] = parseRecord(record, [match.ruleset], match.random).log(GM, 1);
    expect(lines[0].text).toBe('Maren takes 0 harm (4 HP left).');
  });

  test('the step keeps the faces, so a replay rolls nothing', () => {
    const { match } = ambush([3, 4, 11, 12, 2]).edit(fireball);
    expect(match.steps.at(-1).edit).toEqual({
      ...fireball,
      faces: [3, 4],
      rolls: [[11], [12], [2]],
    });
    const replayed = parseRecord(makeRecord(match), [match.ruleset], match.random);
    expect(replayed.log(GM)).toEqual(match.log(GM));
  });

  test('no turn begins for a fighter that the same edit is about to fell', () => {
    const fight = ambush().edit({ kind: 'give', fighter: 'Goblin 2', name: 'Poisoned' });
    fight.edit({ kind: 'harm', fighters: goblins.slice(0, 2), amount: 8 });
    expect(fight.latest().join()).not.toContain('Poisoned');
    expect(fight.awaited()).toEqual(['Goblin 3']);
  });

  test('healing stops at the maximum, and one who may not see HP is told the whole of it', () => {
    const fight = ambush().edit({ kind: 'heal', fighters: ['maren', 'Goblin 2'], amount: 9 });
    expect([fight.hp('Maren'), fight.hp('Goblin 2')]).toEqual([10, 8]);
    expect(fight.latest({ role: 'player', fighters: ['Maren'], hpHiddenSides: ['foes'] })).toEqual([
      'Maren is healed by 6 (now 10 HP).',
      'Goblin 2 is healed by 9.',
    ]);
  });

  test('nothing is told of a hidden fighter, not even the dice', () => {
    const ogre = { name: 'Ogre', side: 'foes', initiative: 0, damage: '2d4', hidden: true };
    const fight = ambush([1, 1, 1], [ogre]).edit({ ...fireball, fighters: ['Ogre'] });
    expect(fight.hp('Ogre')).toBe(8);
    expect(fight.latest({ role: 'player', fighters: [] })).toEqual([]);
  });

  test.each([
    [{ fighters: [] }, 'Name at least one fighter.'],
    [{ fighters: ['Goblin 1', 'goblin 1'] }, 'Goblin 1 is named twice.'],
    [{ fighters: ['Marne'] }, 'Did you mean "Maren"?'],
    [{ amount: 'lots' }, 'is not a dice roll'],
    [{ amount: -3 }, 'amount'],
    [{ amount: '1d6', faces: [7] }, 'it shows 1 to 6, not 7'],
    [{ save: '1d20' }, 'dice against a number'],
    [{ save: '1d20>9', rolls: [] }, 'one roll for each fighter'],
  ])('%j is refused', (details, cause) => {
    const edit = { kind: 'harm', fighters: ['Maren'], amount: 1, ...details };
    expect(() => ambush().edit(edit)).toThrow(cause);
  });
});

test('a side checks morale, and those who fail flee in the same step', () => {
  const morale = { kind: 'check', name: 'Morale', check: '2d6<=7', flee: true, fighters: goblins };
  const fight = ambush([6, 6, 3, 4, 4, 4]).edit(morale);
  expect(goblins.map((name) => fight.fighter(name).fled)).toEqual([true, false, true]);
  expect(fight.latest()).toContain('Morale: Goblin 3 rolls 2d6<=7: 8 (dice 4, 4). Failure.');
  expect(fight.undo().awaited()).toEqual(['Goblin 1']);
});

describe('a check that a group makes together', () => {
  const morale = { kind: 'check', name: 'Morale', check: '2d6<=7', flee: true, together: true };
  const fled = (fight) => goblins.map((name) => fight.fighter(name).fled);

  test('is one roll and one line, whether they hold or flee', () => {
    const fight = ambush([3, 4, 4, 4]).edit({ ...morale, fighters: goblins });
    expect(fight.latest()).toEqual([
      'Morale: Goblin 1 rolls 2d6<=7 for a group of 3: 7 (dice 3, 4). Success.',
    ]);
    fight.edit({ kind: 'frontage', frontage: 1 }).edit({ ...morale, fighters: goblins });
    expect(fight.latest()).toEqual([
      'Morale: Goblin 1 rolls 2d6<=7 for a group of 3: 8 (dice 4, 4). Failure. They flee.',
      'Victory for party.',
    ]);
    expect([fled(fight), fled(fight.undo())]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
  });

  test('tells players nothing of a hidden member, who flees with the rest', () => {
    const ogre = { name: 'Ogre', side: 'foes', initiative: 0, damage: '2d4', hidden: true };
    const fight = ambush([6, 6], [ogre]).edit({ ...morale, fighters: ['Ogre', 'Goblin 2'] });
    expect(fight.fighter('Ogre').fled).toBe(true);
    expect(fight.latest({ role: 'player', fighters: [] })).toEqual([
      'Morale: Goblin 2 rolls 2d6<=7: 12 (dice 6, 6). Failure. Goblin 2 flees.',
    ]);
  });

  test('takes no roll for each', () => {
    const edit = { ...morale, fighters: goblins, rolls: Array(3).fill([1, 1]) };
    expect(() => ambush().edit(edit)).toThrow('Give one roll for all of them.');
  });
});

describe('a fighter’s sheet', () => {
  test('both fighters of an attack are renamed in the middle of it, and keep their deeds', () => {
    const fight = ambush()
      .attack('Goblin 1', { roll: [1] })
      .pick('Goblin 2', { kind: 'attack' });
    fight.edit({ kind: 'rename', fighter: 'Goblin 2', name: 'Snag' });
    fight.edit({ kind: 'rename', fighter: 'Maren', name: 'MAREN' }).roll('Snag', 2);
    expect(summarize(fight.match.log(GM), ['MAREN', 'Snag'])).toMatchObject([
      { name: 'MAREN', taken: 3 },
      { name: 'Snag', attacks: 1, dealt: 2 },
    ]);
  });

  test('a change of name that was undone does not name a fighter that has since hidden', () => {
    const fight = ambush().edit({ kind: 'rename', fighter: 'Goblin 3', name: 'Snag' }).undo();
    fight.edit({ kind: 'hide', fighter: 'Goblin 3' });
    expect(JSON.stringify(fight.match.log({ role: 'player', fighters: [] }))).not.toContain(
      'Goblin 3',
    );
  });

  test('base Defense and damage are changed, and an attack keeps its name', () => {
    const damage = [{ name: 'claws', dice: '1d4' }, '1d4'];
    const fight = ambush([], [{ name: 'Ghoul', side: 'foes', initiative: 9, damage }]);
    fight.edit({ kind: 'damage', fighter: 'Ghoul', damage: '1d12' });
    fight.edit({ kind: 'baseDefense', fighter: 'Maren', baseDefense: 9 });
    expect(fight.attack('Ghoul', { roll: [12] }).hp('Maren')).toBe(1);
    expect(fight.story()).toContain('Ghoul attacks Maren with claws.');
    expect(fight.awaited()).toEqual(['Goblin 1']);
    expect(() => fight.edit({ kind: 'damage', fighter: 'Maren', damage: 1 })).toThrow('weapons');
  });
});
