import fc from 'fast-check';
import { Match, parseScenario, readScenario, rulesets, seededRandom, stamina } from 'quillon';
import { describe, expect, test } from 'vitest';
import {
  CHARACTER_KEYS,
  choosing,
  NAMES,
  randomAbilities,
  randomCharacter,
} from '../../../tests/support/random-abilities.ts';
import { parseNewRulebook } from '../../content/rulebook-file.ts';
import { range } from '../../core/lists.ts';
import { IN_EXCHANGE } from './deeds.ts';
import { vocabulary } from './vocabulary.ts';

const rule = (when, then, more = {}) => ({ when, then, ...more });
const duel = (abilities, ana = {}, bo = {}) => ({
  ruleset: 'stamina',
  stats: { Wits: 0 },
  pools: { Ward: { max: 9, start: 'empty' } },
  classes: { Monk: [{}, {}, {}] },
  abilities,
  fighters: [
    { name: 'Ana', weapons: ['Knife'], abilities: ['X'], ...ana },
    { name: 'Bo', weapons: ['Knife'], ...bo },
  ],
});
const load = (...parts) => parseScenario(duel(...parts), rulesets);
const gains = (amount, to = 'self') => ({ gain: { Ward: amount }, to });
const mends = rule('turn', { heal: 'Ward' });
const bleeds = rule('turn', { harm: 'Ward' });
const soaks = rule('struck', { damage: '-Ward' });
const defends = { when: 'defense' };

test.each([
  ['soaking half', rule('struck', { damage: '-damage / 2' })],
  ['soaking all', rule('struck', { damage: '-damage' })],
  ['soaking three quarters', rule('struck', { damage: '-damage * 3 / 4' })],
  ['soaking half, twice', rule('struck', [{ damage: '-damage / 2' }, { damage: '-damage / 2' }])],
  ['soaking half, by a roll', rule('struck', { damage: '-roll' }, { roll: 'damage / 2' })],
  ['soaking all above 5', rule('struck', { damage: '-max(0, damage - 5)' })],
  ['soaking by a stat', rule('struck', { damage: '-min(damage, 1d4 + Wits)' })],
  ['a parry only of light blows', rule('struck', { damage: -2 }, { if: 'damage <= 2' })],
  ['a test that always holds', rule('struck', { damage: -2 }, { if: 'margin > 0' })],
  ['more for a higher damage', rule('hit', { damage: '(damage / 3)d6' })],
  ['more past a margin', rule('hit', { damage: 'margin - 4' }, { if: 'margin >= 5' })],
  ['healing the attacker', rule('hit', { heal: 'damage / 2' })],
  ['recoil', rule('hit', { harm: 'damage / 2' })],
  ['poison on a heavy blow', rule('hit', { give: 'Poisoned', to: 'foe' }, { if: 'damage >= 5' })],
  ['a save that gets harder', rule('hit', { harm: 3, to: 'foe', save: '1d20 >= 8 + margin' })],
  ['finishing the bloodied', rule('hit', { if: 'foe-bloodied', harm: 2, to: 'foe' })],
  ['a fumble', rule('miss', { harm: 1 }, { if: 'margin <= -5' })],
  ['a riposte by margin', [defends, rule('missed', { harm: '-margin', to: 'foe' })]],
  ['healing by a clear miss', rule('missed', { heal: 1 }, { if: 'margin <= -3' })],
  ['a save against falling', rule('down', { heal: 1 }, { check: '2d6 + Wits - excess >= 7' })],
  [
    'a save against falling that gets harder each time',
    rule('down', [{ heal: 1 }, gains(1)], { check: '2d6 - Ward >= excess' }),
  ],
  ['lives', rule('down', { heal: 1 }, { if: 'excess < 5', spend: { Ward: 1 } })],
  ['rage from wounds', [rule('hurt', gains('damage')), rule('attack', { attack: 'Ward' })]],
  ['a shield that wears out', rule('struck', [{ damage: '-Ward' }, gains('-damage')])],
  [
    'bleeding by damage, which runs out',
    [rule('hit', gains('damage / 2', 'foe')), rule('turn', [{ harm: 'Ward' }, gains(-1)])],
  ],
  [
    'marks that burst',
    rule('hit', [gains('damage', 'foe'), { if: 'foe.Ward >= 9', harm: 5, ...gains(-9, 'foe') }]),
  ],
  [
    'one pool for a riposte, a soak and a cure',
    [
      defends,
      rule('missed', { harm: 2, to: 'foe' }, { if: 'margin <= -3', spend: { Ward: 1 } }),
      rule('struck', { damage: -2 }, { spend: { Ward: 1 } }),
      rule('action', { heal: 3 }, { cost: 1, spend: { Ward: 1 } }),
    ],
  ],
  ['a smite', rule('hit', { damage: '(spent)d6' }, { if: 'margin > 6', spend: { Ward: 'any' } })],
  ['a defense by a stat', rule('defense', { defense: 'Wits - 2' })],
  ['an action that gives back less at its best', rule('action', { stamina: '1d4' }, { cost: 5 })],
])('%s is lawful', (_, X) => {
  expect(() => load({ X })).not.toThrow();
});

