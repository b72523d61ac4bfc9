import { expect, test } from 'vitest';
import { parsePlan } from '../campaign/campaign.ts';
import { blood } from '../rulesets/blood/index.ts';
import { Evening } from './evening.ts';
import { simulate } from './simulate.ts';

function odds(plan, evenings) {
  const evening = new Evening(blood, parsePlan({ ruleset: 'blood', ...plan }), 3);
  while (evening.played < evenings) evening.play();
  return evening.odds();
}

// The imp always strikes first, for 4, and then always falls.
const imp = { name: 'Imp', foes: [{ name: 'Imp', hp: 1, initiative: 9, damage: 4 }] };
const maren = { name: 'Maren', hp: 10, initiative: 1, damage: 5 };

test('wounds add up until the evening ends', () => {
  const result = odds({ party: [maren], encounters: [imp], evening: Array(4).fill('imp') }, 5);
  expect(result.encounters.map(({ hpCost }) => hpCost?.value)).toEqual([4, 4, 2, undefined]);
  expect(result.encounters.map(({ falls }) => falls?.value)).toEqual([0, 0, 1, undefined]);
  expect(result).toMatchObject({ win: { value: 0 }, falls: { value: 1 }, weakest: 2 });
});

test('a rest on the way saves it', () => {
  const evening = ['Imp', { encounter: 'Imp', rest: 'partial' }, 'Imp'];
  expect(odds({ party: [maren], encounters: [imp], evening }, 5)).toMatchObject({
    win: { value: 1 },
    weakest: null,
  });
});

test('a use that is spent comes back only with a full rest', () => {
  const { encounters } = odds(
    {
      abilities: { Ward: { when: 'struck', uses: 1, then: { damage: -3 } } },
      party: [{ ...maren, abilities: ['Ward'] }],
      encounters: [imp],
      evening: ['Imp', { encounter: 'Imp', rest: 'full' }, 'Imp'],
    },
    2,
  );
  expect(encounters.map(({ hpCost }) => hpCost.value)).toEqual([1, 4, 1]);
});

test('one encounter is won as often as the simulator says', () => {
  const party = ['Maren', 'Osk'].map((name) => ({ name, side: 'party', weapons: ['Spear'] }));
  const foes = [{ name: 'Rat', side: 'foes', count: 3, hp: 6, damage: '1d6' }];
  const { wins } = simulate(
    blood,
    { ruleset: 'blood', fighters: [...party, ...foes] },
    { fights: 60, seed: 3 },
  );
  const { win } = odds({ party, encounters: [{ name: 'Rats', foes }] }, 60);
  expect(win.value).toBe(wins.party / 60);
  expect(win.interval[0]).toBeLessThan(win.value);
});

test('an error names its place in the plan', () => {
  const encounters = [imp, { name: 'Den', foes: [{ name: 'Rat', weapons: ['Speer'] }] }];
  expect(() => odds({ party: [maren], encounters }, 1)).toThrow('encounters[1].foes[0].weapons[0]');
});

test("an encounter's ally fights for the party in that encounter alone", () => {
  const guide = { name: 'Guide', side: 'party', hp: 3, initiative: 20, damage: 5 };
  const cell = { name: 'Cell', foes: [...imp.foes, guide] };
  const { encounters } = odds({ party: [maren], encounters: [cell, imp] }, 5);
  expect(encounters.map(({ hpCost }) => hpCost.value)).toEqual([0, 4]);
});

const costsOf = (plan) => odds(plan, 3).encounters.map(({ hpCost }) => hpCost.value);

test('surprise counts, in the encounter that has it and in no other', () => {
  const encounters = [
    imp,
    { ...imp, name: 'Asleep', surprised: 'foes' },
    { ...imp, name: 'Lurking', surprised: 'party' },
  ];
  const evening = ['Asleep', 'Lurking', 'Imp', 'Asleep'];
  expect(costsOf({ party: [{ ...maren, hp: 30 }], encounters, evening })).toEqual([0, 8, 4, 0]);
});

test('so does the frontage: in a doorway, three imps strike one at a time', () => {
  const foes = [{ ...imp.foes[0], count: 3, bot: 'high-die' }];
  const encounters = [
    { name: 'Hall', foes },
    { name: 'Door', foes, frontage: 1 },
  ];
  const evening = ['Door', 'Hall', 'Door'];
  expect(costsOf({ party: [{ ...maren, hp: 60 }], encounters, evening })).toEqual([12, 24, 12]);
});

test('a pool comes back at its rest, and an item never does', () => {
  const plan = {
    pools: { Grit: { max: 'Warden', refill: 'partial' } },
    classes: { Warden: [{ hp: 20, abilities: ['Brace'] }] },
    abilities: {
      Brace: { when: 'struck', spend: { Grit: 1 }, then: { damage: -1 } },
      Charm: { when: 'struck', uses: 1, then: { damage: -2 } },
    },
    party: [{ ...maren, class: { Warden: 1 }, items: { Charm: 2 } }],
    encounters: [imp],
    evening: ['Imp', 'Imp', { encounter: 'Imp', rest: 'full' }, 'Imp'],
  };
  expect(costsOf(plan)).toEqual([1, 2, 4, 3]);
});
