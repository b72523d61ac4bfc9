import { expect, onTestFinished, test } from 'vitest';
import { newerThan } from '../../content/newer-rules.ts';
import { scenarioOf } from '../../content/rulebook.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { parseScenario } from '../../content/scenario.ts';
import { rulesets } from '../../rulesets/index.ts';
import { workspaceOf } from '../lab/workspace.ts';
import { contentsOf, idsIn, originalOf } from './contents.ts';
import { fightIn, parseEncounter, savedEncounters, saveEncounter } from './encounters.ts';
import { makeLink, parseLink } from './link.ts';
import { abilityShelf } from './shelves.ts';
import { deleteFrom, renameWithin, saveAttribute } from './soundness.ts';
import { copyBook, deleteBook, handedOver, takeIn } from './whole.ts';

const NAMES = {
  Wits: 'attributes',
  Magic: 'attributes',
  Wizard: 'attributes',
  Missile: 'abilities',
  Staff: 'weapons',
};
const SAME = Object.fromEntries(Object.keys(NAMES).map((name) => [name, name]));

/** A game that names each of its things in every way that it can. `$` writes a name in an amount. */
function game({ Wits, Magic, Wizard, Missile, Staff } = SAME) {
  const $ = (name) => (name.includes(' ') ? `"${name}"` : name);
  return {
    ruleset: 'blood',
    name: 'Test',
    baseline: { hp: `6 + ${$(Wits)}`, items: { [Missile]: 1, Rope: 1 } },
    stats: { [Wits]: 1, Hidden: 0 },
    pools: { [Magic]: { max: `${$(Wizard)} + ${$(Wits)}` } },
    classes: {
      [Wizard]: [
        { weapons: [Staff], abilities: [Missile] },
        { hp: $(Wits), stats: { [Wits]: 1 } },
      ],
    },
    weapons: { [Staff]: { attack: [1, 1, 1, 2, 2, 3], defense: [0, 0, 0, 1, 1, 1] } },
    abilities: {
      [Missile]: {
        when: 'hit',
        if: [{ not: 'hidden' }, `${$(Magic)} > foe.${$(Magic)}`],
        spend: { [Magic]: 'any' },
        roll: `(spent)d6 + ${$(Wits)}`,
        check: `2d6 + ${$(Wizard)} >= 5`,
        then: [
          { harm: 'roll', to: 'foe', save: `1d20 + ${$(Wits)} >= 15` },
          { if: `${$(Wits)} >= 1`, gain: { [Magic]: `showing(1, ${$(Wits)})` } },
        ],
      },
    },
    monsters: [
      { name: 'Hag', hp: 5, class: { [Wizard]: 1 }, damage: [{ dice: `1d4 + ${$(Wits)}` }] },
    ],
  };
}

const fighters = ({ Wits, Magic, Wizard, Missile } = SAME) => [
  { name: 'Ila', class: { [Wizard]: 2 }, stats: { [Wits]: 2 }, pools: { [Magic]: 1 } },
  { name: 'Orc', damage: '1d6', items: { [Missile]: 2 } },
];

function taken(rulebook = parseRulebook(game(), rulesets)) {
  const book = takeIn(rulebook, 'Imported');
  onTestFinished(() => deleteBook(book));
  return book;
}
const read = (rulebook) => ({
  ...parseRulebook(rulebook, rulesets),
  name: '',
  options: {},
  houseRules: [],
});
const fightUnder = (rulebook, names) =>
  parseScenario(scenarioOf(rulebook, { fighters: fighters(names) }), rulesets).scenario;
const saveFight = (book, scenario) =>
  saveEncounter(book, parseEncounter({ name: 'Ford', scenario }));
const savedFight = (book) =>
  parseScenario(fightIn(workspaceOf(book), savedEncounters(book)[0]), rulesets).scenario;

test('stats, pools and classes go whole, and in their order, into a copy and a link', () => {
  const copy = copyBook(taken(), 'Copy');
  onTestFinished(() => deleteBook(copy));
  const link = makeLink({ kind: 'rulebook', rulebook: handedOver(copy) });
  expect(link).toMatch('#/link/4/');
  const sent = handedOver(taken(parseLink(link.split('/').slice(2)).rulebook));
  expect(read(sent)).toEqual(read(game()));
  expect(Object.keys(sent.stats)).toEqual(['Wits', 'Hidden']);
});

test.each(Object.entries(NAMES))('a rename of %s reaches all that names it', (name, kind) => {
  const book = taken();
  const copy = scenarioOf(contentsOf(book), { fighters: fighters() });
  const ids = idsIn(book, copy);
  saveFight(book, copy);
  renameWithin(book, kind, name, 'New Name');
  const names = { ...SAME, [name]: 'New Name' };
  const expected = parseRulebook(game(names), rulesets);
  expect(read(handedOver(book))).toEqual(read(expected));
  expect(savedFight(book)).toEqual(fightUnder(expected, names));
  const update = newerThan(originalOf(book, ids), copy, { rules: true });
  expect(update.changes).toEqual([`${name} is now called New Name.`]);
  expect(parseScenario(update.copy, rulesets).scenario).toEqual(fightUnder(expected, names));
});

