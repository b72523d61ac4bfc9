// Two worlds share a fight and a script of public moves, and differ only in their secrets.
import fc from 'fast-check';
import { expect } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { vocabularies } from '../../src/rulesets/index.ts';
import { CHARACTER_KEYS, POOLS, randomAbilities, randomCharacter } from './random-abilities.ts';
import { tableInMemory } from './table-in-memory.ts';

const from = (...values) => fc.constantFrom(...values);
const small = fc.nat(11);

/**
 * What is particular to a ruleset. `traits` is drawn for hidden fighters and for those in sight
 * alike, so a new key of a fighter needs adding there alone.
 */
const RULESETS = {
  blood: {
    options: fc.record({ shotSpoiledBy: fc.subarray(['hurt', 'moved']) }),
    traits: fc.record({
      weapons: from(['Axe'], ['Longbow'], ['Dagger', 'Shield']),
      baseDefense: fc.nat(1),
    }),
    claw: { attack: [1, 1, 2, 2, 3, 3], defense: [0, 0, 0, 1, 1, 1] },
  },
  stamina: {
    options: fc.record({ cedeTo: from('next', 'chosen'), bidding: from('each-round', 'once') }),
    traits: fc.record({ weapons: from(['Knife'], ['Bow', 'Greataxe']), defenseBonus: fc.nat(2) }),
    claw: { cost: 2, damage: [1, 2, 3, 4] },
  },
};

const OPEN = ['Open 0', 'Open 1', 'Open 2'];
const SECRET = ['Secret 0', 'Secret 1', 'Secret 2'];

/**
 * Whatever a hidden fighter does to another is plain to see. So its own rules reach only itself,
 * and no rule in sight gives a condition to a whole side, which would hand it one that does more.
 */
function madeUp(ruleset, names, seed, others = {}) {
  const words = vocabularies.find(({ game }) => game === ruleset);
  const { guard, ...effects } = words.effects;
  const inward = { ...words, effects, reaches: { self: words.moments } };
  const spreads = ({ then }) => [then].flat().some(({ give, to }) => give && to === 'friends');
  return randomAbilities(
    names === SECRET ? inward : words,
    { activeDefenseBonus: 2 },
    seededRandom(seed),
    { names, others, suits: (rule) => !spreads(rule) },
  );
}

/** Stats, a class, pools, items among these abilities, and a rank. */
const characters = (names) =>
  fc.tuple(fc.nat(), from({}, {}, { rank: 'back' })).map(([seed, rank]) => ({
    ...randomCharacter(seededRandom(seed), names),
    ...rank,
  }));

export const fights = (ruleset) =>
  fc.record({
    ruleset: fc.constant(ruleset),
    options: RULESETS[ruleset].options,
    traits: fc.array(RULESETS[ruleset].traits, { minLength: 4, maxLength: 4 }),
    abilities: fc.nat().map((seed) => madeUp(ruleset, OPEN, seed)),
    /** Those of each fighter in sight. In some fights only hidden fighters have any. */
    held: fc.oneof(
      fc.constant([[]]),
      fc.array(fc.subarray(OPEN), { minLength: 4, maxLength: 4 }),
      fc.constant([OPEN]),
    ),
    /** Likewise their characters, so that in some fights only hidden fighters have a rank. */
    characters: fc.oneof(
      fc.constant([{}]),
      fc.array(characters(OPEN), { minLength: 4, maxLength: 4 }),
    ),
    ground: from(
      {},
      {},
      { frontage: 1 },
      { surprised: 'foes' },
      { frontage: 2, surprised: 'party' },
    ),
    /** What every foe in sight has besides. */
    nerve: fc.subarray(['Morale', 'Grit']),
    hideHp: from(true, true, false),
  });

