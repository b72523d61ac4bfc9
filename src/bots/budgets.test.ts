import { expect, test } from 'vitest';
import { auras, everyone, missiles } from '../../tests/support/heavy-fights.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { BUDGETS, workDone } from '../core/work.ts';
import { Match } from '../match/match.ts';
import { makeRecord, parseRecord } from '../match/record.ts';
import { blood } from '../rulesets/blood/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { botNamed } from './named.ts';
import { nextBotStep, playBots } from './play.ts';

const start = (scenario, options = {}) =>
  new Match({ blood, stamina }[scenario.ruleset], scenario, {
    random: seededRandom(1),
    ...options,
  });
const story = (match) => match.log(GM).flatMap(({ lines }) => lines.map(({ text }) => text));

/** Plays the bots for some steps, and gives the work of each pick. */
function workOfPicks(match, steps) {
  const works = [];
  for (let step = nextBotStep(match); step && match.revision < steps; step = nextBotStep(match)) {
    if (step.kind === 'chore') {
      step.take();
      continue;
    }
    const before = workDone();
    const option = botNamed(match.ruleset, step.bot).choose(step.view, step.ask, match.random);
    works.push(workDone() - before);
    match.answer(step.request, { option }, { bot: true });
  }
  return works;
}

/** About a quarter of a second's work. The first pick of a fight also learns the lineup. */
const MOST_WORK = 2_000_000;

test('a wizard weighs five missiles among 30 goblins with little work, and casts them', () => {
  // With a dagger it would rather guard itself against so many.
  const [wizard, goblins] = missiles.fighters;
  const match = start({
    ...missiles,
    fighters: [{ ...wizard, weapons: undefined, damage: '1d4' }, goblins],
  });
  expect(Math.max(...workOfPicks(match, Infinity))).toBeLessThan(MOST_WORK);
  expect(match.result.winner).not.toBeNull();
  expect(story(match).join('\n')).toContain('Missiles');
});

test.each(['blood', 'stamina'])(
  'a %s bot does little work, however much its options could set off',
  { tags: ['slow'] },
  (ruleset) => {
    const then = Array(10).fill({ heal: 1, to: 'friends', upTo: 20 });
    const rules = Array(10).fill({
      when: 'action',
      then,
      ...(ruleset === 'stamina' && { cost: 1 }),
    });
    const names = Array.from({ length: 8 }, (_, index) => `Blessing ${index}`);
    const abilities = Object.fromEntries(names.map((name) => [name, rules]));
    const monks = { ...everyone('Monk', 'a', 20, 'smart'), initiative: 9, abilities: names };
    const rat = { ...everyone('Rat', 'b', 1, 'smart'), initiative: 0 };
    const weapons = [ruleset === 'stamina' ? 'Knife' : 'Spear'];
    const fighters = [monks, rat].map((fighter) => ({ ...fighter, weapons }));
    const match = start({ ruleset, abilities, fighters });
    expect(Math.max(...workOfPicks(match, 9))).toBeLessThan(MOST_WORK);
  },
);

test('what a bot remembers from other fights changes none of its picks', () => {
  const fencer = (name) => ({
    name,
    count: 2,
    weapons: ['Knife'],
    abilities: ['Sting'],
    bot: 'smart',
  });
  const abilities = { Sting: { when: 'hit', then: { harm: '1d3+1', to: 'foe' } } };
  const brawl = { ruleset: 'stamina', abilities, fighters: [fencer('Ada'), fencer('Bo')] };
  const [fresh, again] = [start(brawl), start(brawl)];
  playBots(fresh);
  playBots(start(brawl, { random: seededRandom(2) }));
  playBots(again);
  expect(again.steps).toEqual(fresh.steps);
});

test('a live table refuses a fight, or an edit, that sets off too much at once', () => {
  const limit = 'limit of 50,000 rules, effects and options';
  expect(() => start(auras('start'), { budgeted: 'all' })).toThrow(limit);
  const match = start(auras('start', 1), { budgeted: 'all' });
  const edit = { kind: 'add', fighters: [everyone('Rat', 'a', 100)] };
  expect(() => match.edit(edit)).toThrow(limit);
  expect(match.revision).toBe(0);
});

test('a step that is too much for a live table calls the fight off, and its record says so', () => {
  const match = start(auras('round-end', 40, 'high-die'), { budgeted: 'all' });
  playBots(match);
  expect(match.result.winner).toBeNull();
  expect(story(match).at(-2)).toContain('too many rules, effects or options');
  expect(story(parseRecord(makeRecord(match), [blood], seededRandom(2)))).toEqual(story(match));
});

test('a stored fight replays whole at a live table, however much work its steps were', () => {
  const stored = start(auras('start', 30));
  const opened = start(stored.scenario, { steps: stored.steps, budgeted: 'new' });
  expect(story(opened).length).toBeGreaterThan(BUDGETS.step);
  expect([opened.result, story(opened)]).toEqual([null, story(stored)]);
});

test('a screen is given the two ends of a very long step, as far as its viewer may see them', () => {
  const scenario = auras('start', 5);
  const spies = { ...everyone('Spy', 'a', 3), hidden: true };
  const linesOf = (fighters) => {
    const viewer = { role: 'player', fighters: [] };
    return [...start({ ...scenario, fighters }).entries(viewer, { abridged: true })][0].lines;
  };
  const lines = linesOf(scenario.fighters);
  const whole = start(scenario).log(GM)[0].lines;
  expect(lines).toEqual([
    ...whole.slice(0, 450),
    expect.objectContaining({ text: 'More happens here than the log can show.' }),
    ...whole.slice(-50),
  ]);
  expect(linesOf([spies, ...scenario.fighters])).toEqual(lines);
});