test('a stat that shares the name of a test leaves the test alone, and an old name can be used again', () => {
  const book = taken();
  renameWithin(book, 'attributes', 'Hidden', 'Sly');
  renameWithin(book, 'attributes', 'Wits', 'Mind');
  saveAttribute(book, 'Wits', { kind: 'stat', usual: 5 });
  const rules = [{ when: 'attack', then: [{ attack: 'Wits - Mind' }] }];
  abilityShelf.save(book, [['Cunning', { rules }]], 'Created');
  const { stats, abilities } = contentsOf(book);
  expect(stats).toEqual({ Mind: 1, Sly: 0, Wits: 5 });
  expect([abilities.Cunning, abilities.Missile[0].if[0]]).toEqual([rules, { not: 'hidden' }]);
});

test.each([
  ['Wits', 'Missile, the pool Magic, the class Wizard, the baseline fighter and Hag'],
  ['Magic', 'Missile'],
  ['Wizard', 'Missile, the pool Magic and Hag'],
  ['Missile', 'the class Wizard and the baseline fighter'],
  ['Staff', 'the class Wizard'],
])('%s cannot be deleted while it is in use', (name, users) => {
  expect(() => deleteFrom(taken(), NAMES[name], name)).toThrow(`${name} is named by ${users}.`);
});

test.each([
  ['roll', { kind: 'stat', usual: 0 }, 'has a meaning of its own'],
  ['magic', { kind: 'stat', usual: 0 }, 'already a stat, a pool or a class named Magic'],
  ['Fury', { kind: 'pool', pool: { max: 'Wizzard' } }, 'Did you mean "Wizard"?'],
  ['Monk', { kind: 'class', levels: [{ weapons: ['Fist'] }] }, 'Unknown weapon "Fist"'],
])('a new %s that is not legal is refused, and nothing is saved', (name, attribute, cause) => {
  const book = taken();
  const before = contentsOf(book);
  expect(() => saveAttribute(book, name, attribute)).toThrow(cause);
  expect(() => renameWithin(book, 'attributes', 'Wits', 'level')).toThrow('meaning of its own');
  expect(contentsOf(book)).toEqual(before);
});

test('a class keeps a level that a monster has, so that the rulebook’s file still opens', () => {
  const monsters = [{ name: 'Archmage', hp: 5, class: { Wizard: 2 } }];
  const book = taken(parseRulebook({ ...game(), monsters }, rulesets));
  const shorter = { kind: 'class', levels: [{ weapons: ['Staff'] }] };
  expect(() => saveAttribute(book, 'Wizard', shorter, 'Wizard')).toThrow(
    'Archmage: Wizard has only 1 level.',
  );
});

test('an encounter follows the rulebook’s class, and keeps a namesake that differs', () => {
  const book = taken();
  const fight = scenarioOf(contentsOf(book), { fighters: fighters() });
  saveFight(book, fight);
  saveAttribute(
    book,
    'Wizard',
    { kind: 'class', levels: [{ weapons: ['Staff'] }, { hp: 9 }] },
    'Wizard',
  );
  expect(savedFight(book).fighters[0].hp).toBe(6 + 2 + 9);
  saveFight(book, { ...fight, classes: { Wizard: [{ weapons: ['Axe'] }, { hp: 1 }] } });
  expect(savedFight(book).fighters[0]).toMatchObject({ hp: 6 + 2 + 1, class: { 'Wizard (2)': 2 } });
});

test('a copy is told what changed, and takes along all that a new class names', () => {
  const book = taken();
  const bare = { options: {}, weapons: {}, stats: { Wits: 0 } };
  expect(newerThan(originalOf(book), bare).changes).toEqual(['Wits: It is usually 1.']);
  const { changes, copy, seen } = newerThan(originalOf(book), bare, { rules: true });
  expect(changes).toEqual([
    'The baseline fighter: HP 6 + Wits, Missile 1 and Rope 1.',
    'Wits: It is usually 1.',
    'Hidden is a new stat: It is usually 0.',
    'Magic is a new pool: It holds up to Wizard + Wits, starts full, and refills at a full rest.',
    'Wizard is a new class: Level 1: Missile and Staff. Level 2: +Wits HP and +1 Wits.',
  ]);
  expect(fightUnder({ ruleset: 'blood', ...copy })).toEqual(fightUnder(contentsOf(book)));
  expect(newerThan(originalOf(book), bare, { rules: true, seen }).changes).toEqual([]);
});
