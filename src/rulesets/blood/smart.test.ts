import { describe, expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { seededRandom } from '../../core/random.ts';
import { solveDuel } from '../../solve/solve.ts';
import { blood } from './index.ts';
import { starterWeapons } from './weapons.ts';

function pickOf(fight, fighter, { bot = 'smart', hpHiddenSides = [] } = {}) {
  const view = fight.view({ role: 'player', fighters: [fighter], hpHiddenSides });
  const [ask] = blood.node(fight.match.position.state).asks;
  return ask.options[blood.tactics[bot].choose(view, ask, seededRandom(1))];
}

const rolls = (fight, name, ...faces) => fight.pick(name, { kind: 'attack' }).roll(name, ...faces);

// The foe knows the bot's every habit and plays its best reply, so no bot could hold it lower.
test.each(Object.keys(starterWeapons))('smart scores 0.48 or more in the %s mirror', (weapon) => {
  const fighters = [
    { name: 'Smart', weapons: [weapon], bot: 'smart' },
    { name: 'Best', weapons: [weapon] },
  ];
  const { score } = solveDuel(blood, blood.schema.parse({ ruleset: 'blood', fighters }));
  expect(score).toBeGreaterThan(0.48);
  expect(score).toBeLessThan(0.5 + 1e-9);
});

describe('reading the dice', () => {
  const dagger = { weapons: ['Dagger'] };

  test('it gives up a point of Attack for three of Defense', () => {
    const fight = rolls(bloodFight({ Maren: dagger, Osk: {} }), 'Maren', 1, 4);
    expect(pickOf(fight, 'Maren')).toMatchObject({ attack: 2, defense: 3 });
  });

  test('but not when that point fells the foe', () => {
    const fight = rolls(bloodFight({ Maren: dagger, Osk: { hp: 3 } }), 'Maren', 1, 4);
    expect(pickOf(fight, 'Maren')).toMatchObject({ attack: 3, defense: 0 });
  });

  test('it cannot tell that from HP that the game master hides', () => {
    const fight = rolls(bloodFight({ Maren: dagger, Osk: { hp: 3 } }), 'Maren', 1, 4);
    expect(pickOf(fight, 'Maren', { hpHiddenSides: ['Osk'] })).toMatchObject({ attack: 2 });
  });

  test('it guards more when it is outnumbered', () => {
    const orc = { damage: '4', side: 'foes', hp: 15 };
    const pickAgainst = (foes) => {
      const fight = bloodFight({ Maren: { weapons: ['Spear'], hp: 60 }, ...foes });
      return pickOf(rolls(fight, 'Maren', 2, 6), 'Maren');
    };
    expect(pickAgainst({ Orc: orc })).toMatchObject({ attack: 5, defense: 1 });
    expect(pickAgainst({ Orc: orc, Second: orc, Third: orc, Fourth: orc })).toMatchObject({
      attack: 1,
      defense: 4,
    });
  });

  test('it shoots quickly where a hurt would spoil a slow shot', () => {
    const duel = (shotSpoiledBy) =>
      bloodFight(
        { Wren: { weapons: ['Longbow'], initiative: 5 }, Orc: { damage: '1d4', initiative: 3 } },
        { options: { shotSpoiledBy } },
      );
    expect(pickOf(rolls(duel([]), 'Wren', 1, 6), 'Wren')).toMatchObject({ attack: 6, aim: -3 });
    expect(pickOf(rolls(duel('hurt'), 'Wren', 1, 6), 'Wren')).toMatchObject({ attack: 3, aim: -1 });
  });
});

describe('taking a turn', () => {
  test.each([
    ['moves out of the way of a shot that would fell it', ['moved'], 4, 'move'],
    ['takes a shot that it can bear, and attacks', ['moved'], 80, 'attack'],
    ['never moves if that spoils nothing', [], 4, 'attack'],
  ])('it %s', (_, shotSpoiledBy, hp, kind) => {
    const fight = bloodFight(
      { Wren: { weapons: ['Longbow'] }, Osk: { hp } },
      { options: { shotSpoiledBy } },
    ).attack('Wren', { roll: [6, 1], toAttack: 6 });
    expect(pickOf(fight, 'Osk').kind).toBe(kind);
  });

  test.each([
    ['smart', 'Mage'],
    ['smart-focus', 'Rat'],
    ['smart-spread', 'Troll'],
    ['smart-retaliate', 'Guard'],
  ])('%s attacks the %s', (bot, target) => {
    const fight = bloodFight({
      Guard: { side: 'foes', damage: '1', hp: 8, baseDefense: 3 },
      Osk: {},
      Rat: { side: 'foes', damage: '1', hp: 2 },
      Mage: { side: 'foes', damage: '3d6', hp: 5 },
      Troll: { side: 'foes', damage: '2d6', hp: 40 },
    }).pick('Guard', { kind: 'attack' });
    expect(pickOf(fight, 'Osk', { bot })).toEqual({ kind: 'attack', target });
  });
});