/** Hidden fighters take names that fighters in sight have had, or will have. */
export function secrets(ruleset) {
  const hiddenFighter = fc.record({
    name: from('Ogre', 'Pip', 'Troll', 'Maren'),
    side: from('foes', 'foes', 'party'),
    hp: fc.integer({ min: 1, max: 30 }),
    // A tie with a fighter in sight would change the dice of a lot, though not its odds.
    initiative: from(1, 3, 5, 7),
    traits: RULESETS[ruleset].traits,
    character: characters(SECRET),
    abilities: fc.subarray([...SECRET, 'Morale']),
    notes: fc.string(),
    place: small,
  });
  return fc.record({
    atFirst: fc.uniqueArray(hiddenFighter, { maxLength: 3, selector: ({ name }) => name }),
    later: fc.array(hiddenFighter, { minLength: 3, maxLength: 3 }),
    /** For their abilities, which share pools with those in sight, and must be lawful beside them. */
    seed: fc.nat(),
    numbers: fc.array(fc.nat(400), { minLength: 7, maxLength: 7 }),
  });
}

const cycle = (list, index) => list[index % list.length];
/** Only hidden fighters carry it, which tells the test when one has come into sight. */
const CLAW = 'Claw';
const HEX = { when: 'hit', then: { damage: 1 } };
/** Its check turns on hidden HP, and always comes true. */
const GRIT = { when: 'down', uses: 2, check: '2d6 - excess > -9000', then: { heal: 1 } };
/** Those in sight may lose every turn. */
const MOST_WAITS = 200;

/** One table, with Ada in Maren's seat, Osk's own token, and Bo, who starts by watching. */
export class World {
  /** The revision after each move of this fight, since revisions differ between worlds. */
  marks = [];
  luck = 0.5;

  static async open(fight, secret) {
    const abilities = madeUp(fight.ruleset, SECRET, secret.seed, fight.abilities);
    const world = Object.assign(new World(), { fight, secret: { ...secret, abilities } });
    const random = { fraction: () => world.luck, below: (count) => Math.floor(world.luck * count) };
    const party = ['Maren', 'Osk'].map((name, index) => world.inSight(name, 'party', index));
    const table = await tableInMemory(world.scenario(party, secret.atFirst), random);
    await table.gm.call('settings', { hideHp: fight.hideHp });
    const players = [await table.join('Ada'), await table.seat('Osk'), await table.join('Bo')];
    await players[0].call('claims', { fighter: 'Maren' });
    Object.assign(world, { gm: table.gm, players, close: table.close });
    world.marks.push(await world.settle());
    return world;
  }

  /** Foes have enough HP that a blow seldom fells one. */
  inSight(name, side, index) {
    const { traits, characters, held, nerve } = this.fight;
    const sheet = {
      name,
      side,
      hp: 40,
      initiative: cycle([6, 2, 4, 4], index),
      ...cycle(traits, index),
      ...cycle(characters, index),
      abilities: cycle(held, index),
    };
    if (side === 'party') return sheet;
    return {
      ...sheet,
      hp: `${this.hiddenHp(index)} + level`,
      class: { ...sheet.class, Beast: 1 },
      abilities: [...sheet.abilities, ...nerve],
      notes: `Carries ${cycle(this.secret.numbers, index)} gold`,
    };
  }

  hiddenHp(index) {
    return 300 + (this.fight.hideHp ? cycle(this.secret.numbers, index) : 0);
  }

  hidden({ traits, character, place, ...sheet }) {
    const abilities = sheet.abilities.length > 0 ? [...sheet.abilities, this.hex] : [];
    const items = { ...character.items, [`Idol ${place}`]: 1 };
    return { ...traits, ...character, ...sheet, abilities, items, hidden: true, weapons: [CLAW] };
  }

  /** An ability whose very name is a secret. */
  get hex() {
    return `Hex ${this.secret.numbers[0] % 3}`;
  }

