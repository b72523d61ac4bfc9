import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blood } from '../../../rulesets/blood/index.ts';
import { starterWeapons } from '../../../rulesets/blood/weapons.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { solve } from '../../../solve/solve.ts';
import { GAME_TOOLS } from '../games.ts';
import { balance } from './balance.ts';
import { invent } from './invent.ts';
import { tune } from './tune.ts';
import { parseWishes } from './wishes.ts';

// @module-tag slow

const terms = { ruleset: 'blood' };
const wishesIn = (text, ruleset) =>
  parseWishes(text, GAME_TOOLS.get(ruleset).wishing, descriptionFor(ruleset));
const against = (...opponents) => ({ kind: 'duels', opponents });
const average = (row) => row.reduce((total, value) => total + value, 0) / row.length;

/** Straight from the solver, with none of the workbench between. */
function duel(table, opponent) {
  const fighters = [
    { name: 'A', weapons: ['Tried'] },
    { name: 'B', weapons: [opponent] },
  ];
  return solve(blood, blood.schema.parse({ ...terms, weapons: { Tried: table }, fighters })).score;
}

const keepsRises = (old, row) =>
  row.every(
    (value, face) => face === 0 || value - row[face - 1] >= Math.sign(old[face] - old[face - 1]),
  );

describe('tuning a weapon', () => {
  const dagger = { terms, weapon: 'Dagger', yardstick: against('Spear') };

  test('offers different answers, smallest first, each with its solved score', () => {
    const { reached, answers } = tune(dagger);
    expect(reached).toBe(true);
    expect(new Set(answers.map(({ summary }) => summary)).size).toBe(3);
    const points = answers.map((answer) => answer.points);
    expect(points).toEqual(points.toSorted((a, b) => a - b));
    for (const { table, score } of answers) {
      expect(duel(table, 'Spear')).toBeCloseTo(score, 8);
      expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(0.02);
      expect(keepsRises(starterWeapons.Dagger.attack, table.attack)).toBe(true);
      expect(keepsRises(starterWeapons.Dagger.defense, table.defense)).toBe(true);
    }
  });

  test('no smaller change, up or down, would do', () => {
    const [{ points }] = tune(dagger).answers;
    const { attack, defense } = starterWeapons.Dagger;
    const tables = new Map([['', [...attack, ...defense]]]);
    for (let point = 1; point < points; point++) {
      for (const cells of [...tables.values()]) {
        for (const next of cells.flatMap((value, cell) =>
          [1, -1].map((by) => cells.with(cell, value + by)),
        )) {
          tables.set(next.join(), next);
        }
      }
    }
    const misses = [...tables.values()]
      .filter((cells) => Math.min(...cells) >= 0)
      .map((cells) => ({ attack: cells.slice(0, 6), defense: cells.slice(6) }))
      .filter((table) => keepsRises(attack, table.attack) && keepsRises(defense, table.defense))
      .map((table) => Math.abs(duel(table, 'Spear') - 0.5));
    expect(misses.length).toBeGreaterThan(20);
    expect(Math.min(...misses)).toBeGreaterThan(0.02);
  });

  test('whatever the table, locks hold, numbers stay whole, and no row turns round', () => {
    const row = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 6, maxLength: 6 });
    const cell = fc.tuple(fc.constantFrom('attack', 'defense'), fc.integer({ min: 1, max: 6 }));
    fc.assert(
      fc.property(row, row, fc.array(cell, { maxLength: 4 }), (attack, defense, locked) => {
        const old = { attack, defense };
        const { answers, reached } = tune({
          terms: { ...terms, hp: 5, weapons: { Tried: old } },
          weapon: 'Tried',
          yardstick: against('Shortsword'),
          locks: locked.map((lock) => lock.join('.')),
        });
        for (const { table, score } of answers) {
          expect(Math.abs(score - 0.5) <= 0.02).toBe(reached);
          for (const [name, face] of locked)
            expect(table[name][face - 1]).toBe(old[name][face - 1]);
          for (const [name, values] of Object.entries(table)) {
            values.forEach((value, face) => {
              expect(Number.isInteger(value) && value >= 0).toBe(true);
              if (face === 0) return;
              const rise = old[name][face] - old[name][face - 1];
              expect(rise * (value - values[face - 1])).toBeGreaterThanOrEqual(-0);
            });
          }
        }
      }),
      { numRuns: 12 },
    );
  });

  test('a fair weapon is left alone', () => {
    const { answers, message } = tune({ ...dagger, yardstick: against('Dagger') });
    expect(answers).toMatchObject([{ points: 0, summary: 'No change.' }]);
    expect(message).toContain('already scores 50.0%');
  });

  test('says so when the locks put the target out of reach', () => {
    const job = { terms, weapon: 'Shortbow', yardstick: against('Axe'), locks: ['ATTACK'] };
    const { reached, answers, message } = tune(job);
    expect(reached).toBe(false);
    expect(answers[0].table).toEqual({ attack: [2, 2, 3, 3, 4, 4], aim: [0, 0, 0, 0, 0, 0] });
    expect(message).toMatch(/cannot come between 48.0% and 52.0%. At its strongest.*Unlock/);
  });

  test('says so when whole numbers step over the target', () => {
    const locks = ['defense', ...[1, 2, 3, 4, 5].map((face) => `attack.${face}`)];
    const { reached, message } = tune({ ...dagger, locks, target: 0.15, tolerance: 0.0001 });
    expect(reached).toBe(false);
    expect(message).toContain('whole numbers move the score in larger steps');
  });

  test('says so when a row has to level off', () => {
    const weapons = { Maul: { attack: [4, 5, 6, 7, 8, 9], defense: [1, 2, 3, 4, 5, 6] } };
    const job = { terms: { ...terms, weapons }, weapon: 'Maul', answers: 1 };
    const { reached, message } = tune({ ...job, yardstick: against('Shortsword') });
    expect(reached).toBe(true);
    expect(message).toContain('a row may level off');
  });

  test('levels a row off when the tables that keep every rise all step over the target', () => {
    const weapons = { Flail: { attack: [1, 2, 4, 5, 7, 9], defense: [0, 0, 1, 1, 2, 2] } };
    const job = { terms: { ...terms, weapons }, weapon: 'Flail', answers: 1 };
    expect(tune({ ...job, locks: ['defense.6'] }).reached).toBe(true);
  });

  test('never offers a wall that draws every fight', () => {
    const weapons = { Wall: { attack: [0, 0, 0, 0, 0, 0], defense: [0, 0, 0, 0, 0, 0] } };
    const job = { terms: { ...terms, weapons }, weapon: 'Wall', locks: ['attack'] };
    expect(tune({ ...job, yardstick: against('Shortsword') }).reached).toBe(false);
  });

  test.each([
    ['cost', ['damage', 'accuracy']],
    ['damage', ['cost', 'accuracy']],
  ])('tunes a Stamina %s', (row, locks) => {
    const weapons = {
      Club: { cost: 1, damage: [1, 2, 3, 4] },
      Rod: { cost: 2, damage: [1, 2, 3, 4] },
    };
    const { start, answers } = tune({
      terms: { ruleset: 'stamina', hp: 4, weapons },
      weapon: 'Club',
      yardstick: against('Rod'),
      locks,
      tolerance: 0.03,
      answers: 1,
    });
    expect(start.score).toBeGreaterThan(0.53);
    expect(Math.abs(answers[0].score - 0.5)).toBeLessThanOrEqual(0.03);
    expect(answers[0].changes.every(({ cell }) => cell.startsWith(row))).toBe(true);
  });

  test.each([
    [{ locks: ['attack.7'] }, 'Unknown cell "attack.7"'],
    [{ target: 50 }, 'The target must be above 0 and below 1'],
    [{ tolerance: Number.NaN }, 'The tolerance must be'],
    [{ answers: 0 }, 'from 1 to 10'],
  ])('refuses %j', (job, message) => {
    expect(() => tune({ ...dagger, ...job })).toThrow(message);
  });
});

