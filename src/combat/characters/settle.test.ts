import { blood, readScenario, rulesets, stamina } from 'quillon';
import { describe, expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { refilled } from './refilled.ts';
import { unsettled } from './settle.ts';

const RULES = {
  stats: { Might: 0, Wits: 1 },
  pools: { Magic: { max: 'Wizard' } },
  classes: {
    Fighter: [
      { hp: 2, weapons: ['spear'], abilities: ['rage'] },
      { hp: 'Might', stats: { might: 2 }, initiative: 1 },
    ],
    Wizard: [{ hp: -1, weapons: ['Dagger'] }, { hp: '1d4' }],
  },
};
const parse = (fighter, rest = {}, ruleset = blood) =>
  ruleset.schema.parse({
    ruleset: ruleset.id,
    ...RULES,
    ...rest,
    fighters: [
      { name: 'Ash', ...fighter },
      { name: 'Rat', weapons: [ruleset === blood ? 'Axe' : 'Knife'] },
    ],
  });
const sheet = (...given) => parse(...given).fighters[0];

describe('a sheet', () => {
  test.each([
    [
      { class: 'fighter' },
      { hp: 12, weapons: ['Spear'], abilities: ['Rage'], class: { Fighter: 1 } },
    ],
    [
      { class: { Fighter: 2 }, hp: '4 + Might', stats: { Might: 1 } },
      { hp: 4 + 3 + 2 + 3, stats: { Might: 3 }, initiativeDice: '1d6+1' },
    ],
    [{ class: { Fighter: 2 }, initiative: 3 }, { initiative: 4 }],
    [{ class: { Wizard: 2, Fighter: 1 } }, { hpDice: '1d4+11', weapons: ['Dagger'] }],
    [
      { class: { Fighter: 1 }, hp: 3, maxHp: 8 },
      { hp: 5, maxHp: 10 },
    ],
    [{ class: { Fighter: 2 }, hp: '(level)d8' }, { hpDice: '2d8+4' }],
    [
      { class: 'Fighter', damage: ['1d4 + Wits', { dice: 'level' }] },
      { weapons: [], attacks: [{ dice: '1d4+1' }, { dice: '1' }] },
    ],
  ])('%j is settled', (written, settled) => {
    expect(sheet(written)).toMatchObject(settled);
  });

  test('takes weapons from its class before the baseline, and abilities from both', () => {
    const baseline = { weapons: ['Shield'], abilities: ['Brutal'], baseDefense: 'Wits' };
    expect(sheet({ class: 'Fighter', abilities: ['Trip'] }, { baseline })).toMatchObject({
      weapons: ['Spear'],
      abilities: ['Brutal', 'Trip', 'Rage'],
      baseDefense: 1,
    });
    expect(sheet({}, { baseline }).weapons).toEqual(['Shield']);
  });

  test('in Stamina adds to resistances by name', () => {
    const classes = {
      Monk: [{ resist: { Fire: 1, cold: 'Wits' }, stamina: 2, weapons: ['Knife'] }],
    };
    expect(
      sheet({ class: 'Monk', resist: { fire: 2 } }, { classes, pools: {} }, stamina),
    ).toMatchObject({
      resist: { fire: 3, cold: 1 },
      stamina: 12,
    });
  });

  test('is the same when it is parsed again, and can be written again', () => {
    const written = { class: { Fighter: 2, Wizard: 2 }, hp: '4 + Might', items: { potion: 2 } };
    const scenario = parse(written, {
      baseline: { abilities: ['Brutal'] },
      frontage: 2,
      surprised: 'rat',
    });
    expect(blood.schema.parse(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
    const again = unsettled(blood.description, scenario.fighters[0]);
    expect(again).toMatchObject({ hp: '4 + Might', items: { Potion: 2 } });
    expect(sheet(again, { baseline: { abilities: ['Brutal'] } })).toEqual(scenario.fighters[0]);
  });

  test('of a newcomer has the classes and the baseline of its fight', () => {
    const fight = bloodFight({ A: {}, B: {} }, { ...RULES, baseline: { hp: 5 } });
    fight.edit({ kind: 'add', fighters: [{ name: 'C', class: 'Wizard', initiative: 1 }] });
    expect(fight.fighter('C')).toMatchObject({ hp: 4, pools: [{ name: 'Magic', now: 1, max: 1 }] });
  });
});

test.each([
  ['stats: { Level: 1 }', 2, '"Level" has a meaning of its own'],
  ['stats: { Magic: 1 }\npools: { magic: { max: 1 } }', 3, 'Two stats, pools or classes are named'],
  ['stats: { Might: 1 }\npools: { Grit: { max: Mihgt } }', 3, 'Did you mean "Might"?'],
  ['pools: { Grit: { max: 1d6 } }', 2, 'This cannot be rolled'],
  ['pools: { Grit: { max: 1, refill: trun } }', 2, 'Did you mean "turn"?'],
  ['classes: { Thief: [{ hp: 1 }, { weapons: [Axe] }] }', 2, 'Only the first level'],
  ['classes: { Thief: [{ weapons: [Dager] }] }', 2, 'Did you mean "Dagger"?'],
  ['classes: { Thief: [{ abilities: [Rgae] }] }', 2, 'Did you mean "Rage"?'],
  ['classes: { Thief: [{ baseDefense: 1d4 }] }', 2, 'This cannot be rolled'],
  ['baseline: { class: Theif }\nclasses: { Thief: [{}] }', 2, 'Did you mean "Thief"?'],
  ['baseline: { class: { Thief: 2 } }\nclasses: { Thief: [{}] }', 2, 'Thief has only 1 level'],
  ['baseline: { baseDefense: Wits }\nstats: { Wits: -1 }', 2, 'comes to -1, and must be from 0'],
  ['baseline: { hp: 2 * 1d6 }', 2, 'Dice can only be added here'],
  ['baseline: { rank: bakc }', 2, 'Did you mean "back"?'],
  ['surprised: Bb', 2, 'Did you mean "B"?'],
  ['abilities: { X: { when: turn, then: { harm: hp } } }', 2, 'HP has no name'],
  ['abilities: { X: { when: turn, then: { harm: damage } } }', 2, '"damage" can be used only at'],
  ['abilities: { X: { when: hit, then: { harm: margin } } }', 2, 'in a game with margins'],
  ['abilities: { X: { when: down, then: { heal: excess } } }', 2, 'only in tests and checks'],
  ['abilities: { X: { when: down, then: { harm: 1 } } }', 2, 'may not harm'],
  ['abilities: { X: { when: turn, then: { harm: foe.level } } }', 2, 'no foe at "turn"'],
  ['abilities: { X: { when: turn, if: 1d6 > 2, then: { harm: 1 } } }', 2, 'A test has no dice'],
  [
    'abilities: { X: { when: turn, then: [{ if: roll > 1, harm: 1 }] } }',
    2,
    'a rule that has a "roll"',
  ],
  [
    'pools: { Magic: { max: 1 } }\nabilities: { X: { when: action, spend: { Magik: 1 }, then: { heal: 1 } } }',
    3,
    'Did you mean "Magic"?',
  ],
  [
    'abilities: { X: { when: turn, refill: turn, then: { heal: 1 } } }',
    2,
    'needs "uses" or "every"',
  ],
])('%s is refused at its place', (keys, line, why) => {
  const text = `ruleset: blood\n${keys}\nfighters: [{ name: A, weapons: [Axe] }, { name: B, weapons: [Axe] }]`;
  const read = () => readScenario(text, rulesets, 'duel.yaml');
  expect(read).toThrow(why);
  expect(read).toThrow(`duel.yaml:${line}:`);
});

test.each([
  ['fight', ['partial', 'full', 'never']],
  ['partial', ['full', 'never']],
  ['full', ['never']],
])('after %s, only %j are still spent', (time, left) => {
  const times = ['turn', 'round', 'fight', 'partial', 'full', 'never'];
  const each = (value) => Object.fromEntries(times.map((refill) => [refill, value(refill)]));
  const keys = {
    pools: each((refill) => ({ refill })),
    abilities: { ...each((refill) => [{ uses: 2, refill }]), Wand: [{ uses: 2, refill: 'turn' }] },
  };
  const worn = {
    pools: each(() => 0),
    spent: { ...each(() => [1]), Wand: [1] },
    items: { Wand: 1 },
  };
  const { pools, spent } = refilled(worn, time, keys);
  expect(Object.keys(pools)).toEqual(left);
  expect(Object.keys(spent)).toEqual([...left, 'Wand']);
});
