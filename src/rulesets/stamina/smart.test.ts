import fc from 'fast-check';
import { expect, test } from 'vitest';
import { staminaScenarios } from '../../../tests/support/scenarios.ts';
import { staminaFight } from '../../../tests/support/script.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { simulate } from '../../lab/simulate.ts';
import { stamina } from './index.ts';

// @module-tag slow

const parse = (data) => stamina.schema.parse({ ruleset: 'stamina', ...data });

/** What a bot picks for a fighter, on each of many throws of its own dice. */
function picksOf(fight, fighter, { bot = 'smart', hpHiddenSides = [] } = {}) {
  const view = fight.view({ role: 'player', fighters: [fighter], hpHiddenSides });
  const { kind } = fight.match.requests().find((request) => request.fighter === fighter);
  const options = fight.options(fighter);
  const random = seededRandom(1);
  const choose = () => stamina.tactics[bot].choose(view, { fighter, kind, options }, random);
  return [...new Set(range(1, 100).map(choose))].map((option) => options[option]);
}

/** A fight in which Maren has just won the bid. */
function marenHolds(maren, others, rest = {}) {
  const foes = Object.entries(others).map(([name, sheet], place) => [
    name,
    { side: 'foes', initiative: place, ...sheet },
  ]);
  const fighters = {
    Maren: { side: 'party', initiative: 9, ...maren },
    ...Object.fromEntries(foes),
  };
  const bids = Object.fromEntries(Object.keys(fighters).map((name) => [name, 0]));
  return staminaFight(fighters, rest).bid(bids);
}

const mirror = (weapon) =>
  parse({ fighters: ['smart', 'best'].map((bot) => ({ name: bot, bot, weapons: [weapon] })) });

test('holds its own against best in a mirror', () => {
  const { interval } = simulate(stamina, mirror('Greataxe'), { fights: 5000, seed: 1 });
  expect(interval[0]).toBeGreaterThan(0.45);
});

test('a party of smart bots routs an equal party of random ones', () => {
  const party = (bot) => ({ name: bot, side: bot, bot, count: 4, weapons: ['Knife', 'Greataxe'] });
  const scenario = parse({
    options: { cedeTo: 'chosen' },
    fighters: ['smart', 'random'].map(party),
  });
  expect(simulate(stamina, scenario, { fights: 500, seed: 1 }).score).toBeGreaterThan(0.9);
});

test('picks the attack that its target does not resist', () => {
  const weapons = ['Arming Sword', 'Fireball'];
  const against = (resist) => picksOf(marenHolds({ weapons }, { Ogre: { resist } }), 'Maren');
  expect(against({ slashing: 9 })).toMatchObject([{ weapon: 'Fireball' }]);
  expect(against({ fire: 9 })).toMatchObject([{ weapon: 'Arming Sword' }]);
});

test('spends what it takes where nothing less can hit', () => {
  const golem = { name: 'Golem', hp: 1, defenseBonus: 14, stamina: 0, initiative: 0 };
  const fighters = [{ name: 'Maren' }, golem].map((sheet) => ({ ...sheet, weapons: ['Knife'] }));
  expect(simulate(stamina, parse({ fighters }), { fights: 50 }).score).toBe(1);
});

test('does not always add the same extra against an active defense', () => {
  const fight = marenHolds({}, { Osk: { hp: 2, stamina: 6 } });
  fight.pick('Maren', { kind: 'attack' }).pick('Osk', { active: true });
  expect(picksOf(fight, 'Maren').length).toBeGreaterThan(1);
});

test.each([
  ['smart', 'Runt'],
  ['smart-focus', 'Runt'],
  ['smart-spread', 'Brute'],
])('%s attacks the %s', (bot, target) => {
  const fight = marenHolds({}, { Brute: { hp: 30 }, Guard: {}, Runt: { hp: 2 } });
  expect(picksOf(fight, 'Maren', { bot })).toMatchObject([{ target }]);
});

test('smart-retaliate strikes back at whoever attacked it', () => {
  const fight = marenHolds({ hp: 30 }, { Runt: { side: 'party', hp: 2 }, Osk: {} });
  fight.exchange('Maren', 'Osk', { dice: [1, 12] });
  expect(picksOf(fight, 'Osk')).toMatchObject([{ target: 'Runt' }]);
  expect(picksOf(fight, 'Osk', { bot: 'smart-retaliate' })).toMatchObject([{ target: 'Maren' }]);
});

test('with HP hidden, picks the same whichever foe is nearly down', () => {
  const picks = (first, second, hpHiddenSides) =>
    picksOf(marenHolds({}, { First: { hp: first }, Second: { hp: second } }), 'Maren', {
      hpHiddenSides,
    });
  expect(picks(1, 40, ['foes'])).toEqual(picks(40, 1, ['foes']));
  expect(picks(1, 40, [])).not.toEqual(picks(40, 1, []));
});

test('when spent, names its freshest friend, or else its weariest foe', () => {
  const rest = { options: { cedeTo: 'chosen' } };
  const foes = { Fresh: {}, Weary: { stamina: 3 } };
  const friends = { Osk: { side: 'party', stamina: 4 }, Wren: { side: 'party', stamina: 8 } };
  const named = (others) => picksOf(marenHolds({ stamina: 0 }, others, rest), 'Maren');
  expect(named({ ...foes, ...friends })).toEqual([{ kind: 'cede', to: 'Wren' }]);
  expect(named(foes)).toEqual([{ kind: 'cede', to: 'Weary' }]);
});

test('never stalls a fight in which everyone can strike and hurt', () => {
  fc.assert(
    fc.property(staminaScenarios, ({ options, fighters }) => {
      const scenario = parse({
        options: { ...options, die: 12, breath: options.breath || 1 },
        fighters: fighters.map((sheet) => ({
          ...sheet,
          stamina: 3 + sheet.stamina,
          weapons: ['Arming Sword'],
        })),
      });
      expect(simulate(stamina, scenario, { fights: 5, seed: 1 }).draws).toBe(0);
    }),
    { numRuns: 12, endOnFailure: true },
  );
});
