import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { card, dock, logOf, press, startScenario } from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();
const sheet = (page) => page.getByRole('dialog');
const told = (page, line) => expect.poll(() => logOf(page)).toContain(line);
const asks = (page, words) => expect.poll(() => dock(page).innerText()).toMatch(words);
const targets = (page) =>
  dock(page).locator('.choice:has(.visually-hidden) strong').allTextContents();
const rank = (page, name) => page.getByRole('list', { name }).getByRole('heading').allInnerTexts();

async function tapAll(page, ...names) {
  for (const name of names) await press(dock(page), name);
}

async function flee(page) {
  await press(dock(page), 'Flee');
  await press(sheet(page), 'Flee the fight');
}

const rules = {
  ruleset: 'blood',
  stats: { Might: 0 },
  pools: { Magic: { max: 'Wizard' } },
  abilities: {
    Missile: {
      when: 'action',
      spend: { Magic: 'any' },
      roll: '(spent)d6',
      then: [
        { harm: 'roll', to: 'foe' },
        { gain: { Magic: 'showing(1, 3)' } },
        { if: 'matches >= 2', harm: '1d6' },
      ],
    },
    Ward: { when: 'struck', optional: true, spend: { Magic: 'any' }, then: { damage: '-spent' } },
    Flurry: { when: 'attack', uses: 1, refill: 'turn', then: { again: true } },
    Grit: { when: 'down', uses: 1, optional: true, check: '1d6 >= excess', then: { heal: 1 } },
  },
  classes: {
    Fighter: [{ hp: 2, stats: { Might: 1 }, abilities: ['Flurry', 'Grit'] }],
    Wizard: [{ abilities: ['Missile', 'Ward'] }, {}, {}],
  },
};
const brann = {
  name: 'Brann',
  side: 'party',
  initiative: 8,
  class: { Fighter: 1 },
  weapons: ['Spear'],
};
const ila = {
  name: 'Ila',
  side: 'party',
  initiative: 9,
  class: { Wizard: 3 },
  rank: 'back',
  weapons: ['Dagger'],
  items: { Potion: 2, Rope: 1 },
};
const goblins = [1, 2, 3, 4, 5, 6].map((number) => ({
  name: `Goblin ${number}`,
  side: 'foes',
  initiative: 7 - number,
  hp: 4,
  damage: '1d6',
}));
const doorway = { ...rules, frontage: 2, fighters: [brann, ila, ...goblins] };

test.each([
  ['real', ['Missile with 2 Magic', /^Goblin 5/, '2 and 5']],
  ['rolled', ['Missile with 2 Magic', /^Goblin 5/]],
])(
  'a spell of two dice, at one of six foes, is within three taps with %s dice',
  async (dice, taps) => {
    const page = await visit({ device: PHONE, dice });
    await startScenario(page, doorway);
    expect(await card(page, 'Ila').innerText()).toMatch(/Wizard 3.*Magic 3\/3\s+Potion ×2\s+Rope/s);
    for (const tap of taps) {
      expect(await faultsInBothThemes(page)).toEqual([]);
      await press(dock(page), tap);
    }
    await told(page, 'Missile: Goblin 5 takes');
    expect(await logOf(page)).toContain('Ila uses Missile, for 2 Magic.');
    const drawn = page
      .getByLabel('What abilities did')
      .getByRole('listitem')
      .filter({ hasText: 'Ila rolls' });
    expect(
      await drawn
        .first()
        .getByRole('img', { name: /on a d6/ })
        .count(),
    ).toBe(2);
    if (dice === 'real') expect(await card(page, 'Ila').innerText()).toContain('Magic 2/3');
  },
);

