import Database from 'libsql';
import { botNamed } from '../../src/bots/named.ts';
import { parseShape } from '../../src/core/shapes.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { Host } from '../../src/server/host.ts';
import { campaignRoutes } from '../../src/server/http/campaign-routes.ts';
import { errorReply, refusalFor } from '../../src/server/http/errors.ts';
import { fightRoutes } from '../../src/server/http/fight-routes.ts';
import { seatRoutes } from '../../src/server/http/seat-routes.ts';
import { Queries } from '../../src/server/sqlite/queries.ts';
import { migrate } from '../../src/server/sqlite/schema.ts';

const routes = new Map(
  [...fightRoutes, ...seatRoutes, ...campaignRoutes].map((route) => [route.name, route]),
);

/** The server's own queries, on a database in memory. */
export function storeInMemory() {
  const database = new Database(':memory:');
  migrate(database, 0);
  const queries = new Queries(database);
  return {
    save: async (save) => queries.write([{ save }]),
    table: async (id) => queries.table(id),
    fight: async (id, number) => queries.fight({ id, number }),
    tableWithCode: async (code) => queries.tableWithCode(code),
    campaign: async (id) => queries.campaign(id),
    gmTokenHash: async (id) => queries.gmTokenHash(id),
    close: async () => database.close(),
  };
}

/** Bots that think on the test's own thread, and draw on its dice. */
export const botsInMemory = {
  choose: async ({ ruleset, random }, { bot, view, ask }) => ({
    option: botNamed(ruleset, bot).choose(view, ask, random),
  }),
  close: async () => {},
};

/** A table behind the server's routes, with no network, so that a test can fix its dice. */
export async function tableInMemory(scenario, random) {
  const store = storeInMemory();
  const heard = new Map();
  const pushes = {
    connected: () => new Set(heard.keys()),
    send: (_table, person, update) => heard.get(person).push(JSON.parse(update)),
    dismiss: (_table, person) => heard.delete(person),
  };
  const host = new Host({
    store,
    pushes,
    rulesets,
    bots: botsInMemory,
    random,
    report: console.error,
  });
  const { id, gmToken, seats } = await host.create({ scenario });

  /** Connects someone. `call` takes the name of a route, and gives its reply or its error. */
  async function connect(token) {
    async function call(name, body = {}) {
      const { access, input, handle } = routes.get(name);
      const pass = { table: id, token, gmOnly: access === 'gm' };
      try {
        return await handle({ host, pass, input: parseShape(input, body) });
      } catch (error) {
        const refusal = refusalFor(error);
        if (refusal.code === 'internal') throw error;
        return errorReply(refusal);
      }
    }
    const { you } = await call('view');
    const updates = [];
    heard.set(you, updates);
    await host.publishPresence(id, you);
    return { call, you, updates };
  }

  return {
    gm: await connect(gmToken),
    seat: (name) => connect(seats.find(({ fighter }) => fighter === name).token),
    join: async (name) => connect((await host.join(id, name)).token),
    close: () => host.close().then(store.close),
  };
}
