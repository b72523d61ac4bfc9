import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR, staminaFight } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { Match } from './match.ts';
import { StaleRequestError } from './requests.ts';

const duel = () => bloodFight({ Ana: {}, Bo: {} });
const bidding = () => staminaFight({ Ana: {}, Bo: {}, Cy: {} });
const answered = ({ match }) => match.view(GM).waiting.map((waiting) => waiting.answered);

describe('a sealed pick', () => {
  test('is in neither the state nor the log, and others learn only that it is in', () => {
    const [low, high] = [-4, 4].map((amount) => {
      const { match } = bidding().bid({ Ana: amount });
      return [
        match.position.state,
        match.steps,
        match.view(GM),
        match.requests(),
        match.requests('Bo'),
      ];
    });
    expect(low).toEqual(high);
    expect(answered(bidding().bid({ Bo: 1 }))).toEqual([false, true, false]);
  });

  test('is shown to the player who chose it, who may change it until the last is in', () => {
    const fight = bidding().bid({ Ana: 4, Bo: 1 }).bid({ Bo: 2 }).bid({ Ana: -4 });
    expect(fight.match.requests('Ana')).toMatchObject([
      { answered: true, chosen: 0 },
      { answered: true, chosen: null },
      { answered: false, chosen: null },
    ]);
    expect(fight.bid({ Cy: 0 }).match.steps).toEqual([
      {
        kind: 'picks',
        picks: Object.entries({ Ana: -4, Bo: 2, Cy: 0 }).map(([fighter, amount]) => ({
          fighter,
          pick: { kind: 'bid', amount },
        })),
      },
    ]);
  });

  test.each([
    ['an edit', (match) => match.edit({ kind: 'note', text: 'Rain.' }), [false, false, false]],
    ['an undo', (match) => match.undo(0), [false, false, false]],
    ['a bot taking over', (match) => match.control('ana', 'smart'), [false, true, false]],
    ['a change of seat', (match) => match.discardSealed('Bo'), [true, false, false]],
    ['a check', (match) => match.check('1d6', { faces: [2] }), [true, true, false]],
  ])('after %s', (_what, act, kept) => {
    const fight = bidding().bid({ Ana: 1, Bo: 2 });
    act(fight.match);
    expect(answered(fight)).toEqual(kept);
  });

  test('can be stored beside the log, and is ignored once its request is gone', () => {
    const { match } = bidding().bid({ Ana: 3 });
    const { ruleset, scenario, sealedPicks: sealed } = match;
    const reopen = (steps) =>
      new Match(ruleset, scenario, { random: seededRandom(1), steps, sealed });
    expect(reopen([]).requests('Ana')[0].chosen).toBe(7);
    expect(reopen([{ kind: 'undo', to: 0 }]).sealedPicks).toEqual([]);
  });

  test('is not marked in a view of the past', () => {
    const fight = bidding().edit({ kind: 'note', text: 'Rain.' }).bid({ Ana: 1 });
    expect(fight.match.view(GM, 0).waiting[0]).toEqual({
      fighter: 'Ana',
      kind: 'bid',
      answered: false,
    });
  });

  test('cannot carry a note', () => {
    expect(() => bidding().pick('Ana', { amount: 1 }, 'Ha!')).toThrow('cannot carry a note');
  });
});

