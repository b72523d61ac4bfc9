import fc from 'fast-check';
import { seededRandom } from 'quillon';
import { REFILLS } from '../../src/core/ability.ts';
import { vocabularies } from '../../src/rulesets/index.ts';
import {
  CHARACTER_KEYS,
  choosing,
  NAMES,
  POOLS,
  randomAbilities,
  randomCharacter,
} from './random-abilities.ts';

const between = (min, max) => fc.integer({ min, max });
const row = (min, max, length) =>
  fc.array(between(min, max), { minLength: length, maxLength: length });
const seldom = fc.nat(4).map((number) => number === 0);

/** From two to six fighters on two or three sides. */
const roster = (fighter) =>
  fc
    .array(fc.tuple(fighter, between(0, 2), seldom, between(1, 12)), { minLength: 2, maxLength: 6 })
    .map((entries) =>
      entries.map(([traits, side, hidden, hp], index) => ({
        name: `Fighter ${index}`,
        side: `Side ${index < 2 ? index : side}`,
        hidden,
        hp,
        ...traits,
      })),
    );

const melee = fc.constantFrom('Shortsword', 'Axe', 'Spear', 'Shield', 'Dagger', 'Flail');
const ranged = fc.constantFrom('Longbow', 'Shortbow', 'Crossbow', 'Sling');

export const bloodScenarios = fc.record({
  ruleset: fc.constant('blood'),
  options: fc.record({
    dualWield: fc.constantFrom('each', 'drop-middle'),
    shotSpoiledBy: fc.subarray(['hurt', 'moved']),
  }),
  weapons: fc.record({
    Flail: fc.record({ attack: row(0, 8, 6), defense: row(0, 4, 6) }),
    Sling: fc.record({ attack: row(0, 8, 6), aim: row(-5, 0, 6) }),
  }),
  fighters: roster(
    fc
      .tuple(
        fc.oneof(
          fc.record({ weapons: fc.array(melee, { minLength: 1, maxLength: 2 }) }),
          fc.record({ weapons: fc.tuple(ranged) }),
          fc.record({ damage: fc.constantFrom('1d6', '2d4+1', '1d4-2', '3') }),
        ),
        fc.option(between(1, 6), { nil: undefined, freq: 2 }),
        between(0, 1),
      )
      .map(([arms, initiative, baseDefense]) => ({ ...arms, initiative, baseDefense })),
  ),
});

export const staminaScenarios = fc.record({
  ruleset: fc.constant('stamina'),
  options: fc.record({
    activeDefenseBonus: between(0, 3),
    maxRecovery: fc.option(between(0, 3)),
    bidding: fc.constantFrom('each-round', 'once'),
    breath: fc.oneof(fc.constant('full'), between(0, 4)),
    opening: fc.constantFrom('attack', 'free'),
    cedeTo: fc.constantFrom('next', 'chosen'),
    die: fc.constantFrom(6, 12, 20),
  }),
  weapons: fc.record({
    Maul: fc.record({
      cost: between(1, 8),
      accuracy: between(-2, 2),
      damage: row(0, 12, 4).map((damage) => damage.toSorted((a, b) => a - b)),
    }),
  }),
  fighters: roster(
    fc.record({
      stamina: between(0, 10),
      initiative: between(0, 6),
      attackBonus: between(0, 5),
      defenseBonus: between(-1, 2),
      resist: fc.constantFrom({}, { fire: 2 }, { slashing: 3 }),
      weapons: fc.subarray(['Arming Sword', 'Knife', 'Fireball', 'Maul'], { minLength: 1 }),
    }),
  ),
});

export const d20Scenarios = fc.record({
  ruleset: fc.constant('d20'),
  fighters: roster(
    fc.record({
      armor: between(5, 22),
      weapons: fc.subarray(['Dagger', 'Longsword', 'Greataxe'], { maxLength: 1 }),
    }),
  ),
});

