import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import duels from '../../../tests/fixtures/reference-abilities.json' with { type: 'json' };
import { readScenario } from '../../content/scenario-file.ts';
import { mean } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { withBots } from '../../core/scenario.ts';
import { workDone } from '../../core/work.ts';
import { simulate } from '../../lab/simulate.ts';
import { builtIn, rulesets } from '../../rulesets/index.ts';
import { solve, solveFrom } from '../../solve/solve.ts';

/** With a third fighter, who has fled, a duel is left to what `smart` has learned. */
const withBystander = (ruleset, scenario) => {
  const checked = ruleset.schema.parse(scenario);
  const [first] = checked.fighters;
  const fighters = [...checked.fighters, { ...first, name: 'Bystander', abilities: [] }];
  const { state } = ruleset.start({ ...checked, fighters });
  return ruleset.edit(state, { kind: 'flee', fighter: 'Bystander' }).state;
};

const bloodDuels = duels.filter(({ scenario }) => scenario.ruleset === 'blood');

// The solver finds the best reply to a bot that leaves nothing to chance.
test('what it learns is a fair stand-in for the solver', { tags: ['slow'] }, () => {
  const ruleset = builtIn('blood');
  const losses = bloodDuels.flatMap(({ scenario }) => {
    const state = withBystander(ruleset, scenario);
    const { score } = solveFrom(ruleset, state);
    return state.fighters.slice(0, 2).map(({ name }, seat) => {
      const played = solveFrom(ruleset, state, new Map([[name, 'smart']]));
      return (score - played.score) * (seat === 0 ? 1 : -1);
    });
  });
  expect(Math.min(...losses)).toBeGreaterThan(-1e-6);
  expect(Math.max(...losses)).toBeLessThan(0.1);
  expect(mean(losses)).toBeLessThan(0.03);
});

const sample = (name) =>
  readScenario(readFileSync(`tests/fixtures/failing/${name}.yaml`, 'utf8'), rulesets);

test('it does not run onto thorns', () => {
  const { ruleset, scenario } = sample('thorns');
  const best = solve(
    ruleset,
    withBots(
      { ...scenario, fighters: scenario.fighters.map(({ bot, ...sheet }) => sheet) },
      'best',
    ),
  );
  expect(solve(ruleset, scenario).score).toBeGreaterThan(best.score - 0.025);
});

test.each([
  ['guard', 3000],
  ['salve', 1200],
])('a party is no worse off for having %s', { tags: ['slow'] }, (name, fights) => {
  const { ruleset, scenario } = sample(`${name}-with`);
  const fighters = scenario.fighters.map((sheet) => ({ ...sheet, abilities: [] }));
  const [having, lacking] = [scenario, { ...scenario, fighters }].map((one) =>
    simulate(ruleset, one, { fights }),
  );
  expect(having.interval[1]).toBeGreaterThan(lacking.score - 0.015);
});

test('it finds that Hex and Witchbolt go together', { tags: ['slow'] }, () => {
  const abilities = {
    Hex: { when: 'action', uses: 1, then: { give: 'Hexed', to: 'foe' } },
    Hexed: [],
    Witchbolt: { when: 'attack', if: { foeHas: 'Hexed' }, then: { attack: 4 } },
  };
  const scoreWith = (...held) => {
    const witches = { name: 'Witch', count: 2, hp: 20, weapons: ['Dagger'], abilities: held };
    const ogres = { name: 'Ogre', count: 2, hp: 25, damage: '1d6' };
    const scenario = { ruleset: 'blood', abilities, fighters: [witches, ogres] };
    return simulate(builtIn('blood'), scenario, { fights: 500 }).score;
  };
  expect(scoreWith('Hex', 'Witchbolt')).toBeGreaterThan(scoreWith('Witchbolt') + 0.2);
});

test('it does not dodge for ever in a fight that it could win', () => {
  const fighters = [
    { name: 'Archer', count: 2, weapons: ['Longbow'], initiative: 4 },
    { name: 'Knight', count: 3, hp: 20, weapons: ['Spear'], initiative: 3 },
  ];
  const scenario = { ruleset: 'blood', options: { shotSpoiledBy: ['moved'] }, fighters };
  expect(simulate(builtIn('blood'), scenario, { fights: 100 }).score).toBeLessThan(0.05);
});

// A trial that held every shot in flight could hardly ever be used twice.
test('among many archers, trials soon stop being new', { tags: ['slow'] }, () => {
  const archers = (side) => ({ name: side, side, count: 3, weapons: ['Longbow'] });
  const scenario = { ruleset: 'blood', fighters: [archers('Red'), archers('Blue')] };
  const workOf = (bot, seed) => {
    const before = workDone();
    simulate(builtIn('blood'), scenario, { fights: 200, seed, bot });
    return workDone() - before;
  };
  workOf('smart', 0);
  expect(workOf('smart', 1)).toBeLessThan(2 * workOf('random', 1));
});

