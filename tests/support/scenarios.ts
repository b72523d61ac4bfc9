import fc from 'fast-check';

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
    { kind: 'condition', fighter, name: 'dazed', rounds: 1 },
  ]);
}
