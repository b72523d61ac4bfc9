import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { binary, node, quillon, scratchFile } from '../support/cli.ts';

/** The caps turn runaway work into a failure. They are far above what a refusal takes. */
const capped = (...args) =>
  node(['--max-old-space-size=256', binary, ...args], { timeout: 60_000 });

function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr.length).toBeLessThan(2_000);
  expect([status, stdout]).toEqual([2, '']);
}

const blood = (fighter, rest = '') =>
  `ruleset: blood\n${rest}\nfighters: [{ name: A, weapons: [Axe] }, { name: B, ${fighter} }]`;
const stamina = (fighter) =>
  blood(`weapons: [Knife], ${fighter}`).replace('blood', 'stamina').replace('Axe', 'Bow');
const lines = (count, line) => range(1, count).map(line).join('\n');
const ones = '[1, 1, 1, 1, 1, 1]';
const armory = (count) =>
  `weapons:\n${lines(count, (n) => `  W${n}: { attack: ${ones}, defense: ${ones} }`)}`;

test.each([
  ['a file over 1 MB', () => `# ${'x'.repeat(2 ** 20)}`, 'limit of 1 MB'],
  ['201 fighters', () => blood('count: 200, damage: 1d6'), 'limit of 200'],
  ['a billion fighters', () => blood('count: 1000000000, damage: 1d6'), 'from 1 to 200'],
  ['501 weapons', () => blood('damage: 1d6', armory(501)), 'limit of 500'],
  ['100000d6', () => blood('damage: 100000d6'), 'from 1 to 100 dice'],
  ['a die of 1,001 sides', () => blood('damage: 1d1001'), 'from 1 to 1000 sides'],
  ['10,001 HP', () => blood('hp: 10001, damage: 1d6'), 'from 1 to 10000'],
  ['101 stamina', () => stamina('stamina: 101'), 'from 0 to 100'],
  ['base initiative 51', () => stamina('initiative: 51'), 'from 0 to 50'],
  ['deep brackets', () => '['.repeat(500_000), 'limit of 32 levels'],
  ['deep lists', () => '- '.repeat(400_000), 'limit of 32 levels'],
  ['a flood of values', () => `[${'1,'.repeat(500_000)}]`, 'values and signs'],
  [
    'a flood of keys',
    () => `ruleset: blood\n${lines(30_000, (n) => `k${n}: 1`)}`,
    'Unknown key "k1"',
  ],
  ['a flood of errors', () => ']\n'.repeat(400_000), ':1:1  Unexpected'],
  [
    'a flood of aliases',
    () => lines(30_000, (n) => `- [&a${n} 1, *a${n}]`),
    'limit of 1000 aliases',
  ],
  [
    'aliases that expand without bound',
    () => `a0: &a0 x\n${lines(30, (n) => `a${n}: &a${n} [${`*a${n - 1}, `.repeat(9)}]`)}`,
    'expand past the limit',
  ],
  ['a merge of a number', () => blood('<<: 3'), 'Merge sources must be maps'],
  ['a key __proto__', () => blood('__proto__: { hp: 1 }'), 'Unknown key "__proto__"'],
  ['a weapon __proto__', () => blood('damage: 1', 'weapons: { __proto__: {} }'), 'is reserved'],
  ['a resistance __proto__', () => stamina('resist: { __proto__: 1 }'), 'is reserved'],
  ['a side __proto__', () => blood('damage: 1, side: __proto__'), 'is reserved'],
  ['a name with an escape code', () => blood('damage: 1, side: "\\e[2J"'), 'plain text'],
  ['bytes that are not text', () => Uint8Array.from(range(0, 255)), 'bad.yaml:'],
])('%s is refused', async (_what, content, message) => {
  expectRefusal(await capped('check', scratchFile('bad.yaml', content()), '--json'), message);
});

test('a scenario at every limit is accepted', async () => {
  const text = blood('count: 199, hp: 10000, initiative: 50, damage: 100d1000', armory(500));
  const { stdout } = await capped('check', scratchFile('full.yaml', text), '--json');
  expect(JSON.parse(stdout).fighters).toHaveLength(200);
});

test.each(['check', 'fight'])('%s refuses the best bot outside a duel', async (command) => {
  const text = blood('count: 2, damage: 1d6, bot: best');
  expectRefusal(await quillon(command, scratchFile('party.yaml', text)), 'Only a duel');
});

const record = (steps) =>
  `{"format":1,"scenario":{"ruleset":"blood","fighters":[{"name":"A","damage":1},{"name":"B","damage":1}]},"steps":[${steps}]}`;
const deep = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;

test.each([
  ['over 20 MB', () => ' '.repeat(20 * 2 ** 20 + 1), 'limit of 20 MB'],
  ['that is cut short', () => record('').slice(0, -9), 'may be cut short'],
  ['with an impossible roll', () => record('{"kind":"roll","faces":[9]}'), 'steps[0]  Die 1'],
  [
    'with deep nesting',
    () => record(`{"kind":"edit","edit":{"kind":"add","fighters":${deep}}}`),
    'steps[0]',
  ],
  [
    'with a flood of bad faces',
    () => record(`{"kind":"roll","faces":[${'"x",'.repeat(4e6)}1]}`),
    'steps[0]  This holds more than the limit',
  ],
])('a record %s is refused', async (_what, content, message) => {
  expectRefusal(await capped('replay', scratchFile('bad.json', content()), '--json'), message);
});

test.each([
  [['check', 'nowhere.yaml'], 'nowhere.yaml  There is no such file or folder.'],
  [['check', 'scenarios'], 'scenarios  This is a folder, not a file.'],
  [['check'], "missing required argument 'scenario'"],
  [['fihgt'], 'fihgt'],
  [['fight', 'scenarios/blood-duel.yaml', '--seed', 'x'], 'Give a whole number'],
  [['fight', 'scenarios/blood-duel.yaml', '--play', 'Marn'], 'Did you mean "Maren"?'],
  [['fight', 'scenarios/stamina-duel.yaml', '--bot', 'high-die'], 'Unknown bot "high-die"'],
  [['replay', 'scenarios/blood-duel.yaml'], 'not a whole fight record'],
])('quillon %j is refused', async (args, message) => {
  expectRefusal(await quillon(...args), message);
});

test('every command has help with an example', async () => {
  const { stdout } = await quillon('--help');
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|quillon)([a-z-]+)/gm)];
  expect(commands.length).toBeGreaterThan(3);
  for (const [, command] of commands) {
    const help = await quillon(command, '--help');
    expect(help.stdout).toMatch(/\nExamples?:\n {2}quillon/);
    if (!help.stdout.includes('\nCommands:')) expect(help.stdout).toContain('--module <file>');
  }
});
