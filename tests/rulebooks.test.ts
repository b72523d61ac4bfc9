// @module-tag slow
import { describe, expect, test } from 'vitest';
import { loadRulebook, loadScenario } from '../src/cli/files.ts';
import { scenarioOf } from '../src/content/rulebook.ts';
import { parseNewScenario } from '../src/content/scenario.ts';
import { simulate } from '../src/lab/simulate.ts';
import { rulesets } from '../src/rulesets/index.ts';

describe.each(['tallow-and-iron', 'the-high-pass'])('%s', async (name) => {
  const flags = { rulebook: `rulebooks/${name}.yaml` };
  const rulebook = await loadRulebook(flags);

  test('has four classes of four levels', () => {
    expect(Object.values(rulebook.classes).map((levels) => levels.length)).toEqual([4, 4, 4, 4]);
  });

  test('its ready fight is in a doorway, and the party wins it more often than not', async () => {
    const { ruleset, scenario } = await loadScenario(`rulebooks/${name}-fight.yaml`, flags);
    const { score, draws } = simulate(ruleset, scenario, { fights: 400 });
    expect([scenario.frontage, draws]).toEqual([2, 0]);
    expect(score).toBeGreaterThan(0.55);
    expect(score).toBeLessThan(0.92);
  });

  test('every class at its last level meets every monster, and the fights end', () => {
    const fighters = [
      ...Object.keys(rulebook.classes).map((name) => ({
        name,
        side: 'party',
        class: { [name]: 4 },
      })),
      ...rulebook.monsters.map(({ name }) => ({ monster: name, side: 'foes' })),
    ];
    const { ruleset, scenario } = parseNewScenario(scenarioOf(rulebook, { fighters }), rulesets);
    expect(simulate(ruleset, scenario, { fights: 100, bot: 'random' }).calledOff).toBe(0);
  });
});
