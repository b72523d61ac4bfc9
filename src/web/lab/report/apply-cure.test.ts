import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, rulesOf } from '../../rulebook/contents.ts';
import { changeSettings } from '../../rulebook/entries.ts';
import { abilityShelf, attributeShelf, weaponShelf } from '../../rulebook/shelves.ts';
import { deleteBook, takeIn } from '../../rulebook/whole.ts';
import { workspaceOf } from '../workspace.ts';
import { editFor } from './apply-cure.ts';

function bookOf(rulebook) {
  const book = takeIn({ ruleset: 'blood', ...rulebook }, 'Imported');
  onTestFinished(() => deleteBook(book));
  return book;
}
const editOf = (book, changes) => editFor(workspaceOf(book), { summary: 'A cure', changes });
const notesOn = (shelf, book, name) => shelf.versions(book, name).map(({ note }) => note);
const adds = (attack) => [{ when: 'attack', then: [{ attack }] }];
const BLUNT = { attack: [1, 1, 2, 2, 3, 3], defense: [0, 0, 0, 1, 1, 1] };

test('a cure is one more version however often it is applied, and so is its undoing', () => {
  const book = bookOf({ abilities: { Rage: adds(4) }, classes: { Knight: [{ hp: 6 }] } });
  const before = contentsOf(book);
  const changes = { abilities: { Rage: adds(1) }, classes: { Knight: [{ hp: 1 }] } };
  const edit = editOf(book, changes);
  edit.apply();
  edit.apply();
  expect(contentsOf(book)).toMatchObject(changes);
  edit.undo();
  expect(contentsOf(book)).toEqual(before);
  const notes = ['Cure undone', 'Cured from the report', 'Imported'];
  expect(notesOn(abilityShelf, book, 'Rage')).toEqual(notes);
  expect(notesOn(attributeShelf, book, 'Knight')).toEqual(notes);
});

test('undoing the cure of a starter weapon brings the starter back', () => {
  const book = bookOf({});
  const edit = editOf(book, { weapons: { Axe: BLUNT } });
  edit.apply();
  expect(contentsOf(book).weapons.Axe).toMatchObject(BLUNT);
  edit.undo();
  expect(contentsOf(book).weapons).toEqual({});
});

test('edits that were not saved outlast an undo, as an earlier version', () => {
  const book = bookOf({});
  const starter = weaponShelf.saved(book, 'Axe');
  const draft = { table: { ...BLUNT, attack: [1, 1, 2, 2, 3, 9] } };
  const edit = editOf(book, { weapons: { Axe: BLUNT } });
  edit.apply();
  weaponShelf.setDraft(book, 'Axe', draft);
  edit.undo();
  expect(weaponShelf.isSaved(book, 'Axe', starter)).toBe(true);
  expect(weaponShelf.hasBeen(book, 'Axe', draft)).toBe(true);
});

test('an option goes back to its default, and the other rules stay as they have become', () => {
  const book = bookOf({ options: { shotSpoiledBy: ['moved'] } });
  const edit = editOf(book, { options: {} });
  changeSettings(book, { rules: { ...rulesOf(book), hp: 7 } });
  edit.apply();
  expect([rulesOf(book).hp, rulesOf(book).options]).toEqual([7, {}]);
  edit.undo();
  expect([rulesOf(book).hp, rulesOf(book).options]).toEqual([7, { shotSpoiledBy: ['moved'] }]);
});

test('a Stamina weapon keeps its own bands, and the bands that the Lab split are not saved', () => {
  const club = { cost: 2, accuracy: 0, damage: [1, 5], bands: [1, 4] };
  const book = bookOf({ ruleset: 'stamina', weapons: { Club: club } });
  const { options, weapons } = workspaceOf(book).terms;
  expect(options.bands).not.toEqual(club.bands);
  editOf(book, { options, weapons: { Club: { ...weapons.Club, cost: 3 } } }).apply();
  expect(contentsOf(book).weapons.Club).toMatchObject({ ...club, cost: 3 });
  expect(rulesOf(book).options).toEqual({});
});
