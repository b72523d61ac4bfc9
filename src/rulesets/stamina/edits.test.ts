import { expect, test } from 'vitest';
import { SPECTATOR, staminaFight } from '../../../tests/support/script.ts';

/** Ana holds the initiative. */
const trio = () =>
  staminaFight({ Ana: { initiative: 6 }, Bo: { side: 'x', initiative: 5 }, Cy: { side: 'x' } }).bid(
    {
      Ana: 0,
      Bo: 0,
      Cy: 0,
    },
  );

test.each([
  [{ kind: 'initiative', fighter: 'Bo', initiative: 2 }, "Bo's initiative is now 2."],
  [{ kind: 'add', fighters: [{ name: 'Di', weapons: ['Knife'] }] }, 'Di joins the fight.'],
])('%j is told in the log', (edit, line) => {
  expect(trio().edit(edit).latest()).toEqual([line]);
});

test('a removed fighter leaves the bid order', () => {
  expect(trio().edit({ kind: 'remove', fighter: 'Bo' }).view().order).toEqual(['Ana', 'Cy']);
});

test('a fighter with no HP is seen to be down', () => {
  const { fighters } = trio().edit({ kind: 'hp', fighter: 'Bo', hp: 0 }).view();
  expect(fighters.map(({ down }) => down)).toEqual([false, true, false]);
});

test('an edit during the secret amounts leaves an active defense active', () => {
  const fight = trio().pick('Ana', { target: 'Bo' }).pick('Bo', { active: true });
  fight.edit({ kind: 'stamina', fighter: 'Bo', stamina: 2 });
  expect(fight.asked()).toEqual(['Ana: extra', 'Bo: spend']);
  fight.edit({ kind: 'stamina', fighter: 'Bo', stamina: 1 });
  expect(fight.asked()).toEqual(['Ana: extra']);
  expect(fight.pick('Ana', { amount: 0 }).latest()).toEqual(['Ana adds nothing; Bo spends 1.']);
});

test('a basic defense stays as it was told, though the defender is drained', () => {
  const fight = trio().pick('Ana', { target: 'Bo' }).pick('Bo', { active: false });
  fight.edit({ kind: 'stamina', fighter: 'Bo', stamina: 0 });
  expect(fight.latest()).toEqual(['Bo now has 0 stamina.']);
  expect(fight.pick('Ana', { amount: 2 }).latest()).toEqual(['Ana adds 2.']);
});

test('an edit that ends the fight hands the initiative to nobody', () => {
  expect(trio().edit({ kind: 'flee', fighter: 'Ana' }).latest().join(' ')).not.toContain(
    'initiative',
  );
});

test('players cannot count the edits of a hidden fighter while a declared defense is rolled', () => {
  const fight = staminaFight(
    {
      Ana: { initiative: 2 },
      Bo: { initiative: 1, abilities: ['Ward'] },
      Spy: { side: 'Bo', hidden: true },
    },
    { abilities: { Ward: { when: 'defense', check: '1d6>=4', then: { defense: 1 } } } },
  );
  fight.bid({ Ana: 0, Bo: 0 }).pick('Ana', { kind: 'attack' }).pick('Bo', { ability: 'Ward' });
  const before = fight.view(SPECTATOR);
  fight.edit({ kind: 'hp', fighter: 'Spy', hp: 3 });
  expect(fight.view(SPECTATOR)).toEqual(before);
  expect(fight.roll('Bo', 4).asked()).toEqual(['Ana: extra', 'Bo: spend']);
});
