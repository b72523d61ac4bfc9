import { describe, expect, test } from 'vitest';
import { staminaFight } from '../../../tests/support/script.ts';

/** The bid order is Ana, Bo, Cy, and Ana is free to cede. */
const trio = (options = {}, { Ana, Bo, Cy } = {}) =>
  staminaFight(
    {
      Cy: { side: 'x', ...Cy },
      Ana: { initiative: 6, ...Ana },
      Bo: { side: 'x', initiative: 5, ...Bo },
    },
    { options: { opening: 'free', ...options } },
  ).bid({ Ana: 0, Bo: 0, Cy: 0 });
const miss = { dice: [1, 5] };
const newcomer = { kind: 'add', fighters: [{ name: 'New', initiative: 9, weapons: ['Knife'] }] };

describe('ceding', () => {
  test('passes down the bid order, and a lull comes when all have ceded', () => {
    const fight = trio().cede('Ana', 'Bo', 'Cy');
    expect(fight.latest()).toEqual([
      'Cy cedes.',
      'A lull. Everyone catches their breath.',
      'Round 2.',
    ]);
    expect(fight.asked()).toEqual(['Cy: bid', 'Ana: bid', 'Bo: bid']);
    expect(fight.view()).toMatchObject({ order: [], ceded: [], fighters: [{ bid: null }, {}, {}] });
  });

  test('wraps round, and an attack wipes out earlier cedes', () => {
    const fight = trio().cede('Ana', 'Bo').exchange('Cy', 'Ana', miss).cede('Cy', 'Ana');
    expect([fight.round(), ...fight.awaited()]).toEqual([1, 'Bo']);
    expect(fight.cede('Bo').round()).toBe(2);
  });

  test('by one who can afford no attack passes down the order too', () => {
    const fight = trio({}, { Bo: { stamina: 2 } });
    expect(fight.edit({ kind: 'stamina', fighter: 'Ana', stamina: 0 }).latest()).toEqual([
      'Ana now has 0 stamina.',
      'Ana is spent, and cedes.',
      'Bo takes the initiative.',
      'Bo is spent, and cedes.',
      'Cy takes the initiative.',
    ]);
  });

  test('skips a fighter that is down, and healing gives it its place back', () => {
    const fight = trio().edit({ kind: 'hp', fighter: 'Bo', hp: 0 }).cede('Ana');
    fight.edit({ kind: 'hp', fighter: 'Bo', hp: 5 }).cede('Cy', 'Ana');
    expect(fight.awaited()).toEqual(['Bo']);
  });

  test.each([
    ['remove', 'Ana', [], 'Bo'],
    ['remove', 'Bo', ['Ana'], 'Cy'],
    ['hide', 'Bo', ['Ana'], 'Cy'],
    ['flee', 'Bo', ['Ana'], 'Cy'],
  ])('is what it means to %s %s, the holder', (kind, fighter, ceders, next) => {
    const fight = trio({}, { Cy: { side: fighter === 'Ana' ? 'y' : 'x' } }).cede(...ceders);
    expect(fight.edit({ kind, fighter }).asked()).toEqual([`${next}: action`]);
  });

  test('by a removed holder brings the lull, once, if all the others have ceded', () => {
    const fight = trio().cede('Ana', 'Bo').edit({ kind: 'remove', fighter: 'Cy' });
    expect([fight.round(), ...fight.asked()]).toEqual([2, 'Ana: bid', 'Bo: bid']);
  });
});

describe('a newcomer is last in the bid order', () => {
  test('when it is added', () => {
    const fight = trio().edit(newcomer).cede('Ana', 'Bo', 'Cy');
    expect([fight.round(), ...fight.awaited()]).toEqual([1, 'New']);
  });

  test('when it is revealed', () => {
    const fight = trio()
      .edit({ kind: 'hide', fighter: 'Bo' })
      .edit({ kind: 'reveal', fighter: 'Bo' });
    expect(fight.view().order).toEqual(['Ana', 'Cy', 'Bo']);
    expect(fight.fighter('Bo').bid).toBeNull();
  });

  test('but bids like anyone if a bid is open', () => {
    expect(staminaFight({ Ana: {}, Bo: {} }).edit(newcomer).awaited()).toEqual([
      'Ana',
      'Bo',
      'New',
    ]);
  });
});

