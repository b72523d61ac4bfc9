import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { recordOf } from '../../../tests/support/playtests.ts';
import { storedPath } from '../../../tests/support/stored.ts';
import { newCampaign } from '../../campaign/campaign.ts';
import { writeGroupFile } from '../../lab/playtest/group-file.ts';
import { rulesets } from '../../rulesets/index.ts';
import { recordsInFile } from './read-file.ts';

const fighters = ['Spear', 'Axe'].map((weapon) => ({ name: weapon, hp: 3, weapons: [weapon] }));
const record = recordOf({ ruleset: 'blood', fighters });
const text = JSON.stringify(record);
const past = { encounter: 'The ford', at: 0, outcome: 'won', rounds: 1, down: [], record: text };
const log = {
  start: newCampaign({ id: 'a', name: 'Ashford', ruleset: 'blood', history: [past, past] }),
  steps: [],
};
const backupOf = (...items) =>
  JSON.stringify({ format: 'quillon-backup', version: 2, savedAt: '2027-01-01T00:00:00Z', items });
const campaign = { kind: 'campaign', id: 'a', version: 4, data: { log, table: null, copy: false } };

const read = (content) =>
  recordsInFile(typeof content === 'string' ? strToU8(content) : content, 'sent.json', rulesets);

test.each([
  ['a record', text, 1],
  ['a record saved as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), 1],
  ['a group’s file', writeGroupFile([record, record]), 2],
  ['a campaign’s log', JSON.stringify(log), 2],
  ['a table’s export', zipSync({ '1.json': strToU8(text), '2.json': strToU8(text) }), 2],
  ['a backup', backupOf(campaign, { kind: 'fight', id: 'b', version: 1, data: { record } }), 3],
])('%s gives its fights', (_, content, count) => {
  expect(read(content)).toEqual(Array(count).fill(record));
});

test('an earlier release’s backup gives its fights and its campaigns’ histories', () => {
  const backup = readFileSync(storedPath('backup.json', 'c9d331d'));
  const { items } = JSON.parse(String(backup));
  const held = items.flatMap(({ kind, data }) => (kind === 'fight' ? data : (data.history ?? [])));
  expect(held.length).toBeGreaterThan(2);
  expect(read(backup)).toHaveLength(held.length);
});

const wrongStep = { ...record, steps: [{ kind: 'undo', to: 9 }] };

test.each([
  ['', 'sent.json  This does not begin as a file of played fights'],
  ['ruleset: blood\nparty: []', 'sent.json  This does not begin as a file of played fights'],
  [backupOf(), 'sent.json  This holds no fight that was played.'],
  [text.slice(0, 80), 'sent.json  This is damaged or cut short'],
  [writeGroupFile([record, wrongStep]), 'sent.json records[1].steps[0]  There is no step 9.'],
  ['{"format":"quillon-playtest","version":2}', 'sent.json  This was saved by a newer Quillon.'],
  [backupOf({ ...campaign, version: 99 }), 'sent.json items[0]  This was saved by a newer'],
  [zipSync({ '1.json': strToU8('{') }), 'sent.json 1.json  This is damaged or cut short'],
])('bad file %# is refused by name', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