test.each([
  [
    rule('struck', { damage: '-1d12' }, { if: 'damage >= 3' }),
    /"damage", X could make a blow deal/,
  ],
  [rule('struck', { if: 'damage >= 3', damage: -4 }), /"damage", X could make a blow deal less/],
  [rule('struck', { if: { margin: 4 }, damage: -4 }), /"margin", X could make a blow deal less/],
  [rule('struck', { damage: -4 }, { check: '1d20 <= damage' }), /deal less/],
  [rule('struck', { damage: '-2 * damage' }), /deal less/],
  [rule('struck', { damage: '-damage / 2 - damage / 3' }), /deal less/],
  [rule('struck', { damage: '-margin' }), /"margin"/],
  [rule('struck', { damage: '-(damage)d4' }), /deal less/],
  [rule('struck', { damage: '-matches' }, { roll: '(margin)d6' }), /deal less/],
  [rule('struck', [{ damage: '-roll' }, { damage: '-roll' }], { roll: 'damage' }), /deal less/],
  [rule('struck', { damage: 'Wits - 1' }, { if: { margin: 4 } }), /deal less/],
  [rule('hit', { damage: '12 / margin' }), /deal less/],
  [rule('hit', { damage: 5 }, { if: 'margin = 3' }), /deal less/],
  [rule('hit', { damage: 5 }, { if: { not: 'margin > 3' } }), /deal less/],
  [rule('hit', { harm: '9 - 2 * damage', to: 'foe' }), /harm the target less/],
  [rule('hit', { harm: 5, to: 'foe', save: '1d20 + margin >= 12' }), /harm the target less/],
  [rule('hit', { give: 'Poisoned', to: 'foe' }, { if: 'damage < 3' }), /less, by way of Poisoned/],
  [rule('hit', { if: { not: 'foe-bloodied' }, harm: 5, to: 'foe' }), /leaves its target bloodied/],
  [rule('attacked', { if: 'bloodied', heal: 5 }), /bloodied, X could heal the target more/],
  [rule('attacked', { heal: '2 * damage' }), /heal the target more/],
  [rule('missed', { heal: 2 }, { if: 'margin >= -1' }), /"margin", X could heal/],
  [rule('down', { heal: 1 }, { if: 'excess >= 3' }), /"excess", X could heal/],
  [rule('down', { heal: 1 }, { check: '2d6 + excess >= 7' }), /"excess", X could heal/],
  [[rule('struck', gains('damage')), soaks], /deal less, by way of Ward and then X/],
  [[rule('hit', gains('margin', 'foe')), soaks], /deal less, by way of Ward/],
  [[rule('hurt', gains(3), { if: 'damage > 4' }), soaks], /deal less, by way of Ward/],
  [rule('hit', [gains('margin'), { harm: '9 - Ward', to: 'foe' }]), /less, by way of Ward/],
  [[rule('struck', gains('damage')), rule('hit', { damage: '-foe.Ward' })], /by way of Ward/],
  [
    [
      rule('hit', { damage: 1 }, { if: 'margin > 4', spend: { Ward: 1 } }),
      rule('hit', { damage: 9 }, { spend: { Ward: 1 } }),
    ],
    /deal less, by way of Ward/,
  ],
  [
    [rule('struck', gains(1)), mends],
    /At "struck", X leaves its own side with more HP, by way of W/,
  ],
  [[rule('hurt', gains(-1)), bleeds], /At "hurt", X leaves its own side with more HP/],
  [[rule('down', gains(1)), mends], /At "down".*A fall could then beat a lighter wound/],
  [rule('down', { heal: 1, give: 'Regeneration' }), /At "down".*by way of Regeneration/],
  [[rule('missed', gains(1)), bleeds], /At "missed", X costs its own side HP/],
  [[rule('hit', gains(1, 'foe')), mends], /At "hit", X heals the foe/],
  [[rule('hit', gains(1, 'foe')), rule('turn', { harm: 'Ward', to: 'friends' })], /no "save"/],
  [rule('attacked', { stamina: '2 - 1d4' }, { optional: true }), /given up by choice/],
  [rule('attacked', { stamina: '-spent' }, { spend: { Ward: 'any' } }), /given up by choice/],
  [rule('defense', { defense: '-1d4' }), /takes away 4/],
  [rule('defense', { defense: '-Ward' }), /takes away 9/],
  [rule('defense', [{ defense: -3 }, { if: 'bloodied', defense: 3 }]), /takes away 3/],
])('%j breaks the second law', (X, cause) => {
  expect(() => load({ X })).toThrow(cause);
  expect(() => load({ X })).toThrow('second law');
});