describe('a lull', () => {
  test.each([
    ['full', 10],
    [2, 5],
    [0, 3],
    [9, 10],
  ])('with a breath of %s takes 3 stamina to %i', (breath, stamina) => {
    const fight = trio({ breath }).exchange('Ana', 'Bo', { dice: [1, 9], extra: 4 });
    expect(fight.cede('Ana', 'Bo', 'Cy').stamina('Ana')).toBe(stamina);
  });

  test('drains an overfilled reserve', () => {
    const fight = staminaFight({ Ana: {}, Bo: {} }, { options: { opening: 'free', breath: 0 } });
    expect(fight.bid({ Ana: 0, Bo: -3 }).cede('Ana', 'Bo').stamina('Bo')).toBe(10);
  });

  test('comes before a second wave', () => {
    const fight = trio({}, { Bo: { hp: 1 } }).edit({ kind: 'flee', fighter: 'Cy' });
    expect(
      fight
        .exchange('Ana', 'Bo', { dice: [6, 6] })
        .latest()
        .at(-1),
    ).toBe('Victory for Ana.');
    expect(fight.edit({ kind: 'hp', fighter: 'Ana', hp: 3 }).latest()).toEqual([
      'Ana now has 3 HP.',
    ]);
    fight.edit(newcomer);
    expect([fight.round(), fight.stamina('Ana'), ...fight.awaited()]).toEqual([
      2,
      10,
      'Ana',
      'New',
    ]);
  });
});

describe('with one bid for the whole fight', () => {
  const once = (options, sheets) =>
    trio({ bidding: 'once', opening: 'attack', ...options }, sheets);

  test("the first bid's order opens again after a lull, with the duty to attack", () => {
    const fight = once().exchange('Ana', 'Bo', miss).cede('Ana', 'Bo', 'Cy');
    expect([fight.round(), ...fight.asked()]).toEqual([2, 'Ana: action']);
    expect(fight.labels('Ana')).not.toContain('Cede');
  });

  test('the duty of a fallen winner passes to nobody', () => {
    const fight = once({}, { Cy: { side: 'y' } }).edit({ kind: 'hp', fighter: 'Ana', hp: 0 });
    expect(fight.cede('Bo', 'Cy').labels('Bo')).toContain('Cede');
  });

  test('lulls go by until somebody can afford an attack', () => {
    const spent = { stamina: 0 };
    const fight = once({ breath: 1 }, { Ana: { stamina: 3 }, Bo: spent, Cy: spent });
    expect([fight.exchange('Ana', 'Bo', miss).round(), ...fight.awaited()]).toEqual([4, 'Ana']);
  });

  test('it is a draw if nobody ever will, until the game master steps in', () => {
    const spent = { stamina: 2 };
    const fight = once({}, { Ana: spent, Bo: spent, Cy: spent });
    expect(fight.match.result).toMatchObject({ winner: null, rounds: 1 });
    expect(fight.latest().at(-1)).toBe('The fight is a draw.');
    expect(fight.edit({ kind: 'weapons', fighter: 'Bo', weapons: 'Knife' }).awaited()).toEqual([
      'Bo',
    ]);
  });
});

describe('with cedeTo: chosen', () => {
  const chosen = (sheets) => trio({ cedeTo: 'chosen' }, sheets);
  const cedes = (fight, name) => fight.labels(name).filter((label) => label.startsWith('Cede'));

  test('the holder names any friend or foe who has not ceded since the last attack', () => {
    const fight = chosen();
    expect(cedes(fight, 'Ana')).toEqual(['Cede to Cy', 'Cede to Bo']);
    expect(cedes(fight.pick('Ana', { to: 'Cy' }), 'Cy')).toEqual(['Cede to Bo']);
    expect(cedes(fight.cede('Cy'), 'Bo')).toEqual(['Cede']);
    expect(fight.cede('Bo').round()).toBe(2);
  });

  test('one who can afford no attack cannot be named, nor holds up the lull', () => {
    const fight = chosen({ Cy: { stamina: 2 } });
    expect(cedes(fight, 'Ana')).toEqual(['Cede to Bo']);
    expect(fight.cede('Ana', 'Bo').round()).toBe(2);
  });

  test('with nobody left to name, a cede brings the lull at once', () => {
    const fight = trio({ cedeTo: 'chosen' }, { Bo: { stamina: 2 }, Cy: { stamina: 2 } });
    expect(fight.cede('Ana').latest()).toEqual([
      'Ana cedes.',
      'A lull. Everyone catches their breath.',
      'Round 2.',
    ]);
  });

  test('even an exhausted holder chooses, if there is a choice', () => {
    const spent = { stamina: 1 };
    expect(chosen({ Ana: spent }).labels('Ana')).toEqual(['Cede to Cy', 'Cede to Bo']);
    expect(chosen({ Ana: spent, Bo: spent }).awaited()).toEqual(['Cy']);
  });
});
