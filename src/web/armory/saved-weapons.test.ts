import { beforeEach, expect, test, vi } from 'vitest';

const flail = (top) => ({ attack: [0, 1, 3, 4, 6, top], defense: [0, 0, 0, 1, 1, 1] });
const KEY = 'quillon.weapon.blood.flail';

let full = false;

beforeEach(() => {
  full = false;
  const store = Object.create({
    getItem: (key) => (Object.hasOwn(store, key) ? store[key] : null),
    removeItem: (key) => delete store[key],
    setItem(key, value) {
      if (full) throw new DOMException('', 'QuotaExceededError');
      store[key] = value;
    },
  });
  vi.stubGlobal('localStorage', store);
});

/** The armory as one more tab has it, which hears nothing from the others. */
function openTab() {
  vi.resetModules();
  return import('./saved-weapons.ts');
}

const topsOf = (tab, name) => tab.savedWeapon('blood', name).versions.map((v) => v.table.attack[5]);

test('each change is a version, under the name as it was first spelt', async () => {
  const tab = await openTab();
  for (const top of [8, 7, 7]) tab.saveWeapons('blood', { Flail: flail(top) }, 'Edited');
  tab.saveWeapons('blood', { FLAIL: flail(6) }, 'Tuned');
  const later = await openTab();
  expect(later.savedWeapons('blood')).toEqual({ Flail: flail(6) });
  expect(topsOf(later, 'flail')).toEqual([6, 7, 8]);
});

test('two tabs that save at once keep the work of both', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.saveWeapons('blood', { Flail: flail(8), constructor: flail(9) }, 'Edited');
  second.saveWeapons('blood', { Flail: flail(7) }, 'Edited');
  const later = await openTab();
  expect(topsOf(later, 'Flail')).toEqual([7, 8]);
  expect(topsOf(later, 'constructor')).toEqual([9]);
});

test('a weapon that a full store refuses is held, and stored when there is room', async () => {
  const tab = await openTab();
  tab.saveWeapons('blood', { Flail: flail(8) }, 'Edited');
  full = true;
  expect(tab.saveWeapons('blood', { Flail: flail(7) }, 'Edited')).toBe(false);
  expect(topsOf(tab, 'Flail')).toEqual([7, 8]);
  expect(tab.weaponCollections.blood.unsaved).toHaveLength(1);
  full = false;
  tab.weaponCollections.blood.retry();
  expect(tab.weaponCollections.blood.unsaved).toEqual([]);
  expect(topsOf(await openTab(), 'Flail')).toEqual([7, 8]);
});

test('renaming in a full store keeps the stored copy', async () => {
  const tab = await openTab();
  tab.saveWeapons('blood', { Flail: flail(8) }, 'Edited');
  full = true;
  tab.renameWeapon('blood', tab.savedWeapon('blood', 'Flail'), 'Morning Star');
  expect((await openTab()).savedWeapons('blood')).toEqual({ Flail: flail(8) });
});

test.each([
  ['cut short', '{"version":1,"data":{"na', 'damaged'],
  ['from a newer Quillon', '{"version":2,"data":{}}', 'newer Quillon'],
])('a weapon that is %s is reported, spares the rest and is never lost', async (_, raw, reason) => {
  (await openTab()).saveWeapons('blood', { Whip: flail(6) }, 'Edited');
  localStorage.setItem(KEY, raw);
  const tab = await openTab();
  expect(Object.keys(tab.savedWeapons('blood'))).toEqual(['Whip']);
  expect(tab.weaponCollections.blood.unreadable[0].reason).toContain(reason);
  tab.saveWeapons('blood', { Flail: flail(8) }, 'Edited');
  tab.deleteWeapon('blood', 'Flail');
  expect(Object.values(localStorage)).toContain(raw);
});

test('the first stored format still opens', async () => {
  localStorage.setItem(
    'quillon.weapon.stamina.maul',
    '{"version":1,"data":{"name":"Maul","versions":[{"table":{"cost":5,"accuracy":0,"damage":[6,10,15,22]},"savedAt":1,"note":"Imported"}]}}',
  );
  expect((await openTab()).savedWeapons('stamina')).toEqual({
    Maul: { cost: 5, accuracy: 0, damage: [6, 10, 15, 22] },
  });
});

test('a Stamina weapon keeps its bands, and is offered only on bands that say the same', async () => {
  const club = (...damage) => ({ Club: { cost: 2, accuracy: 0, damage } });
  (await openTab()).saveWeapons('stamina', club(1, 2, 3, 4), 'Imported', [1, 3, 6, 9]);
  const tab = await openTab();
  expect(tab.savedWeapons('stamina')).toEqual({});
  expect(tab.savedWeapons('stamina', { bands: [1, 3, 4, 6, 9] })).toEqual(club(1, 2, 2, 3, 4));
  tab.saveWeapons('stamina', club(1, 2, 2, 3, 4), 'Edited', [1, 3, 4, 6, 9]);
  expect(tab.savedWeapon('stamina', 'Club').versions).toHaveLength(1);
  tab.saveWeapons('stamina', club(1, 2, 3, 4), 'Imported', [1, 4, 7, 10]);
  expect(tab.savedWeapon('stamina', 'Club').versions).toHaveLength(2);
});

test('one bad table saves none', async () => {
  const tab = await openTab();
  expect(() => tab.saveWeapons('blood', { Whip: flail(6), Flail: flail(-1) }, '')).toThrow('Flail');
  expect(tab.savedWeapons('blood')).toEqual({});
});
