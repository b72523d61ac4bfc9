import { describe, expect, test } from 'vitest';
import { d20 } from '../../examples/d20.ts';
import { playBots } from '../bots/play.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { blood } from '../rulesets/blood/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { Match } from './match.ts';

const matchOf = (ruleset, fighters, keys = {}) =>
  new Match(ruleset, { ruleset: ruleset.id, fighters, ...keys }, { random: seededRandom(1) });

/** Gives each reply in turn to the first open request, and lists what was asked on the way. */
function questionsOf(match, ...replies) {
  const asked = [];
  for (const reply of [...replies, undefined]) {
    const request = match.requests().find(({ answered }) => !answered);
    asked.push(request.question);
    if (reply === undefined) break;
    match.answer(request.id, Array.isArray(reply) ? { faces: reply } : { option: reply });
  }
  return asked;
}

describe('a request has its question as a sentence', () => {
  test('in Blood', () => {
    const match = matchOf(blood, [
      { name: 'Maren', weapons: ['Axe'] },
      { name: 'Osk', initiative: 1, weapons: ['Spear'], abilities: ['Splintering Shield'] },
    ]);
    expect(questionsOf(match, [6], 0, [2, 6], 0)).toEqual([
      'Maren rolls 1d6 for initiative.',
      'What does Maren do?',
      'Maren rolls 2d6 to attack Osk.',
      'Maren has rolled 2 and 6 against Osk. Which die is the Attack?',
      'Does Osk use Splintering Shield?',
    ]);
  });

  test('in Stamina', () => {
    const match = matchOf(stamina, [
      { name: 'Maren', initiative: 9, maxRecovery: 0, weapons: ['Knife'] },
      { name: 'Osk', initiative: 1, maxRecovery: 0, weapons: ['Knife'] },
    ]);
    expect(questionsOf(match, 0, 0, 0, 1, 0, 0, [5])).toEqual([
      'Maren has 10 stamina. What is the bid for the initiative?',
      'Osk has 10 stamina. What is the bid for the initiative?',
      'Maren holds the initiative, with 10 stamina. What does Maren do?',
      'Maren attacks with Knife. How does Osk defend?',
      'How much stamina does Maren add to the attack on Osk?',
      'How much stamina does Osk spend to defend against Maren?',
      'Maren rolls 1d12 to attack Osk.',
      'Osk rolls 1d12 to defend against Maren.',
    ]);
  });

  test('in a game that gives no words', () => {
    const match = matchOf(d20, [{ name: 'Maren' }, { name: 'Osk' }]);
    expect(questionsOf(match, 0)).toEqual(['What does Maren do?', 'Maren rolls 1d20 for to-hit.']);
  });

  test.each([
    [false, 'Maren rolls 1d20 to save against Dread.'],
    [true, 'Maren rolls 1d20 to save.'],
  ])('which names an ability only if its owner is in sight (hidden: %s)', (hidden, question) => {
    const abilities = { Dread: { when: 'start', then: { harm: 1, to: 'foes', save: '1d20>=10' } } };
    const foe = { side: 'foes', damage: 1 };
    const fighters = [
      { name: 'Maren', damage: 1 },
      { ...foe, name: 'Rat' },
      { ...foe, name: 'Ghost', hidden, abilities: ['Dread'] },
    ];
    expect(questionsOf(matchOf(blood, fighters, { abilities }))).toEqual([question]);
  });
});

test('those whose dice are rolled for them are asked only to pick', () => {
  const fighters = ['Maren', 'Osk'].map((name) => ({ name, weapons: ['Axe'] }));
  const match = matchOf(blood, fighters);
  const asked = new Set();
  for (playBots(match, { rollFor: ['Maren'] }); !match.result; ) {
    const [request] = match.requests();
    asked.add(`${request.fighter} ${request.type}`);
    match.answer(request.id, { option: 0 });
    playBots(match, { rollFor: ['Maren'] });
  }
  expect([...asked].sort()).toEqual(['Maren pick', 'Osk pick', 'Osk roll']);
});

describe('an edit names a fighter by its id', () => {
  const fighters = [
    { name: 'Maren', id: 'osk', damage: 1 },
    { name: 'Osk', id: 'Maren', damage: 1 },
    { name: 'Wren', id: `w${'7'.repeat(90)}`, damage: 1 },
  ];
  const hpAfter = (edit) => {
    const match = matchOf(blood, fighters);
    match.edit(edit);
    return [match.view(GM).fight.fighters.map(({ hp }) => hp), match.steps.at(-1).edit];
  };

  test('and the log has its name', () => {
    const edit = { kind: 'hp', fighter: fighters[2].id, hp: 3 };
    expect(hpAfter(edit)).toEqual([[10, 10, 3], { ...edit, fighter: 'Wren' }]);
  });

  test('an exact name comes before an id, and an id before a name in other letters', () => {
    expect(hpAfter({ kind: 'hp', fighter: 'Maren', hp: 3 })[0]).toEqual([3, 10, 10]);
    expect(hpAfter({ kind: 'hp', fighter: 'osk', hp: 3 })[0]).toEqual([3, 10, 10]);
    expect(hpAfter({ kind: 'hp', fighter: 'OSK', hp: 3 })[0]).toEqual([10, 3, 10]);
  });

  test('among several, and through a change of name in the same batch', () => {
    const edits = [
      { kind: 'rename', fighter: 'osk', name: 'Pip' },
      { kind: 'harm', fighters: ['osk', 'Wren'], amount: 2 },
    ];
    expect(hpAfter({ kind: 'batch', edits })[0]).toEqual([8, 10, 8]);
  });
});
