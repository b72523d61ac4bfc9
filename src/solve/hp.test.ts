import { describe, expect, test } from 'vitest';
import { d20 } from '../../tests/support/by-hand.ts';
import { solvePlainly } from '../../tests/support/solver.ts';
import { seededRandom } from '../core/random.ts';
import { checkConformance } from '../match/conformance.ts';
import { blood } from '../rulesets/blood/index.ts';
import { checkSolution } from './check.ts';
import { solve, solveFrom } from './solve.ts';

/**
 * A small game that uses HP in every way that hints allow. In its turn a fighter strikes for a d3,
 * or drinks a potion. Half dead, it hits back at once; and it may regrow as each round begins.
 */
function brawl({ potions = 0, regrows = [0, 0], hitsBack = false, thresholds = hitsBack }) {
  const node = ({ fighters, actor, rolling }) => {
    if (fighters.some(({ hp }) => hp === 0))
      return { kind: 'end', winner: fighters.find(({ hp }) => hp > 0).side };
    const { name, potions } = fighters[actor];
    if (rolling) return { kind: 'roll', fighter: name, dice: [4] };
    const options = [{ kind: 'strike' }, ...(potions > 0 ? [{ kind: 'drink' }] : [])];
    return { kind: 'decision', asks: [{ fighter: name, options }] };
  };
  const apply = (state, { picks, faces }) => {
    if (picks?.[0].kind === 'strike') return { state: { ...state, rolling: true }, events: [] };
    const fighters = state.fighters.map((fighter) => ({ ...fighter }));
    const [self, foe] = [fighters[state.actor], fighters[1 - state.actor]];
    const events = [];
    const isOver = () => fighters.some(({ hp }) => hp === 0);
    const change = (fighter, amount) => {
      if (isOver()) return;
      fighter.hp = Math.max(0, Math.min(fighter.maxHp, fighter.hp + amount));
      events.push({
        kind: 'hp',
        fighter: fighter.name,
        [amount < 0 ? 'damage' : 'healing']: Math.abs(amount),
      });
    };
    if (faces) {
      change(foe, 1 - faces[0]);
      if (hitsBack && foe.hp <= foe.maxHp / 2) change(self, -1);
    } else {
      self.potions--;
      change(self, 3);
    }
    const round = state.round + Number(state.actor === 1 && !isOver());
    if (round > state.round) {
      events.push({ kind: 'round' });
      for (const [place, amount] of regrows.entries()) change(fighters[place], amount);
    }
    return { state: { fighters, round, actor: 1 - state.actor, rolling: false }, events };
  };
  const key = ({ round, ...rest }) => JSON.stringify(rest);
  const forDuel = () => ({
    thresholds: ({ maxHp }) => (thresholds ? [Math.floor(maxHp / 2)] : []),
  });
  const fighters = [7, 6].map((hp, place) => ({
    name: `F${place}`,
    side: `S${place}`,
    hp,
    maxHp: 7,
    potions,
  }));
  return {
    ruleset: { id: 'brawl', tactics: {}, node, apply, key, hints: { node, apply, forDuel } },
    state: { fighters, round: 1, actor: 0, rolling: false },
  };
}

describe.each([
  ['HP that only falls', {}],
  ['a threshold that is crossed and tested in one step', { hitsBack: true }],
  ['healing that runs out', { potions: 2 }],
  ['healing without end', { regrows: [1, 0] }],
  ['harm as a round begins', { regrows: [-1, -1] }],
  ['all of these', { potions: 1, regrows: [1, 1], hitsBack: true }],
])('with %s', (_, rules) => {
  const { ruleset, state } = brawl(rules);

  test('the quick route gives the odds of the plain one', () => {
    const [quick, plain] = [solveFrom(ruleset, state).odds(), solvePlainly(ruleset, state).odds()];
    for (const figure of ['score', 'win', 'lose', 'rounds'])
      expect(quick[figure]).toBeCloseTo(plain[figure], 9);
    expect(quick.errorBound).toBeLessThan(1e-9);
  });

  test('and the hints pass their check', () => {
    expect(() => checkSolution(ruleset, state, seededRandom(1))).not.toThrow();
  });
});

describe('a false hint', () => {
  const fighters = ['Longsword', 'Dagger'].map((name) => ({ name, weapons: [name] }));
  const scenario = { ruleset: 'd20', fighters };
  /** The d20 game with a rule that the first fighter, half dead, rolls the best that it can. */
  const apply = (state, answer) => {
    const {
      turn,
      fighters: [first],
    } = state;
    const rages = turn.stage === 'to-hit' && turn.fighter === first.name && first.hp <= 5;
    return d20.apply(state, rages ? { faces: [20] } : answer);
  };

  test('about a threshold fails the check', () => {
    const { ruleset, state } = brawl({ hitsBack: true, thresholds: false });
    expect(() => checkSolution(ruleset, state, seededRandom(1))).toThrow(
      /hints of brawl are false/,
    );
  });

  test('fails the conformance suite', () => {
    const ruleset = { ...d20, apply, hints: { ...d20.hints, apply } };
    expect(() => checkConformance(ruleset, scenario)).toThrow(/hints of d20 are false/);
  });

  test('is not inherited by a copy of a ruleset with other rules', () => {
    const ruleset = { ...d20, apply };
    expect(checkConformance(ruleset, scenario)).toBeGreaterThan(0);
    const { state } = d20.start(d20.schema.parse(scenario));
    expect(solve(ruleset, scenario).score).toBeCloseTo(solvePlainly(ruleset, state).score, 12);
    expect(solve(ruleset, scenario).score).not.toBeCloseTo(solve(d20, scenario).score, 2);
  });
});

test('a copy of a game with another `apply` is solved by that, and not by its kernel', () => {
  const fighters = [6, 1].map((initiative) => ({
    name: `At ${initiative}`,
    initiative,
    hp: 6,
    damage: '1d6',
  }));
  const loaded = (state, answer) => blood.apply(state, answer.faces ? { faces: [6] } : answer);
  expect(solve({ ...blood, apply: loaded }, { ruleset: 'blood', fighters }).score).toBeCloseTo(
    1,
    8,
  );
});

test('a copy with the same rules keeps its kernel, and so solves what the plain route cannot', () => {
  const fighters = [
    { name: 'A', hp: 10_000, damage: '9' },
    { name: 'B', hp: 20, damage: '1' },
  ];
  expect(solve({ ...blood }, { ruleset: 'blood', fighters })).toMatchObject({ win: 1 });
  expect(() => solve({ ...blood, engine: undefined }, { ruleset: 'blood', fighters })).toThrow(
    /too large/,
  );
});

test('the conformance suite does not pass over a duel that is too large to solve', () => {
  const fighters = ['A', 'B'].map((name) => ({ name, hp: 10_000, weapons: ['Spear'] }));
  const check = (options) =>
    checkConformance(blood, { ruleset: 'blood', fighters }, { moves: 9, ...options });
  expect(() => check()).toThrow('The solver could not be checked');
  expect(check({ solve: false })).toBeGreaterThan(0);
});
