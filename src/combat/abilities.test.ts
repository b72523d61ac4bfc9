import {
  blood,
  GM,
  Match,
  makeRecord,
  parseRecord,
  playBots,
  readScenario,
  rulesets,
  seededRandom,
  simulate,
  stamina,
} from 'quillon';
import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR, staminaFight } from '../../tests/support/script.ts';
import { indexOfPick } from '../core/ruleset.ts';
import { previewWay } from '../rulesets/blood/preview.ts';
import { chanceToHit } from '../rulesets/stamina/preview.ts';
import { describeAbility } from './abilities/sentences.ts';

const SIX = { roll: [6, 1], toAttack: 6 };
const conditions = (fight, name) =>
  fight
    .fighter(name)
    .abilities.filter(({ source }) => source === 'condition')
    .map((one) => one.name);

describe('in Blood', () => {
  test('venom poisons for two turns, and the log says which rule did what', () => {
    const fight = bloodFight({ Ana: { abilities: ['venom'] }, Maren: {} }).attack('Ana', SIX);
    expect(fight.story()).toContain('Venom: Maren is Poisoned.');
    expect(fight.fighter('Maren').abilities).toEqual([
      { name: 'Poisoned', source: 'condition', usesLeft: [1] },
    ]);
    fight.wait('Maren', 'Ana', 'Maren', 'Ana');
    expect([fight.hp('Maren'), conditions(fight, 'Maren')]).toEqual([1, []]);
  });

  test('a potion raises a friend who is down', () => {
    const fight = bloodFight({ Ana: { abilities: ['Potion'] }, Bo: { side: 'Ana' }, Cy: {} });
    fight.edit({ kind: 'hp', fighter: 'Bo', hp: 0 }).pick('Ana', { kind: 'action' });
    fight.pick('Ana', { target: 'Bo' }).roll('Ana', 4);
    expect([fight.hp('Bo'), fight.asked()]).toEqual([4, ['Bo: turn']]);
  });

  test("a fallen target's waiting effects are dropped, and its friends check morale", () => {
    const abilities = { Thorns: { when: 'struck', then: { harm: 2, to: 'foe' } } };
    const fighters = {
      Ana: {},
      Bo: { hp: 1, abilities: ['Thorns'] },
      Cy: { side: 'Bo', abilities: ['Morale'] },
    };
    const fight = bloodFight(fighters, { abilities })
      .attack('Ana', { ...SIX, target: 'Bo' })
      .roll('Cy', 4, 4);
    expect([fight.hp('Ana'), fight.match.result.winner]).toEqual([10, 'Ana']);
  });

  test("a guard takes the attack, and only one of a monster's blows is poisonous", () => {
    const damage = [2, { dice: 1, abilities: ['Venom'] }];
    const fight = bloodFight({
      Ana: { abilities: ['Guard'] },
      Ghoul: { damage },
      Bo: { side: 'Ana' },
    });
    fight
      .pick('Ana', { kind: 'action' })
      .pick('Ana', { target: 'Bo' })
      .pick('Ghoul', { target: 'Bo' });
    expect([fight.hp('Ana'), fight.hp('Bo'), conditions(fight, 'Ana')]).toEqual([8, 10, []]);
    expect(conditions(fight.pick('Ghoul', { target: 'Bo' }), 'Ana')).toEqual(['Poisoned']);
  });

  test('a shot carries its piercing to the landing, and an empty weapon must be changed', () => {
    const weapons = { Dart: { attack: [3, 3], aim: [-1, -1], uses: 1, abilities: ['Piercing'] } };
    const fight = bloodFight(
      { Ana: { weapons: ['Dart'], carries: ['Axe'] }, Bo: { baseDefense: 2 } },
      { weapons },
    );
    fight.attack('Ana', { roll: [1, 2], toAttack: 2 }).wait('Bo');
    expect([fight.hp('Bo'), fight.labels('Ana')]).toEqual([8, ['Move', 'Wait', 'Change to Axe']]);
  });

  test('HP is rolled first, and a group shares one roll for initiative', () => {
    const rats = { count: 2, hp: '1d4-2', damage: 1, initiative: undefined };
    const fight = bloodFight(
      { Ana: {}, Rat: rats },
      { options: { initiativeBy: 'group' }, lots: [1] },
    );
    fight.roll('Rat 1', 1).roll('Rat 2', 4).roll('Rat 1', 5);
    expect(fight.view().fighters.map(({ maxHp, initiative }) => [maxHp, initiative])).toEqual([
      [10, 9],
      [1, 5],
      [2, 5],
    ]);
  });

  test('a preview has the rules that are certain, and none that reads hidden HP', () => {
    const fighters = {
      Ana: { abilities: ['Brutal'] },
      Bo: { hp: 2, maxHp: 9, abilities: ['Rage', 'Splintering Shield'] },
    };
    const fight = bloodFight(fighters).attack('Ana', { roll: [4, 4] });
    const preview = (viewer) => previewWay(fight.view(viewer), 'Ana', fight.options('Ana')[0]);
    expect(preview(GM)).toMatchObject({ damage: 9, possible: ['Splintering Shield'] });
    expect(preview({ ...SPECTATOR, hpHiddenSides: ['Bo'] })).toMatchObject({
      damage: 8,
      possible: ['Rage', 'Splintering Shield'],
    });
  });

  test("a player sees neither notes nor anything of a hidden fighter's abilities", () => {
    const seen = (abilities, notes) => {
      const fight = bloodFight({
        Ana: { weapons: ['Longbow'] },
        Bo: { id: 'b', notes },
        Cy: { side: 'Bo', hidden: true, abilities },
      });
      return JSON.stringify([fight.attack('Ana', SIX).view(SPECTATOR), fight.story(SPECTATOR)]);
    };
    expect(seen(['Venom', 'Regeneration'], 'A spy')).toBe(seen([], undefined));
    expect(
      bloodFight({
        Ana: { id: 'a', notes: 'A spy', count: 2, initiative: undefined },
        Bo: {},
      }).fighter('Ana 2'),
    ).toMatchObject({ id: 'a 2', notes: 'A spy' });
  });

  test("the game master gives and cures a condition, and the record holds the library's rules", () => {
    const fight = bloodFight({ Ana: {}, Bo: {} }).edit({
      kind: 'give',
      fighter: 'Bo',
      name: 'stunned',
    });
    expect(fight.wait('Ana').asked()).toEqual(['Ana: turn']);
    fight.edit({ kind: 'give', fighter: 'Bo', name: 'Prone', rounds: 2 });
    const record = JSON.parse(JSON.stringify(makeRecord(fight.match)));
    expect(Object.keys(record.steps[0].edit.abilities)).toEqual(['Stunned']);
    expect(parseRecord(record, rulesets, seededRandom(1)).view(GM)).toEqual(fight.match.view(GM));
    expect(conditions(fight.edit({ kind: 'cure', fighter: 'Bo', name: 'prone' }), 'Bo')).toEqual(
      [],
    );
  });
});

