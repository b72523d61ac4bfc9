import { describe, expect, test } from 'vitest';
import { rulesets } from '../rulesets/index.ts';
import { renameIn } from './references.ts';
import { onOwnBands, onSharedBands, scenarioOf } from './rulebook.ts';
import { parseRulebook } from './rulebook-file.ts';
import { parseScenario } from './scenario.ts';

const flail = (top) => ({ attack: [0, 1, 3, 4, 6, top], defense: [0, 0, 0, 1, 1, 1] });
const armed = (...weapons) => weapons.map((weapon, i) => ({ name: `F${i}`, weapons: [weapon] }));
const play = (rulebook, fight) =>
  parseScenario(scenarioOf(onSharedBands(parseRulebook(rulebook, rulesets)), fight), rulesets)
    .scenario;

describe('a fight under a rulebook', () => {
  const rulebook = {
    ruleset: 'blood',
    options: { dualWield: 'drop-middle', shotSpoiledBy: 'hurt' },
    houseRules: 'Brutal',
    baseline: { hp: 6, weapons: 'Spear', abilities: 'Rage' },
    weapons: { Flail: flail(8), Fang: { ...flail(5), abilities: ['Venom'] } },
    abilities: { Poisoned: { when: 'turn', then: { harm: 3 } }, Unused: [] },
  };

  test('has its own keys win, name by name', () => {
    const own = { options: { shotSpoiledBy: [] }, houseRules: [], weapons: { FLAIL: flail(2) } };
    const { options, houseRules, weapons } = play(rulebook, {
      ...own,
      fighters: armed('Flail', 'Fang'),
    });
    expect(options).toMatchObject({ dualWield: 'drop-middle', shotSpoiledBy: [] });
    expect(houseRules).toBeUndefined();
    expect(weapons).toMatchObject({ FLAIL: flail(2), Fang: flail(5) });
  });

  test('starts each fighter from the baseline, whose abilities add up', () => {
    const fighters = [
      { name: 'Plain' },
      { name: 'Hero', hp: 12, weapons: 'Axe', abilities: 'Piercing' },
      { name: 'Wolf', damage: '1d6' },
    ];
    expect(play(rulebook, { fighters }).fighters).toMatchObject([
      { hp: 6, weapons: ['Spear'], abilities: ['Rage'] },
      { hp: 12, weapons: ['Axe'], abilities: ['Rage', 'Piercing'] },
      { hp: 6, weapons: [], abilities: ['Rage'] },
    ]);
  });

  test('defines only what it names, by way of the library too', () => {
    expect(play(rulebook, { fighters: armed('Axe', 'Flail') })).toEqual(
      play(
        { ...rulebook, abilities: {}, weapons: { Flail: flail(8) } },
        { fighters: armed('Axe', 'Flail') },
      ),
    );
    const { abilities } = play(rulebook, { fighters: armed('Axe', 'Fang') });
    expect(abilities.Poisoned).toEqual([{ when: 'turn', then: [{ harm: 3 }] }]);
    expect(abilities.Unused).toBeUndefined();
  });

  test('suggests the rulebook’s name for a misspelt one', () => {
    expect(() => play(rulebook, { fighters: armed('Axe', 'Flial') })).toThrow('mean "Flail"?');
  });
});

describe('damage bands', () => {
  const club = { cost: 2, accuracy: 0, damage: [1, 2, 3, 4] };
  const rulebook = { ruleset: 'stamina', weapons: { Club: { ...club, bands: [1, 3, 6, 9] } } };

  test('are split so that every weapon keeps its meaning', () => {
    const { options, weapons } = play(rulebook, {
      options: { bands: [1, 5] },
      weapons: { Rock: { cost: 1, damage: [1, 7] } },
      fighters: armed('Club', 'Rock'),
    });
    expect(options.bands).toEqual([1, 3, 5, 6, 9]);
    expect(weapons.Club.damage).toEqual([1, 2, 2, 3, 4]);
    expect(weapons.Rock.damage).toEqual([1, 1, 7, 7, 7]);
  });

  test('stay a weapon’s own in an export', () => {
    expect(onOwnBands(rulebook)).toMatchObject({
      options: { bands: [1, 3, 6, 9] },
      weapons: { Club: club },
    });
  });
});

test.each([
  [{ fighters: [] }, /^fighters .*no "fighters"/],
  [{ baseline: { hpp: 3 } }, /^baseline\.hpp .*mean "hp"/],
  [{ baseline: { side: 'x' } }, /^baseline\.side .*cannot set/],
  [{ houseRules: ['Brutl'] }, /^houseRules.*mean "Brutal"/],
  [{ options: { dualWeild: 'each' } }, /^options\.dualWeild /],
  [{ basline: {} }, /^basline .*mean "baseline"/],
  [{ monsters: [{ name: 'Rat', hp: 2, weapons: ['Nip'] }] }, /^monsters\[0\]\.weapons.*"Nip"/],
  [
    { ruleset: 'stamina', weapons: { Club: { cost: 2, damage: [1, 3] } } },
    /^weapons\.Club .*bands/,
  ],
])('a rulebook with %j is refused at its place', (keys, message) => {
  expect(() => parseRulebook({ ruleset: 'blood', ...keys }, rulesets)).toThrow(message);
});

test('a rename reaches every place that names the thing, and no namesake of another kind', () => {
  const named = (name) => ({
    houseRules: [name],
    abilities: { [name]: [{ if: [{ not: { foeHas: name } }], then: [{ give: name }] }] },
    fighters: [{ name: 'Hex', weapons: ['Hex'], spent: { [name]: [1] }, conditions: [name] }],
  });
  const renamed = renameIn(named('Hex'), (kind, name) => (kind === 'abilities' ? 'Jinx' : name));
  expect(renamed).toEqual(named('Jinx'));
});