test.each([
  [rule('action', { stamina: '1d4' }, { cost: 4 }), 'cannot give 4 stamina for a cost of 4'],
  [rule('action', { heal: 1 }, { spend: { Ward: 1 } }), 'needs a "cost"'],
  [
    [defends, rule('missed', [{ harm: 1, to: 'foe' }, { stamina: '-margin' }])],
    'can give back all',
  ],
  [rule('turn-end', { harm: 1, to: 'foes', save: '1d6>3' }), 'reaches a foe only at'],
])('%j breaks the first law', (X, cause) => {
  expect(() => load({ X })).toThrow(cause);
  expect(() => load({ X })).toThrow('first law');
});

test('a refusal names the line of the effect, in a list or not', () => {
  const text = (X) =>
    `ruleset: stamina\nfighters: [{ name: A, weapons: [Knife] }, { name: B, weapons: [Knife] }]\nabilities:\n  X:\n${X}`;
  const bare = '    when: struck\n    then:\n      damage: -margin\n';
  const listed =
    '    - when: struck\n      then:\n        - damage: 1\n        - damage: -margin\n';
  expect(() => readScenario(text(bare), rulesets, 'x.yaml')).toThrow(/^x\.yaml:7:7 /);
  expect(() => readScenario(text(listed), rulesets, 'x.yaml')).toThrow(/^x\.yaml:8:11 /);
});

describe('a stat is taken at its worst', () => {
  const X = rule('defense', { defense: 'Wits' });
  const dull = { stats: { Wits: -3 } };
  const inPlay = (...parts) => new Match(stamina, duel(...parts), { random: seededRandom(1) });
  const cy = { name: 'Cy', weapons: ['Knife'], ...dull };

  test('among those who can have the ability', () => {
    expect(() => load({ X }, {}, dull)).not.toThrow();
    expect(() => load({ X }, dull)).toThrow(/for Ana.*takes away 3.*second law/);
    expect(() => load({ X }, {}, { ...dull, items: { X: 1 } })).toThrow('for Bo');
    expect(() => load({ X, Y: rule('hit', { give: 'X', to: 'foe' }) }, {}, dull)).toThrow('for Bo');
  });

  test('and the usual value, in a rulebook too', () => {
    const book = (Wits) => ({
      ruleset: 'stamina',
      stats: { Wits },
      abilities: { X: rule('hit', { damage: 'margin * Wits' }) },
    });
    expect(() => parseNewRulebook(book(1), rulesets)).not.toThrow();
    expect(() => parseNewRulebook(book(-1), rulesets)).toThrow('second law');
  });

  test("a foe's, among all", () => {
    const abilities = { X: rule('defense', { defense: '-foe.Wits' }) };
    expect(() => load(abilities, {}, { stats: { Wits: 2 } })).not.toThrow();
    expect(() => load(abilities, {}, { stats: { Wits: 3 } })).toThrow('takes away 3');
  });

  test("a class's levels too", () => {
    const abilities = { X: rule('defense', { defense: 'Monk - 5' }) };
    expect(() => load(abilities, { class: { Monk: 3 } })).not.toThrow();
    expect(() => load(abilities, { class: { Monk: 2 } })).toThrow('takes away 3');
  });

  test.each([
    { kind: 'add', fighters: [{ ...cy, abilities: ['X'] }] },
    { kind: 'give', fighter: 'Bo', name: 'X' },
    { kind: 'item', fighter: 'Bo', item: 'X', count: 1 },
  ])('when the game master brings it about by $kind', (edit) => {
    expect(() => inPlay({ X }, {}, dull).edit(edit)).toThrow('second law');
    expect(() => inPlay({ X }, {}, dull).edit(edit, { stored: true })).not.toThrow();
  });

  test('but not for a newcomer who lacks the ability', () => {
    expect(() => inPlay({ X }).edit({ kind: 'add', fighters: [cy] })).not.toThrow();
  });
});

