import { expect, test } from 'vitest';
import { outlook } from '../encounters/outlook.ts';
import { parametersOf } from './settings.ts';
import { sweep } from './sweep.ts';
import { parseAxis } from './values.ts';

const CLASSES = {
  Knight: [
    { hp: 2, weapons: ['Spear'] },
    { hp: 2, stats: { Might: 1 } },
  ],
  Brute: [{ weapons: ['Axe'] }, { hp: 1 }],
  Monk: [{ baseDefense: 1 }],
};

const duel = (ann, classes = CLASSES) => ({
  ruleset: 'blood',
  stats: { Might: 0 },
  baseline: { hp: '4 + 2 * Might' },
  classes,
  fighters: [
    { name: 'Ann', ...ann },
    { name: 'Bo', class: { Brute: 1 } },
  ],
});

const swept = (...axes) =>
  sweep({ scenario: duel({ class: { Knight: 1 } }), axes: axes.map(parseAxis) }).points[0].score;

test.each([
  [['Ann.level=2'], { class: { Knight: 2 } }],
  [['Ann.class=Brute 2'], { class: { Brute: 2 } }],
  [['Ann.level=2', 'Ann.class=Brute'], { class: { Brute: 2 } }],
  [['Ann.class=Monk'], { class: { Monk: 1 }, weapons: ['Spear'] }],
  [['Ann.Might=1', 'Ann.level=2'], { class: { Knight: 2 }, stats: { Might: 1 } }],
  [['Ann.hp=5', 'Ann.level=2'], { weapons: ['Spear'], hp: 5 }],
])('%j scores as the same fighter does when written by hand', (axes, ann) => {
  expect(swept(...axes)).toBeCloseTo(outlook({ scenario: duel(ann) }).score, 9);
});

test('what a level gives is varied for all who have it', () => {
  const classes = { ...CLASSES, Knight: [{ hp: 5, weapons: ['Spear'] }] };
  const { score } = outlook({ scenario: duel({ class: { Knight: 1 } }, classes) });
  expect(swept('Knight.1.hp=5')).toBeCloseTo(score, 9);
});

test('offers the numbers of the classes in the fight, and no level to a fighter without one', () => {
  const settings = parametersOf(duel({ weapons: ['Axe'] })).map(({ setting }) => setting);
  expect(settings).toEqual(expect.arrayContaining(['Ann.class', 'Bo.level', 'Brute.2.hp']));
  expect(settings).not.toContain('Ann.level');
  expect(settings).not.toContain('Knight.1.hp');
});

test('refuses a level that the class lacks, and says where', () => {
  expect(() => swept('level=3')).toThrow(/level=3.*Knight has 2 levels, and no level 3/);
});
