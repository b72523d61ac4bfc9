import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';
import { Flail, Sling, sample } from '../support/weapon-tables.ts';

const BLOG = 'examples/tables/blog-post.txt';

describe('import', () => {
  test('prints YAML that a scenario can start with', async () => {
    const { stdout, stderr } = await quillon('import', BLOG);
    const fighters = 'fighters: [{ name: A, weapons: [Flail] }, { name: B, weapons: [Sling] }]';
    const { weapons } = await quillonJson('check', scratchFile('duel.yaml', stdout + fighters));
    expect(weapons).toMatchObject({ Flail, Sling });
    expect(stderr).toBe('');
  });

  test('gives its warnings on stderr, and in the JSON', async () => {
    const path = scratchFile('club.txt', '1-6. 2/1');
    const { stdout, stderr } = await quillon('import', path, '--json');
    const warning = `${path}:1  This table has no name, so it was called "Unnamed weapon".`;
    expect(JSON.parse(stdout)).toMatchObject({ ruleset: 'blood', warnings: [warning] });
    expect(stderr).toBe(`Warning: ${warning}\n`);
  });

  test('refuses a damaged table with one message', async () => {
    const path = scratchFile('a.md', sample('weapons-across.md').replace('4/1', '1-Apr'));
    const result = await quillon('import', path, '--json');
    expect(result).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^.*a\.md:8, column 2 .*is a date.*\n$/),
    });
  });
});

describe('export', () => {
  test('takes its format from the name of the file', async () => {
    const path = join(scratchFolder(), 'Weapons.XLSX');
    await quillon('export', BLOG, '--out', path);
    expect(readFileSync(path, 'latin1')).toMatch(/^PK/);
    expect(await quillonJson('import', path)).toEqual({
      ruleset: 'blood',
      weapons: { Flail, Sling },
      warnings: [],
    });
  });

  test('writes one starter weapon as one RollTable', async () => {
    const table = await quillonJson(
      'export',
      '--ruleset',
      'blood',
      '--weapon',
      'axe',
      '-f',
      'foundry',
    );
    expect(table).toMatchObject({ name: 'Axe', formula: '1d6' });
    expect(table.results[5]).toMatchObject({ range: [6, 6], text: '7/2', description: '7/2' });
  });

  test.each([
    [[], 'Name a file of weapons'],
    [[BLOG, '--format', 'markdwn'], 'Did you mean "markdown"?'],
    [[BLOG, '--format', 'xlsx'], '--out weapons.xlsx'],
    [[BLOG, '--out', 'cards.pdf'], 'Give --format'],
    [[BLOG, '--out', `./${BLOG}`], 'This is a file being read'],
  ])('refuses %j', async (args, message) => {
    expect(await quillon('export', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
