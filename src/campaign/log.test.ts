import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, unlessRefused } from '../core/errors.ts';
import { newCampaign } from './campaign.ts';
import { CampaignLog } from './log.ts';

const fresh = new CampaignLog(newCampaign({ id: 'c', name: 'Mill', ruleset: 'blood' }));
const after = (log, ...steps) =>
  steps.reduce((before, step) => before.with(step, before.revision), log);
const joins = (name, id = name) => ({
  kind: 'character',
  character: { name, id, hp: 3, maxHp: 9 },
});
const start = { kind: 'start', encounter: 'Den', fight: 'f' };
const undo = (log) => after(log, { kind: 'undo', to: log.undoTo });
const redo = (log) => after(log, { kind: 'undo', to: log.redoTo });
const names = (log) => log.campaign.party.map(({ name }) => name).join();

test('undo and redo walk the steps that stand, and a new step ends the redoing', () => {
  const three = after(fresh, joins('A'), joins('B'), joins('C'));
  const one = undo(undo(three));
  expect([one, redo(one), redo(redo(one))].map(names)).toEqual(['A', 'A,B', 'A,B,C']);
  expect([three.redoTo, redo(redo(one)).redoTo, undo(one).undoTo]).toEqual([null, null, null]);
  const other = after(one, joins('D'));
  expect([names(other), other.redoTo, names(undo(other))]).toEqual(['A,D', null, 'A']);
});

test('an undo takes back a dropped fight, but goes no further than its start', () => {
  const back = undo(after(fresh, joins('A'), start, { kind: 'drop' }));
  expect([back.campaign.current, back.undoTo]).toEqual([{ encounter: 'Den', fight: 'f' }, null]);
  expect(() => after(back, { kind: 'undo', to: 1 })).toThrow('Undo reaches only revisions 2 to 4.');
});

test.each([
  [[start, joins('A')], 'The party is in a fight: Den.'],
  [[start, { kind: 'rest', rest: 'full' }], 'The party is in a fight: Den.'],
  [[start, start], 'The party is in a fight: Den.'],
  [[{ kind: 'drop' }], 'no longer in that fight'],
  [[joins('A'), joins('a', 'other')], 'already a character named A'],
])('%j is refused', (steps, message) => {
  expect(() => after(fresh, ...steps)).toThrow(message);
});

test('a log continues its own earlier stages, and no other', () => {
  const early = after(fresh, joins('A'));
  const [late, other] = [after(early, joins('B')), early.with(joins('B'), 99)];
  expect([late.continues(early), early.continues(late), late.continues(other)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('any log reads back from its JSON as the same campaign, and no step changes an earlier one', () => {
  const name = fc.constantFrom('A', 'B');
  const step = fc.oneof(
    name.map(joins),
    name.map((id) => ({ kind: 'delete-character', id })),
    name.map((name) => ({ kind: 'encounter', encounter: { name, foes: [] } })),
    name.map((name) => ({ kind: 'set', name, evening: [{ encounter: name }] })),
    name.map((name) => ({ kind: 'delete-encounter', name })),
    fc.nat(12).map((to) => ({ kind: 'undo', to })),
    fc.constantFrom(
      start,
      { kind: 'drop' },
      { kind: 'rest', rest: 'partial' },
      { kind: 'move', shared: true, fight: 1 },
    ),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20, size: 'max' }), (steps) => {
      let log = fresh;
      for (const one of steps) {
        const was = JSON.stringify([log, log.campaign]);
        const next = unlessRefused(() => after(log, one));
        expect(JSON.stringify([log, log.campaign])).toBe(was);
        if (!(next instanceof InputError)) log = next;
      }
      const read = CampaignLog.parse(JSON.parse(JSON.stringify(log)));
      expect([read.campaign, read.undoTo, read.redoTo]).toEqual([
        log.campaign,
        log.undoTo,
        log.redoTo,
      ]);
    }),
  );
});

test('a table that has been given a name keeps it', () => {
  const named = after(new CampaignLog({ ...fresh.start, name: '' }), { kind: 'set', name: 'Mill' });
  expect([named.undoTo, after(named, { kind: 'set', name: 'Weir' }).undoTo]).toEqual([null, 1]);
});
