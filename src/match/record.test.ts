import { expect, test } from 'vitest';
import { bloodFight, staminaFight } from '../../tests/support/script.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { rulesets } from '../rulesets/index.ts';
import { makeRecord, readRecord } from './record.ts';

const read = (text) => readRecord(text, rulesets, seededRandom(1), 'duel.json');
const save = ({ match }) => JSON.stringify(makeRecord(match));
const played = () => bloodFight({ Ana: {}, Bo: {} }).attack('Ana', { roll: [6, 2], toAttack: 6 });

test('five identical goblins stay five, each with its own HP, through save and load', () => {
  const goblins = { side: 'foes', count: 5, hp: 8, damage: '1d4', initiative: 1 };
  const fight = bloodFight({ Osk: {}, Goblin: goblins }, { lots: [2, 3, 4, 5] })
    .attack('Osk', { target: 'Goblin 3', roll: [6, 2], toAttack: 6 })
    .edit({ kind: 'hp', fighter: 'Goblin 5', hp: 2 });
  const { fighters } = read(save(fight)).view(GM).fight;
  expect(fighters.slice(1).map(({ name, hp }) => `${name}: ${hp}`)).toEqual([
    'Goblin 1: 8',
    'Goblin 2: 8',
    'Goblin 3: 1',
    'Goblin 4: 8',
    'Goblin 5: 2',
  ]);
});

test('a record names its versions, holds its weapon tables, and can be played on', () => {
  const record = JSON.parse(save(played()));
  expect(record).toMatchObject({ format: 1, rulesetVersion: 1, result: null });
  expect(record.scenario.weapons.Axe.attack).toEqual([1, 1, 1, 6, 6, 7]);
  expect(read(`\uFEFF${JSON.stringify(record)}`).requests()).toEqual(played().match.requests());
});

test('a sealed pick is never exported', () => {
  const fight = staminaFight({ Ana: {}, Bo: {} });
  const before = save(fight);
  expect(save(fight.bid({ Ana: 3 }))).toBe(before);
});

test.each([
  ['duel.json format  This record is from a newer Quillon', (record) => record.format++],
  ['duel.json rulesetVersion  This record is from a newer', (record) => record.rulesetVersion++],
  ['it has no "format" number', (record) => delete record.format],
  ['"steps" is missing', (record) => delete record.steps],
  ['scenario.fighters[0].hp  Expected a whole', (record) => (record.scenario.fighters[0].hp = 0)],
  ['scenario.ruleset  Unknown ruleset', (record) => (record.scenario.ruleset = 'chess')],
  ['steps[1]  Die 1 is a d6', (record) => (record.steps[1].faces[0] = 7)],
  ['steps[2]  Ana cannot make this pick here.', (record) => record.steps[2].picks[0].pick.attack++],
  ['steps[2]  Ana cannot make this pick', (record) => (record.steps[2].picks[0].pick.extra = 1)],
  [
    'a pick by Bo, but the fight is waiting for a pick by Ana',
    ({ steps }) => (steps[0].picks[0].fighter = 'Bo'),
  ],
  ['steps[0]  This is a pick by Ana, Ana', ({ steps }) => steps[0].picks.push(steps[0].picks[0])],
  ['steps[0]  This is a roll, but the fight is waiting for a pick', ({ steps }) => steps.shift()],
  [
    'steps[1]  This is a pick, but the fight is waiting for a roll.',
    ({ steps }) => steps.splice(1, 1),
  ],
  [
    'steps[1]  This is a pick, but the fight is over.',
    ({ steps }) => steps.unshift({ kind: 'call-off' }),
  ],
  [
    'a call-off, but the fight is over',
    ({ steps }) => steps.push({ kind: 'call-off' }, { kind: 'call-off' }),
  ],
  ['steps[3].kind  This is not a kind of step', ({ steps }) => steps.push({ kind: 'cheat' })],
  ['steps[3]  There is no step 4.', ({ steps }) => steps.push({ kind: 'undo', to: 4 })],
])('an edited record is refused: %s', (message, tamper) => {
  const record = JSON.parse(save(played()));
  tamper(record);
  expect(() => read(JSON.stringify(record))).toThrow(message);
});

test.each([
  [
    save(played()).slice(0, -20),
    'duel.json  This is not a whole fight record. It may be cut short',
  ],
  ['[]', 'duel.json  This is not a fight record.'],
  [' '.repeat(20 * 2 ** 20 + 1), 'duel.json  This is larger than the limit of 20 MB.'],
])('a damaged record is refused: %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
