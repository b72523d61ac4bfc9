// @module-tag slow
import { expect, test } from 'vitest';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { blood } from '../../rulesets/blood/index.ts';
import { rulesets } from '../../rulesets/index.ts';
import { solve } from '../../solve/solve.ts';
import { openArena, parseFight } from '../workbench/arena.ts';
import { fightOn, playedAs } from '../workbench/baseline.ts';
import { termsToTry } from './needs.ts';
import { sweepAbility } from './sweep.ts';
import { trialFor } from './trial.ts';
import { tuneAbility } from './tune.ts';
import { finePoints } from './words.ts';
import { rankAbilities, worth } from './worth.ts';

const game = {
  ruleset: 'blood',
  baseline: { hp: 4 },
  stats: { Might: 0, Luck: 0 },
  pools: { Magic: { max: 'Wizard' }, Fury: { max: 3, start: 'empty' } },
  weapons: { Staff: { attack: [1, 1, 1, 2, 2, 3], defense: [0, 0, 0, 1, 1, 1] } },
  abilities: {
    Bolt: { when: 'action', spend: { Magic: 2 }, then: { harm: 3, to: 'foe' } },
    Nova: { when: 'action', spend: { Magic: 5 }, then: { harm: 9, to: 'foe' } },
    Smash: { when: 'attack', spend: { Fury: 1 }, then: { attack: 2 } },
    Strong: { when: 'attack', then: { attack: 'Might' } },
    Steady: { when: 'attack', if: { not: 'in-front' }, then: { attack: 1 } },
    Marksman: { when: 'attack', if: 'ranged', then: { attack: 1 } },
    Lucky: { when: 'attack', then: { attack: 'Luck' } },
  },
  classes: {
    Fighter: [{ hp: 1 }, { stats: { Might: 1 } }],
    Wizard: [{ weapons: ['Staff'], abilities: ['Bolt'] }, { hp: 1 }, {}],
  },
};
const terms = parseRulebook(game, rulesets);

/** What the solver says that one of two such fighters gains by an ability that no class gives. */
function gainOf(ability, sheet, more = {}) {
  const classes = { ...game.classes, Wizard: [{}, { hp: 1 }, {}] };
  const fighters = [[ability], []].map((abilities, i) => ({
    name: `F${i}`,
    weapons: ['Shortsword'],
    abilities,
    ...sheet,
  }));
  return (
    solve(blood, { ...game, abilities: { ...game.abilities, ...more }, classes, fighters }).score -
    0.5
  );
}

test.each([
  ['Bolt', { Wizard: 2 }, 'level 2 in Wizard, 5 HP in all and Magic 2'],
  ['Strong', { Fighter: 2 }, 'level 2 in Fighter, 5 HP in all and Might 1'],
])('%s is priced in the first class and level that can use it', (ability, career, words) => {
  const { gain, note } = worth({ terms, ability, fights: 20 });
  expect(gain).toBeGreaterThan(0.01);
  expect(gain).toBeCloseTo(gainOf(ability, { class: career }), 6);
  expect(note).toBe(`Measured for a fighter with ${words}.`);
});

test('a class or a stat that is chosen is kept', () => {
  const lucky = worth({
    terms: playedAs(terms, { stats: { Luck: 2 } }),
    ability: 'Lucky',
    fights: 20,
  });
  expect(lucky.gain).toBeCloseTo(gainOf('Lucky', { stats: { Luck: 2 } }), 6);
  expect(() =>
    worth({ terms: playedAs(terms, { class: { Wizard: 1 } }), ability: 'Bolt' }),
  ).toThrow('with Magic 1. It needs a pool of at least 2 Magic.');
});

test('one that no fighter here can use is not ranked at 0, and says what it needs', () => {
  const { worths, refused } = rankAbilities({ terms, abilities: ['Nova', 'Smash', 'Lucky'] });
  expect(worths).toEqual([]);
  expect(refused.map(({ reason }) => /It needs (.*?)\./.exec(reason)[1])).toEqual([
    'a pool of at least 5 Magic',
    'another ability that gains Fury',
    'some Luck',
  ]);
  expect(() => sweepAbility({ terms, ability: 'Nova', vary: { number: 'harm' } })).toThrow(
    'It needs',
  );
});

