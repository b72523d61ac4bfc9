import { expect, test } from 'vitest';
import { parsePlan } from '../campaign/campaign.ts';
import { blood } from '../rulesets/blood/index.ts';
import { Prospects } from './prospects.ts';

// The imp strikes once, first, and then always falls. Its blow fells Wren, and only scratches Osk.
const imp = { name: 'Imp', hp: 1, initiative: 9, damage: 4 };
const wren = { name: 'Wren', hp: 4, initiative: 2, damage: 5 };
const osk = { name: 'Osk', hp: 30, initiative: 1, damage: 5 };

function odds({ party = [wren, osk], foes = [imp], ruleset = blood }, evenings = 1) {
  const encounters = [
    { name: 'Met', foes },
    { name: 'Not met', foes: [imp] },
  ];
  const plan = parsePlan({ ruleset: 'blood', party, encounters, evening: ['met'] });
  const prospects = new Prospects(ruleset, plan, 3);
  while (prospects.played < evenings) prospects.play();
  return prospects.odds();
}

test.each([undefined, 'Smart', 'best'])(
  'a foe whose bot is %s goes for the weakest, and if careless for either',
  (bot) => {
    const { falls, careless } = odds({ foes: [{ ...imp, bot }] }, 200);
    expect(falls.value).toBe(1);
    expect(careless.evenings).toBe(200);
    expect(careless.falls.interval[0]).toBeLessThan(0.5);
    expect(careless.falls.interval[1]).toBeGreaterThan(0.5);
  },
);

test('the party is as sharp against careless foes', () => {
  // The party strikes first, and is unhurt only if its first blow fells the imp.
  const party = [{ ...wren, initiative: 9 }, osk];
  const foes = [
    { ...imp, initiative: 5 },
    { name: 'Toad', hp: 5, initiative: 0, damage: 1 },
  ];
  expect(odds({ party, foes }, 50).careless.encounters[0].hpCost.value).toBe(0);
});

test.each([
  ['one character is the only target', { party: [osk, { ...wren, status: 'away' }] }],
  ['every foe has its own way of playing', { foes: [{ ...imp, bot: 'high-die' }] }],
  ['the ruleset has no such bot', { ruleset: { ...blood, tactics: {} } }],
])('there are no careless odds if %s', (_, given) => {
  expect(odds(given)).toMatchObject({ evenings: 1, win: { value: 1 }, careless: null });
});