test('a doorway: who stands where, who can be attacked, and the game master’s hand', async () => {
  const page = await visit({ device: PHONE, dice: 'real' });
  await startScenario(page, doorway);
  expect(await rank(page, 'Front rank: foes')).toEqual(['Goblin 1', 'Goblin 2']);
  expect(await rank(page, 'Back rank: party')).toEqual(['Ila']);
  expect(await card(page, 'Goblin 3').innerText()).toContain('waiting');
  expect(await targets(page)).toEqual([]);
  await press(dock(page), 'Wait');

  expect(await targets(page)).toEqual(['Attack Goblin 1', 'Attack Goblin 2']);
  await tapAll(page, /^Attack Goblin 1/, '6 on a d6', '5 on a d6', /^Deal/);
  await asks(page, /Attack again\?/i);
  expect(await targets(page)).toEqual(['Attack Goblin 2', 'Attack Goblin 3']);
  await press(dock(page), 'End the turn');

  await asks(page, /Goblin 2/);
  expect(await targets(page)).toEqual(['Attack Brann']);
  await tapAll(page, 'All 2 attack', '1 on a d6');
  await asks(page, /Roll for attack\s+Goblin 3/i);
  await tapAll(page, '1 on a d6', 'All 3 wait');
  await told(page, 'Round 2.');

  await press(page, 'Goblin 6');
  await press(sheet(page), 'Swap with Goblin 2');
  expect(await rank(page, 'Front rank: foes')).toEqual(['Goblin 3', 'Goblin 6']);
  await press(page, 'Menu');
  await press(sheet(page), 'Frontage');
  await press(sheet(page), 'Raise Places in front');
  await press(sheet(page), 'Set the frontage');
  expect(await rank(page, 'Front rank: foes')).toEqual(['Goblin 3', 'Goblin 4', 'Goblin 6']);

  await press(page, 'Ila');
  await sheet(page).getByLabel('Magic', { exact: true }).fill('1');
  await press(sheet(page), 'Raise Potion count');
  await press(sheet(page), 'Drop Rope');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(sheet(page), 'Save changes');
  expect(await card(page, 'Ila').innerText()).toMatch(/Magic 1\/3\s+Potion ×3\s+Missile/);
  await asks(page, /Potion\s+3 left/);
  await press(page, 'Brann');
  await press(sheet(page), 'Give items');
  await press(sheet(page), 'Potion');
  await press(sheet(page), 'Save changes');
  await told(page, 'Brann now has 1 × Potion.');
  await press(dock(page), 'Step forward');
  expect(await rank(page, 'Front rank: party')).toEqual(['Brann', 'Ila']);
});

test('what to spend on a blow, and a fall that a rule staves off', async () => {
  const page = await visit({ device: PHONE, dice: 'real' });
  const ogre = { name: 'Ogre', side: 'foes', initiative: 20, damage: ['1d6', '1d20'] };
  await startScenario(page, { ...rules, fighters: [brann, { ...ila, rank: undefined }, ogre] });
  await tapAll(page, /^Attack Ila/, '5 on a d6', /^Use Ward/);
  await asks(page, /As it stands, Ogre deals 5 to Ila.*1 Magic\s+2 Magic\s+3 Magic/s);
  await press(dock(page), '3 Magic');
  await told(page, "Ogre's blow deals 2 to Ila");

  await tapAll(page, /^Attack Brann/, '15 on a d20');
  await asks(page, /Brann is at 0 HP, and about to fall/);
  expect(await card(page, 'Brann').innerText()).toContain('falling');
  await tapAll(page, /^Use Grit/, '3 on a d6');
  await told(page, 'Grit: Brann is healed by 1');
  expect(await card(page, 'Brann').innerText()).not.toMatch(/down|falling/);
  await page.getByLabel('What abilities did').getByRole('img', { name: '3 on a d6' }).waitFor();
});

test('a retreat leaves no order standing, even for when the fight reopens', async () => {
  const page = await visit({ dice: 'real' });
  await startScenario(page, {
    ...rules,
    fighters: [{ ...brann, initiative: 0 }, { ...ila, initiative: 0 }, ...goblins],
  });
  await press(dock(page), 'All 6 attack');
  await press(page, 'Menu');
  await press(sheet(page), 'Retreat');
  await press(sheet(page), 'Retreat party');
  await asks(page, /Victory for foes/);
  await press(page, 'Brann');
  await press(sheet(page), 'Bring back');
  await asks(page, /Pick a target\s+Goblin/i);
  await dock(page)
    .getByRole('button', { name: /^Attack Brann/ })
    .waitFor();
  expect(await logOf(page)).not.toContain('Goblin 2 attacks');
});

