import { expect, test } from 'vitest';
import { blood } from '../../rulesets/blood/index.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import { newFighterUnder, usualDraft } from './draft.ts';
import { withChange, withClass } from './fighter-changes.ts';
import { settledIn } from './settled.ts';

const classes = { Knight: [{ hp: 3, weapons: ['Spear'] }, { hp: 2 }], Sage: [{ hp: 1 }] };
const [maren] = usualDraft(blood).fighters;
const person = { name: 'Maren', side: 'party', hidden: false };

test('a class takes the place of all that the form began with', () => {
  expect(withClass(blood, { classes }, maren, { Knight: 2 })).toEqual({
    ...person,
    class: { Knight: 2 },
  });
});

test('but not of what somebody chose', () => {
  const chosen = { ...maren, hp: 7, weapons: ['Longbow'] };
  expect(withClass(blood, { classes }, chosen, { Knight: 1 })).toMatchObject({
    hp: 7,
    weapons: ['Longbow'],
  });
  expect(withClass(blood, { classes }, maren, { Knight: 1 }, true).weapons).toEqual(maren.weapons);
});

test('one that leaves an armed class for another, or for none, has a weapon again', () => {
  const knight = withClass(blood, { classes }, maren, { Knight: 1 });
  for (const levels of [{ Sage: 1 }, undefined]) {
    expect(withClass(blood, { classes }, knight, levels).weapons).toEqual(maren.weapons);
  }
});

test('a new fighter follows the baseline, its stats and its levels', () => {
  const keys = {
    stats: { Endurance: 0 },
    baseline: { hp: 6, stamina: '6 + Endurance' },
    classes: { Duellist: [{ hp: 2, stats: { Endurance: 1 }, weapons: ['Bow'] }] },
  };
  const begun = newFighterUnder(stamina, keys, 'party', []);
  const duellist = withClass(stamina, keys, begun, { Duellist: 1 });
  const tough = withChange(keys, duellist, { stats: { Endurance: 2 } });
  expect(settledIn(stamina, { ...keys, options: {}, weapons: {} }, tough)).toMatchObject({
    hp: 8,
    stamina: 9,
    weapons: ['Bow'],
  });
});

test('having none of what the baseline has is said, and otherwise left out', () => {
  const keys = { baseline: { items: { Torch: 1 }, rank: 'back' } };
  const none = { items: undefined, rank: undefined, stats: undefined };
  expect(withChange(keys, person, none)).toEqual({ ...person, items: {}, rank: 'front' });
});
