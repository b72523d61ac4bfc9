import { describe, expect, test } from 'vitest';
import duels from '../../tests/fixtures/reference-abilities.json' with { type: 'json' };
import { solvedBot } from '../bots/best.ts';
import { rollout } from '../bots/rollout.ts';
import { seededRandom } from '../core/random.ts';
import { simulate } from '../lab/simulate.ts';
import { solve, solveDuel } from '../solve/solve.ts';
import { builtIn } from './index.ts';

const MOST_GIVEN_UP = 0.05;
const FIGHTS = 400;

/** The solver finds the best reply to a bot that leaves nothing to chance. */
function solvedLosses(ruleset, scenario, score) {
  return scenario.fighters.map((_, seat) => {
    const fighters = scenario.fighters.with(seat, { ...scenario.fighters[seat], bot: 'smart' });
    return (score - solve(ruleset, { ...scenario, fighters }).score) * (seat === 0 ? 1 : -1);
  });
}

/** Adds up what each pick costs against the foe's best mix, which is far steadier than wins. */
function sampledLosses(ruleset, scenario) {
  const checked = ruleset.schema.parse(scenario);
  const duel = solveDuel(ruleset, checked);
  return checked.fighters.map(({ name }, seat) => {
    let lost = 0;
    let state = ruleset.start(checked).state;
    const start = state;
    const watched = {
      choose(view, ask, random) {
        const option = ruleset.tactics.smart.choose(view, ask, random);
        const { asks } = ruleset.node(state);
        const other = asks.findIndex(({ fighter }) => fighter !== name);
        lost += duel.scoreAt(state);
        (duel.mixesAt(state)[other] ?? [1]).forEach((chance, reply) => {
          const picks = asks.map(({ options }, place) => options[place === other ? reply : option]);
          lost -= chance * duel.scoreAt(ruleset.apply(state, { picks }).state);
        });
        return option;
      },
    };
    const best = solvedBot(ruleset, duel);
    for (let fight = 0; fight < FIGHTS; fight++) {
      state = start;
      const { calledOff } = rollout(ruleset, start, {
        botOf: (fighter) => (fighter === name ? watched : best),
        random: seededRandom(1, fight),
        lastRound: 200,
        witness: {
          step(_node, change) {
            state = change.state;
          },
        },
      });
      expect(calledOff).toBe(false);
    }
    return (lost / FIGHTS) * (seat === 0 ? 1 : -1);
  });
}

test.for(duels)(
  'with $what, smart gives up at most 5 points against best in either seat',
  { tags: ['slow'], timeout: 300_000 },
  ({ scenario, score }) => {
    const ruleset = builtIn(scenario.ruleset);
    const losses = ruleset.tactics.smart.fixed ? solvedLosses : sampledLosses;
    for (const loss of losses(ruleset, scenario, score)) {
      expect(loss).toBeLessThan(MOST_GIVEN_UP);
      expect(loss).toBeGreaterThan(-1e-6);
    }
  },
);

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
    ['action', { harm: 7, to: 'foe' }],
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
    ['decline', 1, 10],
    ['accept', 5, 10],
    ['accept', 1, 1],
  ])('will %s to splinter its shield on a blow of %i, at %i HP', (kind, damage, hp) => {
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
