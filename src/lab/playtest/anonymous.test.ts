import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { script } from '../../../tests/support/script.ts';
import { stored, storedPath } from '../../../tests/support/stored.ts';
import { seededRandom } from '../../core/random.ts';
import { makeRecord, parseRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { anonymousMatch } from './anonymous.ts';

const rulebook = { ruleset: 'blood', monsters: [{ name: 'Goblin' }] };
const anonymous = (record) => makeRecord(anonymousMatch(record, rulebook));

test('nothing that a person typed is left, but a rulebook’s monsters keep their names', () => {
  const fight = script(
    {
      ruleset: 'blood',
      party: 'Secret club',
      fighters: [
        {
          name: 'Secret Sam',
          side: 'Secret club',
          initiative: 6,
          weapons: ['Axe'],
          id: 'secret-id',
        },
        { name: 'goblin', initiative: 1, damage: '1d4', notes: 'Secret', labels: ['Secret crush'] },
      ],
    },
    { lots: [1] },
  )
    .pick('Secret Sam', { kind: 'wait' }, 'A secret note')
    .edit({ kind: 'note', text: 'A secret aside' })
    .edit({ kind: 'condition', fighter: 'secret sam', name: 'Secretly late' })
    .edit({ kind: 'cure', fighter: 'Secret Sam', name: 'Secretly late' })
    .edit({ kind: 'rename', fighter: 'secret-id', name: 'Secret Samuel' })
    .edit({
      kind: 'add',
      fighters: [{ name: 'Secret pet', count: 2, initiative: 2, damage: '1d4' }],
    })
    .edit({ kind: 'hp', fighter: 'Secret pet 2', hp: 1 })
    .edit({ kind: 'end', winner: 'Secret club' });
  const record = anonymous(makeRecord(fight.match));

  expect(JSON.stringify(record)).not.toMatch(/secret/i);
  expect(record.result.fighters).toEqual([
    { name: 'Fighter #3', hp: 10 },
    { name: 'Goblin', hp: 10 },
    { name: 'Fighter #4 1', hp: 10 },
    { name: 'Fighter #4 2', hp: 1 },
  ]);
  expect(anonymous(record)).toEqual(record);
});

test('the fights that releases stored go just as they did', { tags: ['slow'] }, () => {
  const lines = brotliDecompressSync(readFileSync(storedPath('fights.jsonl.br', 'c9d331d')));
  const records = [
    ...['blood-edits', 'stamina-edits', 'blood-ranges'].map((name) =>
      stored(`${name}.record.json`),
    ),
    ...String(lines)
      .trim()
      .split('\n')
      .filter((_, place) => place % 7 === 0)
      .map((line) => JSON.parse(line).record),
  ];
  const gist = ({ position: { state }, revision, result }) => ({
    revision,
    round: state.round,
    isOver: result !== null,
    hp: state.fighters.map(({ hp }) => hp),
  });
  for (const record of records) {
    const [named, nameless] = [
      parseRecord(record, rulesets, seededRandom(0)),
      anonymousMatch(record, rulebook),
    ];
    expect(gist(nameless)).toEqual(gist(named));
    const text = JSON.stringify([nameless.scenario.fighters, nameless.steps]);
    for (const { fighter } of named.members()) {
      if (!fighter.name.startsWith('Goblin')) expect(text).not.toContain(`"${fighter.name}"`);
    }
  }
});
