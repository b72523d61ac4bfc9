import { expect, test } from 'vitest';
import { Refusal } from '../../protocol/refusal.ts';
import { builtIn } from '../../rulesets/index.ts';
import { causeOf } from './form-errors.ts';

const osk = { name: 'Osk', weapons: ['Bow'] };

function refusalOf(ruleset, fighter, options = {}) {
  const fighters = [osk, { ...osk, name: 'Maren', ...fighter }];
  const weapons = ruleset === 'blood' ? { Bow: { attack: [1, 2], defense: [0, 0] } } : {};
  try {
    builtIn(ruleset).schema.parse({ ruleset, options, weapons, fighters });
  } catch (error) {
    return { error, fighters };
  }
}

test.each([
  ['blood', { weapons: [] }, {}, 'Maren has no weapon. Pick one under Weapons.'],
  ['stamina', { weapons: [] }, {}, 'Maren has no weapon. Pick one under Weapons.'],
  [
    'blood',
    { name: 'Osk' },
    {},
    'Name: Two fighters are named "Osk". Rename one, or use “How many”.',
  ],
  ['blood', { hp: 9, maxHp: 3 }, {}, 'Maren: “Max HP” cannot be less than “HP”.'],
  ['blood', { weapons: [], damage: 'dice' }, {}, /^Maren, Damage: "dice" is not a dice roll/],
  [
    'blood',
    { weapons: ['Bow', 'Axe'] },
    { dualWield: 'drop-middle' },
    /under “3d6, drop the middle”/,
  ],
  ['stamina', {}, { die: 1 }, /^Sides of the die: Expected a whole number from 2/],
])('in %s, %j and %j are refused in a form’s words', (ruleset, fighter, options, words) => {
  const { error, fighters } = refusalOf(ruleset, fighter, options);
  expect(causeOf(error, fighters)).toMatch(words);
  // The same refusal comes from a server as one text.
  expect(causeOf(new Refusal('bad-input', error.message), fighters)).toBe(causeOf(error, fighters));
});