/** What smart picks for Ana when first asked for this kind of pick. All else takes option 0. */
function firstPick(id, kind, fighters, abilities = {}) {
  const ruleset = builtIn(id);
  let { state } = ruleset.start(ruleset.schema.parse({ ruleset: id, abilities, fighters }));
  for (;;) {
    const node = ruleset.node(state);
    const ask = node.asks?.find((each) => each.fighter === 'Ana' && each.kind === kind);
    if (ask) {
      const view = ruleset.view(state, { role: 'player', fighters: ['Ana'] });
      return ask.options[ruleset.tactics.smart.choose(view, ask, seededRandom(1))];
    }
    const answer = node.asks
      ? { picks: node.asks.map(({ options }) => options[0]) }
      : { faces: node.dice.map(() => 1) };
    state = ruleset.apply(state, answer).state;
  }
}

describe('in Blood, smart', () => {
  const ana = { name: 'Ana', side: 'us', initiative: 6, weapons: ['Shortsword'] };
  const bo = { name: 'Bo', initiative: 1, weapons: ['Shortsword'] };
  const action = (then) => ({ Trick: { when: 'action', uses: 1, then } });

  test.each([
    ['action', { harm: 10, to: 'foe' }],
    ['attack', { harm: 1, to: 'foe' }],
    ['attack', { heal: 8 }],
    ['action', { give: 'Burning', to: 'foe' }],
    ['attack', { give: 'Burning' }],
  ])('prefers the %s when its action is %j', (kind, then) => {
    const abilities = { ...action(then), Burning: { when: 'turn', then: { harm: 3 } } };
    const fighters = [{ ...ana, abilities: ['Trick'] }, bo];
    expect(firstPick('blood', 'turn', fighters, abilities).kind).toBe(kind);
  });

  test('raises a fallen friend before it heals a scratch', () => {
    const abilities = { Gift: { when: 'turn', uses: 1, then: { heal: 3, to: 'friend' } } };
    const cy = { ...bo, name: 'Cy', side: 'us', hp: 1, initiative: 2 };
    const di = { ...bo, name: 'Di', initiative: 9, damage: 5, weapons: undefined };
    const fighters = [cy, { ...ana, hp: 7, maxHp: 10, abilities: ['Gift'] }, di];
    expect(firstPick('blood', 'reach', fighters, abilities).target).toBe('Cy');
  });

  test.each([
    ['decline', '1d6', 10],
    ['accept', '5', 10],
    ['accept', '1d6', 1],
  ])('will %s to splinter its shield on the least blow of %s, at %i HP', (kind, damage, hp) => {
    const fighters = [
      { ...ana, hp, abilities: ['Splintering Shield'] },
      { name: 'Bo', initiative: 9, damage },
    ];
    expect(firstPick('blood', 'optional', fighters).kind).toBe(kind);
  });

  test.each([
    ['equip', ['Shield'], 'Axe'],
    ['attack', ['Axe', 'Shield'], 'Dagger'],
  ])('picks %s against armor, holding %j and carrying %s', (kind, held, spare) => {
    const fighters = [
      { ...ana, hp: 20, weapons: held, carries: [spare] },
      { ...bo, baseDefense: 2 },
    ];
    expect(firstPick('blood', 'turn', fighters).kind).toBe(kind);
  });
});

describe('in Stamina, smart', () => {
  const ana = { name: 'Ana', side: 'us', initiative: 0, weapons: ['Knife'] };
  const bo = { name: 'Bo', initiative: 9, weapons: ['Knife'] };

  test.each([
    ['Ward', 4],
    [undefined, -1],
  ])('declares %s, where a Ward gives %i Defense', (ability, defense) => {
    const abilities = { Ward: { when: 'defense', then: { defense } } };
    const fighters = [{ ...ana, abilities: ['Ward'] }, bo];
    expect(firstPick('stamina', 'defense', fighters, abilities).ability).toBe(ability);
  });

  test.each([
    [1, 2, 'action'],
    [1, 30, 'attack'],
    [3, 2, 'action'],
    [3, 30, 'attack'],
  ])('against %i foes, at %i HP of 30, picks the %s', (count, hp, kind) => {
    const abilities = { Mend: { when: 'action', cost: 1, uses: 1, then: { heal: 20 } } };
    const fighters = [
      { ...ana, hp, maxHp: 30, defenseBonus: 20, abilities: ['Mend'] },
      { ...bo, count },
    ];
    expect(firstPick('stamina', 'action', fighters, abilities).kind).toBe(kind);
  });
});

test('a simulation counts harm as dealt and taken, but not as dealt to oneself', () => {
  const abilities = {
    Blast: { when: 'start', then: [{ harm: 2 }, { harm: 10, to: 'foes' }] },
  };
  const fighters = [
    { name: 'Ana', damage: 1, abilities: ['Blast'] },
    { name: 'Bo', damage: 1 },
  ];
  const result = simulate(
    builtIn('blood'),
    { ruleset: 'blood', abilities, fighters },
    { fights: 2 },
  );
  expect(result.fighters).toMatchObject([
    { dealt: 10, taken: 2 },
    { dealt: 0, taken: 10 },
  ]);
});
