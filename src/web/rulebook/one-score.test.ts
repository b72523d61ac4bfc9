// @module-tag slow
// With no IndexedDB here, the stores hold everything in memory, as they do in a browser that is full.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fightOf } from '../../campaign/play.ts';
import { newerThan } from '../../content/newer-rules.ts';
import { onSharedBands, scenarioOf } from '../../content/rulebook.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { exportRulebook } from '../../content/tables/export.ts';
import { InputError } from '../../core/errors.ts';
import { matrix } from '../../lab/matrix.ts';
import { assess } from '../../lab/workbench/assess/assess.ts';
import { fightOn } from '../../lab/workbench/baseline.ts';
import { outlook } from '../../lab/workbench/encounters/outlook.ts';
import { sweep } from '../../lab/workbench/sweep/sweep.ts';
import { builtIn, rulesets } from '../../rulesets/index.ts';
import { workspaceOf, yardstickOf } from '../lab/workspace.ts';
import { usualRules } from './books.ts';
import { idsIn, originalOf, rulesOf } from './contents.ts';
import { fightIn, parseEncounter, savedEncounters, saveEncounter } from './encounters.ts';
import { changeSettings } from './entries.ts';
import { makeLink, parseLink } from './link.ts';
import { abilityShelf, SHELVES, weaponShelf } from './shelves.ts';
import { deleteFrom } from './soundness.ts';
import { copyBook, deleteBook, handedOver, newBook, takeIn } from './whole.ts';

const MARGINS = [1, 2, 3, 4, 5, 6, 7];

/** For each game, a small baseline fighter, and a weapon and an ability for each number. */
const GAMES = {
  blood: {
    baseline: { hp: 4 },
    starter: 'Axe',
    weapon: (number) => ({
      table: { attack: [1, 1, 2, 2, 3, 3 + number], defense: [0, 0, 0, 1, 1, 1] },
    }),
    rules: (bonus) => [{ when: 'attack', if: ['doubles'], then: [{ attack: bonus }] }],
  },
  stamina: {
    baseline: { hp: 3, stamina: 1, attackBonus: 4 },
    spelledOn: { bands: MARGINS },
    starter: 'Knife',
    // A small die has few rolls to solve.
    options: { die: 4 },
    // Each has bands of its own, so that the two weapons seldom share theirs.
    weapon: (number) => ({
      table: { cost: 1, accuracy: 0, damage: [1, 2] },
      bands: [1, 1 + number],
    }),
    rules: (margin) => [{ when: 'hit', if: [{ margin }], then: [{ to: 'foe', harm: 1 }] }],
  },
};

/** A weapon's table with one damage for every margin, if it has bands. */
const spelledOut = ({ table, bands }) =>
  bands
    ? { ...table, damage: MARGINS.map((margin) => table.damage[Number(margin >= bands[1])]) }
    : table;
const holding = (table, ability) => ({ ...table, ...(ability && { abilities: [ability] }) });

const duel = (mine, theirs) => [
  { name: 'Maren', weapons: [mine] },
  { name: 'Osk', weapons: [theirs] },
];

/** A designer, beside plain objects that say what they mean, and that point at each other. */
class Designer {
  abilities = ['Keen', 'Brutal'].map((name) => ({ name, versions: [] }));

  houseRule = undefined;

  constructor(ruleset) {
    this.game = GAMES[ruleset];
    this.book = newBook(ruleset, 'Start');
    this.books = [this.book];
    const {
      starter,
      baseline: { hp, ...traits },
    } = this.game;
    this.weapons = ['Flail', starter].map((name) => ({ name, versions: [] }));
    changeSettings(this.book, {
      rules: { ...usualRules(ruleset), options: { ...this.game.options }, hp, traits },
    });
    for (const which of [0, 1]) {
      this.saveAbility({ which, number: 1 });
      this.saveWeapon({ which, number: 1 + which });
    }
    changeSettings(this.book, { measure: { kind: 'chosen', weapons: [starter] } });
    const scenario = fightOn(workspaceOf(this.book).terms, duel('Flail', starter));
    saveEncounter(this.book, parseEncounter({ name: 'Bridge', scenario }));
    const [hero, foe] = scenario.fighters;
    const encounters = [{ name: 'Bridge', foes: [foe] }];
    const { options, weapons, abilities = {} } = scenario;
    this.campaign = {
      ruleset,
      options,
      weapons,
      abilities,
      houseRules: [],
      party: [hero],
      encounters,
    };
    this.ids = idsIn(this.book, this.campaign);
  }

  saveAbility({ which, number }) {
    const ability = this.abilities[which];
    abilityShelf.save(this.book, [[ability.name, { rules: this.game.rules(number) }]], 'Edited');
    if (ability.versions[0] !== number) ability.versions.unshift(number);
  }

  saveWeapon({ which, number }) {
    const { name, versions } = this.weapons[which];
    const version = { number, ability: this.abilities[number % 3] };
    const { table, bands } = this.game.weapon(number);
    weaponShelf.save(
      this.book,
      [[name, { table: holding(table, version.ability?.name), bands }]],
      '',
    );
    if (versions[0]?.number !== number) versions.unshift(version);
  }

  restore({ which, number }) {
    const { name, versions } = this.weapons[which];
    const place = number % versions.length;
    weaponShelf.save(this.book, [[name, weaponShelf.versions(this.book, name)[place]]], 'Restored');
    if (versions[0].number !== versions[place].number) versions.unshift(versions[place]);
  }

