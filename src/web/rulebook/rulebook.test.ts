// With no IndexedDB here, the stores hold everything in memory, as they do in a browser that is full.

import { describe, expect, onTestFinished, test } from 'vitest';
import { newerThan } from '../../content/newer-rules.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { parseScenario } from '../../content/scenario.ts';
import { parseArmory } from '../../content/tables/armory.ts';
import { rulesets } from '../../rulesets/index.ts';
import { entryNamed } from '../lab/entries.ts';
import { armoryFrom, workspaceOf } from '../lab/workspace.ts';
import { chooseBook, usualRules } from './books.ts';
import { contentsOf, originalOf } from './contents.ts';
import { fightIn, parseEncounter, savedEncounters, saveEncounter } from './encounters.ts';
import { changeSettings } from './entries.ts';
import { savedMonsters, saveMonsters } from './monsters.ts';
import { abilityShelf, weaponShelf } from './shelves.ts';
import { deleteFrom } from './soundness.ts';
import { copyBook, deleteBook, handedOver, newBook, takeIn } from './whole.ts';

const flail = (top, ...abilities) => ({
  attack: [0, 1, 3, 4, 6, top],
  defense: [0, 0, 0, 1, 1, 1],
  ...(abilities.length > 0 && { abilities }),
});
const club = (...damage) => ({ cost: 2, accuracy: 0, damage });
const hurts = (harm) => [{ when: 'turn', then: [{ harm }] }];
const fighters = (...weapons) => weapons.map((name, i) => ({ name: `F${i}`, weapons: [name] }));

function kept(book) {
  onTestFinished(() => deleteBook(book));
  return book;
}
const fresh = (ruleset = 'blood') => kept(newBook(ruleset, 'Test'));
const saveWeapon = (book, name, table, bands) =>
  weaponShelf.save(book, [[name, { table, bands }]], 'Edited');
const saveAbility = (book, name, rules) => abilityShelf.save(book, [[name, { rules }]], 'Edited');
const topsOf = (book, name) => weaponShelf.versions(book, name).map(({ table }) => table.attack[5]);
const played = (book) =>
  parseScenario(fightIn(workspaceOf(book), savedEncounters(book)[0]), rulesets).scenario;

describe('a weapon', () => {
  test('keeps each change, and an unsaved edit, as a version under its first spelling', () => {
    const book = fresh();
    for (const top of [8, 7, 7]) saveWeapon(book, 'Flail', flail(top));
    weaponShelf.setDraft(book, 'Flail', { table: flail(9) });
    saveWeapon(book, 'FLAIL', flail(6));
    expect(contentsOf(book).weapons).toEqual({ Flail: flail(6) });
    expect([topsOf(book, 'flail'), weaponShelf.draft(book, 'Flail')]).toEqual([
      [6, 9, 7, 8],
      undefined,
    ]);
  });

  test('that is not legal saves none beside it', () => {
    const book = fresh();
    const both = [
      ['Whip', { table: flail(6) }],
      ['Flail', { table: flail(-1) }],
    ];
    expect(() => weaponShelf.save(book, both, '')).toThrow('Flail');
    expect(weaponShelf.own(book)).toEqual([]);
  });

  test('is restored with its ability renamed, and still opens with it deleted', () => {
    const book = fresh();
    saveAbility(book, 'Sting', hurts(1));
    saveWeapon(book, 'Flail', flail(8, 'Sting'));
    saveWeapon(book, 'Flail', flail(7));
    abilityShelf.rename(book, 'Sting', 'Nettle');
    const old = () => weaponShelf.versions(book, 'Flail')[1];
    expect(old().table.abilities).toEqual(['Nettle']);
    deleteFrom(book, 'abilities', 'Nettle');
    weaponShelf.save(book, [['Flail', old()]], 'Restored');
    expect(parseArmory(contentsOf(book)).abilities).toEqual({ Sting: [] });
  });

  test('is still found by an address that has its old name, until another takes that', () => {
    const book = fresh();
    saveWeapon(book, 'Flail', flail(8));
    weaponShelf.rename(book, 'Flail', 'Mace');
    expect(weaponShelf.presentName(book, 'flail')).toBe('Mace');
    saveWeapon(book, 'Flail', flail(5));
    expect([weaponShelf.presentName(book, 'Flail'), topsOf(book, 'Mace')]).toEqual(['Flail', [8]]);
  });

  test('with four bands of its own has four in an export and a rulebook, edited or not', () => {
    const book = fresh('stamina');
    const bands = [1, 3, 6, 9];
    saveWeapon(book, 'Club', club(1, 2, 3, 4), bands);
    const shown = entryNamed(workspaceOf(book).entries, 'Club');
    expect(shown.table.damage).toHaveLength(7);
    saveWeapon(book, 'Club', { ...shown.table, cost: 3 }, shown.bands);
    const weapons = { Club: { ...club(1, 2, 3, 4), cost: 3 } };
    for (const each of [book, kept(takeIn(parseRulebook(handedOver(book), rulesets), ''))]) {
      const exported = parseArmory(armoryFrom(workspaceOf(each), [shown]));
      expect(exported).toEqual({ ruleset: 'stamina', options: { bands }, weapons });
    }
  });
});

