import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importText } from '../src/content/tables/import.ts';
import { assess } from '../src/lab/workbench/assess/assess.ts';
import { spreadsOf } from '../src/lab/workbench/weapons/spreads.ts';
import { starterWeapons } from '../src/rulesets/blood/weapons.ts';

const file = new URL('../armories/blood-rebalanced.yaml', import.meta.url);
const terms = { ruleset: 'blood', weapons: importText(readFileSync(file, 'utf8')).weapons };
const MELEE = ['Shortsword', 'Axe', 'Spear', 'Shield', 'Dagger'];

test.each([
  ['melee weapon', MELEE],
  ['weapon', Object.keys(starterWeapons)],
])('each %s scores from 0.45 to 0.55 against the others', (_, names) => {
  const yardstick = { kind: 'duels', opponents: names };
  const { reports } = assess({ terms, weapons: names, yardstick });
  expect(reports).toHaveLength(names.length);
  for (const { name, score } of reports) expect(Math.abs(score - 0.5), name).toBeLessThan(0.05);
});

test('every row still rises where it rose, and nowhere falls', () => {
  for (const [name, table] of Object.entries(starterWeapons)) {
    const { reach, ...rows } = table;
    expect(terms.weapons[name].reach, name).toBe(reach);
    for (const [row, old] of Object.entries(rows)) {
      const values = terms.weapons[name][row];
      for (let face = 1; face < 6; face++) {
        const least = Math.sign(old[face] - old[face - 1]);
        expect(values[face] - values[face - 1], `${name} ${row}`).toBeGreaterThanOrEqual(least);
      }
    }
  }
});

test.each([
  ['the swingiest Attack', 'Axe', ([attack]) => attack.deviation],
  ['the steadiest Attack', 'Shortsword', ([attack]) => -attack.deviation / attack.mean],
  ['the weakest Attack', 'Shield', ([attack]) => -attack.mean],
  ['the best Defense', 'Shield', ([, defense]) => defense.mean],
  ['the worst Defense', 'Axe', ([, defense]) => -defense.mean],
  ['the swingiest Defense', 'Dagger', ([, defense]) => defense.deviation],
])("%s is still the %s's", (_, name, measure) => {
  for (const armory of [starterWeapons, terms.weapons]) {
    const of = (weapon) => measure(spreadsOf(armory[weapon], terms));
    expect(MELEE.toSorted((a, b) => of(b) - of(a))[0]).toBe(name);
  }
});
