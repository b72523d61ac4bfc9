import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';
import { recordOf } from '../support/playtests.ts';
import { storedPath } from '../support/stored.ts';

const club = { attack: [1, 1, 2, 2, 3, 4], defense: [0, 1, 1, 2, 2, 3] };
const rules = { ruleset: 'blood', baseline: { hp: 4 }, weapons: { '<b>Club': club } };
const fighters = ['Maren', 'Osk'].map((name) => ({ name, weapons: ['<b>Club'] }));

const report = () => ['report', scratchFile('game.json', rules), '--no-starters', '--workers', '1'];
const recordFile = (seed) => scratchFile('fight.json', recordOf({ ...rules, fighters }, { seed }));

test('the playtest is printed and saved in the page, with no fighter’s name', async () => {
  const page = join(scratchFolder(), 'report.html');
  const { stdout } = await quillon(
    ...report(),
    '--records',
    recordFile(1),
    recordFile(2),
    '--html',
    page,
  );
  const html = readFileSync(page, 'utf8');
  for (const text of [stdout, html]) {
    expect(text).toContain('This rests on only 2 fights');
    expect(text).not.toMatch(/Maren|Osk/);
  }
  expect(stdout).toMatch(/Choice +Offered +People +Good play/);
  expect(html).toContain('a fighter with a &lt;b&gt;Club');
});

test('an earlier release’s server backup is read, and left as it was', async () => {
  const backup = scratchFile('tables.db', readFileSync(storedPath('tables.db', 'c9d331d')));
  const { playtest } = await quillonJson(...report(), '--records', backup, recordFile(1));
  expect(playtest.fights).toMatchObject({ counted: 1, leftOut: { otherRuleset: 2 } });
  expect(readFileSync(backup)).toEqual(readFileSync(storedPath('tables.db', 'c9d331d')));
});

test.each([
  ['cut.json', '{"format": 1, "ste'],
  ['cut.db', readFileSync(storedPath('tables.db', 'c9d331d')).subarray(0, 5000)],
])('the bad file %s is refused by name', async (name, content) => {
  const { status, stderr } = await quillon(
    ...report(),
    '--records',
    recordFile(1),
    scratchFile(name, content),
  );
  expect(status).not.toBe(0);
  expect(stderr).toMatch(new RegExp(`${name}  This (backup )?is damaged or cut short`));
});

test('the page is never saved over a record', async () => {
  const record = recordFile(1);
  const before = readFileSync(record, 'utf8');
  expect((await quillon(...report(), '--records', record, '--html', record)).status).not.toBe(0);
  expect(readFileSync(record, 'utf8')).toBe(before);
});
