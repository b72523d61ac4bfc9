import { expect, test } from 'vitest';
import { printCharacterSheet } from './character-sheet.ts';
import { printRules } from './rules-sheet.ts';

const textOf = (page) =>
  page
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<i class="(ticked)?"><\/i>/g, (_, ticked) => (ticked ? '●' : '○'))
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

const GAME = {
  ruleset: 'stamina',
  name: 'Thin Air',
  stats: { Lungs: 1 },
  baseline: { stamina: '6 + 2 * Lungs' },
  pools: { Tunes: { max: 'Piper + 1', refill: 'partial' }, Knots: { max: 'Porter' } },
  abilities: { Air: { when: 'action', cost: 2, uses: 3, then: { heal: 'Lungs' } } },
  classes: {
    Piper: [
      { hp: -2, weapons: ['Knife'], abilities: ['Air'] },
      { stats: { Lungs: 2 }, abilities: ['Dodge'] },
    ],
    Porter: [{ hp: '1d6' }],
  },
};
const sheetOf = (entry) => textOf(printCharacterSheet(GAME, entry));

test('the rules give the baseline’s amounts, stats, pools, levels and what they teach', () => {
  expect(textOf(printRules('stamina', GAME))).toMatch(
    /of 6 \+ 2 × Lungs stamina.*Thin Air.*from Lungs 1.*Tunes\. It holds up to Piper \+ 1,.*Piper −2 HP, Air and Knife \+2 Lungs and Dodge Porter \+1d6 HP.*Dodge\. As an active/,
  );
});

test.each([
  [{}, false],
  [{ frontage: 3 }, true],
  [{ weapons: { Pike: { cost: 3, damage: [1, 2, 3, 4], reach: true } } }, true],
  [{ abilities: { Brace: { when: 'attacked', if: 'in-front', then: { defense: 1 } } } }, true],
])('the rules of %j have ranks: %s', (keys, hasRanks) => {
  const text = textOf(printRules('stamina', { ruleset: 'stamina', ...keys }));
  expect([text.includes('front rank'), text.includes('Is ranged')]).toEqual([
    hasRanks,
    hasRanks && !keys.weapons,
  ]);
});

test('a blank sheet has a place for each class, stat and pool, and says what they start from', () => {
  expect(sheetOf()).toMatch(/Piper ○○ Porter ○ Lungs 1 .*Stamina 6 \+ 2 × Lungs.*Tunes.*Knots/);
});

test('a class at a level has its settled numbers, and only its own pools and abilities', () => {
  const text = sheetOf({ class: { Piper: 2 } });
  expect(text).toMatch(
    /Piper 2.*Lungs 3 .*HP 12 Stamina 12 .*Tunes ○○○ .*Knife.*Air\. ○○○ .*Dodge/,
  );
  expect(text).not.toContain('Knots');
  expect(sheetOf({ class: { Piper: 1 } })).not.toContain('Dodge');
});

test('a class with no weapons and rolled HP is printed so', () => {
  const text = sheetOf({ class: { Porter: 1 } });
  expect(text).toMatch(/HP 1d6\+14 /);
  expect(text).not.toContain('Weapons');
});

test('a character has its wounds, spent uses and items, as text, and none of the notes', () => {
  const page = printCharacterSheet(GAME, {
    name: '<b>Ila',
    class: { Piper: 1 },
    hp: 5,
    maxHp: 12,
    spent: { Air: 1 },
    pools: { Tunes: 0 },
    items: { '<i>Rope': 2 },
    notes: 'A changeling',
  });
  expect(textOf(page)).toMatch(/&lt;b&gt;Ila.*HP now .*now holds 0.*Air\. ●○○ .*&lt;i&gt;Rope ×2/);
  expect(page).not.toContain('changeling');
});

test('an unknown class is refused with the nearest', () => {
  expect(() => sheetOf({ class: { Pipr: 1 } })).toThrow('Did you mean "Piper"?');
});
