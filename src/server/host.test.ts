import { expect, onTestFinished, test, vi } from 'vitest';
import { botsInMemory as bots, storeInMemory } from '../../tests/support/table-in-memory.ts';
import { rulesets } from '../rulesets/index.ts';
import { Host } from './host.ts';
import { StorageError } from './store.ts';
import { answer } from './table/play.ts';

const scenario = {
  ruleset: 'stamina',
  fighters: [
    { name: 'Maren', weapons: ['Knife'] },
    { name: 'Osk', weapons: ['Knife'] },
  ],
};

/** A table on a store and pushes other than the server's own, with the game master connected. */
async function setUp(idleMs) {
  const store = storeInMemory();
  vi.spyOn(store, 'save');
  vi.spyOn(store, 'table');
  const pushes = { connected: () => new Set([0]), send: vi.fn() };
  const host = new Host({ store, pushes, rulesets, bots, idleMs, report: console.error });
  onTestFinished(() => host.close());
  const { id, seats } = await host.create({ scenario });
  const pass = { table: id, token: seats[0].token };
  const bid = (option) =>
    host.command(pass, (table, person) => answer(table, person, { request: '1.0.0', option }));
  return { host, store, pushes, pass, seats, bid };
}

test('nobody reads or hears of a pick until it is stored, nor ever if it cannot be', async () => {
  const { host, store, pushes, pass, bid } = await setUp();
  let fail: (error: Error) => void;
  store.save.mockImplementationOnce(
    () =>
      new Promise((_resolve, reject) => {
        fail = reject;
      }),
  );
  const bidding = bid(2);
  await expect.poll(() => fail).toBeDefined();
  const reading = host.view(pass);
  fail(new StorageError('The disk is full.'));
  await expect(bidding).rejects.toThrow('The disk is full.');
  expect((await reading).requests[0].answered).toBe(false);
  expect(pushes.send).not.toHaveBeenCalled();

  expect((await bid(2)).requests[0].chosen).toBe(2);
  expect(pushes.send).toHaveBeenCalledOnce();
});

test('an idle table leaves memory and comes back as it was, and a changed pick still tells nobody', async () => {
  const { host, store, pushes, pass, bid } = await setUp(1);
  const before = await bid(2);
  await expect
    .poll(async () => (await host.view(pass)) && store.table.mock.calls.length)
    .toBeGreaterThan(0);
  expect(await host.view(pass)).toEqual(before);
  await bid(3);
  expect(pushes.send).toHaveBeenCalledOnce();
});

test('bids that arrive together share one push', async () => {
  const { host, pushes, pass, seats } = await setUp();
  await Promise.all(
    seats.map(({ token }, place) =>
      host.command({ ...pass, token }, (table, person) =>
        answer(table, person, { request: `1.0.${place}`, option: place }),
      ),
    ),
  );
  await host.view(pass);
  expect(pushes.send.mock.calls.map(([, , json]) => JSON.parse(json).view.revision)).toEqual([1]);
});
