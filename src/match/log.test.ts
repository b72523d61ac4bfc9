import { expect, test } from 'vitest';
import { bloodFight } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { range } from '../core/lists.ts';

test('any page of a long log is that part of the whole, undone steps and all', () => {
  const fight = bloodFight({ Ana: {}, Bo: {} });
  const play = (rounds) => range(1, rounds).map(() => fight.wait('Ana', 'Bo'));
  play(20);
  fight.undo(10);
  play(15);
  fight.undo(51);
  play(5);
  const whole = fight.match.log(GM);
  const undone = whole.filter((entry) => entry.undone).map((entry) => entry.revision);
  expect(undone).toEqual([...range(11, 40), ...range(52, 71)]);
  for (const from of range(0, fight.match.revision)) {
    expect(fight.match.log(GM, from, from + 3)).toEqual(whole.slice(from, from + 4));
  }
});