  scenario(party, hidden, taken = ['Maren']) {
    const { ruleset, options, ground } = this.fight;
    const fighters = [...party, this.inSight('Wolf', 'foes', 2), this.inSight('Boar', 'foes', 3)];
    for (const one of hidden.filter(({ name }) => !taken.includes(name))) {
      fighters.splice(one.place % (fighters.length + 1), 0, this.hidden(one));
    }
    return {
      ruleset,
      options,
      ...CHARACTER_KEYS,
      classes: { ...CHARACTER_KEYS.classes, Beast: [{ hp: this.hiddenHp(4) - 300 }] },
      ...ground,
      abilities: { ...this.fight.abilities, ...this.secret.abilities, [this.hex]: HEX, Grit: GRIT },
      weapons: { [CLAW]: RULESETS[ruleset].claw },
      fighters,
    };
  }

  /** A wait for a hidden fighter is plain to see, so none is left open for the next edit. */
  async edit(edit) {
    await this.gm.call('edits', { edit });
    await this.settle();
  }

  /** The game master's view, with the fighters that both worlds have and those that are secret. */
  async look() {
    const view = await this.gm.call('view');
    const isSecret = (fighter) => JSON.stringify(fighter).includes(CLAW);
    const { fighters } = view.fight;
    return {
      ...view,
      known: fighters.filter((one) => !isSecret(one)),
      secret: fighters.filter(isSecret),
    };
  }

  /** Names are unique, so a hidden fighter must give its own up before a newcomer can have it. */
  async freeName(fighter) {
    const { secret } = await this.look();
    if (secret.some(({ name }) => name === fighter)) await this.edit({ kind: 'remove', fighter });
  }

  /** Hidden fighters take their last option, which is never an attack, until somebody in sight is asked. */
  async settle() {
    for (let waits = 0; ; waits++) {
      const { requests, fight, revision } = await this.gm.call('view');
      const [request] = requests;
      const asked = fight.fighters.find(({ name }) => name === request?.fighter);
      if (!asked?.hidden || waits === MOST_WAITS) return revision;
      await this.gm.call('picks', { request: request.id, option: request.options.length - 1 });
    }
  }

  async make({ kind, luck, ...details }) {
    this.luck = luck / 12;
    this.before = await this.look();
    await MOVES[kind].make(this, details, this.before);
    const revision = await this.settle();
    this.marks.push(revision);
  }

  /**
   * The rules make public a fall, being at half HP or being hurt once a rule heeds it, a winner
   * in sight, and a secret fighter that comes into sight: then this is null.
   */
  async madePublic() {
    const { known, secret, result, fight, requests } = await this.look();
    if (secret.some(({ hidden }) => !hidden)) return null;
    // So does a wait for a hidden fighter that cannot be settled, as after the fight's end.
    const awaited = (requests[0] ?? fight.work.queue[0] ?? fight.turn)?.fighter;
    if (secret.some(({ name }) => name === awaited)) return null;
    const heeded = (word) => JSON.stringify(this.fight.abilities).includes(word);
    const mourns = heeded('friend-down') || this.fight.nerve.includes('Morale');
    // A hidden fighter reacts to a hidden friend's fall, and its own player sees that.
    const mourned = ({ side, hp, fled }) =>
      (hp === 0 || fled) && known.some((one) => one.hidden && one.side === side);
    if (mourns && secret.some(mourned)) return null;
    const hpBefore = (name) => this.before.known.find((one) => one.name === name)?.hp;
    const standing = ({ name, side, hidden, hp, maxHp }) => [
      !hidden && side === result?.winner,
      hp === 0,
      heeded('bloodied') && 2 * hp <= maxHp,
      heeded('hurt') && hp < hpBefore(name) && (!heeded('damage') || hpBefore(name) - hp),
    ];
    return known.map(standing).join();
  }
}

