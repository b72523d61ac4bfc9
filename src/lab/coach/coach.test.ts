import { describe, expect, test } from 'vitest';
import { d20 } from '../../../examples/d20.ts';
import { bloodFight, SPECTATOR, staminaFight } from '../../../tests/support/script.ts';
import { GM } from '../../core/fighters.ts';
import { sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { Match } from '../../match/match.ts';
import { solve } from '../../solve/solve.ts';
import { simulate } from '../simulate.ts';
import { Coach } from './coach.ts';

const as = (name, more = {}) => ({ role: 'player', fighters: [name], ...more });
const advise = ({ match }, viewer, fighter?, mostFights = 100) =>
  new Coach(match.ruleset).advise(match.view(viewer).fight, { fighter, mostFights });
const party = { Maren: { side: 'party' }, Osk: { side: 'party' }, Ogre: { side: 'foes', hp: 20 } };

describe('in a duel', () => {
  test('gives the solved score, from both sides', () => {
    const fight = bloodFight({ Maren: { weapons: ['Shortsword'] }, Osk: {} });
    const { sampled, sides } = advise(fight, SPECTATOR);
    expect(sampled).toBeNull();
    expect(sides).toEqual([
      { side: 'Maren', score: expect.closeTo(0.3091600665, 8) },
      { side: 'Osk', score: expect.closeTo(1 - 0.3091600665, 8) },
    ]);
  });

  test('shows that a killing blow wins, for the second fighter too', () => {
    const fight = bloodFight({ Maren: { hp: 6 }, Osk: {} }).wait('Maren');
    const { options } = advise(fight.attack('Osk', { roll: [1, 4] }), as('Osk'), 'Osk');
    const withAttack = (face) => options.find(({ pick }) => pick.attackFace === face);
    expect(withAttack(4)).toMatchObject({ score: 1, share: 1 });
    expect(withAttack(1).score).toBeLessThan(0.8);
  });

  test('gives 100% only to a win that no dice can stop', () => {
    const scoreOf = (fight) => advise(fight, SPECTATOR).sides[0].score;
    const hopeless = scoreOf(
      bloodFight({ Maren: { hp: 150, weapons: ['Axe'] }, Osk: { hp: 2, weapons: ['Dagger'] } }),
    );
    expect(hopeless).toBeGreaterThan(1 - 1e-12);
    expect(hopeless).toBeLessThan(1);
    // An Axe deals 1 at the least, and Osk has no Defense yet.
    expect(scoreOf(bloodFight({ Maren: { weapons: ['Axe'] }, Osk: { hp: 1 } }))).toBe(1);
  });

  test('weighs a bid against the best mix, so every bid in its own mix is as good', () => {
    const fight = staminaFight({ Maren: {}, Osk: { weapons: ['Greataxe'] } });
    const { options } = advise(fight, as('Osk'), 'Osk');
    const mixed = options.filter(({ share }) => share > 0);
    expect(mixed.length).toBeGreaterThan(1);
    expect(sum(mixed.map(({ share }) => share))).toBeCloseTo(1, 12);
    for (const { score } of mixed) expect(score).toBeCloseTo(1 - 0.5096192, 6);
    expect(options.at(-1).score).toBeLessThan(0.45);
  });

  test('follows an edit', () => {
    const fight = staminaFight({ Maren: { hp: 5 }, Osk: { hp: 5 } });
    const coach = new Coach(fight.match.ruleset);
    expect(coach.advise(fight.view()).sides[0].score).toBeCloseTo(0.5, 7);
    fight.edit({ kind: 'weapons', fighter: 'Osk', weapons: ['Fireball'] });
    expect(coach.advise(fight.view())).toEqual(advise(fight, GM));
    expect(coach.advise(fight.view()).sides[0].score).not.toBeCloseTo(0.5, 2);
  });

  test('is exact once a larger fight has come down to two', () => {
    const fight = bloodFight(party).edit({ kind: 'hp', fighter: 'Maren', hp: 0 });
    expect(advise(fight, GM)).toMatchObject({
      sampled: null,
      sides: [{ side: 'party' }, { side: 'foes' }],
    });
  });

  test('samples a duel that is too large to solve', () => {
    const fight = staminaFight({ Maren: { stamina: 100 }, Osk: { stamina: 100 } });
    expect(advise(fight, GM).sampled.fights).toBe(100);
  });

  test('needs nothing of a third ruleset but its contract', () => {
    const fighters = ['Longsword', 'Greataxe'].map((weapon) => ({
      name: weapon,
      weapons: [weapon],
    }));
    const scenario = d20.schema.parse({ ruleset: 'd20', fighters });
    const view = d20.view(d20.start(scenario).state, GM);
    expect(new Coach(d20).advise(view).sides[0].score).toBeCloseTo(solve(d20, scenario).score, 9);
    const crowd = { ruleset: 'd20', fighters: [{ ...fighters[0], count: 3 }, fighters[1]] };
    const match = new Match(d20, crowd, { random: seededRandom(1) });
    expect(advise({ match }, GM).sides[0].score).toBeGreaterThan(0.8);
  });
});

describe('in a larger fight', () => {
  test('agrees with a simulation, and says that it sampled', () => {
    const { match } = staminaFight(party);
    const { sampled, sides } = advise({ match }, GM, undefined, 2000);
    const { score } = simulate(match.ruleset, match.scenario, { fights: 4000, seed: 1 });
    expect(sampled.fights).toBe(2000);
    expect(Math.abs(sides[0].score - score)).toBeLessThan(0.04);
  });

  test('shows that attacking beats waiting', () => {
    const { options } = advise(bloodFight(party), as('Maren'), 'Maren', 1000);
    const scoreOf = (kind) => options.find(({ pick }) => pick.kind === kind).score;
    expect(scoreOf('attack')).toBeGreaterThan(scoreOf('wait') + 0.05);
    expect(options.map(({ share }) => share)).toEqual([null, null, null]);
  });
});

describe('keeps secrets', () => {
  test.each([
    ['a duel', { Maren: { hp: 5 }, Ogre: { hp: 5 } }],
    ['a larger fight', party],
  ])('in %s, its advice is the same whatever another has sealed', (_, fighters) => {
    const adviceAfter = (amount) => {
      const fight = staminaFight(fighters).pick('Ogre', { amount });
      return JSON.stringify([as('Maren'), GM].map((viewer) => advise(fight, viewer, 'Maren', 40)));
    };
    expect(JSON.parse(adviceAfter(4))[0].options).toHaveLength(9);
    expect(adviceAfter(-4)).toBe(adviceAfter(4));
  });

  test.each([
    ['Blood', bloodFight],
    ['Stamina', staminaFight],
  ])('in %s, its advice is as if a hidden fighter were not there', (_, fightOf) => {
    const seen = { Maren: { hp: 5 }, Ogre: { hp: 5 } };
    const ambush = fightOf({ ...seen, Lurker: { side: 'Ogre', hidden: true } });
    const advice = advise(ambush, as('Maren'), 'Maren');
    expect(advice).toEqual(advise(fightOf(seen), as('Maren'), 'Maren'));
    expect(JSON.stringify(advice)).not.toContain('Lurker');
    expect(advise(ambush, GM).sampled).not.toBeNull();
  });

  test('its advice is the same whatever HP is hidden, and is marked as sampled', () => {
    const viewer = as('Maren', { hpHiddenSides: ['Ogre'] });
    const adviceAt = (hp) => advise(bloodFight({ Maren: {}, Ogre: { hp } }), viewer, 'Maren');
    expect(adviceAt(1)).toEqual(adviceAt(50));
    expect(adviceAt(1).sampled).not.toBeNull();
  });
});
