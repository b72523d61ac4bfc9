import { describe, expect, test } from 'vitest';
import { bloodFight, staminaFight } from '../../tests/support/script.ts';
import { diceOutcomes } from '../core/dice.ts';

/** Every answer to a state's node, with every face of every die. */
function answersTo(node) {
  if (node.kind === 'end') return [];
  if (node.kind === 'roll') return diceOutcomes(node.dice);
  const joint = node.asks.reduce(
    (heads, { options }) => heads.flatMap((picks) => options.map((pick) => [...picks, pick])),
    [[]],
  );
  return joint.map((picks) => ({ picks }));
}

/** Walks a whole game. States that share a key must ask the same, and lead to the same. */
function walk({ match: { ruleset, position } }) {
  const futures = new Map();
  const queue = [position.state];
  for (const state of queue) {
    const node = ruleset.node(state);
    const next = answersTo(node).map((answer) => ruleset.apply(state, answer).state);
    const hp = node.kind === 'end' ? [] : state.fighters.map((fighter) => fighter.hp);
    const future = JSON.stringify([hp, node, next.map(ruleset.key)]);
    const known = futures.get(ruleset.key(state));
    if (known === undefined) queue.push(...next);
    else if (known !== future) expect(future).toBe(known);
    futures.set(ruleset.key(state), future);
  }
  return futures.size;
}

const keyOf = ({ match }) => match.ruleset.key(match.position.state);

describe('Blood', () => {
  const rolled = (ana, ...faces) => {
    const unrolled = { initiative: undefined };
    const fight = bloodFight({ Ana: { ...unrolled, ...ana }, Bo: unrolled });
    return fight.roll('Ana', faces[0]).roll('Bo', faces[1]);
  };

  test.each([
    { hp: 2, weapons: ['Shield'] },
    { hp: 2, weapons: ['Shortbow'] },
  ])('states with one key have one future: %j', (ana) => {
    const ogre = { hp: 3, damage: '1d2', initiative: 3 };
    expect(
      walk(bloodFight({ Ana: { ...ana, initiative: undefined }, Ogre: ogre })),
    ).toBeGreaterThan(50);
  });

  test.each([
    { weapons: ['Sling'], abilities: ['Brutal', 'Piercing', 'Reload'] },
    { weapons: ['Pin'], carries: ['Sling'], abilities: ['Stun', 'Splintering Shield'] },
  ])('states with one key have one future, with abilities: %j', (ana) => {
    const weapons = {
      Pin: { attack: [1, 2], defense: [-1, 1] },
      Sling: { attack: [0, 1], aim: [-1, 0], uses: 2 },
    };
    const ogre = {
      hp: 3,
      damage: ['1d2-1', { dice: 1, abilities: ['Venom'] }],
      baseDefense: 1,
      abilities: ['Rage'],
    };
    expect(walk(bloodFight({ Ana: { hp: 5, ...ana }, Ogre: ogre }, { weapons }))).toBeGreaterThan(
      50,
    );
  });

  test('counts matter only to a shooter, and only by their distance', () => {
    const bow = { weapons: ['Longbow'] };
    expect(keyOf(rolled({}, 6, 1))).toBe(keyOf(rolled({}, 3, 2)));
    expect(keyOf(rolled(bow, 6, 1))).not.toBe(keyOf(rolled(bow, 3, 2)));
    const aimed = (...faces) => rolled(bow, ...faces).attack('Ana', { roll: [1, 1], toAttack: 1 });
    expect(keyOf(aimed(6, 5))).toBe(keyOf(aimed(3, 2)));
  });

  test.each([
    [{ weapons: ['Spear'] }, {}, 21],
    [{ weapons: ['Axe', 'Shield'] }, {}, 441],
    [{ weapons: ['Axe', 'Shield'] }, { dualWield: 'drop-middle' }, 21],
    [{ damage: '3d4' }, {}, 10],
  ])('the outcomes of %j under %j stand for every roll', (ana, options, count) => {
    const { match } = bloodFight({ Ana: ana, Bo: { hp: 20 } }, { options }).pick('Ana', {
      kind: 'attack',
    });
    const {
      ruleset,
      position: { state },
    } = match;
    const spread = (outcomes) => {
      const weights = {};
      for (const outcome of outcomes) {
        // Dice that wait to be read differ only in the ways to read them.
        const rolled = ruleset.apply(state, outcome).state;
        const [ask] = ruleset.node(rolled).asks;
        const ways = ask.kind === 'assign' && ask.options.map((pick) => JSON.stringify(pick));
        const key = ways ? ways.sort().join() : ruleset.key(rolled);
        weights[key] = (weights[key] ?? 0) + Math.round(outcome.weight * 6 ** 4 * 4 ** 3);
      }
      return weights;
    };
    expect(spread(ruleset.outcomes(state))).toEqual(spread(answersTo(ruleset.node(state))));
    expect([
      ruleset.outcomes(state).length,
      Object.keys(spread(ruleset.outcomes(state))).length,
    ]).toEqual([count, count]);
  });

  test('an initiative roll has six outcomes, and a turn has none', () => {
    const outcomes = ({ match }) => match.ruleset.outcomes(match.position.state);
    expect(outcomes(bloodFight({ Ana: { initiative: undefined }, Bo: {} }))).toHaveLength(6);
    expect(outcomes(bloodFight({ Ana: {}, Bo: {} }))).toEqual([]);
  });
});

