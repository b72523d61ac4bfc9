import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { node } from './support/cli.ts';

async function run(name, input = '') {
  const { status, stdout, stderr } = await node(['--import', 'tsx', `examples/${name}.ts`], {
    input,
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

const scores = (text) => text.match(/0\.\d{3}/g).map(Number);

test('a dozen lines play a fight, and the programmer’s guide shows those lines', async () => {
  expect(await run('fight')).toMatch(/Round 1\.\n[\s\S]+Victory for (Maren|Osk)\.\n$/);
  const code = readFileSync('examples/fight.ts', 'utf8').replace(/^\/\/.*\n/, '');
  expect(readFileSync('docs/library.md', 'utf8')).toContain(code);
});

test("a bot of one's own plays, and loses ground to best play", async () => {
  const [turtle, best] = scores(await run('own-bot'));
  expect(turtle).toBeGreaterThan(0);
  expect(turtle).toBeLessThan(best - 0.05);
});

test('a chat bot keeps a fight, sealed picks and all, from one message to the next', async () => {
  const chat = await run('chat-bot', `hello\nMaren 99\n${'Maren 0\nWren 0\n'.repeat(400)}`);
  expect(chat).toContain('There is no option 99.');
  expect(chat).toContain('Maren recovers 4: initiative 0.\nWren recovers 4: initiative 0.');
  expect(chat.match(/Victory for/g)).toHaveLength(1);
});

test('a third ruleset conforms, and its solved and simulated scores agree', async () => {
  const [solved, simulated] = scores(await run('d20-odds'));
  expect(Math.abs(solved - simulated)).toBeLessThan(0.025);
});
