import type { Browser } from 'playwright-core';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { hostFolder } from '../support/static-host.ts';
import { useShared, visit } from '../support/table.ts';

let browser: Browser;
useShared((shared) => ({ browser } = shared));

test('the example page plays a fight with the whole library in one file', async () => {
  const page = await visit(browser, `${await hostFolder('.')}/examples/page.html`);
  const buttons = page.getByRole('button');
  for (let tap = 0; tap < 100 && (await buttons.count()) > 0; tap++) await buttons.first().click();
  expect(await page.getByRole('log').innerText()).toMatch(/^Victory for (Maren|Osk)\./);
  const hps = (await page.locator('output').allInnerTexts()).map((hp) => Number.parseInt(hp, 10));
  expect(hps.map((hp) => hp > 0).sort()).toEqual([false, true]);

  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  expect(fetched).toEqual(['/dist/browser/quillon.js']);
  // As text, since Vitest rewrites an `import` in a function.
  const exported = await page.evaluate(`import('${fetched[0]}').then(Object.keys)`);
  expect(exported.sort()).toEqual(Object.keys(library).sort());
});
