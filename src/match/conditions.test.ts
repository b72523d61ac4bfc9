import { describe, expect, test } from 'vitest';
import { bloodFight, staminaFight } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';

const dazed = (span) => ({ kind: 'condition', fighter: 'Ana', name: 'dazed', ...span });
const NEXT_TURN = { until: 'next-turn' };
const isDazed = ({ match }) => match.view(GM).conditions.length > 0;
const duel = () => bloodFight({ Ana: {}, Bo: {} });

/** How many turns go by, in a duel in which both wait, before Ana is no longer dazed. */
function turnsDazed(fight) {
  let turns = 0;
  for (; isDazed(fight) && turns < 9; turns++) fight.wait(...fight.awaited());
  return turns;
}

describe('a condition until the end of the next turn', () => {
  test('covers the whole of a turn in the next round, if its victim has acted', () => {
    const fight = duel().wait('Ana').edit(dazed(NEXT_TURN));
    expect(fight.latest()).toEqual(['Ana is dazed until the end of its next turn.']);
    expect(isDazed(fight.wait('Bo').attack('Ana', { roll: [1, 2] }))).toBe(true);
    expect(fight.pick('Ana', { attackFace: 1 }).latest()).toContain('Ana is no longer dazed.');
    expect(isDazed(fight.undo())).toBe(true);
  });

  test('does not count the turn in progress', () => {
    expect(turnsDazed(duel().edit(dazed(NEXT_TURN)))).toBe(3);
  });

  test('in Stamina lasts for as long as its victim next holds the initiative', () => {
    const fight = staminaFight({ Ana: {}, Bo: {} }).edit(dazed(NEXT_TURN));
    fight.bid({ Ana: 1, Bo: 0 }).exchange('Ana', 'Bo', { dice: [1, 4] });
    expect(isDazed(fight)).toBe(true);
    expect(isDazed(fight.cede('Ana'))).toBe(false);
  });

  test('cannot also have rounds', () => {
    expect(() => duel().edit(dazed({ ...NEXT_TURN, rounds: 1 }))).toThrow('not both');
  });
});

test.each([
  [{}, { rounds: 1 }, 9],
  [{}, NEXT_TURN, 9],
  [{ rounds: 3 }, { rounds: 1 }, 6],
  [{ rounds: 1 }, NEXT_TURN, 3],
  [{ rounds: 2 }, NEXT_TURN, 4],
])('with keepLonger, %j and %j last %i turns in either order', (first, second, turns) => {
  const given = (...spans) =>
    spans.reduce((fight, span) => fight.edit(dazed({ ...span, keepLonger: true })), duel());
  expect([given(first, second), given(second, first)].map(turnsDazed)).toEqual([turns, turns]);
});

test('the log says so when the longer condition is kept', () => {
  const fight = duel().edit(dazed({}));
  fight.edit(dazed({ rounds: 1, keepLonger: true }));
  expect(fight.latest()).toEqual(['Ana is already dazed for at least as long.']);
});
