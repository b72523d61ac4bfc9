import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { armoryOf } from './armory.ts';
import { summarize } from './summary.ts';

const duel = (rest) => bloodFight({ Ana: {}, Bo: {} }, rest);
const dazed = (rounds?) => ({ kind: 'condition', fighter: 'ana', name: 'dazed', rounds });
const conditions = ({ match }, viewer = GM) =>
  match.view(viewer).conditions.map(({ name }) => name);

describe('a condition', () => {
  test("runs out at a round's end, and undo across that end restores it", () => {
    const fight = duel().edit(dazed(2));
    expect(fight.latest()).toEqual(['Ana is dazed for 2 rounds.']);
    expect(conditions(fight.wait('Ana', 'Bo', 'Ana'))).toEqual(['dazed']);
    expect(fight.wait('Bo').latest()).toEqual(['Bo waits.', 'Round 3.', 'Ana is no longer dazed.']);
    expect(conditions(fight)).toEqual([]);
    expect(conditions(fight.undo())).toEqual(['dazed']);
  });

  test('set before the first round counts from it', () => {
    const fight = bloodFight({ Ana: { initiative: undefined }, Bo: {} }).edit(dazed(1));
    expect(fight.latest()).toEqual(['Ana is dazed for 1 round.']);
    expect(conditions(fight.roll('Ana', 1))).toEqual(['dazed']);
  });

  test('with no rounds lasts until it is cured, and replaces one of the same name', () => {
    const fight = duel()
      .edit({ ...dazed(1), name: 'DAZED' })
      .edit(dazed());
    expect(fight.latest()).toEqual(['Ana is dazed.']);
    fight
      .edit({ ...dazed(), name: 'prone' })
      .edit({ ...dazed(), fighter: 'Bo' })
      .wait('Ana', 'Bo');
    fight.edit({ kind: 'cure', fighter: 'Ana', name: 'Dazed' });
    expect(fight.latest()).toEqual(['Ana is no longer dazed.']);
    expect(fight.match.view(GM).conditions).toEqual([
      { fighter: 'Ana', name: 'prone', lastRound: null },
      { fighter: 'Bo', name: 'dazed', lastRound: null },
    ]);
    expect(() => fight.edit({ kind: 'cure', fighter: 'Ana', name: 'dazed' })).toThrow(
      'Unknown condition',
    );
  });

  test('hides with its fighter, and leaves with it', () => {
    const fight = bloodFight({ Ana: { side: 'x', hidden: true }, Bo: { side: 'x' }, Cy: {} });
    expect(conditions(fight.edit(dazed()), SPECTATOR)).toEqual([]);
    expect(fight.edit({ kind: 'remove', fighter: 'Ana' }).match.position.conditions).toEqual([]);
  });

  test('is refused past the limit for one fighter', () => {
    const fight = duel();
    for (let count = 0; count < 20; count++) fight.edit({ ...dazed(), name: `curse ${count}` });
    fight.edit({ ...dazed(), fighter: 'Bo' });
    expect(() => fight.edit(dazed())).toThrow('Ana is at the limit of 20 conditions.');
  });
});