  /** The few names come round again, so one thing often takes a name that another had. */
  rename({ which, kind }) {
    const thing = this[kind][which];
    const name = ['Flail', 'Keen', 'Mace'].find((free) => !SHELVES[kind].has(this.book, free));
    thing.name = SHELVES[kind].rename(this.book, thing.name, name);
  }

  /** Everything here is named by the encounter, so only a stand-in could go. */
  tryDeleting() {
    const { name } = this.weapons[0];
    expect(() => deleteFrom(this.book, 'weapons', name)).toThrow(InputError);
  }

  setHouseRule({ number }) {
    this.houseRule = this.abilities[number % 3];
    const houseRules = this.houseRule ? [this.houseRule.name] : [];
    changeSettings(this.book, { rules: { ...rulesOf(this.book), houseRules } });
  }

  copy() {
    this.book = copyBook(this.book, `Copy ${this.books.length}`);
    this.books.push(this.book);
  }

  /** A file holds neither earlier versions nor the Lab's encounters and choices. */
  exportAndImport() {
    this.takeOffer();
    const [encounter] = savedEncounters(this.book);
    this.book = takeIn(this.file(), 'Imported');
    this.books.push(this.book);
    this.ids = idsIn(this.book, this.campaign);
    saveEncounter(this.book, encounter);
    changeSettings(this.book, { measure: { kind: 'chosen', weapons: [this.weapons[1].name] } });
    for (const { versions } of [...this.weapons, ...this.abilities]) versions.splice(1);
  }

  takeOffer() {
    this.campaign = newerThan(originalOf(this.book, this.ids), this.campaign, { rules: true }).copy;
    this.ids = idsIn(this.book, this.campaign);
  }

  file() {
    return parseRulebook(parse(exportRulebook(handedOver(this.book), 'yaml').content), rulesets);
  }

  /** The duel, written out with no help from the rulebook. */
  meant() {
    const nameOf = (ability) => ability && `A${this.abilities.indexOf(ability)}`;
    const [First, Second] = this.weapons.map(({ versions: [now] }) =>
      holding(spelledOut(this.game.weapon(now.number)), nameOf(now.ability)),
    );
    return {
      ruleset: this.book.ruleset,
      options: { ...this.game.options, ...this.game.spelledOn },
      weapons: { First, Second },
      abilities: Object.fromEntries(
        this.abilities.map((it) => [nameOf(it), this.game.rules(it.versions[0])]),
      ),
      houseRules: this.houseRule ? [nameOf(this.houseRule)] : [],
      fighters: duel('First', 'Second').map((fighter) => ({ ...fighter, ...this.game.baseline })),
    };
  }
}

/** Most steps leave a scenario as it was, and then it is not solved again. */
const scores = new Map();
function scoreOf(scenario) {
  const key = JSON.stringify(scenario);
  if (!scores.has(key)) scores.set(key, outlook({ scenario }).score);
  return scores.get(key);
}

/** Each screen's and command's way to the first weapon's score against the second. */
function waysOf(designer) {
  const { book } = designer;
  const [mine, theirs] = designer.weapons.map(({ name }) => name);
  const workspace = workspaceOf(book);
  const { terms } = workspace;
  const assessed = (yardstick) => assess({ terms, weapons: [mine], yardstick }).reports[0].score;
  const encounter = fightIn(workspace, savedEncounters(book)[0]);
  const axes = [{ setting: 'Maren.weapons', values: mine }];
  const link = () => makeLink({ kind: 'rulebook', rulebook: handedOver(book) });
  const under = (rulebook) => scenarioOf(onSharedBands(rulebook), { fighters: duel(mine, theirs) });
  return {
    armory: () => assessed(workspace.yardstick),
    armoryByEncounter: () =>
      assessed(yardstickOf(workspace, { kind: 'encounter', name: 'Bridge' })),
    matrix: () => matrix({ terms, loadouts: [mine, theirs] }).score[0][1],
    duel: () => scoreOf(fightOn(terms, duel(mine, theirs))),
    encounter: () => scoreOf(encounter),
    sweep: () => sweep({ scenario: encounter, armory: terms, axes }).points[0].score,
    command: () => scoreOf(under(designer.file())),
    link: () => scoreOf(under(parseLink(link().split('/').slice(2)).rulebook)),
    campaign() {
      designer.takeOffer();
      return scoreOf(
        fightOf(builtIn(book.ruleset), designer.campaign, designer.campaign.encounters[0]),
      );
    },
  };
}

function expectOneScore(designer, screens = Object.keys(waysOf(designer))) {
  const [meant, ways] = [scoreOf(designer.meant()), waysOf(designer)];
  for (const screen of screens) expect(ways[screen](), screen).toBeCloseTo(meant, 5);
}

const step = fc.record({
  does: fc.constantFrom(
    ...['saveAbility', 'saveWeapon', 'saveWeapon', 'restore', 'rename', 'rename', 'rename'],
    ...['tryDeleting', 'takeOffer', 'setHouseRule', 'copy', 'exportAndImport'],
  ),
  kind: fc.constantFrom('weapons', 'abilities'),
  which: fc.integer({ min: 0, max: 1 }),
  number: fc.integer({ min: 1, max: 6 }),
});

test.each(Object.keys(GAMES))(
  'in %s, after any saves, renames, restores and imports, one question has one score',
  (ruleset) => {
    fc.assert(
      fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), (steps) => {
        const designer = new Designer(ruleset);
        try {
          for (const each of steps) {
            designer[each.does](each);
            // A later step may hide what this one broke, so the quickest screen is asked each time.
            expectOneScore(designer, ['encounter']);
          }
          expectOneScore(designer);
        } finally {
          designer.books.forEach(deleteBook);
        }
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 6) },
    );
  },
);
