import { describe, expect, test } from 'vitest';
import { parseScenario } from '../content/scenario.ts';
import { simulate } from '../lab/simulate.ts';
import { rulesets } from './index.ts';
import { loadStarterMonsters } from './starter-monsters.ts';

describe.each(rulesets.map(({ id }) => id))('the starter monsters of %s', async (id) => {
  const { monsters, ...definitions } = await loadStarterMonsters(id);
  const setup = (fighters) => parseScenario({ ...definitions, fighters }, rulesets);

  test('can all join one fight', () => {
    expect(setup(monsters).scenario.fighters).toHaveLength(20);
  });

  // Neighbours are too close to tell apart in so few fights.
  test('each beat the monster two places before them', { tags: ['slow'] }, () => {
    const losers = monsters.slice(2).filter((monster, index) => {
      const { ruleset, scenario } = setup([monster, monsters[index]]);
      // Solving each of these duels first would take minutes.
      const bots = Object.fromEntries(
        scenario.fighters.map(({ name }) => [name, ruleset.tactics.smart.unaided]),
      );
      return simulate(ruleset, scenario, { fights: 100, bots }).score <= 0.5;
    });
    expect(losers).toEqual([]);
  });
});

test('a ruleset from a module has none', async () => {
  expect((await loadStarterMonsters('d20')).monsters).toEqual([]);
});
