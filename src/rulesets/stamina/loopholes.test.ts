import { readFileSync } from 'node:fs';
import {
  Match,
  makeRecord,
  parseRecord,
  parseScenario,
  playBots,
  readScenario,
  rulesets,
  seededRandom,
  simulate,
  solve,
  stamina,
} from 'quillon';
import { describe, expect, test } from 'vitest';
import { describeAbility } from '../../combat/abilities/sentences.ts';
import { parseNewRulebook } from '../../content/rulebook-file.ts';
import { checkNewAbilities, parseRules } from '../../content/tables/abilities.ts';
import { importText } from '../../content/tables/import.ts';
import { outlook } from '../../lab/workbench/encounters/outlook.ts';

const random = seededRandom(1);
const duel = (abilities, held = ['X']) => ({
  ruleset: 'stamina',
  abilities,
  fighters: [
    { name: 'Ana', hp: 4, weapons: ['Knife'], bot: 'random', abilities: held },
    { name: 'Bo', hp: 4, weapons: ['Knife'], bot: 'random' },
  ],
});
const rule = (when, then, more = {}) => ({ when, then, ...more });
const strikeBack = rule('missed', { harm: 2, to: 'foe' });

test.each([
  ['free-riposte', /X reaches a foe, and can give back.*first law/],
  ['poison-on-miss', /At "missed", X costs its own side HP.*by way of Poisoned.*second law/],
  ['spread-no-save', /At "hit", X spreads beyond the target.*by way of P\..*second law/],
])('law-%s.json is refused, at the ability', (name, message) => {
  const file = new URL(`../../../tests/fixtures/failing/law-${name}.json`, import.meta.url);
  const read = () => readScenario(readFileSync(file, 'utf8'), rulesets, 'law.json');
  expect(read).toThrow(message);
  expect(read).toThrow(/^law\.json:1:\d+/);
});

test.each([
  ['healing at struck, by a condition', 'second', { X: rule('struck', { give: 'Regeneration' }) }],
  [
    'healing at hurt, by a circle of conditions',
    'second',
    {
      X: rule('hurt', { give: 'A' }),
      A: rule('turn', { give: 'B' }),
      B: [rule('turn', { give: 'a' }), rule('round-end', { heal: 1 })],
    },
  ],
  [
    'healing at struck, by a marker',
    'second',
    { X: rule('struck', { give: 'M' }), M: [], Y: rule('turn', { heal: 3 }, { if: { has: 'M' } }) },
  ],
  ['curing poison at struck', 'second', { X: rule('struck', { cure: 'Poisoned' }) }],
  [
    'losing healing at missed',
    'second',
    {
      X: [rule('missed', { give: 'M' }), rule('turn', { heal: 3 }, { if: { not: { has: 'M' } } })],
      M: [],
    },
  ],
  ['healing the foe at hit', 'second', { X: rule('hit', { give: 'Regeneration', to: 'foe' }) }],
  [
    'raising the fallen',
    'second',
    { X: rule('friend-down', { give: 'A' }), A: rule('turn', { heal: 5, to: 'friends' }) },
  ],
  ['fleeing at missed', 'second', { X: rule('missed', { flee: true }) }],
  [
    'fleeing at missed, by a condition',
    'second',
    { X: rule('missed', { give: 'A' }), A: rule('turn', { flee: true }) },
  ],
  [
    'a plague with no save',
    'second',
    {
      X: rule('hit', { give: 'A', to: 'foe' }),
      A: rule('round-end', { give: 'Poisoned', to: 'friends' }),
    },
  ],
  [
    'a cost at attacked, by a condition',
    'second',
    {
      X: rule('attacked', [{ defense: 4 }, { give: 'A' }], { optional: true }),
      A: rule('turn', { stamina: -3 }, { uses: 1 }),
    },
  ],
  [
    'a riposte that gives back just its price',
    'first',
    {
      X: [rule('defense', { stamina: 1 }, { cost: 2 }), strikeBack, rule('missed', { stamina: 2 })],
    },
  ],
  [
    'a riposte that a condition pays for',
    'first',
    {
      X: [rule('defense', { give: 'A' }, { cost: 5 }), strikeBack],
      A: rule('turn', { stamina: 1 }),
    },
  ],
  [
    'a riposte that another ability pays for',
    'first',
    { X: rule('attacked', { stamina: 1 }) },
    ['X', 'Riposte'],
  ],
  [
    'an action that gives back 6 for 1',
    'first',
    { X: rule('action', { stamina: 6 }, { cost: 1 }) },
  ],
  [
    'an action that gives back its cost in two parts',
    'first',
    { X: rule('action', [{ stamina: 1 }, { stamina: 1 }], { cost: 2 }) },
  ],
])('%s breaks the %s law', (_, law, abilities, held) => {
  expect(() => parseScenario(duel(abilities, held), rulesets)).toThrow(`${law} law`);
});