describe('an encounter', () => {
  const save = (book, keys) =>
    saveEncounter(
      book,
      parseEncounter({ name: 'Bridge', scenario: { ruleset: 'blood', ...keys } }),
    );

  test('from a friend keeps its meaning where the rulebook has namesakes', () => {
    const book = fresh();
    saveWeapon(book, 'Fang', flail(8));
    const own = { weapons: { Fang: flail(5, 'Venom') }, abilities: { Poisoned: hurts(4) } };
    save(book, { ...own, fighters: fighters('Fang', 'Axe') });
    const {
      weapons,
      abilities,
      fighters: [first],
    } = played(book);
    expect(first.weapons).toEqual(['Fang (2)']);
    expect(weapons['Fang (2)']).toEqual(flail(5, 'Venom (2)'));
    expect(abilities[abilities['Venom (2)'][0].then[0].give]).toEqual(hurts(4));
  });

  test('follows the rulebook’s rules only if it was saved with them', () => {
    const book = fresh();
    const rules = { ...usualRules('blood'), houseRules: ['Brutal'] };
    save(book, { fighters: fighters('Spear', 'Axe') });
    changeSettings(book, { rules });
    expect(played(book).houseRules).toEqual(['Brutal']);
    save(book, { fighters: fighters('Spear', 'Axe') });
    expect(played(book).houseRules).toBeUndefined();
  });
});

test('a monster fights with the rulebook’s weapon as it is now, and is handed over whole', () => {
  const book = fresh();
  chooseBook(book);
  saveWeapon(book, 'Flail', flail(8));
  const monster = { name: 'Ogre', hp: 9, weapons: ['Flail'], abilities: ['Rot'] };
  saveMonsters([
    { ruleset: 'blood', monster, weapons: { Flail: flail(8) }, abilities: { Rot: hurts(1) } },
  ]);
  saveWeapon(book, 'Flail', flail(7));
  weaponShelf.rename(book, 'Flail', 'Mace');
  const now = [
    {
      ruleset: 'blood',
      monster: { ...monster, weapons: ['Mace'] },
      weapons: { Mace: flail(7) },
      abilities: { Rot: hurts(1) },
    },
  ];
  expect(savedMonsters('blood')).toEqual(now);
  expect(() => deleteFrom(book, 'weapons', 'Mace')).toThrow('Mace is named by Ogre.');
  chooseBook(kept(takeIn(parseRulebook(handedOver(book), rulesets), '')));
  expect(savedMonsters('blood')).toEqual(now);
});

test('a copy of a rulebook has every version, and changes alone', () => {
  const book = fresh();
  for (const top of [8, 7]) saveWeapon(book, 'Flail', flail(top));
  const copy = kept(copyBook(book, 'Idea'));
  saveWeapon(copy, 'Flail', flail(6));
  expect([topsOf(book, 'Flail'), topsOf(copy, 'Flail')]).toEqual([
    [7, 8],
    [6, 7, 8],
  ]);
});

describe('a campaign’s copy', () => {
  test('is told what changed, and not again once that has been seen', () => {
    const book = fresh();
    const campaign = { options: {}, weapons: { Flail: flail(8) }, party: fighters('Flail', 'Axe') };
    saveWeapon(book, 'Flail', flail(7));
    saveWeapon(book, 'Unused', flail(7));
    weaponShelf.rename(book, 'Flail', 'Mace');
    changeSettings(book, {
      rules: { ...usualRules('blood'), options: { shotSpoiledBy: ['hurt'] } },
    });
    const { changes, copy, seen } = newerThan(originalOf(book), campaign, { rules: true });
    expect(changes).toEqual([
      'Flail is now called Mace.',
      expect.stringMatching(/a wound spoils a shot/),
      'Mace: Attack 0 1 3 4 6 8 becomes 0 1 3 4 6 7.',
    ]);
    expect(copy).toMatchObject({ weapons: { Mace: flail(7) }, party: fighters('Mace', 'Axe') });
    expect(newerThan(originalOf(book), campaign, { rules: true, seen }).changes).toEqual([]);
  });

  test('takes a weapon on other bands, and no other weapon changes its meaning', () => {
    const book = fresh('stamina');
    const campaign = {
      options: {},
      weapons: { Club: club(1, 2, 3, 4) },
      party: fighters('Club', 'Knife'),
    };
    saveWeapon(book, 'Club', club(1, 9), [1, 6]);
    expect(newerThan(originalOf(book), campaign).copy).toMatchObject({
      options: { bands: [1, 4, 6, 7, 10] },
      weapons: { Club: club(1, 1, 9, 9, 9), Knife: { damage: [1, 3, 3, 6, 10] } },
    });
  });
});
