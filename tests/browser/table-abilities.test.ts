import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PHONE } from '../support/browser.ts';
import {
  card,
  dock,
  logOf,
  nextQuestion,
  press,
  saved,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();
const sheet = (page) => page.getByRole('dialog');
const field = (page, name) => sheet(page).getByLabel(name, { exact: true });
const board = (page) => page.locator('.roster').innerText();
const told = (page, line) => expect.poll(() => logOf(page)).toContain(line);
const asks = (page, words) => expect.poll(() => dock(page).innerText()).toMatch(words);

/** Types real dice. */
async function roll(page, ...faces) {
  for (const [place, face] of faces.entries()) {
    await dock(page)
      .getByLabel(`Die ${place + 1},`)
      .fill(String(face));
  }
  await press(page, 'Use these dice');
}

const ghouls = {
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', side: 'party', hp: 60, initiative: 2, weapons: ['Axe'] },
    { name: 'Osk', side: 'party', hp: 60, initiative: 1, weapons: ['Axe'] },
    { name: 'Ghoul', side: 'foes', count: 3, initiative: 9, damage: ['1d4', '1d6'] },
  ],
};

test('on a phone, with real dice, every kind of question that a Blood ability asks', async () => {
  const page = await visit({ device: PHONE, dice: 'real' });
  await startScenario(page, {
    ruleset: 'blood',
    houseRules: ['Brutal'],
    abilities: {
      Fireball: { when: 'action', then: { harm: '1d6', to: 'foes', upTo: 2, save: '1d20>=12' } },
    },
    weapons: {
      Sling: { attack: [...Array(12).keys()], aim: Array(12).fill(0), uses: 2 },
    },
    fighters: [
      {
        name: 'Maren',
        side: 'party',
        initiative: 9,
        hp: 5,
        maxHp: 12,
        weapons: ['Axe'],
        abilities: ['Potion', 'Firebolt', 'Splintering Shield'],
      },
      { name: 'Osk', side: 'party', initiative: 8, weapons: [], abilities: ['Fireball'] },
      { name: 'Wren', side: 'party', initiative: 7, dice: 3, weapons: 'Sling', carries: 'Dagger' },
      {
        name: 'Ghoul',
        side: 'foes',
        initiative: 6,
        hp: '3d8+9',
        notes: 'Fears bells',
        abilities: ['Plate Armor'],
        damage: ['1d4', { name: 'a bite', dice: '1d6', abilities: ['Venom'] }],
      },
      { name: 'Rat', side: 'foes', initiative: 1, damage: 1 },
    ],
  });
  await asks(page, /roll 3d8\+9 for HP/i);
  await roll(page, 8, 8, 8);
  await asks(page, /Potion\s+1 left/);
  expect(await dock(page).innerText()).toMatch(/Ghoul\s+33 HP · Def 1/);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, /^Firebolt/);
  await press(page, 'Back');
  await press(page, /^Potion/);
  await press(dock(page), /^Maren/);
  await asks(page, /Potion: roll 1d6/i);
  await roll(page, 4);
  expect(await card(page, 'Maren').innerText()).toMatch(/9\/12.*Potion · 0 left/s);

  await press(page, /^Fireball/);
  await press(dock(page), /^Rat/);
  await press(page, 'Nobody more');
  await asks(page, /Fireball: save on 1d20>=12/i);
  await roll(page, 3);
  await roll(page, 2);
  await told(page, 'Fireball: Rat takes 2 harm (8 HP left).');

  await asks(page, /Sling \(2 left\).*Change to Dagger/s);
  await press(page, /^Attack Ghoul/);
  await roll(page, 5, 5, 12);
  await asks(page, /Deal 5, Aim 0[\s\d]+blocked\s+Brutal · Plate Armor/);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, /^Deal 5/);

  await press(page, /^Attack Osk/);
  await roll(page, 1);
  await asks(page, /Attack 2 of 2: a bite · 1d6 · Venom/);
  await press(page, /^Attack Maren/);
  await roll(page, 6);
  await asks(page, /As it stands, Ghoul deals 6 to Maren/);
  await press(page, /^Use Splintering Shield/);
  expect(await page.getByLabel('What abilities did').innerText()).toContain(
    'Venom: Maren is Poisoned.',
  );

  await press(page, 'Maren');
  expect(await sheet(page).innerText()).toContain('When my turn comes, I lose 1 HP (twice).');
  await press(page, /^Cure Poisoned/);
  await field(page, 'Condition').fill('stunned');
  await press(page, 'Save changes');
  expect(await card(page, 'Maren').innerText()).toMatch(/Shield · 0 left\s+Stunned · 1 left$/);

  // Everyone can see this screen, so the notes wait until the game master looks.
  await press(page, 'Ghoul');
  expect(await page.content()).not.toContain('Fears bells');
  await press(page, 'Done');
  await press(page, 'Menu');
  await sheet(page).getByLabel('Show hidden fighters').check();
  await press(page, 'Close');
  await press(page, 'Ghoul');
  expect(await sheet(page).innerText()).toContain('Fears bells');
});

