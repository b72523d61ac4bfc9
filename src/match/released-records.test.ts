import { describe, expect, test } from 'vitest';
import { stored } from '../../tests/support/stored.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { rulesets } from '../rulesets/index.ts';
import { makeRecord, parseRecord } from './record.ts';

// Later releases may add keys, so what was shown must be a part of what is shown now.
describe.each([
  'blood-edits',
  'stamina-edits',
  'blood-ranges',
  'blood-called-off',
  'stamina-unfinished',
])('the record %s of release 0.1.0', (name) => {
  const shown = stored(`${name}.shown.json`);
  const open = (record = stored(`${name}.record.json`)) =>
    parseRecord(record, rulesets, seededRandom(0));
  const savedAgain = () => open(JSON.parse(JSON.stringify(makeRecord(open()))));

  test.each([
    ['opens as it did', () => open()],
    ['is the same once it is saved again', savedAgain],
  ])('%s', (_, opened) => {
    const match = opened();
    expect(match.log(GM)).toMatchObject(shown.log);
    for (const view of shown.views) expect(match.view(GM, view.revision)).toMatchObject(view);
    expect(match.requests()).toMatchObject(shown.requests);
    expect(match.undoTo).toBe(shown.undoTo);
  });
});
