import { expect, test } from 'vitest';
import { printRules } from './rules-sheet.ts';

const textOf = (data) =>
  printRules(data.ruleset, data)
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

test('a Blood sheet states the chosen HP, options and weapons, and no example of others', () => {
  const text = textOf({
    ruleset: 'blood',
    baseline: { hp: 20 },
    options: { dualWield: 'drop-middle', shotSpoiledBy: ['hurt'] },
    weapons: { Flail: { attack: [0, 1, 3, 4, 6, 8], defense: [0, 0, 0, 1, 1, 1] } },
  });
  expect(text).toMatch(/20 HP.*weapons Roll 3d6.*the shooter is hurt\..*Flail 0 \/ 0 1 \/ 0/);
  expect(text).not.toMatch(/2d6 for each|target moves|Spear|Crossbow|Ranged: /);
});

test('a Stamina sheet works its example and its chances with the chosen die and bands', () => {
  const text = textOf({
    ruleset: 'stamina',
    baseline: { hp: 9 },
    options: { die: 6, bands: [1, 6], breath: 4, bidding: 'once', activeDefenseBonus: 1 },
    weapons: { Club: { cost: 2, damage: [1, 3] } },
  });
  expect(text).toMatch(/9 HP.*needs a d6.*\+ 1 \+ spend.*margin of 6 deals 3.*regains 4.*1–5 6\+/);
  // A d6 with 4 less beats another on 1 roll in 36.
  expect(text).toContain('Hits 3% 8% 17% 28% 42%');
  expect(text).not.toMatch(/bid again|roll a d12|Greataxe/);
});

test('a sheet starts everyone as the baseline fighter, and works its example with that', () => {
  const baseline = { stamina: 7, attackBonus: 2, defenseBonus: 1, abilities: ['Rage'] };
  expect(textOf({ ruleset: 'stamina', baseline })).toMatch(
    /of 7 stamina.*attack bonus \+2 and defense bonus \+1\. Every fighter also has Rage.*rolls 8, \+2.*rolls 4, \+3.*Rage\. /,
  );
  expect(textOf({ ruleset: 'blood', baseline: { baseDefense: 2, initiative: 3 } })).toMatch(
    /also has base Defense 2.*initiative is 3/,
  );
});

test('a sheet states options that its prose does not, and each size of die', () => {
  const weapons = { Whip: { attack: [1, 2, 3, 9], defense: [-1, 0, 0, 1] } };
  expect(textOf({ ruleset: 'blood', options: { initiativeBy: 'side' }, weapons })).toMatch(
    /each side rolls initiative together.*on 2d4 1 2 3 4 Whip 1 \/ −1/,
  );
  expect(textOf({ ruleset: 'stamina', options: { recoveryCost: 2 } })).toContain(
    'costs 2 initiative',
  );
  expect(textOf({ ruleset: 'stamina', options: { recoveryCost: 1 } })).not.toContain(
    'In this game',
  );
});
