import { blood, solve } from 'quillon';
import { describe, expect, test } from 'vitest';
import { bloodFight, staminaFight } from '../../tests/support/script.ts';
import { describeAbility } from './abilities/sentences.ts';

const MISSILE = {
  when: 'action',
  spend: { Magic: 'any' },
  roll: '(spent)d6',
  then: [
    { harm: 'roll', to: 'foe' },
    { gain: { Magic: 'showing(1, 3)' } },
    { if: 'matches >= 2', harm: '1d6' },
  ],
};
const SPELLS = { pools: { Magic: { max: 3 } }, abilities: { Missile: MISSILE } };
const pool = (fight, name) => fight.fighter(name).pools[0].now;
/** A has the ability X, and an Axe, whose 4 is Attack 6 and whose 1 is Attack 1. */
const withRule = (X, A = {}, B = {}, rest = {}) =>
  bloodFight(
    { A: { abilities: ['X'], ...A }, B },
    { ...rest, abilities: { X, ...rest.abilities } },
  );
const HEAVY = { roll: [4, 1], toAttack: 4 };
const LIGHT = { roll: [1, 2], toAttack: 1 };

describe('spell dice', () => {
  test('are picked, rolled once, and come back on a low face', () => {
    const fight = bloodFight({ A: { abilities: ['Missile'] }, B: { hp: 20 } }, SPELLS);
    fight.pick('A', { ability: 'Missile' });
    expect(fight.labels('A')).toEqual(['Spend 1 Magic', 'Spend 2 Magic', 'Spend 3 Magic']);
    fight.pick('A', { amount: 3 }).roll('A', 2, 5, 5).roll('A', 4);
    expect([fight.hp('A'), fight.hp('B'), pool(fight, 'A')]).toEqual([6, 8, 1]);
    expect(fight.story()).toContain('A uses Missile, for 3 Magic.');
  });

  test('are not asked for when there is one, nor offered when there is none', () => {
    const fight = bloodFight({ A: { abilities: ['Missile'], pools: { Magic: 1 } }, B: {} }, SPELLS);
    fight.pick('A', { ability: 'Missile' }).roll('A', 6).wait('B');
    expect(fight.labels('A')).toEqual(['Attack B', 'Move', 'Wait']);
  });

  test('read back in words', () => {
    const { abilities } = bloodFight({ A: {}, B: {} }, SPELLS).match.scenario;
    expect(describeAbility(abilities.Missile)).toBe(
      'As an action, for as much Magic as I like, I roll a d6 for each spent: the foe loses the roll; ' +
        'I regain 1 Magic for each die that shows 1 to 3; if at least 2 dice match, I lose 1d6 HP.',
    );
  });
});