test('on their own phone a player casts, and flees only on their turn', async () => {
  const gm = await visit();
  await startScenario(gm, doorway);
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  const code = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const join = async (name, fighter) => {
    const phone = await visit({ device: PHONE });
    await phone.goto(code.replace('QR code for ', ''));
    await phone.getByLabel('Your name').fill(name);
    await press(phone, 'Join');
    await press(phone, `Play ${fighter}`);
    return phone;
  };
  const [ada, bo] = [await join('Ada', 'Ila'), await join('Bo', 'Brann')];
  await asks(bo, /Waiting for\s+Ila/i);
  expect(await bo.getByRole('button', { name: 'Flee' }).count()).toBe(0);
  await tapAll(ada, 'Missile with 3 Magic', /^Goblin 6/);
  await told(bo, 'Ila uses Missile, for 3 Magic.');

  await flee(bo);
  await told(ada, 'Brann flees.');
  await asks(bo, /Waiting for\s+Goblin 1/i);
  expect(await rank(ada, 'Front rank: party')).toEqual(['Ila']);
});

test('in Stamina a weapon is offered only at those that it can reach', async () => {
  const page = await visit({ device: PHONE });
  const Pike = { cost: 3, accuracy: 0, damage: [2, 4, 6, 8], reach: true };
  const fighters = [
    {
      name: 'Wren',
      side: 'party',
      initiative: 50,
      rank: 'back',
      weapons: ['Knife', 'Pike', 'Bow'],
    },
    { name: 'Osk', side: 'party', weapons: ['Knife'], bot: 'random' },
    { name: 'Thug', side: 'foes', weapons: ['Knife'], bot: 'random' },
    { name: 'Boss', side: 'foes', rank: 'back', weapons: ['Bow'], bot: 'random' },
  ];
  await startScenario(page, { ruleset: 'stamina', weapons: { Pike }, fighters });
  await press(dock(page), /^Seal/);
  await asks(page, /Attack or cede/i);
  expect(await dock(page).innerText()).not.toContain('Knife');
  expect(await targets(page)).toEqual(['Attack Thug']);
  await dock(page).getByText(/^Bow/).click();
  expect(await targets(page)).toEqual(['Attack Thug', 'Attack Boss']);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await flee(page);
  await told(page, 'Wren flees.');
});

test('in Stamina the surprised make no bid, and a retreat discards the bids that are sealed', async () => {
  const page = await visit({ device: PHONE });
  const fighters = [
    { name: 'Wren', side: 'party', initiative: 4, weapons: ['Knife'], stats: { Poise: 2 } },
    { name: 'Osk', side: 'party', initiative: 3, weapons: ['Knife'] },
    { name: 'Thug', side: 'foes', initiative: 9, weapons: ['Knife'] },
  ];
  await startScenario(page, {
    ruleset: 'stamina',
    stats: { Poise: 0 },
    surprised: 'foes',
    fighters,
  });
  const track = page.getByLabel('Base initiative');
  expect(await track.innerText()).toMatch(/^4 ± \?\s+Wren\s+3 ± \?\s+Osk\s+–\s+Thug/);
  expect(await card(page, 'Thug').innerText()).toContain('surprised');
  expect(await card(page, 'Wren').innerText()).toContain('Poise 2');

  await tapAll(page, 'I have it', /^Seal/);
  await track.getByRole('img', { name: 'has picked' }).waitFor();
  await press(page, 'Menu');
  await press(sheet(page), 'Retreat');
  await press(sheet(page), 'Retreat party');
  await asks(page, /Victory for foes/);
  await press(page, 'Undo');
  await asks(page, /Pass the device to\s+Wren/i);
  expect(await track.getByRole('img', { name: 'has picked' }).count()).toBe(0);
});

test.each([
  ['The cellar door', 'Snuffer Moth', 'Chandler 2'],
  ['The mountain refuge', 'Scree Ape', 'Piper 2'],
])('%s is shared, given up, and fought again', async (title, foe, level) => {
  const gm = await visit({ dice: 'real' });
  await press(gm, new RegExp(`^${title}`));
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  await gm.getByRole('img', { name: /^QR code/ }).waitFor();
  await press(sheet(gm), 'Close');
  await press(gm, 'Menu');
  await press(sheet(gm), 'Retreat');
  await press(sheet(gm), 'Retreat party');
  await press(gm, 'Next fight');
  await press(gm, 'Start the fight');
  await expect.poll(() => rank(gm, 'Back rank: party')).toEqual(['Wren', 'Tamsin']);
  expect(await rank(gm, 'Back rank: foes')).toContain(foe);
  expect(await card(gm, 'Tamsin').innerText()).toContain(level);
});
