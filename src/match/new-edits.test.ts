import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR, staminaFight } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { rulesets } from '../rulesets/index.ts';
import { Match } from './match.ts';
import { makeRecord, parseRecord } from './record.ts';

const duel = (rest?) => bloodFight({ Ana: {}, Bo: {} }, rest);
const hp = (fighter, hp) => ({ kind: 'hp', fighter, hp });
const reopened = ({ match }) =>
  parseRecord(JSON.parse(JSON.stringify(makeRecord(match))), rulesets, seededRandom(1));
const replayed = ({ match }, steps) =>
  new Match(match.ruleset, match.scenario, { random: seededRandom(1), steps });

describe('a batch', () => {
  test('is one step, which one undo takes back', () => {
    const fight = duel().edit({ kind: 'batch', edits: [hp('Ana', 3), hp('Bo', 4)] });
    expect(fight.latest()).toEqual(['Ana now has 3 HP.', 'Bo now has 4 HP.']);
    expect(reopened(fight).view(GM)).toEqual(fight.match.view(GM));
    expect([fight.undo().hp('Ana'), fight.hp('Bo')]).toEqual([10, 10]);
  });

  test.each([
    [[hp('Ana', 3), hp('Cy', 1)], 'edits[1]  Unknown fighter "Cy"'],
    [[{ ...hp('Ana', 9), maxHp: 8 }], 'edits[0].maxHp  "maxHp" cannot be less than "hp".'],
    [[{ kind: 'batch', edits: [hp('Ana', 3)] }], 'A batch cannot hold a batch.'],
    [[], 'A batch needs at least one edit.'],
  ])('is refused whole: %j', (edits, message) => {
    const fight = duel();
    expect(() => fight.edit({ kind: 'batch', edits })).toThrow(message);
    expect([fight.match.revision, fight.hp('Ana')]).toEqual([0, 10]);
  });

  test('tells players nothing of what a fighter did while it was hidden', () => {
    const spy = { name: 'Spy', side: 'Bo', hidden: true, initiative: 0, damage: '1d4' };
    const add = { kind: 'add', fighters: [spy] };
    const then = (kind) =>
      duel().edit({ kind: 'batch', edits: [add, hp('Spy', 2), { kind, fighter: 'Spy' }] });
    expect(then('remove').latest(SPECTATOR)).toEqual([]);
    expect(then('reveal').latest(SPECTATOR)).toEqual(['Spy appears!']);
  });
});

test('a maximum that was raised by a slip can be lowered again', () => {
  const fight = duel().edit(hp('Ana', 80));
  fight.edit({ ...hp('Ana', 8), maxHp: 10 });
  expect(fight.fighter('Ana')).toMatchObject({ hp: 8, maxHp: 10 });
});