describe('an amount', () => {
  test.each([
    [{ then: { damage: '-(1d4 + "Raw Might")' } }, 'the damage falls by 1d4 + Raw Might'],
    [{ then: { damage: '2 * "Raw Might"' } }, 'the damage rises by 2 × Raw Might'],
    [{ then: { harm: '1 + level', type: 'fire' } }, 'I lose HP to fire equal to 1 + my level'],
    [
      { check: '2d6 + 2 * "Raw Might" >= 7', then: { damage: 1 } },
      'on a roll of 2d6 + 2 × Raw Might ≥ 7, the blow deals 1 more',
    ],
  ])('in %j reads as a person would say it', (rule, words) => {
    const fight = withRule({ when: 'hit', ...rule }, {}, {}, { stats: { 'Raw Might': 0 } });
    expect(describeAbility(fight.match.scenario.abilities.X)).toBe(`When I hit, ${words}.`);
  });

  test('may roll how many dice it has', () => {
    const fight = withRule({ when: 'action', then: { harm: '(1d4 - 1)d6 + 1', to: 'foe' } });
    fight.pick('A', { ability: 'X' }).roll('A', 3).roll('A', 2, 5).wait('B');
    expect(fight.hp('B')).toBe(2);
    expect(fight.pick('A', { ability: 'X' }).roll('A', 1).hp('B')).toBe(1);
  });

  test('of such dice is solved as it is rolled', () => {
    const abilities = {
      X: { when: 'start', check: '(1d2)d2 >= 2', then: { flee: true, to: 'foes' } },
      Y: { when: 'start', then: { flee: true } },
    };
    const fighters = [
      { name: 'A', damage: 1, abilities: ['X'] },
      { name: 'B', damage: 1 },
    ];
    const scenario = {
      ruleset: 'blood',
      abilities,
      fighters: fighters.with(0, { ...fighters[0], abilities: ['X', 'Y'] }),
    };
    expect(solve(blood, scenario).score).toBeCloseTo(0.75, 12);
  });

  test('reads the damage as changed so far, and afterwards what was dealt', () => {
    const X = { when: 'hit', then: [{ damage: '1d4' }, { damage: 'damage' }, { heal: 'damage' }] };
    const fight = withRule(
      X,
      { hp: 1, maxHp: 50 },
      { hp: 30, abilities: ['Skin'] },
      { abilities: { Skin: { when: 'struck', then: { damage: -1 } } } },
    );
    fight.attack('A', HEAVY).roll('A', 2);
    expect([fight.hp('B'), fight.hp('A')]).toEqual([15, 16]);
  });

  test('reads the whole damage at a kill, however little HP was left', () => {
    const X = { when: 'kill', then: { harm: 'damage', to: 'other-foes' } };
    const fight = bloodFight(
      { A: { abilities: ['X'] }, B: { hp: 1, side: 'foes' }, C: { side: 'foes' } },
      { abilities: { X } },
    );
    expect(fight.attack('A', { target: 'B', ...HEAVY }).hp('C')).toBe(4);
  });

  test('in a save has the names of the one who rolls', () => {
    const X = { when: 'action', then: { harm: 5, to: 'foes', save: '1d6 + Wits > foe.Wits' } };
    const fight = withRule(
      X,
      { stats: { Wits: 5 } },
      { stats: { Wits: 2 } },
      { stats: { Wits: 0 } },
    );
    expect(fight.pick('A', { ability: 'X' }).roll('B', 4).wait('B').hp('B')).toBe(10);
    expect(fight.pick('A', { ability: 'X' }).roll('B', 3).hp('B')).toBe(5);
  });

  test('beside an effect that waits, a test still knows the dice', () => {
    const X = {
      when: 'hit',
      then: [
        { if: 'doubles', harm: 2 },
        { if: { not: 'doubles' }, harm: 1 },
      ],
    };
    expect(
      withRule(X)
        .attack('A', { roll: [2, 2], toAttack: 2 })
        .hp('A'),
    ).toBe(8);
    expect(withRule(X).attack('A', LIGHT).hp('A')).toBe(9);
  });
});

describe('an item', () => {
  test('is used up, and the next one serves', () => {
    const fight = bloodFight({ A: { hp: 1, maxHp: 20, items: { potion: 2, Rope: 1 } }, B: {} });
    fight.pick('A', { ability: 'Potion' }).roll('A', 3).wait('B');
    expect(fight.fighter('A').items).toEqual({ Potion: 1, Rope: 1 });
    fight.pick('A', { ability: 'Potion' }).roll('A', 3).wait('B');
    expect(fight.fighter('A')).toMatchObject({ hp: 7, items: { Rope: 1 }, abilities: [] });
    fight.edit({ kind: 'item', fighter: 'A', item: 'potion', count: 1 });
    expect(fight.labels('A')).toContain('Potion');
  });

  test('serves only from the next moment on', () => {
    const Charm = [1, 2].map((heal) => ({ when: 'turn', uses: 1, then: { heal } }));
    const fight = bloodFight(
      { A: { hp: 1, maxHp: 20, items: { Charm: 3 } }, B: {} },
      { abilities: { Charm } },
    );
    expect(fight.fighter('A')).toMatchObject({ hp: 4, items: { Charm: 2 } });
    expect(fight.wait('A', 'B').fighter('A')).toMatchObject({ hp: 7, items: { Charm: 1 } });
  });

  test('is of use to one who has drunk a potion of its own', () => {
    const fight = bloodFight({
      A: { abilities: ['Potion'], spent: { Potion: 1 }, items: { Potion: 1 } },
      B: {},
    });
    expect(fight.pick('A', { ability: 'Potion' }).roll('A', 1).wait('B').labels('A')).not.toContain(
      'Potion',
    );
  });
});

