import { describe, expect, test } from 'vitest';
import { scenarioOf } from '../../../content/rulebook.ts';
import { parseRulebook } from '../../../content/rulebook-file.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { solve } from '../../../solve/solve.ts';
import { matrix } from '../../matrix.ts';
import { assess } from '../assess/assess.ts';
import { assessClasses } from './assess.ts';
import { stepsTo } from './steps.ts';
import { tuneClass } from './tune.ts';

const rulebookWith = (keys) => parseRulebook({ ruleset: 'blood', ...keys }, rulesets);

const terms = rulebookWith({
  abilities: { Sturdy: { when: 'struck', uses: 2, then: { damage: -1 } } },
  classes: {
    Knight: [{ hp: 6, weapons: ['Shortsword'], abilities: ['Sturdy'] }, { hp: 6 }],
    Duelist: [{ hp: 2, weapons: ['Shortsword'] }, { hp: 1 }],
    Squire: [{ weapons: ['Shortsword'], abilities: ['Sturdy'] }, { hp: 1 }, { hp: 1 }],
  },
});

const scoreOf = (rulebook, ...loadouts) => matrix({ terms: rulebook, loadouts }).score[0][1];

describe('a class as an entrant', () => {
  test('scores what the same duel scores when it is written by hand', () => {
    const fighters = [
      { name: 'Ann', class: { Knight: 2 } },
      { name: 'Bo', weapons: ['Spear'] },
    ];
    const { score } = solve(blood, scenarioOf(terms, { fighters }));
    expect(scoreOf(terms, 'knight 2', 'Spear')).toBeCloseTo(score, 9);
  });

  test('wields its own weapons, or else the baseline’s, or else the first', () => {
    const classes = { Plain: [{}] };
    expect(scoreOf(rulebookWith({ classes }), 'Plain', 'Shortsword')).toBeCloseTo(0.5, 9);
    const armed = rulebookWith({ classes, baseline: { weapons: ['Axe'] } });
    expect(scoreOf(armed, 'Plain', 'Axe')).toBeCloseTo(0.5, 9);
  });

  test('joins a matrix with every class that has a level', () => {
    const { loadouts, assumes } = matrix({ terms, level: 3, loadouts: ['Axe'] });
    expect(loadouts).toEqual(['Squire 3', 'Axe']);
    expect(assumes).toBe('best play at 10 HP before any levels, with the default options');
  });

  test('may be what a weapon is measured against', () => {
    const yardstick = { kind: 'duels', opponents: ['Knight 1'] };
    const [{ score }] = assess({ terms, weapons: ['Axe'], yardstick }).reports;
    expect(score).toBe(scoreOf(terms, 'Axe', 'Knight 1'));
  });

  test('is not mistaken for another whose baseline only starts alike', () => {
    const scores = new Map();
    const [low, high] = ['10 + Might', '10 + 3 * Might'].map((hp) => {
      const classes = { Brute: [{ stats: { Might: 1 } }] };
      const rulebook = rulebookWith({ stats: { Might: 0 }, baseline: { hp }, classes });
      return matrix({ terms: rulebook, loadouts: ['Brute', 'Dagger'] }, { scores }).score[0][1];
    });
    expect(high).toBeGreaterThan(low);
  });

  test('is sampled where its duel is too large to solve quickly, and says so', () => {
    const classes = { Giant: [{ hp: 9000, weapons: ['Axe'] }], Titan: [{ hp: 50 }] };
    const { score, assumes } = matrix({ terms: rulebookWith({ classes }), level: 1 });
    expect(score[0][1]).toBeGreaterThan(0.99);
    expect(assumes).toContain('simulated from 2,000 fights');
  });

  test.each([
    ['Knight 3', 'Knight has 2 levels, and no level 3.'],
    ['Knight 0', 'Knight has 2 levels, and no level 0.'],
    ['Knigt 2', 'Unknown class "Knigt". Did you mean "Knight"?'],
    ['Speer', 'Unknown weapon "Speer". Did you mean "Spear"?'],
  ])('%s is refused', (name, message) => {
    expect(() => scoreOf(terms, name, 'Axe')).toThrow(message);
  });
});

describe('assessing classes', () => {
  test('ranks them at each level that two have', () => {
    const { reports, ranking, exact } = assessClasses({ terms, classes: ['Knight'] });
    expect(reports).toMatchObject([
      { level: 1, rank: 1, standing: 'too strong', verdict: 'Beats every opponent.' },
      { level: 2, rank: 1, standing: 'too strong' },
    ]);
    const duels = ['Duelist 2', 'Squire 2'].map((foe) => scoreOf(terms, 'Knight 2', foe));
    expect(reports[1].score).toBeCloseTo((duels[0] + duels[1]) / 2, 9);
    expect(ranking.map(({ level }) => level)).toEqual([1, 1, 1, 2, 2, 2]);
    expect(exact).toBe(true);
  });

  test('takes one level alone, and refuses one at which a class meets nobody', () => {
    expect(assessClasses({ terms, classes: ['Knight 2'] }).ranking).toHaveLength(3);
    expect(() => assessClasses({ terms, classes: ['Squire 3'] })).toThrow('there are none');
  });
});

describe('tuning a class', () => {
  const scoresWith = (levels) =>
    assessClasses({
      terms: { ...terms, classes: { ...terms.classes, Knight: levels } },
      classes: ['Knight'],
    }).reports.map(({ score }) => score);

  test('makes each level fair, and no smaller change would', () => {
    const { levels, scores, reached, summary } = tuneClass({ terms, name: 'Knight' });
    expect(reached).toBe(true);
    expect(summary).toBe('Knight gains 0 HP at level 1, not 6; 1 HP at level 2, not 6.');
    expect(scores.map(({ after }) => after)).toEqual(scoresWith(levels));
    expect(scoresWith(levels.with(0, { ...levels[0], hp: 1 }))[0]).toBeGreaterThan(0.55);
    expect(scoresWith(levels.with(1, { hp: 2 }))[1]).toBeGreaterThan(0.55);
  });

  test('leaves a fair class as it is', () => {
    const tuning = tuneClass({ terms, name: 'Knight', levels: [1], target: 0.8, tolerance: 0.15 });
    expect(tuning).toMatchObject({ changed: false, reached: true, levels: terms.classes.Knight });
    expect(tuning.message).toContain('already scores');
  });

  test('never makes a later level a loss, and says where that falls short', () => {
    const { levels, reached, message } = tuneClass({ terms, name: 'Knight', levels: [2] });
    expect(levels).toEqual([terms.classes.Knight[0], {}]);
    expect(reached).toBe(false);
    expect(message).toContain('No change was found');
  });

  test('changes a stat where that is the smaller change', () => {
    const rulebook = rulebookWith({
      stats: { Might: 0 },
      baseline: { hp: '6 + 4 * Might' },
      classes: { Brute: [{ stats: { Might: 2 } }], Thug: [{ stats: { Might: 1 } }] },
    });
    const { summary } = tuneClass({ terms: rulebook, name: 'Brute' });
    expect(summary).toBe('Brute gains 1 Might at level 1, not 2.');
  });
});

test.each([
  ['the first step that comes to the goal', 30, 30, 7],
  ['the last step, if none does', 5, 30, 5],
  ['the last legal step', 30, 3, 3],
])('a search along a number finds %s', (_, most, legal, steps) => {
  const scoreAfter = (step) => (step > legal ? undefined : 0.15 + 0.045 * step);
  expect(stepsTo(0.45, 0.15, most, scoreAfter)).toBe(steps);
});