describe('Stamina', () => {
  const weapons = { Pin: { cost: 1, damage: [1, 2] } };
  const tiny = { hp: 2, stamina: 2, initiative: 1, attackBonus: 1, weapons: ['Pin'] };

  test.each([
    [{ maxRecovery: 1 }, { Ana: tiny, Bo: tiny }],
    [
      {},
      {
        Ana: { ...tiny, abilities: ['Combo', 'Stun'] },
        Bo: { ...tiny, abilities: ['Riposte', 'Ranged'] },
      },
    ],
    [
      { bidding: 'once', breath: 1 },
      { Ana: tiny, Bo: tiny },
    ],
    [
      {},
      Object.fromEntries(
        ['Ana', 'Bo', 'Cy'].map((name) => [name, { ...tiny, hp: 1, stamina: 1, initiative: 0 }]),
      ),
    ],
  ])('states with one key have one future: %j', (options, fighters) => {
    const rules = { die: 2, bands: [1, 2], activeDefenseBonus: 1, maxRecovery: 0, ...options };
    expect(walk(staminaFight(fighters, { weapons, options: rules }))).toBeGreaterThan(50);
  });

  test('a larger fight remembers its bid order', () => {
    const after = (bids) => {
      const fight = staminaFight({ Ana: {}, Bo: {}, Cy: {} }).bid({ Ana: 4, ...bids });
      for (const fighter of ['Bo', 'Cy']) fight.edit({ kind: 'stamina', fighter, stamina: 5 });
      return keyOf(fight);
    };
    expect(after({ Bo: 1, Cy: 0 })).toBe(after({ Bo: 2, Cy: 1 }));
    expect(after({ Bo: 1, Cy: 0 })).not.toBe(after({ Bo: 0, Cy: 1 }));
  });

  test('a duel forgets who won the bid, once the initiative has changed hands', () => {
    const free = () =>
      staminaFight({ Ana: {}, Bo: {} }, { options: { opening: 'free' }, lots: [2] });
    const level = (fight) =>
      fight
        .edit({ kind: 'stamina', fighter: 'Ana', stamina: 5 })
        .edit({ kind: 'stamina', fighter: 'Bo', stamina: 5 });
    const won = free().bid({ Ana: 0, Bo: 0 });
    const taken = free()
      .bid({ Ana: 0, Bo: 1 })
      .exchange('Bo', 'Ana', { dice: [1, 12] });
    expect(keyOf(level(won))).toBe(keyOf(level(taken)));
  });
});

test.each([bloodFight, staminaFight])(
  'a hidden, a fled and a present fighter have different keys',
  (fight) => {
    const after = (kind) =>
      keyOf(
        fight({ Ana: {}, Bo: { side: 'x' }, Cy: { side: 'x' } }).edit({
          kind,
          fighter: 'Cy',
          ...(kind === 'hp' ? { hp: 10 } : {}),
        }),
      );
    expect(new Set(['hide', 'flee', 'hp'].map(after)).size).toBe(3);
  },
);
