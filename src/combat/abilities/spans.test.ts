import { expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { vocabularyOf } from '../../content/tables/abilities.ts';
import { canAct, canActAsGiven } from './spans.ts';

const at = (when) => [{ when, then: [{ heal: 1 }] }];

/** Gives Bo a condition while `actor` acts, and plays on with blows all round. Did its rule fire? */
function firesInPlay(when, span, actor) {
  const fighter = (initiative, side) => ({ initiative, side, hp: 99, damage: 1 });
  const fight = bloodFight({ Ana: fighter(3, 'a'), Bo: fighter(2, 'b'), Cy: fighter(1, 'a') });
  const strike = () => {
    const [acting] = fight.awaited();
    const [{ id, options }] = fight.match.requests();
    const option = options.findIndex(({ pick }) => pick.kind === 'attack');
    fight.match.answer(id, { option });
    while (fight.match.requests()[0].type === 'roll' && fight.awaited()[0] === acting) {
      fight.match.answer(fight.match.requests()[0].id, { option: 0 });
    }
  };
  while (fight.awaited()[0] !== actor) strike();
  const abilities = { Mark: { when, then: { give: 'Fired' } }, Fired: [] };
  fight.edit({ kind: 'give', fighter: 'Bo', name: 'Mark', abilities, ...span });
  for (let turn = 0; turn < 7; turn++) strike();
  return fight.story().includes('Mark: Bo is Fired.');
}

test.each(['turn', 'attack', 'attacked', 'round-end'])(
  'a rule at "%s" is said to act in just the spans in which it fires',
  (when) => {
    for (const span of [{}, { until: 'turn' }, { rounds: 1 }, { rounds: 2 }]) {
      for (const actor of ['Ana', 'Bo', 'Cy']) {
        const timing = { isActing: actor === 'Bo', hasTurnLeft: actor === 'Ana' };
        expect(canAct(at(when), span, timing), JSON.stringify([span, actor])).toBe(
          firesInPlay(when, span, actor),
        );
      }
    }
  },
);

test.each([
  ['blood', 'turn', 'hit', { to: 'foe', until: 'turn' }, false],
  ['blood', 'turn', 'hit', { to: 'foe', until: 'giver-turn' }, true],
  ['blood', 'turn', 'hit', { until: 'giver-turn' }, false],
  ['blood', 'turn', 'hit', { to: 'foe', rounds: 1 }, true],
  ['blood', 'turn', 'hit', { rounds: 1 }, false],
  ['stamina', 'turn', 'hit', { rounds: 1 }, true],
  ['blood', 'attack', 'hit', { to: 'foe', until: 'turn' }, false],
  ['blood', 'attack', 'turn', { until: 'turn' }, true],
  ['blood', 'attack', 'struck', { until: 'turn' }, false],
  ['blood', 'attacked', 'action', { until: 'turn' }, true],
  ['blood', 'attacked', 'round-end', { rounds: 1 }, false],
  ['blood', 'turn', 'round-end', { rounds: 2 }, true],
])('in %s, a rule at "%s" given at "%s" with %j can act: %s', (game, own, when, effect, acts) => {
  expect(canActAsGiven(vocabularyOf(game), at(own), when, effect)).toBe(acts);
  expect(canActAsGiven(vocabularyOf(game), [], when, effect)).toBe(true);
});
