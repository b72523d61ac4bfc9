import { expect, test } from 'vitest';
import { bloodFight, SPECTATOR, staminaFight } from '../../../tests/support/script.ts';
import { GM } from '../../core/fighters.ts';
import { Coach } from './coach.ts';
import { reviewDuel } from './review.ts';

const axes = () => bloodFight({ Maren: { hp: 6 }, Osk: { hp: 6 } });
const kill = { roll: [1, 4], toAttack: 4 };
const scoreIn = (fight) => new Coach(fight.match.ruleset).advise(fight.view()).sides[0].score;

test('passing up a killing blow costs all that it leaves to chance', () => {
  const fight = axes();
  const atFirst = scoreIn(fight);
  const afterMercy = scoreIn(fight.attack('Maren', { roll: [1, 4], toAttack: 1 }));
  const { moments, duelists } = reviewDuel(
    fight.attack('Osk', { roll: [1, 6], toAttack: 6 }).match,
    GM,
  );
  expect(moments.map(({ score }) => score)).toEqual(
    [atFirst, atFirst, 1, afterMercy, afterMercy, 0, 0].map((score) => expect.closeTo(score, 9)),
  );
  expect(duelists[0].slips).toEqual([
    {
      moment: 2,
      round: 1,
      picked: expect.stringContaining('Attack 1'),
      better: expect.stringContaining('Attack 6'),
      cost: expect.closeTo(1 - afterMercy, 9),
      interval: null,
    },
  ]);
  expect(duelists[1]).toEqual({ name: 'Osk', cost: 0, slips: [] });
});

test('what was undone is left out', () => {
  const fight = axes().wait('Maren').undo().attack('Maren', kill);
  expect(reviewDuel(fight.match, GM)).toEqual(reviewDuel(axes().attack('Maren', kill).match, GM));
});

test('an edit is nobody’s slip', () => {
  const fight = axes().edit({ kind: 'hp', fighter: 'Maren', hp: 40 }).attack('Maren', kill);
  const { moments, duelists } = reviewDuel(fight.match, GM);
  expect(moments[0].score).toBeGreaterThan(0.99);
  expect(duelists.flatMap(({ slips }) => slips)).toEqual([]);
});

test('a sealed pick is judged by what could be known, not by what the foe picked', () => {
  const costAgainst = (amount) => {
    const fight = staminaFight({ Maren: {}, Osk: { weapons: ['Greataxe'] } });
    fight.bid({ Maren: 4, Osk: amount }).edit({ kind: 'end', winner: null });
    return reviewDuel(fight.match, GM).duelists[0].cost;
  };
  expect(costAgainst(-4)).toBeGreaterThan(0.05);
  expect(costAgainst(3)).toBe(costAgainst(-4));
});

test('only a duel is reviewed, as far as the viewer can see', () => {
  const fight = staminaFight({
    Maren: { hp: 5 },
    Osk: { hp: 5 },
    Lurker: { side: 'Osk', hidden: true },
  });
  fight.bid({ Maren: 1, Osk: 0 });
  expect(reviewDuel(fight.match, GM)).toBeNull();
  expect(reviewDuel(fight.match, SPECTATOR).duelists.map(({ name }) => name)).toEqual([
    'Maren',
    'Osk',
  ]);
});
