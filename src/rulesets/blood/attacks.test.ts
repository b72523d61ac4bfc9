import { describe, expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';

const ways = (fight, name) => fight.options(name).map(({ attack, defense }) => [attack, defense]);

test("the starter weapons are the author's tables", () => {
  const { weapons } = bloodFight({ Maren: {}, Osk: {} }).match.scenario;
  const printed = Object.entries(weapons).map(([name, { attack, defense, aim }]) =>
    [name, ...attack.map((amount, face) => `${amount}/${(defense ?? aim)[face]}`)].join(' '),
  );
  expect(printed).toEqual([
    'Shortsword 2/0 2/1 3/1 3/2 3/2 4/2',
    'Axe 1/0 1/0 1/1 6/1 6/1 7/2',
    'Spear 1/1 1/1 2/2 2/3 5/3 5/4',
    'Shield 1/2 1/2 1/2 2/3 2/4 2/4',
    'Dagger 2/0 2/0 2/1 3/3 3/3 4/4',
    'Longbow 3/-3 4/-3 4/-2 5/-2 5/-2 6/-1',
    'Shortbow 2/-2 2/-2 3/-1 3/-1 4/0 4/0',
    'Crossbow 1/-3 2/-3 2/-2 2/-1 6/0 6/0',
  ]);
});

describe('one melee weapon', () => {
  const duel = () => bloodFight({ Maren: { weapons: ['Shortsword'] }, Osk: {} });

  test('a Shortsword rolling 3 and 6 can deal 4 with Defense 1', () => {
    const fight = duel().attack('Maren', { roll: [3, 6] });
    expect(fight.labels('Maren')).toEqual([
      'Attack 4, Defense 1 (dice 6 and 3)',
      'Attack 3, Defense 2 (dice 3 and 6)',
    ]);
    fight.pick('Maren', { attackFace: 6 });
    expect(fight.hp('Osk')).toBe(6);
    expect(fight.fighter('Maren').defense).toBe(1);
    expect(fight.story()).toEqual([
      'Round 1.',
      'Maren attacks Osk.',
      'Maren rolls 3, 6.',
      'Maren takes Defense 1.',
      "Maren's blow deals 4 to Osk (6 HP left).",
    ]);
  });

  test('a double can be read only one way', () => {
    expect(ways(duel().attack('Maren', { roll: [4, 4] }), 'Maren')).toEqual([[3, 2]]);
  });

  test('a turn is an attack, a move or a wait, and friends cannot be targets', () => {
    const fight = bloodFight({ Maren: { side: 'us' }, Wren: { side: 'us' }, Osk: {} });
    expect(fight.labels('Maren')).toEqual(['Attack Osk', 'Move', 'Wait']);
    fight.pick('Maren', { kind: 'move' }).wait('Wren');
    expect(fight.story().slice(1)).toEqual(['Maren moves.', 'Wren waits.']);
  });

  test('Defense holds against every attack until your next turn begins', () => {
    const fight = bloodFight({
      Guard: { weapons: ['Shield'] },
      Osk: { side: 'x' },
      Ulf: { side: 'x' },
    })
      .attack('Guard', { roll: [1, 6], toAttack: 1 })
      .attack('Osk', { roll: [6, 1], toAttack: 6 });
    expect(fight.latest()).toEqual([
      'Osk is left open.',
      "Osk's blow deals 3 to Guard (7 HP left): Attack 7 against Defense 4.",
    ]);
    fight.attack('Ulf', { roll: [1, 1], toAttack: 1 });
    expect(fight.story()).toContain("Ulf's blow does not hurt Guard: Attack 1 against Defense 4.");
    expect(fight.fighter('Guard')).toMatchObject({ hp: 7, defense: 0 });
    fight.wait('Guard').attack('Osk', { roll: [4, 1], toAttack: 4 });
    expect(fight.hp('Guard')).toBe(1);
  });

  test('HP stops at 0, and the last side standing wins', () => {
    const fight = bloodFight({ Osk: {}, Rat: { hp: 2 } }).attack('Osk', {
      roll: [6, 6],
      toAttack: 6,
    });
    expect(fight.latest().slice(1)).toEqual([
      "Osk's blow deals 7 to Rat.",
      'Rat goes down.',
      'Victory for Osk.',
    ]);
    expect(fight.match.result).toEqual({
      winner: 'Osk',
      rounds: 1,
      fighters: [
        { name: 'Osk', hp: 10 },
        { name: 'Rat', hp: 0 },
      ],
    });
  });
});

describe('two melee weapons', () => {
  test('two Shortswords rolling 4, 5 and 2, 6 have eight ways, and can deal 4 with Defense 2', () => {
    const fight = bloodFight({ Maren: { weapons: ['Shortsword', 'Shortsword'] }, Osk: {} });
    const open = ways(fight.attack('Maren', { roll: [4, 5, 2, 6] }), 'Maren');
    expect(open).toHaveLength(8);
    expect(open).toContainEqual([4, 2]);
  });

  test('Attack comes from one weapon and its dice, and Defense from the other', () => {
    const fight = bloodFight({ Maren: { weapons: ['Axe', 'Shield'] }, Osk: {} });
    expect(ways(fight.attack('Maren', { roll: [6, 6, 1, 5] }), 'Maren')).toEqual([
      [7, 4],
      [7, 2],
      [2, 2],
      [1, 2],
    ]);
  });

  test('under drop-middle, 1, 4, 5 leaves 1 and 5: four ways', () => {
    const options = { dualWield: 'drop-middle' };
    const fight = bloodFight({ Maren: { weapons: ['Axe', 'Shield'] }, Osk: {} }, { options });
    expect(ways(fight.attack('Maren', { roll: [4, 1, 5] }), 'Maren')).toEqual([
      [6, 2],
      [1, 4],
      [2, 0],
      [1, 1],
    ]);
  });
});

describe('armor and simple monsters', () => {
  test('baseDefense is always added to Defense', () => {
    const fight = bloodFight({ Knight: { baseDefense: 2 }, Osk: {} })
      .attack('Knight', { roll: [1, 3], toAttack: 1 })
      .attack('Osk', { roll: [6, 1], toAttack: 6 });
    expect(fight.latest()[1]).toMatch(/deals 4 to Knight .6 HP left.: Attack 7 against Defense 3/);
  });

  test.each([
    { damage: '2d4+1', roll: [3, 2], left: 4 },
    { damage: '1d4-3', roll: [1], left: 10 },
  ])('a monster rolls $damage as its Attack, with nothing to assign', ({ damage, roll, left }) => {
    const fight = bloodFight({ Ogre: { damage }, Osk: {} }).attack('Ogre', { roll });
    expect(fight.hp('Osk')).toBe(left);
    expect(fight.asked()).toEqual(['Osk: turn']);
  });

  test('a monster with fixed damage rolls nothing', () => {
    const fight = bloodFight({ Ooze: { damage: 3 }, Osk: {} }).pick('Ooze', { kind: 'attack' });
    expect(fight.latest()).toEqual([
      'Ooze attacks Osk.',
      "Ooze's blow deals 3 to Osk (7 HP left).",
    ]);
  });
});
