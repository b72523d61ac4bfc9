// Looks into a page's IndexedDB, and fills or damages it.

/** Every value in the database, by key. */
export const storedIn = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('quillon'));
    const items = database.transaction('items').objectStore('items');
    const [keys, values] = await Promise.all([done(items.getAllKeys()), done(items.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });

export const tokenIn = async (page, table, role) =>
  JSON.parse((await storedIn(page))[`pass.${table}.${role}`]).data.token;

/** Has every write of this page refused, as a full disk does. Gives a function that makes room. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  return () => page.evaluate(() => Object.assign(window, { hasRoom: true }) && null);
}

/** A second tab of the same browser, which hears nothing from the first. */
export async function sleepingTab(page) {
  const asleep = await page.context().newPage();
  await asleep.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await asleep.goto(page.url());
  return asleep;
}

/** Stores data by key as another tab would, so that the page takes it up with no reload. */
export const storeIn = (page, items) =>
  page.evaluate(async (items) => {
    const opening = indexedDB.open('quillon', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('items');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('items', 'readwrite');
    for (const [key, data] of Object.entries(items)) {
      transaction.objectStore('items').put(JSON.stringify({ version: 1, data }), key);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
    new BroadcastChannel('quillon').postMessage(Object.keys(items));
  }, items);
