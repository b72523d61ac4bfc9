import { expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile } from '../support/cli.ts';

test('imported monsters fight as they are', async () => {
  const { ruleset, abilities, monsters } = await quillonJson(
    'import',
    'examples/monsters/labelled.md',
  );
  expect(monsters[0]).toMatchObject({ name: 'Reed Imp', hp: 10, damage: '1d4' });
  const scenario = scratchFile('fight.json', { ruleset, abilities, fighters: monsters });
  expect((await quillonJson('simulate', scenario, '--fights', '5')).fights).toBe(5);
});

test('import says what it left out, and names a monster that it cannot read', async () => {
  const text = 'Hob: HD 1, AC 5, Att sting (1d4 + poison)\nBlob: AC 7, Att slap (1d6)';
  const { status, stdout, stderr } = await quillon('import', scratchFile('book.txt', text));
  expect(status).toBe(0);
  expect(stdout).toContain(
    'Hob: HP 1d8, Defense 1, damage 1d4\n  Not converted, and kept in notes: sting: poison',
  );
  expect(stdout).toContain('Read 1 of 2 monsters.');
  expect(stderr).toMatch(/book\.txt:2 {2}Blob was not read\. It has no HP or Hit Dice\./);
});

test('import warns of each monster to check', async () => {
  const { stdout, stderr } = await quillon(
    'import',
    'tests/fixtures/failing/monsters/rider-as-blow.txt',
    '--json',
  );
  expect(JSON.parse(stdout).summary).toBe('Read 1 of 1 monster, with 1 to check');
  expect(stderr).toContain('Moss Bear: Check this. The dice in "3d6 hug" are in no blow.');
});
