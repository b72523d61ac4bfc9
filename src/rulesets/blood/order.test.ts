import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR } from '../../../tests/support/script.ts';

/** They act at counts 9, 8 and 7. */
const trio = () => bloodFight({ Ana: {}, Bo: {}, Cy: {} });
const add = (sheet) => ({ kind: 'add', fighters: [{ name: 'New', weapons: ['Axe'], ...sheet }] });
const rounds = (fight) => fight.story().filter((line) => line.startsWith('Round'));

describe('initiative', () => {
  test('is rolled once for the fight where it is not given', () => {
    const fight = bloodFight({ Ana: { initiative: undefined }, Bo: { initiative: 3 } });
    expect(fight.match.requests()).toMatchObject([{ purpose: 'initiative', dice: [6] }]);
    fight.roll('Ana', 2).wait('Bo', 'Ana');
    expect(fight.story()[0]).toBe('Ana rolls 2 for initiative.');
    expect([fight.round(), ...fight.asked()]).toEqual([2, 'Bo: turn']);
  });

  test('a lot can give a tie of three each of its six orders, and is drawn only once', () => {
    const tied = { Ana: { initiative: 3 }, Bo: { initiative: 3 }, Cy: { initiative: 3 } };
    const orders = [1, 2].flatMap((first) =>
      [1, 2, 3].map((second) => {
        const fight = bloodFight(tied, { lots: [first, second] });
        const { order } = fight.view();
        return fight
          .wait(...order, ...order)
          .view()
          .order.join();
      }),
    );
    expect(new Set(orders).size).toBe(6);
  });

  test('a fighter that is down takes no turn, and healing gives it its place back', () => {
    const fight = trio().edit({ kind: 'hp', fighter: 'Bo', hp: 0 });
    expect(fight.labels('Ana')).toEqual(['Attack Cy', 'Move', 'Wait']);
    fight.wait('Ana').edit({ kind: 'hp', fighter: 'Bo', hp: 3 }).wait('Cy', 'Ana');
    expect(fight.awaited()).toEqual(['Bo']);
  });
});

describe('removing a fighter', () => {
  test('who is active and last in order starts the next round once', () => {
    const fight = trio().wait('Ana', 'Bo').edit({ kind: 'remove', fighter: 'Cy' });
    expect(rounds(fight)).toEqual(['Round 1.', 'Round 2.']);
    expect(fight.awaited()).toEqual(['Ana']);
  });

  test.each(['Ana', 'Cy'])('such as %s, who is not active, leaves the turn alone', (fighter) => {
    const fight = trio().wait('Ana').edit({ kind: 'remove', fighter });
    expect([fight.round(), fight.view().marker, ...fight.awaited()]).toEqual([1, 'Bo', 'Bo']);
    expect(fight.wait('Bo').awaited()).toEqual([fighter === 'Ana' ? 'Cy' : 'Ana']);
  });

  test.each([{ kind: 'remove' }, { kind: 'flee' }, { kind: 'hp', hp: 0 }])(
    'or else $kind, calls off an attack on it',
    (edit) => {
      const fight = trio().attack('Ana', { target: 'Bo', roll: [1, 2] });
      fight.edit({ ...edit, fighter: 'Bo' });
      expect(fight.latest()).toContain("Ana's attack on Bo is called off.");
      expect(fight.labels('Ana')).toEqual(['Attack Cy', 'Move', 'Wait']);
    },
  );

  test('who is a bystander leaves the dice on the table', () => {
    const fight = trio().attack('Ana', { target: 'Bo', roll: [1, 2] });
    expect(fight.edit({ kind: 'remove', fighter: 'Cy' }).asked()).toEqual(['Ana: assign']);
  });
});