describe('at 0 HP', () => {
  const Grit = { when: 'down', check: '1d6 > excess', then: { heal: 4 } };
  const abilities = {
    Grit,
    Ouch: { when: 'hurt', then: { give: 'Prone' } },
    Glee: { when: 'kill', then: { heal: 'damage' } },
  };
  const felled = () =>
    bloodFight(
      {
        A: { hp: 1, maxHp: 9, abilities: ['Glee'] },
        B: { hp: 4, abilities: ['Grit', 'Ouch'] },
        C: { side: 'B' },
      },
      { abilities },
    ).attack('A', { target: 'B', ...HEAVY });

  test('one whose rules heal it never fell, and was not hurt', () => {
    const fight = felled().roll('B', 3);
    expect([fight.hp('A'), fight.hp('B')]).toEqual([1, 4]);
    expect(fight.story().join()).not.toMatch(/goes down|Prone/);
  });

  test('one whose rules do not, falls to the blow', () => {
    const fight = felled().roll('B', 2);
    expect(fight.fighter('B').down).toBe(true);
    expect(fight.hp('A')).toBe(7);
  });

  test('a player who may not see the HP sees only the outcome', () => {
    const viewer = { role: 'player', fighters: ['A'], hpHiddenSides: ['B'] };
    const fight = felled();
    expect(fight.view(viewer).work.queue[0]).not.toHaveProperty('facts');
    expect(fight.roll('B', 3).latest(viewer)[0]).toBe(
      'Grit: B rolls on 1d6 > excess, and it takes effect.',
    );
  });

  test("the game master's harm has an excess too", () => {
    const fight = bloodFight({ A: {}, B: { abilities: ['Grit'] } }, { abilities });
    expect(
      fight.edit({ kind: 'harm', fighters: ['B'], amount: 16 }).roll('B', 6).match.result.winner,
    ).toBe('A');
  });

  test('in Stamina it is left at most 1 HP', () => {
    const Grit = { when: 'down', uses: 1, then: [{ heal: 4 }, { heal: 4 }] };
    const fight = staminaFight(
      { A: { initiative: 9 }, B: { hp: 3, maxHp: 9, abilities: ['Grit'] } },
      { abilities: { Grit } },
    );
    expect(
      fight
        .bid({ A: 0, B: 0 })
        .exchange('A', 'B', { dice: [12, 1] })
        .hp('B'),
    ).toBe(1);
  });
});

describe('again', () => {
  const FLURRY = { when: 'attack', uses: 1, refill: 'turn', then: { again: true } };

  test('gives one more attack in each turn, with the Defense of the last', () => {
    const fight = withRule(FLURRY).attack('A', { roll: [1, 6], toAttack: 1 });
    expect(fight.labels('A')).toEqual(['Attack B', 'No more attacks']);
    expect(fight.attack('A', LIGHT).fighter('A').defense).toBe(0);
    fight
      .wait('B')
      .attack('A', { roll: [1, 6], toAttack: 1 })
      .pick('A', { kind: 'stop' });
    expect([fight.hp('B'), fight.fighter('A').defense, fight.awaited()]).toEqual([7, 2, ['B']]);
  });

  test('stops at 20 attacks', () => {
    const fight = withRule({ when: 'attack', then: { again: true } }, {}, { hp: 99 });
    while (fight.awaited()[0] === 'A') fight.attack('A', LIGHT);
    expect(fight.hp('B')).toBe(79);
  });

  test('has a monster repeat that blow before its others', () => {
    const fight = withRule(FLURRY, { damage: [1, 10] }, { hp: 99 });
    const left = [1, 2, 3].map(() => fight.pick('A', { kind: 'attack' }).hp('B'));
    expect([left, fight.awaited()]).toEqual([[98, 97, 87], ['B']]);
  });

  test('puts two shots in flight, which land by their own counts', () => {
    const fight = withRule(FLURRY, { weapons: ['Longbow'] }, { initiative: 7, hp: 20 });
    fight.attack('A', { roll: [6, 1], toAttack: 6 }).attack('A', { roll: [1, 6], toAttack: 1 });
    expect([fight.hp('B'), fight.view().shots]).toMatchObject([17, [{ attack: 6, count: 6 }]]);
    fight.edit({ kind: 'rename', fighter: 'A', name: 'Ash' });
    expect(fight.wait('B').hp('B')).toBe(11);
  });

  test('comes before the end of the turn, which comes before a shot lands', () => {
    const X = [FLURRY, { when: 'turn-end', then: { harm: 1 } }];
    const fight = withRule(
      X,
      { weapons: ['Longbow'] },
      { initiative: 1 },
      { options: { shotSpoiledBy: ['hurt'] } },
    );
    fight.attack('A', { roll: [6, 1], toAttack: 6 }).attack('A', { roll: [1, 6], toAttack: 1 });
    expect([fight.hp('A'), fight.hp('B'), fight.view().shots]).toEqual([9, 10, []]);
  });
});

test('in Stamina a turn ends as the initiative leaves, and before the lull gives breath', () => {
  const abilities = { Tired: { when: 'turn-end', then: [{ stamina: -2 }, { harm: 1 }] } };
  const fight = staminaFight(
    { A: { initiative: 9 }, B: {} },
    { abilities, houseRules: ['Tired'], options: { opening: 'free' } },
  );
  expect(fight.bid({ A: 0, B: 0 }).cede('A').stamina('A')).toBe(8);
  expect(fight.cede('B').fighter('B')).toMatchObject({ hp: 13, stamina: 10 });
});
