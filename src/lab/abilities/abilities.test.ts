// @module-tag slow
import { describe, expect, test } from 'vitest';
import { blood } from '../../rulesets/blood/index.ts';
import { solve } from '../../solve/solve.ts';
import { matrix } from '../matrix.ts';
import { assess } from '../workbench/assess/assess.ts';
import { compare } from '../workbench/assess/compare.ts';
import { tune } from '../workbench/tune/tune.ts';
import { numbersOf } from './numbers.ts';
import { sweepAbility } from './sweep.ts';
import { tuneAbility } from './tune.ts';
import { rankAbilities, worth } from './worth.ts';

const terms = { ruleset: 'blood', hp: 6 };
const having = (abilities, more = {}) => ({ terms: { ...terms, abilities, ...more }, fights: 60 });
const bonus = (attack) => [{ when: 'attack', if: ['doubles'], then: [{ attack }] }];

/** The first fighter's score, straight from the solver. */
const scoreOf = (first, second = {}, file = {}) =>
  solve(blood, {
    ruleset: 'blood',
    ...file,
    fighters: [first, second].map((one, i) => ({
      name: `F${i}`,
      hp: 6,
      weapons: ['Shortsword'],
      ...one,
    })),
  }).score;

describe('worth', () => {
  test('is what the solver gives a fighter who has it, and the HP that would give as much', () => {
    const { gain, interval, inHp } = worth({ ...having(), ability: 'piercing' });
    expect(gain).toBeCloseTo(scoreOf({ abilities: ['Piercing'] }) - 0.5, 6);
    expect(interval).toBeNull();
    expect(scoreOf({ hp: 6 + Math.floor(inHp.hp) }) - 0.5).toBeLessThan(gain);
    expect(scoreOf({ hp: 6 + Math.ceil(inHp.hp) }) - 0.5).toBeGreaterThan(gain);
  });

  test('of losing 2 HP at the start is 2 HP less, and it fires once', () => {
    const Wound = [{ when: 'start', then: [{ harm: 2 }] }];
    const { inHp, firings } = worth({ ...having({ Wound }), ability: 'Wound' });
    expect(inHp.hp).toBeCloseTo(-2, 5);
    expect(firings).toEqual({ perFight: 1, share: 1 });
  });

  test('that no HP could match says so', () => {
    const Doom = [{ when: 'start', then: [{ harm: 9, to: 'foes' }] }];
    const { gain, inHp } = worth({
      ...having({ Doom }, { hp: 2 }),
      loadout: 'Axe',
      ability: 'Doom',
    });
    expect(gain).toBeCloseTo(0.5, 6);
    expect(inHp).toEqual({ hp: 6, beyond: true });
  });

  test('is measured against a foe who lacks it, even if the baseline or the house has it', () => {
    const plain = worth({ ...having(), ability: 'Brutal' }).gain;
    const shared = { houseRules: ['Brutal'], baseline: { abilities: ['brutal'] } };
    expect(worth({ ...having({}, shared), ability: 'Brutal' }).gain).toBeCloseTo(plain, 9);
  });

  test('counts a declared defense once, and not again for what follows it', () => {
    const Wall = [
      { when: 'defense', uses: 1, then: [{ defense: 30 }] },
      { when: 'missed', then: [{ harm: 1, to: 'foe' }] },
    ];
    const small = { ruleset: 'stamina', hp: 3, baseline: { stamina: 4 }, abilities: { Wall } };
    const { firings } = worth({ terms: small, ability: 'Wall', fights: 40 });
    expect(firings.share).toBeGreaterThan(0);
    expect(firings.perFight).toBe(firings.share);
  });

  test('of what needs a crowd is simulated, with an interval', () => {
    const { ground, gain, interval, assumes } = worth({
      ...having(),
      fights: 200,
      ability: 'Morale',
    });
    expect(ground).toBe('crowd');
    expect(interval[0]).toBeLessThan(gain);
    expect(interval[1]).toBeLessThan(0);
    expect(assumes).toContain('Simulated, from 200 fights');
  });

  test('in an encounter is for the side of its holders', () => {
    const fighters = ['A', 'B'].map((name) => ({ name, hp: 6, weapons: ['Shortsword'] }));
    const encounter = { scenario: { ruleset: 'blood', fighters }, holder: 'B' };
    const { gain, inHp } = worth({ ...having(), encounter, ability: 'Brutal' });
    expect(gain).toBeCloseTo(scoreOf({ abilities: ['Brutal'] }) - 0.5, 6);
    expect(inHp).toBeNull();
  });

  test('in a duel too large to solve is simulated, and says so', () => {
    const Quake = [{ when: 'attack', then: [{ attack: '100d1000' }] }];
    const { interval, assumes } = worth({ ...having({ Quake }), ability: 'Quake' });
    expect(interval[0]).toBeGreaterThan(0);
    expect(assumes).toContain('too large to solve, so it is simulated');
    const Maul = { ...blood.schema.starterWeapons.Axe, abilities: ['Quake'] };
    const armed = { ...terms, abilities: { Quake }, weapons: { Maul } };
    const found = assess({
      terms: armed,
      weapons: ['Maul'],
      yardstick: { kind: 'duels', opponents: ['Maul'] },
    });
    expect(found.exact).toBe(false);
    expect(found.assumes).toContain('too large to solve');
  });
});

test('a ranking leaves out conditions, and names what the options forbid', () => {
  const { worths } = rankAbilities({ ...having({}, { hp: 3 }), ground: 'duel' });
  const gains = worths.map(({ gain }) => gain);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(worths.map(({ ability }) => ability)).toContain('Venom');
  expect(worths.map(({ ability }) => ability)).not.toContain('Poisoned');
  const strict = { ruleset: 'stamina', options: { activeDefenseBonus: 0 } };
  const { refused } = rankAbilities({ terms: strict, abilities: ['Riposte'] });
  expect(refused).toEqual([{ ability: 'Riposte', reason: expect.stringContaining('second law') }]);
});