test('a declared defense stands beside the plain ones, with its own chance', async () => {
  const page = await visit({ device: PHONE });
  await press(page, /^Feint and riposte/);
  for (const spent of ['5', '4']) {
    await press(page, 'I have it');
    await page.getByRole('slider').fill(spent);
    await press(page, /^Seal/);
  }
  await dock(page)
    .getByLabel(/^Flick/)
    .check();
  await asks(page, /Feint\. When I hit, the foe loses 3 stamina\./);
  await press(page, /^Attack Osk/);
  await asks(page, /Dodge/);
  const chances = (await dock(page).innerText()).match(/\d+%/g).map(Number.parseFloat);
  const [basic, active, dodge, block] = chances;
  expect([dodge, active, block, basic]).toEqual([...new Set(chances)].sort((a, b) => a - b));
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, /^Dodge/);
  expect(await page.getByLabel('Latest reveal').innerText()).toMatch(/Osk\s+Dodge/);
  while (!(await page.locator('.exchange .outcome').count())) {
    await takeStep(page);
    await nextQuestion(page);
  }
  expect(await page.getByLabel('Latest reveal').innerText()).toMatch(/Osk\s+Dodge.*margin [+−0]/s);
});

const guarded = {
  ruleset: 'blood',
  abilities: { Volley: { when: 'action', uses: 1, then: { harm: 1, to: 'foes', upTo: 2 } } },
  fighters: [
    { ...ghouls.fighters[0], initiative: 9, abilities: ['Potion', 'Guard', 'Volley'] },
    { ...ghouls.fighters[1], abilities: ['Splintering Shield', 'Rage'] },
    { name: 'Rat', side: 'foes', count: 3, initiative: 5, damage: 1 },
  ],
};

test('nothing is spent until its targets are picked, and the cards say who guards whom', async () => {
  const page = await visit({ device: PHONE, coach: 'on' });
  await startScenario(page, guarded);
  await nextQuestion(page);
  const before = [await board(page), await logOf(page)];
  await press(page, /^Potion/);
  await asks(page, /Osk\s+60\/60 HP\s+\S+ to win/);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Back');
  await press(page, /^Volley/);
  await press(dock(page), /^Rat 1/);
  await asks(page, /So far: Rat 1/);
  await press(page, 'Back');
  await press(dock(page), /^Rat 2/);
  expect([await board(page), await logOf(page)]).toEqual(before);
  await press(dock(page), /^Rat 3/);
  await told(page, 'Rat 3 takes 1 harm');
  expect((await logOf(page)).match(/Rat \d(?= takes)/g)).toEqual(['Rat 2', 'Rat 3']);
  await press(page, 'Undo');
  expect(await board(page)).toBe(before[0]);

  await press(page, /^Guard/);
  await press(dock(page), /^Osk/);
  await told(page, 'Maren guards Osk.');
  expect(await card(page, 'Osk').innerText()).toContain('guarded by Maren');
  expect(await card(page, 'Maren').innerText()).toContain('guarding Osk');
  await press(page, 'Maren');
  await press(page, 'Mark as fled');
  await told(page, 'Maren flees.');
  expect(await board(page)).not.toMatch(/guarded|guarding/);
});

test('an optional rule is not asked about until its player wants it again', async () => {
  const page = await visit({ device: PHONE });
  await startScenario(page, guarded);
  await press(page, 'Wait');
  await press(page, /^Attack Osk/);
  await press(page, 'Not until I ask');
  await asks(page, /All 2 attack/);
  await page.reload();
  await press(page, /^Attack Osk/);
  await expect.poll(() => card(page, 'Osk').innerText()).toContain('58/60');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Ask Osk about Splintering Shield again');
  await press(page, /^Attack Osk/);
  await press(page, /^Use Splintering Shield/);
  await told(page, 'Osk uses Splintering Shield');
});

