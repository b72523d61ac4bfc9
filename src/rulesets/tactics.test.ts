import { describe, expect, test } from 'vitest';
import { bloodFight, staminaFight } from '../../tests/support/script.ts';
import { seededRandom } from '../core/random.ts';

/** What a bot would pick for the fighter that is being asked. */
function choice({ match: { ruleset, position } }, bot) {
  const [ask] = ruleset.node(position.state).asks;
  const view = ruleset.view(position.state, { role: 'player', fighters: [ask.fighter] });
  return ask.options[ruleset.tactics[bot].choose(view, ask, seededRandom(1))];
}

const foes = {
  Bo: { side: 'x', hp: 9 },
  Cy: { side: 'x', hp: 12 },
  Di: { side: 'x', hp: 8 },
  Ed: { side: 'x', hp: 8 },
};

describe('high-die', () => {
  test('attacks the foe with the least HP: the first listed, of equals', () => {
    expect(choice(bloodFight({ Ana: {}, ...foes }), 'high-die')).toEqual({
      kind: 'attack',
      target: 'Di',
    });
  });

  test('gives the higher die to Attack, even where the table gives nothing for it', () => {
    const fight = bloodFight({ Ana: {}, Bo: {} }).attack('Ana', { roll: [1, 3] });
    expect(choice(fight, 'high-die')).toMatchObject({ attackFace: 3, defense: 0 });
  });

  test.each([
    [[6, 6, 4, 1], { attack: 6, defense: 4 }],
    [[1, 1, 1, 3], { attack: 1, defense: 2 }],
  ])('with two weapons and %j takes the highest Attack, then the best Defense', (roll, pick) => {
    const fight = bloodFight({ Ana: { weapons: ['Shield', 'Axe'] }, Bo: {} }).attack('Ana', {
      roll,
    });
    expect(choice(fight, 'high-die')).toMatchObject(pick);
  });

  test('with two weapons gives up any Defense for a point of Attack', () => {
    const weapons = { Pike: { attack: [1, 1, 1, 1, 1, 2], defense: [0, 0, 0, 0, 0, 9] } };
    const fight = bloodFight({ Ana: { weapons: ['Pike', 'Pike'] }, Bo: {} }, { weapons });
    fight.attack('Ana', { roll: [6, 1, 1, 1] });
    expect(choice(fight, 'high-die')).toMatchObject({ attack: 2, defense: 0 });
  });
});

describe.each([
  {
    ruleset: 'blood',
    attackedByBo: () =>
      bloodFight({ ...foes, Ana: {} })
        .attack('Bo', { roll: [1, 1], toAttack: 1 })
        .wait('Cy', 'Di', 'Ed'),
  },
  {
    ruleset: 'stamina',
    attackedByBo: () =>
      staminaFight({ ...foes, Ana: {} })
        .bid({ Bo: 4, Cy: 3, Di: 2, Ed: 1, Ana: -4 })
        .exchange('Bo', 'Ana', { dice: [1, 12] }),
  },
])('a smart $ruleset bot that is told to', ({ attackedByBo }) => {
  test.each([
    ['focus', /Di|Ed/],
    ['spread', /Cy/],
    ['retaliate', /Bo/],
  ])('%s attacks %s', (order, target) => {
    expect(choice(attackedByBo(), `smart-${order}`).target).toMatch(target);
  });
});