describe('a newcomer', () => {
  test.each([
    { initiative: 10, next: ['Bo', 'Cy', 'New', 'Ana'] },
    { initiative: 8, next: ['Bo', 'New', 'Cy', 'Ana', 'New'], lots: [1] },
    { initiative: 2, next: ['Bo', 'Cy', 'New', 'Ana'] },
  ])('at count $initiative acts only if that is still to come', ({ initiative, next, lots }) => {
    const fight = bloodFight({ Ana: {}, Bo: {}, Cy: {} }, { lots }).wait('Ana');
    fight.edit(add({ initiative })).wait(...next.slice(0, 2));
    expect(fight.round()).toBe(initiative === 10 ? 2 : 1);
    expect(fight.wait(...next.slice(2)).round()).toBe(2);
  });

  test('with no initiative rolls for it, and the turn then goes on', () => {
    const fight = trio().edit(add({})).roll('New', 4).wait('Ana', 'Bo', 'Cy');
    expect([fight.round(), ...fight.awaited()]).toEqual([1, 'New']);
  });

  test('may be given its initiative in place of the roll', () => {
    const fight = trio().edit(add({})).edit({ kind: 'initiative', fighter: 'New', initiative: 1 });
    expect(fight.wait('Ana', 'Bo', 'Cy').awaited()).toEqual(['New']);
  });

  test('may bring a weapon and a bot', () => {
    const weapons = { Club: { attack: [1, 1, 1, 1, 1, 1], defense: [0, 0, 0, 0, 0, 0] } };
    const fight = trio().edit({
      ...add({ initiative: 1, weapons: ['club'], bot: 'smart' }),
      weapons,
    });
    expect(fight.latest()).toEqual(['New joins the fight.']);
    expect(fight.match.view(SPECTATOR).bots).toEqual([{ fighter: 'New', bot: 'smart' }]);
    expect(fight.edit({ kind: 'weapons', fighter: 'Ana', weapons: ['Club'] }).latest()).toEqual([
      'Ana now carries Club.',
    ]);
  });

  describe.each([
    ['alone', {}],
    ['after a hidden turn', { Ogre: { side: 'Bo', hidden: true, initiative: 4 } }],
  ])('while an ability waits between turns, %s,', (_, hidden) => {
    const pausedAt = (when) =>
      bloodFight(
        {
          Ana: { initiative: 6, weapons: ['Longbow'] },
          Bo: { initiative: 5, abilities: ['Cry'] },
          ...hidden,
        },
        { abilities: { Cry: [{ when, check: '1d6>=4', then: { harm: 1, to: 'self' } }] } },
      );
    const waiters = ['Bo', ...Object.keys(hidden)];

    test.each([
      { initiative: 5, toAct: [] },
      { initiative: 3, toAct: ['New'] },
    ])('at count $initiative goes by a shot that lands at 3', ({ initiative, toAct }) => {
      const fight = pausedAt('attacked').attack('Ana', { roll: [1, 2], toAttack: 1 });
      fight.wait(...waiters).edit(add({ initiative }));
      expect(fight.view().toAct).toEqual(toAct);
    });

    test('has no turn left in a round that is ending', () => {
      const fight = pausedAt('round-end').wait('Ana', ...waiters);
      fight.edit(add({ initiative: 1 }));
      expect([fight.round(), fight.view().toAct]).toEqual([1, []]);
    });

    test('acts in a round that opens on the roll of another newcomer', () => {
      const fight = pausedAt('round-end').wait('Ana', ...waiters);
      fight.edit(add({ name: 'Late' })).roll('Bo', 1);
      fight.edit(add({ initiative: 9 })).roll('Late', 1);
      expect([fight.round(), ...fight.awaited()]).toEqual([2, 'New']);
    });
  });

  test('as a second wave opens a new round of a finished fight', () => {
    const fight = bloodFight({ Ana: {}, Bo: {} }).edit({ kind: 'flee', fighter: 'Bo' });
    expect(fight.match.result.winner).toBe('Ana');
    expect(fight.edit({ kind: 'hp', fighter: 'Ana', hp: 12 }).latest()).toEqual([
      'Ana now has 12 HP.',
    ]);
    fight.edit(add({ initiative: 1 }));
    expect([fight.match.result, fight.round(), ...fight.awaited()]).toEqual([null, 2, 'Ana']);
  });
});

describe('a change of', () => {
  test('initiative lets nobody act twice in a round', () => {
    const fight = trio().wait('Ana').edit({ kind: 'initiative', fighter: 'Ana', initiative: 1 });
    expect(fight.latest()).toEqual(["Ana's initiative is now 1."]);
    expect(fight.wait('Bo', 'Cy').round()).toBe(2);
    expect(fight.view().order).toEqual(['Bo', 'Cy', 'Ana']);
  });

  test('initiative costs nobody its turn', () => {
    const fight = trio().edit({ kind: 'initiative', fighter: 'Cy', initiative: 20 }).wait('Ana');
    expect([fight.round(), ...fight.awaited()]).toEqual([1, 'Cy']);
  });

  test('initiative to the same count draws no new lot', () => {
    const fight = bloodFight({ Ana: { initiative: 3 }, Bo: { initiative: 3 } }, { lots: [1] });
    fight.edit({ kind: 'initiative', fighter: 'Bo', initiative: 3 });
    expect(fight.view().order).toEqual(['Bo', 'Ana']);
  });

  test.each([
    ['Ana', 'Ana: roll'],
    ['Bo', 'Ana: assign'],
  ])("%s's weapons after Ana's roll leaves %s", (fighter, asked) => {
    const fight = trio().attack('Ana', { roll: [1, 2] });
    fight.edit({ kind: 'weapons', fighter, weapons: ['spear', 'shield'] });
    expect(fight.latest()).toEqual([`${fighter} now carries Spear and Shield.`]);
    expect(fight.asked()).toEqual([asked]);
  });
});