test('quick tools take real dice, and say why when they would do nothing', async () => {
  const page = await visit({ device: PHONE, dice: 'real' });
  const alert = () => sheet(page).getByRole('alert').last().innerText();
  const tap = async (face) =>
    sheet(page)
      .locator('.die-keys button')
      .nth(face - 1)
      .click();
  const open = async (whom) => {
    await press(page, 'Quick tools');
    await press(sheet(page), whom);
  };
  await startScenario(page, guarded);
  await open('All of party');
  await field(page, 'Amount or dice').fill('-5');
  await press(page, 'Hurt');
  expect(await alert()).toMatch(/^Amount or dice: .* To give HP back, heal\./);
  await field(page, 'Amount or dice').fill('2d6+1');
  await field(page, 'Save, if any').fill('1d20>=12');
  await press(page, 'Save for half');
  for (const face of [3, 4, 20]) await tap(face);
  await press(page, 'Back');
  await sheet(page).getByText('Save for Maren: 1d20>=12').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  for (const face of [2, 12]) await tap(face);
  await told(page, 'Maren takes 8 harm from 2d6+1, which rolled 3 and 4 (52 HP left).');
  await told(page, 'Osk takes 4 harm');

  await open('All of foes');
  await press(page, /^Morale/);
  for (const face of [6, 5]) await tap(face);
  await told(
    page,
    'Morale: Rat 1 rolls 2d6<=7 for a group of 3: 11 (dice 6, 5). Failure. They flee.',
  );
  expect((await logOf(page)).match(/Morale|flees/g)).toEqual(['Morale']);
  expect((await board(page)).match(/fled/g)).toHaveLength(3);
  await press(page, 'Undo');

  await open('Osk');
  await field(page, 'Condition').fill('rage');
  await press(page, 'Give the condition');
  expect(await alert()).toBe('Osk already has Rage for good.');
  await press(sheet(page), 'Maren');
  await press(page, 'Give the condition');
  await told(page, 'Maren is Rage.');
  await press(page, 'Osk');
  await field(page, 'Condition').fill('Rage');
  await press(page, 'Save changes');
  expect(await alert()).toBe('Osk already has Rage for good.');
});

test('a group makes all its attacks as they were spread, and one undo takes them back', async () => {
  const page = await visit({ device: PHONE });
  await startScenario(page, ghouls);
  await nextQuestion(page);
  const before = await board(page);
  await press(page, 'Spread by hand');
  for (const ghoul of await dock(page).getByRole('group').all()) await press(ghoul, 'Osk');
  await press(dock(page).getByRole('group').last(), 'Maren');
  await press(page, 'Attack');
  await asks(page, /pick a target\s+Maren/i);
  const targets = (await logOf(page)).match(/(?<=attacks )\w+/g);
  expect(targets).toEqual(['Osk', 'Osk', 'Osk', 'Osk', 'Maren', 'Maren']);
  await press(page, 'Undo');
  await asks(page, /All 3 attack/);
  expect(await board(page)).toBe(before);
});

test('a group’s orders follow a target and a monster that are renamed', async () => {
  const page = await visit({ device: PHONE, dice: 'real' });
  const [maren, osk, ghoul] = ghouls.fighters;
  await startScenario(page, {
    ...ghouls,
    fighters: [maren, osk, { ...ghoul, count: 2, damage: '1d4' }],
  });
  await press(page, /^Spread/);
  for (const one of await dock(page).getByRole('group').all()) await press(one, 'Osk');
  await press(page, 'Attack');
  for (const [was, name] of [
    ['Osk', 'Wren'],
    ['Ghoul 1', 'Gnash'],
    ['Ghoul 2', 'Gnaw'],
  ]) {
    await press(page, was);
    await field(page, 'Name').fill(name);
    await press(page, 'Save changes');
    await told(page, `${was} is now called ${name}.`);
  }
  await roll(page, 1);
  await expect.poll(() => logOf(page)).toMatch(/Gna\w+ attacks Wren/);
});

