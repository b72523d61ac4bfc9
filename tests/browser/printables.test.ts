import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { exportArmory } from '../../src/content/tables/export.ts';
import { range } from '../../src/core/lists.ts';
import { useShared } from '../support/table.ts';
import { Flail } from '../support/weapon-tables.ts';

let page: Page;
useShared(async ({ browser }) => {
  page = await browser.newPage();
});
afterAll(() => page.close());

const show = async (armory, format) =>
  page.setContent((await exportArmory(armory, format)).content);

const pagesOn = async (paper) =>
  (await page.pdf({ format: paper })).toString('latin1').match(/\/Type \/Page\b/g).length;

test.each([
  ['blood', 'rules'],
  ['stamina', 'rules'],
  ['stamina', 'tracker'],
])('the %s %s is one page, on A4 and on Letter', async (ruleset, format) => {
  await show({ ruleset }, format);
  expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([1, 1]);
});

test('cards print nine to a page, with their names as text', async () => {
  const names = range(1, 18).map((number) => `<img src=x> ${'W'.repeat(2 * number)} & ${number}`);
  await show(
    { ruleset: 'blood', weapons: Object.fromEntries(names.map((name) => [name, Flail])) },
    'cards',
  );
  expect(await page.locator('h2').allTextContents()).toEqual(names);
  expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([2, 2]);
});