test('one that needs a back rank is measured in a crowd that has one, and refused in a duel', () => {
  const steady = { terms, ability: 'Steady', fights: 20 };
  const { fighters } = trialFor(steady).stage.holding().scenario;
  const behind = fighters.filter(({ rank }) => rank === 'back');
  expect(behind.map(({ abilities = [] }) => abilities)).toEqual([['Steady'], []]);
  expect(trialFor(steady).stage.setting).toMatch('stands in the back rank, with Longbow.');
  expect(() => worth({ ...steady, ground: 'duel' })).toThrow('it turns on ranks');
});

test('one that needs a bow is given one, unless a weapon was chosen', () => {
  const marksman = { terms, ability: 'Marksman', fights: 20 };
  const { gain, weapons, note } = worth(marksman);
  expect(gain).toBeCloseTo(gainOf('Marksman', { weapons: ['Longbow'] }), 6);
  expect([weapons, note]).toEqual([['Longbow'], 'Measured for a fighter with Longbow.']);
  expect(worth({ ...marksman, loadout: 'Axe' }).note).toMatch('try another weapon');
});

test('a spell that loses to a better one is worth 0, and is also priced without that rival', () => {
  const Spark = { when: 'action', spend: { Magic: 2 }, then: { harm: 2, to: 'foe' } };
  const both = parseRulebook({ ...game, abilities: { ...game.abilities, Spark } }, rulesets);
  const { gain, note } = worth({ terms: both, ability: 'Spark', fights: 20 });
  const alone = gainOf('Spark', { class: { Wizard: 2 } }, { Spark });
  expect(gain).toBeCloseTo(0, 6);
  expect(alone).toBeGreaterThan(0.01);
  expect(note).toMatch(
    `Magic 2. It shares its pool with Bolt. If nobody had that, it would be worth ${finePoints(alone)} points.`,
  );
});

test('one that reaches friends and does nothing in a duel is ranked in a crowd, with every gain before any HP', () => {
  const Rally = { when: 'start', then: { heal: 1, to: 'friends' } };
  const parts = [];
  const { worths } = rankAbilities(
    {
      terms: parseRulebook({ ...game, abilities: { ...game.abilities, Rally } }, rulesets),
      abilities: ['Rally', 'Strong'],
      fights: 20,
    },
    { onPart: (_, part) => parts.push(part.worths.map(({ inHp }) => inHp !== undefined)) },
  );
  expect(worths.map(({ ground }) => ground)).toEqual(['duel', 'crowd']);
  expect(parts).toEqual([[false], [false, false], [true, false], [true, true]]);
});

test('in a fight to try an ability, the rival has it neither from its class nor from the house', () => {
  const everywhere = { ...terms, houseRules: ['Bolt'], baseline: { abilities: 'Bolt' } };
  const entries = [
    { name: 'Challenger', weapons: ['Axe'], abilities: ['Bolt'] },
    { name: 'Rival', weapons: ['Axe'] },
  ];
  const { scenario } = parseFight(fightOn(termsToTry('Bolt', everywhere), entries));
  const [challenger, rival] = scenario.fighters;
  expect(challenger).toMatchObject({ class: { Wizard: 2 }, abilities: ['Bolt'] });
  expect([...(scenario.houseRules ?? []), ...(rival.abilities ?? [])]).toEqual([]);
});

test('an encounter that has no pools is lent them, and a holder without one is named as such', () => {
  const fighters = ['A', 'B'].map((name) => ({ name, hp: 3, weapons: ['Axe'] }));
  const encounter = { scenario: { ruleset: 'blood', fighters } };
  expect(() => worth({ terms, ability: 'Bolt', encounter })).toThrow('a fighter with no Magic');
});

test('a spell is swept and tuned by what it costs and does', () => {
  const job = { terms: { ...terms, hp: 5 }, ability: 'Bolt' };
  const { points } = sweepAbility({ ...job, vary: { number: 'spend', values: '1, 2' } });
  expect(points[0].gain).toBeGreaterThan(points[1].gain);
  const target = { gain: points[0].gain };
  const { answers } = tuneAbility({ ...job, target, locks: ['harm'] });
  expect(answers[0].summary).toBe('Magic spent from 2 to 1');
});

test('weapons duel under a rulebook whose class has its own, and a change of stat is a new duel', () => {
  const scores = new Map();
  const scoreAt = (Might) => {
    const changed = { ...terms, houseRules: ['Strong'], stats: { ...terms.stats, Might } };
    const { duel, weapons } = openArena(changed, { scores });
    return duel({ tables: [weapons.Staff] }, { tables: [weapons.Axe] });
  };
  expect(Math.abs(scoreAt(0) - scoreAt(2))).toBeGreaterThan(0.01);
});
