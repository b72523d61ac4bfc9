import { expect, test } from 'vitest';
import { rulesets } from '../rulesets/index.ts';
import { scenarioOf } from './rulebook.ts';
import { parseRulebook } from './rulebook-file.ts';
import { parseScenario } from './scenario.ts';

const Gnaw = { when: 'hit', then: { heal: 1 } };
const rulebook = parseRulebook(
  {
    ruleset: 'blood',
    monsters: [
      {
        name: 'Bog Rat',
        hp: 3,
        damage: '1d4',
        abilities: ['Gnaw'],
        defines: { abilities: { Gnaw } },
      },
    ],
  },
  rulesets,
);
const fight = (...foes) =>
  parseScenario(
    scenarioOf(rulebook, { fighters: [{ name: 'Ana', weapons: ['Axe'] }, ...foes] }),
    rulesets,
  ).scenario;

test('a fighter may be one of the rulebook’s monsters, with keys of its own', () => {
  const { fighters, abilities } = fight(
    { monster: 'bog rat', count: 2 },
    { monster: 'Bog Rat', name: 'Rat King', hp: 9 },
  );
  expect(fighters.slice(1).map(({ name, hp, damage }) => [name, hp, damage])).toEqual([
    ['Bog Rat 1', 3, '1d4'],
    ['Bog Rat 2', 3, '1d4'],
    ['Rat King', 9, '1d4'],
  ]);
  expect(Object.keys(abilities)).toEqual(['Gnaw']);
});

test('an unknown monster is refused with the nearest', () => {
  expect(() => fight({ monster: 'Bog Cat' })).toThrow(/Unknown monster "Bog Cat".*"Bog Rat"/);
});