/** Bo's HP once Ana's first attack is over. Each die shows the same share of its sides. */
function hpAfterExchange(start, luck) {
  let [state, attacked] = [start, false];
  for (let node = stamina.node(state); node.kind !== 'end'; node = stamina.node(state)) {
    const options = node.asks?.[0].options ?? [];
    const attack = options.find(({ kind }) => kind === 'attack');
    if (attacked && options.some(({ kind }) => ['attack', 'cede', 'bid'].includes(kind))) break;
    attacked ||= attack !== undefined;
    const pick = ({ kind, options }) =>
      ['bid', 'extra', 'spend'].includes(kind)
        ? options.find(({ amount }) => amount === Number(kind === 'spend'))
        : (attack ?? options[Math.floor(luck.picks * options.length)]);
    const answer = node.asks
      ? { picks: node.asks.map(pick) }
      : { faces: node.dice.map((sides) => 1 + Math.floor(luck.dice * sides)) };
    state = stamina.apply(state, answer).state;
  }
  return state.fighters[1].hp;
}

/** A duel whose abilities fire only in an exchange, and whose attacker sees each one through. */
function randomExchange(random) {
  const { any } = choosing(random);
  const { damage, defense, harm, heal, gain, give, cure } = vocabulary.effects;
  const words = {
    ...vocabulary,
    moments: [...IN_EXCHANGE, 'hit', 'struck'],
    effects: { damage, defense, harm, heal, gain, give, cure },
  };
  const fighter = () => ({
    ...randomCharacter(random),
    stamina: 50,
    weapons: ['Knife'],
    abilities: NAMES.filter(() => random.below(4) > 0),
  });
  return {
    ruleset: 'stamina',
    ...CHARACTER_KEYS,
    abilities: randomAbilities(words, { activeDefenseBonus: 2 }, random),
    fighters: [
      { ...fighter(), name: 'Ana', initiative: 2, hp: 9_000 },
      { ...fighter(), name: 'Bo', initiative: 1, hp: any([2, 5, 12, 18]), maxHp: 20 },
    ],
  };
}

test('under any lawful abilities, a higher margin never leaves more HP', { tags: ['slow'] }, () => {
  const numRuns = Number(process.env.PROPERTY_RUNS ?? 60);
  const falls = new Set();
  const holds = (seed) => {
    const random = seededRandom(seed);
    const scenario = randomExchange(random);
    const { state } = stamina.start(parseScenario(scenario, rulesets).scenario);
    const starts = range(-8, 12).map(
      (step) =>
        stamina.edit(state, { kind: 'defenseBonus', fighter: 'Bo', defenseBonus: 4 - step }).state,
    );
    for (const picks of [0, 0.99]) {
      const luck = { picks, dice: random.fraction() };
      const left = starts.map((start) => hpAfterExchange(start, luck));
      expect(left, JSON.stringify(scenario)).toEqual(left.toSorted((a, b) => b - a));
      falls.add(String(left));
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { numRuns });
  expect(falls.size).toBeGreaterThan(numRuns / 5);
});
