import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fights, moves, secrets, World } from '../support/secret-worlds.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);

/** Leaves out what counts steps: revisions, request ids, and how lines fall into entries. */
const withoutStepCounts = (replies) =>
  JSON.stringify(replies, (key, value) => {
    if (key === 'revision' || (key === 'id' && typeof value === 'string')) return undefined;
    if (key === 'entries')
      return value.flatMap(({ undone, lines }) => lines.map((line) => ({ undone, line })));
    if (value?.event?.kind === 'undo') return { undo: { pastReveal: value.event.pastReveal } };
    return value;
  });

/** Fighters that name a secret outright, or miss it narrowly or widely, under every key that can. */
const GUESSES = [
  ...['Claw', 'Claws', 'Zzz'].map((name) => ({ weapons: [name] })),
  { weapons: ['Claws'], spentAttacks: { Claws: 1 } },
  ...['Hex 1', 'Hax 2', 'Zzz'].flatMap((name) =>
    [{ abilities: [name] }, { conditions: [name] }, { spent: { [name]: 1 } }].map((guess) => ({
      ...guess,
      weapons: [],
    })),
  ),
];

/** All that a player can fetch, the errors that guessing names brings, and their latest push. */
async function everything({ call, updates }) {
  const replies = [updates.at(-1).view, await call('log', { from: 0, limit: 500 })];
  for (const route of ['view', 'deeds', 'armory', 'record']) replies.push(await call(route));
  for (const fighter of ['Ogre', 'Ogra']) {
    replies.push(
      await call('claims', { fighter }),
      await call('seats', { fighter, player: null }),
      await call('control', { fighter, bot: 'smart' }),
      await call('checks', { fighter, check: '1d6' }),
      await call('submissions', { fighter: { name: fighter, weapons: ['Zzz'] } }),
    );
  }
  for (const guess of GUESSES) {
    replies.push(await call('submissions', { fighter: { name: 'Kit', ...guess } }));
  }
  return withoutStepCounts(replies);
}

/** A page puts its log together from pushes. It must hold just what could be fetched. */
async function checkPushedLog({ call, updates }) {
  const pushed = updates
    .slice(updates.findLastIndex(({ fresh }) => fresh))
    .flatMap(({ log }) => log);
  const { entries, error } = await call('log', { from: pushed[0].revision, limit: 500 });
  if (error?.code !== 'unauthorized') expect(JSON.stringify(pushed)).toBe(JSON.stringify(entries));
}

test.each(['blood', 'stamina'])(
  'whatever the hidden fighters and hidden HP are, a %s player gets the same bytes',
  async (ruleset) => {
    let [made, compared] = [0, 0];
    const play = async (fight, pair, script) => {
      const worlds = await Promise.all(pair.map((secret) => World.open(fight, secret)));
      made += script.length;
      try {
        for (const move of script) {
          for (const world of worlds) await world.make(move);
          const [one, other] = await Promise.all(worlds.map((world) => world.madePublic()));
          if (one === null || one !== other) return;
          for (const [index, player] of worlds[0].players.entries()) {
            const got = await everything(player);
            const twinGot = await everything(worlds[1].players[index]);
            // Parsed, they give a difference that can be read.
            if (got !== twinGot) expect(JSON.parse(got)).toEqual(JSON.parse(twinGot));
            expect(got).toBe(twinGot);
            await checkPushedLog(player);
          }
          compared++;
        }
      } finally {
        for (const world of worlds) await world.close();
      }
    };
    const pairs = fc.tuple(secrets(ruleset), secrets(ruleset));
    await fc.assert(fc.asyncProperty(fights(ruleset), pairs, moves, play), { numRuns: RUNS });
    expect(compared).toBeGreaterThan(made / 2);
  },
);
