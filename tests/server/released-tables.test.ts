import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { person } from '../support/shared-table.ts';
import { stored, storedPath } from '../support/stored.ts';

/** No screen showed the notes of a release's interpreter, and the changelog says where they went. */
function lessWorkingNotes({ fight: { work, ...fight }, ...view }) {
  if (fight.abilities === undefined) return { ...view, fight };
  const { defined, book, houseRules } = fight.abilities;
  const fighters = fight.fighters.map(({ holdings, ...fighter }) => {
    const { own, weapons, carried, freeHand, ...kept } = holdings;
    return { ...fighter, holdings: kept };
  });
  return { ...view, fight: { ...fight, fighters, abilities: { defined, book, houseRules } } };
}

/** Newer bots are on offer beside a release's, and a player who sits out is now among the people. */
const withMore = ({ rules, people, ...view }) => ({
  ...view,
  people: expect.arrayContaining(people),
  ...(rules && { rules: { ...rules, bots: expect.arrayContaining(rules.bots) } }),
});

test.each(['0.1.0', 'c9d331d', '3463e5d', '2fa7d53'])(
  'a database of release %s shows everyone what it did, and reveals the picks that wait in it',
  async (release) => {
    const data = scratchFolder();
    copyFileSync(storedPath('tables.db', release), join(data, 'tables.db'));
    const { url, stop } = await serve(data);
    onTestFinished(() => stop());

    for (const { id, people, log, results, revealed } of stored('tables.shown.json', release)) {
      const gm = person(url, id, people[0].token);
      for (const { token, view } of people) {
        expect(await person(url, id, token).view()).toMatchObject(withMore(lessWorkingNotes(view)));
      }
      expect((await gm.get('/log?limit=500')).body).toMatchObject(log);
      for (const [index, result] of results.entries()) {
        expect((await gm.get(`/record?fight=${index + 1}`)).body).toMatchObject({ result });
      }
      if (revealed === undefined) continue;
      for (const { token, view } of people) {
        for (const request of view.requests.filter(({ answered }) => !answered)) {
          await person(url, id, token).send('/picks', { request: request.id, option: 0 });
        }
      }
      expect((await gm.get('/record')).body.steps[people[0].view.revision]).toMatchObject(revealed);
    }
  },
);