test.each([
  [
    'poisoning the attacker',
    { X: [{ when: 'defense' }, rule('missed', { give: 'Poisoned', to: 'foe' })] },
  ],
  ['healing at missed', { X: rule('missed', { give: 'Regeneration' }) }],
  ['bleeding at struck', { X: rule('struck', { give: 'Poisoned' }) }],
  ['waking when hurt', { X: [rule('turn', { skip: true }), rule('hurt', { cure: 'X' })] }],
  [
    'a plague with a save',
    {
      X: rule('hit', { give: 'A', to: 'foe' }),
      A: rule('turn', { give: 'A', to: 'friends', save: '1d6>3' }),
    },
  ],
  [
    'an antidote beside venom',
    {
      X: rule('hit', { give: 'Poisoned', to: 'foe' }),
      A: rule(
        'action',
        { heal: 2, cure: 'Poisoned', to: 'friends' },
        { cost: 2, if: { has: 'Poisoned' } },
      ),
    },
  ],
  [
    'a riposte that gives back a part',
    { X: [rule('defense', { stamina: 2 }, { cost: 2 }), strikeBack] },
  ],
  [
    'a riposte whose condition gives back a part',
    {
      X: [rule('defense', { give: 'A' }, { cost: 2 }), strikeBack],
      A: rule('turn', { stamina: 1 }, { uses: 2 }),
    },
  ],
  ['a defense that pays for itself and reaches nobody', { X: rule('defense', { stamina: 5 }) }],
  ['an action that gives back a part', { X: rule('action', { stamina: 2 }, { cost: 3 }) }],
])('%s is lawful', (_, abilities) => {
  expect(() => parseScenario(duel(abilities), rulesets)).not.toThrow();
});

describe('an ability that breaks a law by way of a condition', () => {
  const abilities = { X: rule('missed', { give: 'Poisoned' }) };
  const scenario = duel(abilities);
  const plain = () => new Match(stamina, duel({}, []), { random });
  const give = { kind: 'give', fighter: 'Ana', name: 'X', abilities };
  const add = { kind: 'add', abilities, fighters: [{ ...scenario.fighters[0], name: 'Cy' }] };

  test.each([
    ['a new match', () => new Match(stamina, scenario, { random })],
    ['simulate', () => simulate(stamina, scenario)],
    ['solve', () => solve(stamina, scenario)],
    ['a condition given', () => plain().edit(give)],
    ['a newcomer', () => plain().edit({ kind: 'batch', edits: [add] })],
    ['an armory', () => importText(JSON.stringify({ ruleset: 'stamina', abilities }))],
    ['a rulebook', () => parseNewRulebook({ ruleset: 'stamina', abilities }, rulesets)],
  ])('is refused in %s', (_, take) => {
    expect(take).toThrow('second law');
  });

  test('is refused when it is the condition that is changed', () => {
    const stored = { X: [rule('missed', [{ give: 'A' }])], A: [] };
    const changed = { ruleset: 'stamina', abilities: { A: [rule('turn', [{ harm: 1 }])] } };
    expect(() => checkNewAbilities(changed, stored)).toThrow('X costs its own side HP');
  });

  test('still plays, replays and is measured if it was stored', () => {
    const match = new Match(stamina, scenario, { random, steps: [] });
    match.edit({ kind: 'give', fighter: 'Bo', name: 'Rage' });
    playBots(match);
    expect(parseRecord(makeRecord(match), rulesets, random).result).toEqual(match.result);
    expect(outlook({ scenario, fights: 2, botsOnly: true }).exact).toBe(false);
    expect(() => plain().edit(add, { stored: true })).not.toThrow();
  });
});

test.each([
  [rule('action', { stamina: 6 }, { cost: 1 }), 'As an action, for 1 stamina, I gain 0 stamina.'],
  [
    rule('action', { stamina: 6, to: 'friend' }, { cost: 3 }),
    'As an action, for 3 stamina, a friend of my choice gains 6 stamina (for me, at most 2).',
  ],
  [
    rule('hit', { stamina: 6 }),
    "When I hit, I gain 6 stamina (for me, at most the attack's cost less 1).",
  ],
  [rule('turn', { stamina: 6 }), 'When my turn comes, I gain 6 stamina.'],
])('a sentence says how much stamina comes back: %j', (written, sentence) => {
  expect(describeAbility(parseRules('stamina', written))).toBe(sentence);
});