describe('a hidden fighter', () => {
  const ambush = () =>
    bloodFight({ Ana: {}, Ogre: { side: 'foes', hidden: true }, Imp: { side: 'foes', hp: 1 } });

  test("neither moves the turn marker nor appears in a player's view", () => {
    const fight = ambush().wait('Ana');
    expect(fight.view()).toMatchObject({ marker: 'Ogre', order: ['Ana', 'Ogre', 'Imp'] });
    expect(fight.view(SPECTATOR)).toMatchObject({
      marker: 'Ana',
      turn: null,
      order: ['Ana', 'Imp'],
    });
    expect(JSON.stringify(fight.match.view(SPECTATOR))).not.toContain('Ogre');
    expect(fight.wait('Ogre').story(SPECTATOR)).toEqual(['Round 1.', 'Ana waits.']);
  });

  test('is seen by its own player', () => {
    const { fighters } = ambush().view({ role: 'player', fighters: ['Ogre'] });
    expect(fighters.map(({ name }) => name)).toEqual(['Ana', 'Ogre', 'Imp']);
  });

  test('cannot be targeted', () => {
    expect(ambush().labels('Ana')).toEqual(['Attack Imp', 'Move', 'Wait']);
  });

  test('is revealed by attacking', () => {
    const fight = ambush().wait('Ana').pick('Ogre', { kind: 'attack' });
    expect(fight.latest(SPECTATOR)).toEqual(['Ogre appears!', 'Ogre attacks Ana.']);
  });

  test('is revealed when it is the last of its side', () => {
    const fight = ambush().attack('Ana', { roll: [1, 1], toAttack: 1 });
    expect(fight.latest(SPECTATOR).slice(-2)).toEqual(['Imp goes down.', 'Ogre appears!']);
  });

  test('that hides in mid-attack chooses again, and drops out of the old log', () => {
    const fight = ambush()
      .wait('Ana')
      .attack('Ogre', { roll: [1, 2] });
    fight.edit({ kind: 'hide', fighter: 'Ogre' });
    expect(fight.asked()).toEqual(['Ogre: turn']);
    expect(JSON.stringify([fight.match.view(SPECTATOR), fight.story(SPECTATOR)])).not.toContain(
      'Ogre',
    );
  });

  test('is not shown when it is removed', () => {
    expect(ambush().edit({ kind: 'remove', fighter: 'Ogre' }).latest(SPECTATOR)).toEqual([]);
  });
});

test.each([
  [{ kind: 'heal', fighter: 'Ana' }, 'Unknown edit "heal"'],
  [{ kind: 'hide', fighter: 'Anna' }, 'Unknown fighter "Anna". Did you mean "Ana"?'],
  [{ kind: 'hp', fighter: 'Ana', hp: -1 }, 'from 0 to 10000, not -1'],
  [{ kind: 'reveal', fighter: 'ana' }, 'Ana is not hidden.'],
  [{ kind: 'return', fighter: 'Ana' }, 'Ana has not fled.'],
  [{ kind: 'weapons', fighter: 'Ana', weapons: [] }, 'Ana has no weapon.'],
  [{ kind: 'weapons', fighter: 'Ana', weapons: ['Axe', 'Longbow'] }, 'or one ranged weapon'],
  [{ kind: 'add', fighters: [] }, 'Add at least one fighter.'],
])('the edit %j is refused, and changes nothing', (edit, message) => {
  const fight = trio();
  expect(() => fight.edit(edit)).toThrow(message);
  expect(fight.match.revision).toBe(0);
});

test.each([{ kind: 'remove' }, { kind: 'initiative', initiative: 1 }])(
  "one fighter's $kind leaves the others' tie as it was drawn",
  (edit) => {
    const fight = bloodFight(
      { Ana: { initiative: 3 }, Bo: { initiative: 3 }, Cy: {} },
      { lots: [1] },
    );
    expect(
      fight
        .edit({ ...edit, fighter: 'Cy' })
        .view()
        .order.slice(0, 2),
    ).toEqual(['Bo', 'Ana']);
  },
);

test("during a hidden turn, the players' marker goes only if its own fighter is removed", () => {
  const lurking = () =>
    bloodFight({
      Ana: {},
      Ogre: { side: 'x', hidden: true },
      Imp: { side: 'x' },
      Cy: {},
      Di: {},
    }).wait('Ana');
  const markerWithout = (fighter) =>
    lurking().edit({ kind: 'remove', fighter }).view(SPECTATOR).marker;
  expect(['Cy', 'Ana'].map(markerWithout)).toEqual(['Ana', null]);
});

test('the game master is told of a hiding, and cannot hide a fighter twice', () => {
  const hide = { kind: 'hide', fighter: 'Bo' };
  const fight = bloodFight({ Ana: {}, Bo: { side: 'x' }, Cy: { side: 'x' } }).edit(hide);
  expect([fight.latest(), fight.latest(SPECTATOR)]).toEqual([['Bo is hidden.'], []]);
  expect(() => fight.edit(hide)).toThrow('Bo is already hidden.');
});

test('a side that has fallen reveals nobody, and only its fighters are shown as down', () => {
  const fight = bloodFight({
    Ana: {},
    Bo: {},
    Imp: { side: 'x' },
    Ogre: { side: 'x', hidden: true },
  })
    .edit({ kind: 'hp', fighter: 'Ogre', hp: 0 })
    .edit({ kind: 'hp', fighter: 'Imp', hp: 0 });
  expect(fight.latest()).toEqual(['Imp now has 0 HP.', 'Imp goes down.']);
  expect(fight.view().fighters.map(({ down }) => down)).toEqual([false, false, true, true]);
});