describe.each([
  ['Blood', bloodFight, { damage: '1d4', initiative: 0 }],
  ['Stamina', staminaFight, { weapons: ['Knife'] }],
])('in %s', (_name, fightOf, arms) => {
  const won = () => fightOf({ Ana: {}, Bo: {} }).edit(hp('Bo', 0));

  test.each([{ kind: 'remove' }, { kind: 'flee' }, { kind: 'hp', hp: 0 }])(
    'a victory stands after %j for the winner',
    (edit) => {
      const fight = won().edit({ ...edit, fighter: 'Ana' });
      expect(fight.match.result.winner).toBe('Ana');
      fight.edit({ kind: 'note', text: 'Dusk.' }).edit(hp('Bo', 1));
      expect(reopened(fight).result.winner).toBe('Ana');
    },
  );

  test('a fight whose winner fled is reopened by two sides, and can end otherwise', () => {
    const fight = won().edit({ kind: 'flee', fighter: 'Ana' }).edit(hp('Bo', 1));
    expect(fight.edit({ kind: 'return', fighter: 'Ana' }).match.result).toBeNull();
    expect(fight.edit(hp('Ana', 0)).match.result.winner).toBe('Bo');
  });

  test('a removal of the winner that version 1 logged still leaves a draw', () => {
    const steps = [hp('Bo', 0), { kind: 'remove', fighter: 'Ana' }].map((edit) => ({
      kind: 'edit',
      edit,
    }));
    expect(replayed(won(), steps).result.winner).toBeNull();
  });

  const goblin = { ...arms, name: 'Goblin', side: 'foes' };
  const against = (...foes) => {
    const sheets = foes.map(([name, hidden = false], place) => [
      name,
      { ...goblin, name, hidden, initiative: 7 - place },
    ]);
    const lots = Array(40).fill(1);
    return fightOf({ Ana: {}, ...Object.fromEntries(sheets) }, { lots });
  };
  const add = (sheet, more = {}) => ({ kind: 'add', fighters: [{ ...goblin, ...sheet }], ...more });
  const foes = (fight, viewer = GM) =>
    fight
      .view(viewer)
      .fighters.slice(1)
      .map(({ name }) => name)
      .join(', ');

  test.each([
    [['Goblin 1', 'Goblin 4'], add({ count: 2 }), 'Goblin 5, Goblin 6'],
    [['Goblin'], add({ name: 'GOBLIN' }), 'Goblin 2'],
    [['Goblin 1', 'Goblin 2'], add({ name: 'Goblin 1' }), 'Goblin 3'],
    [['Goblin 1', 'Goblin 2'], add({}, { numberOn: true }), 'Goblin 3'],
    [['Goblin 1', 'Goblin 2'], add({}), 'Goblin'],
    [['Orc'], add({}, { numberOn: true }), 'Goblin'],
  ])('%j are joined by %j as %s', (before, edit, names) => {
    const fight = against(...before.map((name) => [name])).edit(edit);
    expect(foes(fight)).toBe(`${before.join(', ')}, ${names}`);
    expect(reopened(fight).view(GM)).toEqual(fight.match.view(GM));
  });

  test('numbered newcomers with no side are on one side', () => {
    const fight = against(['Goblin 1']).edit(add({ count: 2, side: undefined }));
    expect(
      fight
        .view()
        .fighters.slice(2)
        .map(({ side }) => side),
    ).toEqual(['Goblin', 'Goblin']);
  });

  test('numbers do not betray a hidden Goblin, which takes a later one', () => {
    const more = add({ count: 2 });
    const plain = against(['Goblin 1']).edit(more);
    const ambush = against(['Goblin 1'], ['Goblin 2', true], ['Goblin 4', true]);
    ambush.edit({ kind: 'condition', fighter: 'Goblin 2', name: 'Prone' });
    ambush.match.control('Goblin 2', 'smart');
    ambush.edit(more);
    expect(ambush.view(SPECTATOR)).toEqual(plain.view(SPECTATOR));
    expect(ambush.story(SPECTATOR)).toEqual(plain.story(SPECTATOR));
    expect(foes(ambush)).toBe('Goblin 1, Goblin 5, Goblin 4, Goblin 2, Goblin 3');
    expect(ambush.story()).toContain('Goblin 2 is now called Goblin 5.');
    expect(reopened(ambush).view(GM)).toMatchObject({
      bots: [{ fighter: 'Goblin 5' }],
      conditions: [{ fighter: 'Goblin 5' }],
    });
    expect(foes(ambush.edit(add({ hidden: true }, { numberOn: true })))).toMatch(/Goblin 6$/);
  });
});

test('a hidden fighter keeps its turn under a new name', () => {
  const fight = bloodFight({ Spy: { side: 'x', hidden: true }, Bo: { side: 'x' }, Cy: {} });
  const rename = (fighter, name) => () => fight.edit({ kind: 'rename', fighter, name });
  expect(rename('Spy', 'bo')).toThrow('The name "bo" is taken.');
  expect(rename('Spy', 'Di')().wait('Di', 'Bo', 'Cy').awaited()).toEqual(['Di']);
});

describe('a range of dice', () => {
  const wolf = { kind: 'add', fighters: [{ name: 'Wolf', initiative: 0, damage: '2-8' }] };
  const diceOf = (match) => match.view(GM).fight.fighters.at(-1).loadout.dice;

  test('is rolled as dice in a new step, even one that follows version 1 steps', () => {
    const steps = [
      { kind: 'check', check: '2-8>=5', faces: [] },
      { kind: 'edit', edit: wolf },
    ];
    const match = replayed(duel(), steps);
    expect(diceOf(match)).toEqual({ sides: [], modifier: -6 });
    match.check('2-8>=5', { faces: [2, 3] });
    match.edit({ kind: 'batch', edits: [wolf] });
    const again = reopened({ match });
    expect(diceOf(again)).toEqual({ sides: [4, 4], modifier: 0 });
    expect([1, 3].map((revision) => again.log(GM)[revision].lines[0].text)).toEqual([
      'A roll of -6>=5: -6 (dice none). Failure.',
      'A roll of 2d4>=5: 5 (dice 2, 3). Success.',
    ]);
  });

  test('in a version 1 step is rewritten once, as the step is loaded', () => {
    const migrated = { ...wolf, fighters: [{ ...wolf.fighters[0], damage: '+2-8' }] };
    const stepsOf = (edit) => [{ kind: 'edit', edit: { kind: 'batch', edits: [edit] } }];
    const match = replayed(duel(), stepsOf(wolf));
    expect(match.steps).toEqual(stepsOf(migrated));
    expect(reopened({ match }).steps).toEqual(match.steps);
  });

  test.each(['d66', '1-7'])('%s is refused in a new step, and replays in an old one', (dice) => {
    const edit = { kind: 'add', fighters: [{ ...wolf.fighters[0], damage: dice }] };
    expect(() => duel().match.check(dice)).toThrow(/1d66|1d7/);
    expect(() => duel().edit(edit)).toThrow('fighters[0].damage');
    expect(replayed(duel(), [{ kind: 'edit', edit }]).revision).toBe(1);
  });
});
