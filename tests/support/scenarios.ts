import fc from 'fast-check';
import { InputError, seededRandom } from 'quillon';
import { readAbility } from '../../src/combat/abilities/read.ts';
import { checkNew } from '../../src/core/new-input.ts';
import { vocabularies } from '../../src/rulesets/index.ts';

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
  const any = (list) => list[random.below(list.length)];
  const fighter = any(fighters)?.name ?? 'Nobody';
  const side = fighters.flatMap(({ name, side }) => (side === fighters.at(-1).side ? name : []));
  const weapons = [any(['Axe', 'Longbow', 'Knife', 'Greataxe'])];
  const newcomer = {
    name: `Newcomer ${random.below(50)}`,
    side: any(['Side 0', 'Side 1', 'Side 2']),
    initiative: any([undefined, 2, 4]),
    hidden: random.below(3) === 0,
    weapons,
  };
  return any([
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

const NAMES = ['Rule 0', 'Rule 1', 'Rule 2', 'Rule 3', 'Rule 4', 'Rule 5'];

/** Makes up a rule from the words that a game allows at its moment. A law may still refuse it. */
function randomRule({ moments, tests, effects, reaches, costs }, random, names) {
  const any = (list) => list[random.below(list.length)];
  const maybe = (keys) => (random.below(4) === 0 ? keys : {});
  const when = any(moments);
  const legal = (words) => any(Object.keys(words).filter((word) => words[word].includes(when)));
  const operands = {
    face: [1, 6],
    margin: 4,
    type: 'fire',
    chain: 2,
    has: any(names),
    foeHas: any(names),
  };
  const test = (name = legal(tests)) => (name in operands ? { [name]: operands[name] } : name);
  const amount = () => any([1, 3, '1d4-1']);
  const effect = () => {
    const name = legal(effects);
    const changes = {
      attack: amount(),
      pierce: 1,
      atLeast: 1,
      defense: any([-1, 2]),
      damage: any([-2, '1d4']),
    };
    if (name in changes) return { [name]: changes[name] };
    if (name === 'skip' || name === 'seize') return { [name]: true };
    const values = {
      harm: amount(),
      heal: amount(),
      stamina: any([-2, 3]),
      give: any(names),
      cure: any(names),
    };
    const to = name === 'guard' ? 'friend' : legal(reaches);
    return {
      [name]: values[name] ?? true,
      to,
      ...(name === 'give' && any([{}, { rounds: 2 }, { until: 'turn' }, { until: 'giver-turn' }])),
      ...(to.endsWith('s') ? { save: '1d6>=4', ...maybe({ upTo: 2 }) } : maybe({ save: '1d6>=4' })),
      ...(name === 'flee' && { save: '1d6>=2' }),
    };
  };
  return {
    when,
    ...maybe({ if: any([test(), { not: test() }]) }),
    ...maybe({ every: 2 }),
    ...maybe({ uses: any([1, 2]) }),
    ...maybe({ optional: true }),
    ...maybe({ check: '2d6>6' }),
    ...(costs.includes(when) && (when === 'action' ? { cost: 2 } : maybe({ cost: 1 }))),
    then: any([effect(), [effect(), effect()]]),
  };
}

/** Makes up an ability for each name, which gives and tests for none but these. */
export function randomAbilities(vocabulary, options, random, names = NAMES) {
  const abilities = Object.fromEntries(names.map((name) => [name, []]));
  const read = { ...abilities };
  for (const name of [...names, ...names, ...names]) {
    const before = read[name];
    const rules = [...abilities[name], randomRule(vocabulary, random, names)];
    try {
      read[name] = readAbility(rules, vocabulary, options, (given) => given);
      // Any one fighter may come to have them all.
      const everyone = [{ weapons: [], abilities: [...names, ...Object.keys(vocabulary.library)] }];
      checkNew(vocabulary, { abilities: { ...vocabulary.library, ...read }, fighters: everyone });
      abilities[name] = rules;
    } catch (error) {
      if (!(error instanceof InputError && error.message.includes(' law: '))) throw error;
      read[name] = before;
    }
  }
  return abilities;
}

/** The same scenarios, with made-up abilities and the further shapes of table and fighter. */
export const withAbilities = (ruleset, scenarios) =>
  fc.tuple(scenarios, fc.nat()).map(([plain, seed]) => {
    const random = seededRandom(seed);
    const vocabulary = vocabularies.find(({ game }) => game === ruleset.id);
    const any = (list) => list[random.below(list.length)];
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
      ]);
    };
    const options = isBlood
      ? { initiativeBy: any(['fighter', 'group', 'side']), rerollInitiative: any([true, false]) }
      : { recoveryCost: any([1, 2]) };
    const details = () => ({ abilities: some(), ...any([{}, { uses: 2 }, { type: 'fire' }]) });
    return {
      ...plain,
      options: { ...plain.options, ...options },
      abilities,
      houseRules: any([[], [any(NAMES)]]),
      weapons: Object.fromEntries(
        Object.entries(plain.weapons).map(([name, table]) => [name, { ...table, ...details() }]),
      ),
      fighters: plain.fighters.map((fighter) => ({
        ...fighter,
        ...shapes(fighter),
        hp: any([fighter.hp, fighter.hp, '2d4']),
        abilities: [
          ...some(),
          any(Object.keys(vocabulary.library).filter((name) => !/Riposte|Block/.test(name))),
        ],
      })),
    };
  });