describe('numbers', () => {
  test('each sets only itself, and keeps its sign and its dice', () => {
    const rule = {
      when: 'hit',
      if: [{ not: { chain: 2 } }],
      check: '1d6>=4',
      then: [{ stamina: -3 }, { heal: '1d6+1' }, { stamina: 1 }],
    };
    const numbers = numbersOf('Odd', { Odd: [rule] });
    const all = numbers.reduce((changed, { set }) => set(changed, 5), {});
    expect(numbers.map(({ id }) => id)).toEqual([
      'stamina.1',
      'heal',
      'stamina.2',
      'chain',
      'check',
      'uses',
      'every',
    ]);
    expect(all.Odd).toEqual([
      {
        when: 'hit',
        if: [{ not: { chain: 5 } }],
        check: '1d6>=5',
        uses: 5,
        every: 5,
        then: [{ stamina: -5 }, { heal: '1d6+5' }, { stamina: 5 }],
      },
    ]);
  });

  test('a sweep reaches into the condition that an ability gives', () => {
    const { points } = sweepAbility({
      ...having(),
      ability: 'Venom',
      vary: { number: 'poisoned.harm', values: '2' },
    });
    const abilities = { Poisoned: { when: 'turn', uses: 2, then: { harm: 2 } } };
    expect(points[0].gain).toBeCloseTo(
      scoreOf({ abilities: ['Venom'] }, {}, { abilities }) - 0.5,
      6,
    );
  });

  test('a value that breaks a law is refused by name', () => {
    const job = {
      terms: { ruleset: 'stamina' },
      ability: 'Riposte',
      vary: { number: 'defense', values: '1..3' },
    };
    expect(() => sweepAbility(job)).toThrow(/^defense=3 .*second law/);
  });

  test('tuning finds the number that has the worth asked for', () => {
    const gain = scoreOf({ abilities: ['Lucky'] }, {}, { abilities: { Lucky: bonus(3) } }) - 0.5;
    const job = { ...having({ Lucky: bonus(1) }), ability: 'Lucky', target: { gain } };
    const { reached, answers } = tuneAbility(job);
    expect(reached).toBe(true);
    expect(answers[0]).toMatchObject({
      abilities: { Lucky: bonus(3) },
      summary: 'more Attack from 1 to 3',
    });
    expect(tuneAbility({ ...job, locks: ['attack'] })).toMatchObject({
      reached: false,
      answers: [],
    });
  });

  test('tuning to HP adds a limit where no number is small enough', () => {
    const job = { ...having(), ability: 'Plate Armor', target: { hp: 1 }, tolerance: 0.04 };
    const { target, answers } = tuneAbility(job);
    expect(target).toBeCloseTo(scoreOf({ hp: 7 }) - 0.5, 6);
    expect(answers[0].summary).toMatch(/^(uses|one time in) \d$/);
  });
});

test('tuning a copy of Venom gives it a condition of its own, and leaves the library’s', () => {
  const abilities = { Sting: [{ when: 'hit', then: [{ give: 'Poisoned', to: 'foe' }] }] };
  const terms = { ruleset: 'blood', hp: 6, abilities };
  const job = { terms, ability: 'Sting', target: { gain: 0.45 }, locks: ['uses', 'every'] };
  const [answer] = tuneAbility(job).answers;
  expect(Object.keys(answer.abilities)).toEqual(['Sting', 'Poisoned by Sting']);
  const tuned = worth({ terms: { ...terms, abilities: answer.abilities }, ability: 'Sting' });
  expect(tuned.gain).toBeCloseTo(answer.gain, 6);
});

describe('the terms of weapon duels', () => {
  const loadouts = ['Shortsword', 'Axe'];

  test('hold house rules and a baseline, and tell one name’s rules from another’s', () => {
    const scores = new Map();
    for (const Lucky of [bonus(1), bonus(4)]) {
      const file = { abilities: { Lucky }, houseRules: ['Lucky'] };
      const baseline = { baseDefense: 1, abilities: ['Rage'] };
      const { score } = matrix({ terms: { ...terms, ...file, baseline }, loadouts }, { scores });
      expect(score[0][1]).toBeCloseTo(
        scoreOf(baseline, { ...baseline, weapons: ['Axe'] }, file),
        6,
      );
    }
  });

  test('name a house rule as what sets a variant apart', () => {
    const { Longbow, Shortbow } = blood.schema.starterWeapons;
    const before = { ...terms, starters: false, weapons: { Longbow, Shortbow } };
    const { labels } = compare({ before, after: { ...before, houseRules: ['brutal'] } });
    expect(labels.after).toBe('everyone has Brutal');
  });

  test('keep a weapon’s abilities through tuning, and into an encounter', () => {
    const Fang = { ...blood.schema.starterWeapons.Dagger, type: 'bite', abilities: ['Lucky'] };
    const fighters = ['A', 'B'].map((name) => ({ name, hp: 4, weapons: ['Shortsword'] }));
    const { answers } = tune({
      terms: { ...terms, abilities: { Lucky: bonus(3) }, weapons: { Fang } },
      weapon: 'Fang',
      target: 0.5,
      answers: 1,
      yardstick: { kind: 'encounter', scenario: { ruleset: 'blood', fighters } },
    });
    expect(answers[0].table).toMatchObject({ type: 'bite', abilities: ['Lucky'] });
  });

  test('refuse a baseline that sets what the Lab must', () => {
    expect(() => matrix({ terms: { ...terms, baseline: { side: 'foes' } } })).toThrow(
      'cannot set "side"',
    );
  });
});