describe('a request', () => {
  const open = ({ match }) => match.requests()[0].id;

  test('never has its id used again, even after an undo', () => {
    const fight = duel();
    const ids = [open(fight), open(fight.wait('Ana')), open(fight.undo()), open(fight.wait('Ana'))];
    expect(new Set(ids).size).toBe(4);
  });

  test('keeps its id through a check, and takes the same answer twice as one', () => {
    const fight = duel();
    const id = open(fight);
    fight.match.check('1d6', { faces: [1] });
    fight.match.answer(id, { option: 1 });
    fight.wait('Bo').match.answer(id, { option: 1 });
    expect(fight.match.revision).toBe(3);
    for (const other of [{ option: 0 }, { option: 9 }, { faces: [1] }]) {
      expect(() => fight.match.answer(id, other)).toThrow(StaleRequestError);
    }
  });

  test('that was sealed takes only its own revealed answer again', () => {
    const fight = bidding();
    const [, bo] = fight.match.requests();
    fight.bid({ Ana: -4, Bo: 0, Cy: 4 }).match.answer(bo.id, { option: 4 });
    expect(() => fight.match.answer(bo.id, { option: 0 })).toThrow(StaleRequestError);
  });

  test.each([
    [{ faces: [2, 3] }, [{ faces: [3, 2] }, { option: 0 }]],
    [{ option: 0 }, [{ faces: [2, 3] }, { option: 1 }]],
  ])('for dice answered with %j takes only that again', (reply, others) => {
    const fight = bloodFight({ Ana: {}, Bo: {} }, { lots: [2, 3] }).pick('Ana', { kind: 'attack' });
    const [{ id, options }] = fight.match.requests();
    expect(options).toEqual([{ label: 'Roll 2d6' }]);
    fight.match.answer(id, reply);
    fight.match.answer(id, reply);
    expect(fight.latest()).toEqual(['Ana rolls 2, 3.']);
    for (const other of others)
      expect(() => fight.match.answer(id, other)).toThrow(StaleRequestError);
  });

  test('that an edit closed is stale, whatever the answer', () => {
    for (const fight of [duel(), duel().pick('Ana', { kind: 'attack' })]) {
      const id = open(fight);
      fight.edit({ kind: 'note', text: 'Rain.' });
      expect(() => fight.match.answer(id, { option: 0 })).toThrow('no longer open');
    }
  });

  test.each(['', 'x', '0.1', '1.0', '7.0', '00.0', 'x0.0', '0.0x'])(
    'with the id "%s" never was',
    (id) => {
      const { match } = duel();
      match.check('1d6', { faces: [1] });
      expect(() => match.answer(id, { option: 0 })).toThrow(StaleRequestError);
    },
  );

  test.each([
    [{ option: 3 }, 'There is no option 3. Give one from 0 to 2.'],
    [{ option: -1 }, 'There is no option -1.'],
    [{ option: 0.5 }, 'There is no option 0.5.'],
    [{ faces: [1] }, 'Ana must pick an option here, not roll dice.'],
    [{ option: 2, note: 'x'.repeat(501) }, 'limit of 500 characters'],
  ])('for a pick refuses a bad answer: %#', (reply, message) => {
    const fight = duel();
    expect(() => fight.match.answer(open(fight), reply)).toThrow(message);
    expect(fight.match.revision).toBe(0);
  });

  test.each([
    [{ faces: [1, 7] }, 'Die 2 is a d6: it shows 1 to 6, not 7.'],
    [{ faces: [1] }, 'This roll is 2d6'],
    [{ option: 1 }, 'There is no option 1.'],
  ])('for dice refuses %j', (reply, message) => {
    const fight = duel().pick('Ana', { kind: 'attack' });
    expect(() => fight.match.answer(open(fight), reply)).toThrow(message);
  });
});

describe('undo', () => {
  test('goes back to the last decision that a person made, past dice and bots', () => {
    const fight = bloodFight({ Ana: { damage: '1d6' }, Bo: { bot: 'smart' } }, { lots: [4] });
    const { match } = fight.wait('Ana', 'Bo').pick('Ana', { kind: 'attack' });
    match.answer(match.requests()[0].id, { option: 0 });
    match.answer(match.requests()[0].id, { option: 2 }, { bot: true });
    fight.undo();
    expect([fight.hp('Bo'), fight.round(), ...fight.asked()]).toEqual([10, 2, 'Ana: turn']);
    expect(fight.latest()).toEqual(['The game master returns the fight to step 2.']);
  });

  test('takes back a mistyped roll alone', () => {
    expect(
      duel()
        .attack('Ana', { roll: [1, 2] })
        .undo()
        .asked(),
    ).toEqual(['Ana: roll']);
  });

  test('is one more step, and redo retraces undos until play moves on', () => {
    const fight = duel().wait('Ana', 'Bo').undo().undo();
    const { match } = fight;
    expect([match.revision, match.undoTo, match.redoTo]).toEqual([4, null, 1]);
    expect(match.log(GM).map(({ undone }) => undone)).toEqual([false, true, true, false, false]);
    expect(fight.undo(1).match.redoTo).toBe(2);
    expect([fight.undo(2).round(), match.redoTo]).toEqual([2, null]);
    expect(fight.undo().wait('Bo').match.redoTo).toBeNull();
  });

  test('reaches any step of a long fight, on any branch', () => {
    const fight = duel();
    for (let round = 0; round < 50; round++) fight.wait('Ana', 'Bo');
    fight.undo(11).pick('Bo', { kind: 'move' });
    expect([77, 102, 32, 0].map((to) => fight.undo(to).round())).toEqual([39, 7, 17, 1]);
    expect(fight.match.view(GM, 65)).toMatchObject({ revision: 65, fight: { round: 33 } });
    expect(fight.match.log(GM, 99, 102).map(({ revision }) => revision)).toEqual([
      99, 100, 101, 102,
    ]);
  });

  test('past a reveal says so to everyone', () => {
    const fight = bidding().bid({ Ana: 1, Bo: 0, Cy: -1 }).pick('Ana', { target: 'Bo' });
    expect(fight.undo().latest(SPECTATOR)).toEqual([
      'The game master returns the fight to step 1.',
    ]);
    expect(fight.undo().latest(SPECTATOR)).toEqual([
      'The game master returns the fight to its start. That takes back secret picks that everyone has seen.',
    ]);
  });

  test('refuses a step that is not there', () => {
    expect(() => duel().undo()).toThrow('There is nothing to undo.');
    expect(() => duel().wait('Ana').undo(2)).toThrow('There is no step 2. Give one from 0 to 1.');
  });
});

