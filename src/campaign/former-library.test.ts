import { expect, test } from 'vitest';
import { blood } from '../rulesets/blood/index.ts';
import { newCampaign } from './campaign.ts';
import { newerBuiltIn, withFormerLibrary } from './former-library.ts';
import { CampaignLog } from './log.ts';
import { workedOut } from './working-out.ts';

const maren = { name: 'Maren', id: 'm', weapons: ['Spear'], abilities: ['potion'] };
const drunk = { kind: 'character', character: { ...maren, spent: { Potion: [1] } } };
const fullRest = { kind: 'rest', rest: 'full' };
const den = { name: 'Den', foes: [{ name: 'Rat', damage: '1d4', abilities: ['Morale'] }] };

const stored = (steps, start = {}) =>
  CampaignLog.parse({
    start: newCampaign({ id: 'c', name: 'Mill', ruleset: 'blood', ...start }),
    steps: steps.map((step, at) => ({ ...step, at })),
  });

const after = (log, ...steps) =>
  steps.reduce((before, step) => before.with(workedOut(blood, before.campaign, step), 99), log);

test('a full rest that was stored still refills a potion, as do later ones until the new is taken', () => {
  const log = withFormerLibrary(stored([drunk, fullRest]));
  expect(log.campaign.party).toEqual([maren]);
  expect(after(log, drunk, fullRest).campaign.party).toEqual([maren]);
  const abilities = newerBuiltIn(log.campaign);
  expect(abilities).toMatchObject({ Potion: [{ refill: 'never' }] });
  const { campaign } = after(log, { kind: 'set', abilities }, drunk, fullRest);
  expect([campaign.party[0].spent, newerBuiltIn(campaign)]).toEqual([{ Potion: [1] }, {}]);
});

test('a stored campaign keeps only what it named, through later steps and undos', () => {
  const defined = (...steps) => Object.keys(withFormerLibrary(stored(steps)).campaign.abilities);
  const encounter = { kind: 'encounter', encounter: den };
  expect(defined()).toEqual([]);
  expect(defined(drunk, encounter).sort()).toEqual(['Morale', 'Potion']);
  expect(defined(drunk, { kind: 'set', abilities: {} })).toEqual(['Potion']);
  expect(defined(drunk, { kind: 'undo', to: 0 }, encounter)).toEqual(['Morale']);
});

test('a Potion of its own is neither replaced nor offered another', () => {
  const abilities = { Potion: [{ when: 'action', uses: 1, then: [{ heal: 9 }] }] };
  const { campaign } = withFormerLibrary(stored([drunk], { abilities }));
  expect([campaign.abilities, newerBuiltIn(campaign)]).toEqual([abilities, {}]);
});

test('a table’s log still continues a browser’s earlier copy', () => {
  const [copy, table] = [[fullRest], [fullRest, drunk]].map((steps) =>
    withFormerLibrary(stored(steps, { encounters: [den] })),
  );
  expect(table.continues(copy)).toBe(true);
});