describe('in Stamina', () => {
  const opened = (ana, bo) => staminaFight({ Ana: ana, Bo: bo }).bid({ Ana: 1, Bo: 0 });

  test('a riposte answers a miss only when it was declared', () => {
    const hpAfter = (defense) => {
      const fight = opened({}, { abilities: ['Riposte'] })
        .pick('Ana', { kind: 'attack' })
        .pick('Bo', defense);
      return fight
        .pick('Ana', { amount: 0 })
        .pick('Bo', { amount: 1 })
        .roll('Ana', 1)
        .roll('Bo', 12)
        .hp('Ana');
    };
    expect([hpAfter({ ability: 'Riposte' }), hpAfter({ active: true })]).toEqual([12, 14]);
  });

  test('the chance to hit counts a combo from the second attack on', () => {
    const fight = opened({ abilities: ['Combo'] }, {});
    const attack = fight.fighter('Ana').build.attacks[0];
    const clash = { attacker: 'Ana', target: 'Bo', attack, active: false, extra: 0, spend: 0 };
    expect(chanceToHit(fight.view(), clash)).toBe(108 / 144);
    expect(chanceToHit(fight.exchange('Ana', 'Bo', { dice: [1, 5] }).view(), clash)).toBe(
      123 / 144,
    );
  });

  test.each([
    [{ when: 'attack', then: { harm: 1, to: 'foe' } }, 'first law'],
    [{ when: 'action', then: { heal: 1 } }, 'first law'],
    [{ when: 'hit', then: { harm: 1, to: 'foes' } }, 'second law'],
    [{ when: 'struck', cost: 1, then: { damage: -1 } }, 'second law'],
    [{ when: 'defense', then: { defense: -3 } }, 'second law'],
    [{ when: 'hit', if: { not: { margin: 4 } }, then: { damage: 3 } }, 'second law'],
    [{ when: 'struck', if: { margin: 4 }, then: { damage: -3 } }, 'second law'],
    [{ when: 'hurt', then: { heal: 1 } }, 'second law'],
    [{ when: 'missed', then: { harm: 1 } }, 'second law'],
  ])('%j breaks the %s', (rule, law) => {
    expect(() => staminaFight({ Ana: {}, Bo: {} }, { abilities: { Trick: rule } })).toThrow(law);
  });

  test('bots that never end a round are called off', () => {
    const abilities = {
      Tireless: [
        { when: 'turn', then: { stamina: 9 } },
        { when: 'attacked', then: { defense: 99 } },
      ],
    };
    const fighters = ['Ana', 'Bo'].map((name) => ({ name, weapons: ['Knife'], bot: 'smart' }));
    const scenario = { ruleset: 'stamina', abilities, houseRules: ['Tireless'], fighters };
    const match = new Match(stamina, scenario, { random: seededRandom(1) });
    playBots(match);
    expect([match.steps.at(-1).kind, match.result.winner]).toEqual(['call-off', null]);
    expect(simulate(stamina, scenario, { fights: 1 }).draws).toBe(1);
  });
});