/** `a` and `b` are small numbers, the same in both worlds. */
const MOVES = {
  play: {
    weight: 6,
    async make(world, { a, b }) {
      for (let turn = 0; turn <= a; turn++) {
        for (const { call } of [...world.players, world.gm]) {
          const request = (await call('view')).requests?.find(({ answered }) => !answered);
          if (request === undefined) continue;
          const option = b < 8 ? 0 : (b + turn) % request.options.length;
          await call('picks', { request: request.id, option });
          await world.settle();
        }
      }
    },
  },
  handToBot: {
    weight: 2,
    make(world, { a, b }) {
      const bot = cycle(['smart-focus', 'smart-spread', 'smart', null], b);
      const fighter = cycle(['Maren', 'Osk'], a);
      const { call } = a < 8 ? world.players[a % 2] : world.gm;
      return call('control', { fighter, bot });
    },
  },
  edit: {
    weight: 4,
    make(world, { a, b }, { known }) {
      const { name: fighter, side } = cycle(known.toReversed(), a) ?? {};
      const edits = [
        ...['remove', 'remove', 'hide', 'reveal', 'flee', 'return'].map((kind) => ({
          kind,
          fighter,
        })),
        { kind: 'hp', fighter, hp: 0 },
        { kind: 'hp', fighter, hp: side === 'party' ? 25 : world.hiddenHp(a) },
        { kind: 'condition', fighter, name: 'dazed', rounds: 1 },
        { kind: 'end', winner: side },
      ];
      return world.edit(cycle(edits, b));
    },
  },
  tool: {
    weight: 3,
    make(world, { a, b }, { known, secret }) {
      const { name: fighter, side } = cycle(known.toReversed(), a) ?? {};
      const fighters = [...known, ...secret].flatMap((one) => (one.side === side ? one.name : []));
      const edits = [
        { kind: 'harm', fighters, amount: '1d4', save: '1d20>=12', half: true },
        { kind: 'heal', fighters, amount: '9d20' },
        { kind: 'check', fighters, check: '1d6>=2', flee: true },
        { kind: 'give', fighter, name: cycle([...OPEN, 'Poisoned'], a) },
        { kind: 'rename', fighter, name: `Nick ${a}` },
      ];
      return world.edit(cycle(edits, b));
    },
  },
  character: {
    weight: 3,
    make(world, { a, b }, { known }) {
      const { name: fighter, side } = cycle(known.toReversed(), a) ?? {};
      const edits = [
        { kind: 'rank', fighter, rank: 'back' },
        { kind: 'rank', fighter, rank: 'front' },
        { kind: 'frontage', frontage: cycle([1, 2, null], a) },
        { kind: 'pool', fighter, pool: cycle(POOLS, a), value: 1 },
        { kind: 'item', fighter, item: cycle([...OPEN, 'Potion'], a), count: a % 3 },
        { kind: 'retreat', side },
        // So far past any HP that a rule's `excess` differs between worlds, and its outcome does not.
        ...Array(3).fill({ kind: 'harm', fighters: [fighter], amount: 2_000 }),
      ];
      return world.edit(cycle(edits, b));
    },
  },
  addTroll: {
    weight: 2,
    async make(world, { a }) {
      await world.freeName('Troll');
      const troll = world.inSight('Troll', cycle(['trolls', 'trolls', 'foes'], a), a);
      await world.edit({ kind: 'add', fighters: [troll] });
      // A loss is public, as a blow's is, once a rule reads it. So it is the same in both worlds.
      const { hp = 2 } = (await world.look()).known.find(({ name }) => name === 'Troll') ?? {};
      await world.edit({ kind: 'hp', fighter: 'Troll', hp: hp - 1 });
    },
  },
  letIn: {
    weight: 2,
    async make(world, { a }, { result, known }) {
      const name = result === null ? 'Pip' : 'Quill';
      if (known.some((fighter) => fighter.name === name)) return;
      const bo = world.players[2];
      const { side, ...fighter } = world.inSight(name, 'party', a);
      await bo.call('submissions', { fighter });
      await world.freeName(name);
      await world.gm.call('verdicts', { player: bo.you, admit: true, reopen: false });
    },
  },
  undo: {
    weight: 3,
    make: (world, { a }, { revision }) =>
      world.gm.call('undo', { revision, to: cycle(world.marks.toReversed(), a) }),
  },
  unseenWinner: {
    weight: 1,
    async make(world, { a }) {
      const sides = ['Imp', 'Elf'];
      for (const fighter of sides) {
        await world.edit({ kind: 'add', fighters: [world.inSight(fighter, fighter, a)] });
        for (const kind of ['flee', 'hide']) await world.edit({ kind, fighter });
      }
      await world.edit({ kind: 'end', winner: cycle(sides, world.secret.numbers[0]) });
    },
  },
  nextFight: {
    weight: 3,
    async make(world, { a, b }, { fightNumber }) {
      const [first] = world.secret.later;
      // A scenario's fighter replaces the party's of that name in plain sight, so both worlds agree on it.
      const hidden = [{ ...first, name: cycle(['Ogre', 'Maren', 'Osk'], b), side: 'foes' }];
      const scenario = a % 2 === 0 ? undefined : world.scenario([], hidden, []);
      const terms = b < 6 ? { keepWounds: a < 6 } : { carry: a < 6 ? {} : { rest: 'full' } };
      const { error } = await world.gm.call('fights', { fightNumber, scenario, ...terms });
      if (!error) world.marks = [];
    },
  },
  showSheets: {
    weight: 1,
    async make(world, { a }, { fightNumber }) {
      const notes = `Owes ${cycle(world.secret.numbers, a)} gold`;
      const party = ['Maren', 'Osk'].map((name) => ({ ...world.inSight(name, 'party', a), notes }));
      const fighters = [...party, { ...world.hidden(cycle(world.secret.later, a)), name: 'Spy' }];
      const { weapons, abilities } = world.scenario([], []);
      await world.edit({ kind: 'end' });
      const { error } = await world.gm.call('sheets', {
        fightNumber,
        fighters,
        weapons,
        abilities,
      });
      expect(error).toBeUndefined();
    },
  },
  /** Any edit discards sealed picks, and a newcomer reopens a fight, for all to see. */
  secretEdit: {
    weight: 5,
    async make(world, { a, b }, { result, waiting, secret, known }) {
      if (result !== null || waiting.some(({ answered }) => answered)) return;
      const number = cycle(world.secret.numbers, a);
      const fighter = cycle(secret, number)?.name;
      const newcomer = world.hidden(cycle(world.secret.later, b));
      const weapons = { [CLAW]: RULESETS[world.fight.ruleset].claw };
      const isFree = known.every(({ name }) => name !== newcomer.name);
      const add = {
        kind: 'add',
        weapons,
        fighters: [isFree ? newcomer : { ...newcomer, name: 'Ogre' }],
      };
      const edits = [
        add,
        { kind: 'remove', fighter },
        { kind: 'hp', fighter, hp: number % 3 },
        { kind: 'flee', fighter },
        { kind: 'condition', fighter, name: 'hungry', rounds: 1 },
        { kind: 'give', fighter, name: cycle([...SECRET, 'Regeneration'], b) },
        { kind: 'harm', fighters: [fighter], amount: '1d6', save: '1d20>=12' },
        { kind: 'rank', fighter, rank: cycle(['front', 'back'], b) },
        { kind: 'pool', fighter, pool: cycle(POOLS, b), value: a % 2 },
        { kind: 'item', fighter, item: cycle([...SECRET, 'Potion', 'Relic'], b), count: a % 3 },
      ];
      const heard = world.players.map(({ updates }) => updates.length);
      await world.gm.call('edits', { edit: fighter === undefined ? add : cycle(edits, number) });
      if ((await world.madePublic()) === null) return;
      const pushed = world.players.flatMap(({ updates }, index) => updates.slice(heard[index]));
      expect(
        pushed.filter(({ fresh, log }) => fresh || log.some(({ lines }) => lines.length)),
      ).toEqual([]);
    },
  },
};

const kinds = Object.entries(MOVES).flatMap(([kind, { weight }]) => Array(weight).fill(kind));

export const moves = fc.array(
  fc.record({ kind: from(...kinds), a: small, b: small, luck: small }),
  {
    minLength: 1,
    maxLength: 24,
    size: 'max',
  },
);