describe('balancing an armory', () => {
  const weapons = ['Shortsword', 'Axe', 'Dagger'];

  test('brings every weapon near to even, around its locks', () => {
    const result = balance({ terms, weapons, locks: ['axe.attack.6', 'defense'] });
    expect(result.reached).toBe(true);
    for (const { name, table, score } of result.reports) {
      expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(0.05);
      expect(table.defense).toEqual(starterWeapons[name].defense);
    }
    expect(result.weapons.Axe.attack[5]).toBe(7);
  });

  test('a weapon that is wholly locked is only an opponent', () => {
    const { reports } = balance({ terms, weapons: ['Axe', 'Dagger'], locks: ['Axe'] });
    expect(reports.map(({ name }) => name)).toEqual(['Dagger']);
    expect(duel(reports[0].table, 'Axe')).toBeCloseTo(reports[0].score, 8);
  });

  test('does not call every weapon fair while a locked one is not', () => {
    const { message, stillUnfair } = balance({ terms, weapons, locks: ['Axe', 'Shortsword'] });
    expect(stillUnfair.map(({ name }) => name)).toEqual(['Shortsword', 'Axe']);
    expect(message).toMatch(/free to change .* among these 3\. Left unchanged.*Shortsword \(\d/);
  });

  test('names the weapons that it could not balance', () => {
    const locks = ['Axe', 'Shortbow.attack'];
    const { reached, message } = balance({ terms, weapons: ['Axe', 'Shortbow'], locks });
    expect(reached).toBe(false);
    expect(message).toMatch(/^Shortbow could not be brought between 45.0% and 55.0%/);
  });
});

describe('inventing a weapon', () => {
  const job = { terms, weapon: 'Flail', yardstick: against('Shortsword') };

  test('swingy attack, low defense', () => {
    const { reached, answers } = invent({ ...job, description: 'Swingy attack, low defense' });
    expect(reached).toBe(true);
    for (const { table } of answers) {
      expect(Math.abs(duel(table, 'Shortsword') - 0.5)).toBeLessThanOrEqual(0.02);
      expect(table.attack[5]).toBeGreaterThanOrEqual(3 * table.attack[0]);
      expect(average(table.defense)).toBeLessThanOrEqual(1);
    }
  });

  test('does not pass off a weapon that is good at everything as fair', () => {
    const { reached, answers } = invent({ ...job, description: 'high attack and high defense' });
    expect(reached).toBe(false);
    expect(answers[0].score).toBeGreaterThan(0.6);
  });

  test.each([
    [
      'blood',
      'low defense but swingy attack',
      { defense: { level: 'low' }, attack: { swing: 'swingy' } },
    ],
    ['blood', 'Swingy Speed', { aim: { swing: 'swingy' } }],
    ['blood', 'High Speed, Average Attack', { aim: { level: 'high' }, attack: {} }],
    ['blood', 'defense is high', { defense: { level: 'high' } }],
    ['blood', 'a slow, heavy bow', { aim: { level: 'low' }, attack: { level: 'high' } }],
    ['stamina', 'cheap and steady', { cost: { level: 'low' }, damage: { swing: 'steady' } }],
  ])('reads the %s description "%s"', (ruleset, text, wishes) => {
    expect(Object.fromEntries(wishesIn(text, ruleset))).toEqual(wishes);
  });

  test('knows every phrase that it offers', () => {
    for (const [ruleset, { wishing }] of GAME_TOOLS) {
      for (const phrase of wishing.phrases) expect(wishesIn(phrase, ruleset).size).toBe(1);
    }
  });

  test.each([
    ['swingey attack', 'Did you mean "swingy"?'],
    ['high attack, low attack', 'two opposite things'],
    ['ranged, high defense', 'not both'],
    ['no attack', 'Only defense can be left out'],
    [' ', 'The description is empty'],
  ])('refuses "%s"', (description, message) => {
    expect(() => invent({ ...job, description })).toThrow(message);
  });
});