test('a condition is offered only for as long as lets it act, and a marker is one too', async () => {
  const page = await visit({ device: PHONE });
  const [maren, osk] = ghouls.fighters;
  await startScenario(page, { ...ghouls, fighters: [maren, { ...osk, side: 'foes' }] });
  const shortest = async (name) => {
    await field(page, 'Condition').fill(name);
    return field(page, 'Lasts').locator('option').nth(1).innerText();
  };
  await press(page, 'Osk');
  expect(await shortest('Poisoned')).toBe('1 round');
  await press(page, 'Add condition');
  await press(page, 'Done');

  // Maren's turn has begun, so her next one is in the next round.
  await press(page, 'Maren');
  expect(await shortest('Soaked')).toBe('Until the start of its next turn');
  await field(page, 'Lasts').selectOption('next-turn');
  await press(page, 'Add condition');
  await told(page, 'Maren is Soaked');
  expect(await shortest('stunned')).toBe('2 rounds');
  expect(await field(page, 'Lasts').inputValue()).toBe('2');
  await press(page, 'Save changes');
  await press(page, 'Wait');
  await press(page, 'Wait');
  await told(page, 'Stunned: Maren loses the turn.');
  await told(page, 'Maren is no longer Soaked.');
});

test('each quick tool is three taps, and one undo', async () => {
  const page = await visit({ device: PHONE });
  await startScenario(page, ghouls);
  await nextQuestion(page);
  const before = await board(page);
  const tool =
    (whom, button, fields = {}) =>
    async () => {
      await press(page, 'Quick tools');
      await press(sheet(page), whom);
      for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
      await press(sheet(page), button);
    };
  const change = async () => {
    await press(page, 'Ghoul 1');
    const fields = { Name: 'Snag', 'Max HP': '20', 'Base Defense': '2', Damage: '1d8, 2d6' };
    for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
    await press(page, 'Save changes');
  };
  await press(page, 'Quick tools');
  await sheet(page).getByText('Change the saved checks').click();
  await field(page, 'Name').fill('Panic');
  await field(page, 'Passes on').fill('1d6>6');
  await field(page, 'Those who fail flee').check();
  await press(page, 'Save this check');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await page.reload();
  const fireball = { 'Amount or dice': '7', 'Save, if any': '1d20>=1' };
  const tools = [
    [tool('All of party', 'Save for half', fireball), /Maren\s+57.*Osk\s+57/s],
    [tool('Osk', 'Hurt', { 'Amount or dice': '2d1' }), /Osk\s+58/],
    [tool('All of foes', /^Panic/), /(fled.*){3}/s],
    [tool('All of party', /^Poisoned/), /(Poisoned · 2 left.*){2}/s],
    [change, /Snag\s+10\/20\s*HP\s+2/],
  ];
  for (const [make, seen] of tools) {
    await make();
    await sheet(page).waitFor({ state: 'detached' });
    expect(await board(page)).toMatch(seen);
    await press(page, 'Undo');
    expect(await board(page)).toBe(before);
  }
  expect(await faultsInBothThemes(page)).toEqual([]);
  expect(await logOf(page)).toContain("Snag's damage is now 1d8 and 2d6.");
});

test('the builder offers saved abilities and house rules, and its file holds them whole', async () => {
  const page = await visit();
  const abilities = {
    Hex: [{ when: 'hit', then: [{ give: 'Cursed', to: 'foe' }] }],
    Cursed: [{ when: 'attack', then: [{ attack: -1 }] }],
  };
  await page.evaluate((abilities) => {
    for (const [name, rules] of Object.entries(abilities)) {
      const data = { name, versions: [{ rules, savedAt: 0, note: '' }] };
      localStorage[`quillon.ability.blood.${name.toLowerCase()}`] = JSON.stringify({
        version: 1,
        data,
      });
    }
    location.hash = '#/new/blood';
  }, abilities);
  await page.reload();
  await press(page, 'Edit Maren');
  await press(page, 'Add an ability');
  await press(page, /^Hex/);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Save');
  await press(page, 'Add a house rule');
  await press(page, /^Brutal/);
  const file = parse((await saved(page, () => press(page, 'Save a file'))).text);
  expect(file).toMatchObject({ abilities, houseRules: ['Brutal'] });
  await press(page, 'Start the fight');
  expect(await card(page, 'Maren').innerText()).toContain('Hex');
  await page.getByText('House rules: Brutal').click();
});