describe('the game master can', () => {
  test.each([
    ['bo', 'Bo', 'The game master ends the fight: victory for Bo.'],
    [undefined, null, 'The game master ends the fight: a draw.'],
  ])('end a fight for %s', (side, winner, line) => {
    const fight = duel().edit({ kind: 'end', winner: side });
    expect(fight.match.result).toMatchObject({ winner, rounds: 1 });
    expect([...fight.latest(), ...fight.awaited(), ...fight.match.view(GM).waiting]).toEqual([
      line,
    ]);
    expect(() => fight.edit({ kind: 'end' })).toThrow('The fight is over.');
    expect(fight.undo().match.result).toBeNull();
  });

  test('send a second wave into a fight that was ended, which no other edit reopens', () => {
    const fight = duel().edit({ kind: 'end' }).edit({ kind: 'hp', fighter: 'Bo', hp: 3 });
    expect(fight.match.result).not.toBeNull();
    fight.edit({ kind: 'add', fighters: [{ name: 'Wolf', count: 2, damage: '1d4' }] });
    expect(fight.asked()).toEqual(['Wolf 1: roll']);
  });

  test('mark a fighter as fled, and bring it back', () => {
    const fight = bloodFight({ Ana: {}, Bo: {}, Cy: {} }).edit({ kind: 'flee', fighter: 'Ana' });
    expect([...fight.latest(), ...fight.awaited()]).toEqual(['Ana flees.', 'Bo']);
    expect(() => fight.edit({ kind: 'flee', fighter: 'Ana' })).toThrow('Ana has already fled.');
    expect(fight.edit({ kind: 'return', fighter: 'Ana' }).latest()).toEqual([
      'Ana returns to the fight.',
    ]);
    expect(fight.labels('Bo')).toContain('Attack Ana');
  });

  test('raise HP past its maximum, and is told once of a fall', () => {
    const fight = duel().edit({ kind: 'hp', fighter: 'Ana', hp: 15 });
    fight.edit({ kind: 'hp', fighter: 'Ana', hp: 0 }).edit({ kind: 'hp', fighter: 'Ana', hp: 0 });
    expect(fight.fighter('Ana')).toMatchObject({ hp: 0, maxHp: 15, down: true });
    expect(fight.story().filter((line) => line === 'Ana goes down.')).toHaveLength(1);
  });

  test('hand a fighter to a bot and back, and undo that', () => {
    const fight = duel();
    const bots = () => fight.match.view(GM).bots;
    fight.match.control('ana', 'High-Die');
    expect(bots()).toEqual([{ fighter: 'Ana', bot: 'high-die' }]);
    fight.match.control('Ana', null);
    expect(fight.story().slice(1)).toEqual([
      'Ana is now played by the high-die bot.',
      'Ana is now played by a person.',
    ]);
    expect(bots()).toEqual([]);
    fight.undo();
    expect(bots()).toHaveLength(1);
    expect(() => fight.match.control('Ana', 'smrt')).toThrow('Did you mean "smart"?');
  });
});

test('a wait may carry a note, and a check may follow it', () => {
  const fight = duel({ lots: [3, 4] }).pick('Ana', { kind: 'wait' }, 'Pulls the lever');
  fight.match.check('2d6 + 1 >= 8', { fighter: 'ana', note: 'Strength' });
  fight.match.check('1d20<=12', { faces: [13] });
  fight.match.check('5');
  expect(fight.edit({ kind: 'note', text: 'A door opens.' }).story().slice(1)).toEqual([
    'Ana: Pulls the lever',
    'Ana waits.',
    'Ana: Strength',
    'Ana rolls 2d6+1>=8: 8 (dice 3, 4). Success.',
    'A roll of 1d20<=12: 13 (dice 13). Failure.',
    'A roll of 5: 5 (dice none).',
    'Note: A door opens.',
  ]);
  expect(() => fight.match.check('1d6', { faces: [7] })).toThrow('Die 1 is a d6');
});

test('a summary adds up the steps that stand', () => {
  const fight = duel()
    .attack('Ana', { roll: [6, 1], toAttack: 6 })
    .attack('Bo', { roll: [6, 1], toAttack: 6 })
    .undo()
    .pick('Bo', { attackFace: 1 })
    .attack('Ana', { roll: [4, 1], toAttack: 4 });
  expect(summarize(fight.match.log(GM), ['Ana', 'Bo'])).toEqual([
    { name: 'Ana', attacks: 2, dealt: 11, taken: 1, bestBlow: 7, felled: 1 },
    { name: 'Bo', attacks: 1, dealt: 1, taken: 11, bestBlow: 1, felled: 0 },
  ]);
  expect(summarize(fight.match.log(GM), [])).toEqual([]);
});

test('a condition that is put on again starts afresh, and leaves the others alone', () => {
  const fight = bloodFight({ Ana: {}, Bo: {} });
  const afflict = (fighter, name, rounds) =>
    fight.edit({ kind: 'condition', fighter, name, rounds });
  afflict('Ana', 'Stunned', 1);
  afflict('Ana', 'Prone', 1);
  afflict('Bo', 'Stunned', 1);
  afflict('Ana', 'stunned', 3);
  expect(fight.match.view(GM).conditions).toEqual([
    { fighter: 'Ana', name: 'Prone', lastRound: 1 },
    { fighter: 'Bo', name: 'Stunned', lastRound: 1 },
    { fighter: 'Ana', name: 'stunned', lastRound: 3 },
  ]);
});

test('the armory holds the weapons that newcomers brought', () => {
  const weapons = { Pin: { attack: [1, 1, 1, 1, 1, 1], defense: [0, 0, 0, 0, 0, 0] } };
  const fighters = [{ name: 'Cy', initiative: 1, weapons: ['Pin'] }];
  const { match } = bloodFight({ Ana: {}, Bo: {} }).edit({ kind: 'add', fighters, weapons });
  expect(armoryOf(match)).toMatchObject({ ...weapons, Axe: {} });
});