/** Makes up one of the game master's edits, for either ruleset. It may well be refused. */
export function randomEdit({ fighters }, random) {
  const { any, maybe } = choosing(random);
  const fighter = any(fighters)?.name ?? 'Nobody';
  const side = fighters.flatMap(({ name, side }) => (side === fighters.at(-1).side ? name : []));
  const weapons = [any(['Axe', 'Longbow', 'Knife', 'Greataxe'])];
  const newcomer = {
    // A hidden namesake of one who was seen before would look like a leak.
    name: `Newcomer ${random.below(1e6)}`,
    side: any(['Side 0', 'Side 1', 'Side 2']),
    initiative: any([undefined, 2, 4]),
    hidden: random.below(3) === 0,
    weapons,
    ...maybe({ rank: 'back' }),
    ...maybe(randomCharacter(random)),
  };
  const friend = any(fighters)?.name;
  return any([
    any([
      { kind: 'rank', fighter, rank: any(['front', 'back']), ...maybe({ with: friend }) },
      { kind: 'rank', fighter, rank: any(['front', 'back']) },
      { kind: 'frontage', frontage: any([null, 1, 2]) },
    ]),
    any([
      { kind: 'pool', fighter, pool: any(POOLS), value: random.below(3) },
      { kind: 'item', fighter, item: any(['Rope', 'Potion', 'Rule 0']), count: random.below(3) },
      { kind: 'retreat', side: newcomer.side },
    ]),
    { kind: any(['hide', 'reveal', 'remove']), fighter },
    { kind: any(['hide', 'flee', 'return', 'moved']), fighter },
    { kind: 'hp', fighter, hp: any([0, 1, 20]) },
    { kind: 'stamina', fighter, stamina: any([0, 1, 12]) },
    { kind: 'initiative', fighter, initiative: random.below(7) },
    { kind: 'weapons', fighter, weapons },
    { kind: 'add', fighters: [newcomer] },
    {
      kind: 'give',
      fighter,
      name: any(['Poisoned', 'Stunned', 'Rage']),
      ...any([{}, { rounds: 1 }, { until: 'giver-turn' }]),
    },
    { kind: 'cure', fighter, name: any(['Poisoned', 'Rule 0', 'dazed']) },
    { kind: 'condition', fighter, name: 'dazed', rounds: 1 },
    any([
      { kind: 'harm', fighters: side, amount: '2d6', save: '1d20>=12', half: true },
      { kind: 'heal', fighters: side, amount: '1d4' },
      { kind: 'check', fighters: side, check: '2d6<=7', flee: true },
    ]),
    any([
      { kind: 'rename', fighter, name: `Renamed ${random.below(1e6)}` },
      { kind: 'rename', fighter, name: `Renamed ${random.below(1e6)}` },
      { kind: 'damage', fighter, damage: any([2, '1d4', ['1d4', 1, '1d6']]) },
      {
        kind: any(['baseDefense', 'defenseBonus']),
        fighter,
        ...any([{ baseDefense: 2 }, { defenseBonus: -1 }]),
      },
    ]),
  ]);
}

/** The same scenarios, with made-up abilities, characters, ranks and further shapes of fighter. */
export const withAbilities = (ruleset, scenarios) =>
  fc.tuple(scenarios, fc.nat()).map(([plain, seed]) => {
    const random = seededRandom(seed);
    const vocabulary = vocabularies.find(({ game }) => game === ruleset.id);
    const { any, maybe } = choosing(random);
    const some = () => NAMES.filter(() => random.below(4) === 0);
    const abilities = randomAbilities(vocabulary, plain.options, random);
    const isBlood = ruleset.id === 'blood';
    const shapes = (fighter) => {
      if (!isBlood) return { resist: any([fighter.resist, { fire: -2 }]) };
      if (!fighter.damage)
        return any([{}, { dice: 3 }, { carries: ['Sling', 'Flail'] }, { initiative: '1d4+2' }]);
      return any([
        {},
        { damage: ['1d4', { name: 'a bite', dice: 2, type: 'fire', abilities: some() }] },
        { damage: ['1d4', { name: 'a dart', dice: 2, [any(['ranged', 'reach'])]: true }] },
      ]);
    };
    const options = isBlood
      ? { initiativeBy: any(['fighter', 'group', 'side']), rerollInitiative: any([true, false]) }
      : { recoveryCost: any([1, 2]) };
    const details = ({ aim }) => ({
      abilities: some(),
      ...any([{}, { uses: 2 }, { type: 'fire' }]),
      ...(!aim && maybe({ [isBlood ? 'reach' : any(['reach', 'ranged'])]: true })),
    });
    const [first, second] = CHARACTER_KEYS.classes.Adept;
    const ranked = any([true, false]);
    return {
      ...plain,
      ...CHARACTER_KEYS,
      pools: {
        ...CHARACTER_KEYS.pools,
        Magic: { ...CHARACTER_KEYS.pools.Magic, refill: any(REFILLS) },
      },
      classes: { Adept: [first, { ...second, abilities: [any(NAMES)], ...maybe({ hp: '1d2' }) }] },
      ...maybe({ baseline: { abilities: [any(NAMES)] } }),
      ...(ranked && maybe({ frontage: any([1, 2]) }, 2)),
      ...maybe({ surprised: any(['Side 0', 'Side 1']) }),
      options: { ...plain.options, ...options },
      abilities,
      houseRules: any([[], [any(NAMES)]]),
      weapons: Object.fromEntries(
        Object.entries(plain.weapons).map(([name, table]) => [
          name,
          { ...table, ...details(table) },
        ]),
      ),
      fighters: plain.fighters.map((fighter) => ({
        ...fighter,
        ...shapes(fighter),
        ...randomCharacter(random),
        ...(ranked && maybe({ rank: 'back' }, 3)),
        hp: any([fighter.hp, `${fighter.hp + 1} + Might`, '2d4']),
        abilities: [
          ...some(),
          any(Object.keys(vocabulary.library).filter((name) => !/Riposte|Block/.test(name))),
        ],
      })),
    };
  });