test.each([
  [blood, { weapons: ['Axe'] }, {}],
  [stamina, { weapons: ['Knife'], initiative: 0 }, { bidding: 'once' }],
])('200 rounds with nothing to decide are a draw (%#)', (ruleset, sheet, options) => {
  const fighters = ['Ana', 'Bo'].map((name) => ({ name, ...sheet, bot: 'random' }));
  const abilities = { Asleep: { when: 'turn', then: { skip: true } } };
  const scenario = { ruleset: ruleset.id, options, abilities, houseRules: ['Asleep'], fighters };
  const match = new Match(ruleset, scenario, { random: seededRandom(1) });
  playBots(match);
  expect(match.result).toMatchObject({ winner: null, rounds: 200 });
});

test.each([
  ['when: atack\n    then: { attack: 1 }', '4:5  Unknown moment "atack". Did you mean "attack"?'],
  [
    'when: hit\n    if: dubles\n    then: { damage: 1 }',
    '5:5  Unknown test "dubles". Did you mean "doubles"?',
  ],
  ['when: hit\n    then:\n      hram: 1', '6:7  Unknown key "hram". Did you mean "harm"?'],
  [
    'when: hit\n    then:\n      - give: Poisened',
    '6:9  Unknown ability "Poisened". Did you mean "Poisoned"?',
  ],
  [
    'when: hit\n    then: { pierce: 1 }',
    '5:13  "pierce" cannot be used at "hit", only at: attack.',
  ],
  ['when: hurt\n    then: { harm: 1 }', '5:13  So that nothing loops'],
  ['when: hit\n    then: { stamina: 1 }', '5:13  This ruleset has no "stamina".'],
])('an error names its line and cause: %j', (rule, error) => {
  const text = `ruleset: blood\nabilities:\n  Trick:\n    ${rule}\nfighters: [{ name: A, damage: 1 }, { name: B, damage: 1 }]`;
  expect(() => readScenario(text, rulesets)).toThrow(error);
});

test('an ability reads as a sentence', () => {
  expect(
    describeAbility([{ when: 'hit', if: ['doubles'], then: [{ give: 'Poisoned', to: 'foe' }] }]),
  ).toBe('When I hit, if the dice are doubles, the foe is Poisoned.');
});

test('a stored pick finds its option once that has gained a field, unless it fits several', () => {
  const options = ['Ana', 'Bo'].map((target) => ({ kind: 'attack', target, chance: 0.5 }));
  expect(indexOfPick(options, { kind: 'attack', target: 'Bo' })).toBe(1);
  expect(indexOfPick(options, { kind: 'attack' })).toBe(-1);
});