test('hidden HP is in no view, line or result, except for its own player', () => {
  const viewer = { role: 'player', fighters: ['Ana'], hpHiddenSides: ['Ana', 'Bo'] };
  const fight = duel().attack('Ana', { roll: [4, 4], toAttack: 4 });
  expect(fight.latest(viewer).at(-1)).toBe("Ana's blow deals 6 to Bo.");
  expect(fight.edit({ kind: 'hp', fighter: 'Bo', hp: 7 }).latest(viewer)).toEqual([
    "Bo's HP changes.",
  ]);
  expect(fight.attack('Bo', { roll: [4, 4], toAttack: 4 }).latest(viewer)[1]).toContain(
    '(5 HP left)',
  );
  expect(fight.edit({ kind: 'end' }).match.view(viewer).result.fighters).toEqual([
    { name: 'Ana', hp: 5 },
    { name: 'Bo', hp: null },
  ]);
});

test('a view says who is to roll, and which fighters bots play', () => {
  const { match } = bloodFight({ Ana: {}, Bo: { bot: 'smart' } }).pick('Ana', { kind: 'attack' });
  expect(match.view(SPECTATOR)).toMatchObject({
    waiting: [{ fighter: 'Ana', kind: 'roll', answered: false }],
    bots: [{ fighter: 'Bo', bot: 'smart' }],
    result: null,
  });
});

test('a fight that is called off is a draw, without the round that had just begun', () => {
  const fight = duel().wait('Ana', 'Bo', 'Ana', 'Bo');
  fight.match.callOff();
  expect(fight.match.result).toMatchObject({ winner: null, rounds: 2 });
  expect(fight.latest()).toEqual(['The fight is called off after 2 rounds: a draw.']);
  expect(fight.match.undoTo).toBe(3);
});

test('undo stops at a check, and at a bid that a person made among bots', () => {
  const { match } = bidding();
  for (const [index, { id }] of match.requests().entries()) {
    match.answer(id, { option: index }, index === 0 ? {} : { bot: true });
  }
  expect(match.undoTo).toBe(0);
  match.check('1d6', { faces: [3] });
  expect(match.undoTo).toBe(1);
});

test('a request is found by its id, however long the fight', () => {
  const fight = duel();
  while (fight.match.revision < 120) fight.wait('Ana', 'Bo');
  expect(fight.match.findRequest('111.0').fighter).toBe('Bo');
  const crowd = staminaFight({ Ana: {}, Rat: { count: 12 } }).match;
  expect(crowd.findRequest('0.12').fighter).toBe('Rat 12');
});

test('a logged bid in the wrong names is refused', () => {
  const { match } = bidding().bid({ Ana: 2, Bo: 1, Cy: 0 });
  const [ana, bo, cy] = match.steps[0].picks;
  const steps = [{ kind: 'picks', picks: [ana, cy, bo] }];
  expect(
    () => new Match(match.ruleset, match.scenario, { random: seededRandom(1), steps }),
  ).toThrow('This is a pick by Ana, Cy, Bo, but the fight is waiting for a pick by Ana, Bo, Cy.');
});
