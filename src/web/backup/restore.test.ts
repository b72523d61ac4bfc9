import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { isBackupDue } from '../browser/backup-dates.ts';
import { readBackup, writeBackup } from './backup-file.ts';
import { planMerger } from './kind.ts';

/** A kind held in a map, whose items grow as a fight's log does. */
function logs(start, more = {}) {
  const items = new Map(Object.entries(start));
  const kind = {
    name: 'log',
    noun: 'Logs',
    format: {
      version: 1,
      parse(data) {
        if (!data?.name) throw new InputError('It has no name.');
        return data;
      },
    },
    read: () => ({ items, unreadable: [] }),
    write: (added) => [...added].every(([id, item]) => items.set(id, item)),
    titleOf: ({ name }) => name,
    covers: (first, second) => first.steps.startsWith(second.steps),
    retitled: (item, name) => ({ ...item, name }),
    ...more,
  };
  const restore = async (data, { version = 1, withCopies = true } = {}) => {
    const { verdicts, apply } = await planMerger(kind, [{ kind: 'log', id: 'a', version, data }]);
    await apply(withCopies);
    return verdicts[0].outcome;
  };
  return { restore, held: () => [...items.values()].map(({ name, steps }) => `${name} ${steps}`) };
}

const ford = (steps) => ({ name: 'Ford', steps });

describe('restoring', () => {
  test.each([
    [{}, '12', 'new', ['Ford 12']],
    [{ a: ford('12') }, '12', 'known', ['Ford 12']],
    [{ a: ford('123') }, '12', 'known', ['Ford 123']],
    [{ a: ford('1') }, '12', 'later', ['Ford 12']],
    [{ a: ford('19') }, '12', 'copy', ['Ford 19', 'Ford (restored) 12']],
  ])(
    'over %j, of the steps %s, is %s, and a second time changes nothing',
    async (start, steps, outcome, after) => {
      const { restore, held } = logs(start);
      expect(await restore(ford(steps))).toBe(outcome);
      expect(await restore(ford(steps))).toBe('known');
      expect(held()).toEqual(after);
    },
  );

  test('gives each unlike copy a name of its own, unless copies are declined', async () => {
    const { restore, held } = logs({ a: ford('1') });
    await restore(ford('2'));
    await restore(ford('3'));
    await restore(ford('4'), { withCopies: false });
    expect(held()).toEqual(['Ford 1', 'Ford (restored) 2', 'Ford (restored 2) 3']);
  });

  test('writes over nothing that cannot be read', async () => {
    const read = () => ({ items: new Map(), unreadable: [{ key: 'log.a' }] });
    expect(await logs({}, { read }).restore(ford('1'))).toBe('copy');
  });

  test.each([
    ['is damaged', {}, {}, 1],
    ['is from a newer Quillon', {}, ford('12'), 2],
    ['cannot be copied', { retitled: undefined }, ford('2'), 1],
  ])('refuses what %s', async (_, more, data, version) => {
    const { restore, held } = logs({ a: ford('1') }, more);
    expect(await restore(data, { version })).toBe('refused');
    expect(held()).toEqual(['Ford 1']);
  });
});

describe('a file', () => {
  const backup = { savedAt: '2026-03-01T20:00:00.000Z', items: [], unreadable: [] };
  const text = writeBackup(backup);

  test('reads as it was written', () => {
    expect(readBackup(text, 'b.json')).toEqual(backup);
  });

  test.each([
    [text.slice(0, -9), /^b\.json {2}This backup is damaged or cut short/],
    [text.replace('"version":2', '"version":3'), /^b\.json {2}.*newer Quillon/],
    [text.replace('"items":[]', '"items":3'), /^b\.json {2}items {2}/],
    ['{"format":"quillon-record"}', /^b\.json {2}This is not a backup/],
    ['', /^b\.json {2}This is not a backup/],
  ])('such as %s is refused with its cause', (given, message) => {
    expect(() => readBackup(given, 'b.json')).toThrow(message);
  });
});

test.each([
  ['with only quick fights', 0, 0, 0, false],
  ['in the first minutes of a campaign', 99.99, 0, 0, false],
  ['later that day', 99.9, 0, 0, true],
  ['two days after a backup', 50, 98, 0, false],
  ['four days after', 50, 96, 0, true],
  ['when it was put off', 50, 92, 99, false],
])('whether a backup is due on day 100, %s', (_, since, backedUp, putOff, due) => {
  const [keepingSince, backedUpAt, putOffAt, now] = [since, backedUp, putOff, 100].map(
    (day) => day * 86_400_000,
  );
  expect(isBackupDue({ keepingSince, backedUpAt, putOffAt }, now)).toBe(due);
});
