import { expect, test } from 'vitest';
import { dock, logOf, openFile, press, startScenario } from '../support/dock.ts';
import { auras, missiles } from '../support/heavy-fights.ts';
import { useTable } from '../support/table.ts';

const open = useTable();

test('bots think on a worker, and a wizard among 30 goblins fights to the end', async () => {
  const page = await open();
  await startScenario(page, missiles);
  await page.locator('.dock[data-step=end]').waitFor();
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining('bots.worker'),
  );
  const log = await logOf(page);
  await page.reload();
  await dock(page).waitFor();
  expect(await logOf(page)).toBe(log);
});

test('a fight that sets off too much at once is refused in the builder', async () => {
  const page = await open();
  await openFile(page, 'auras.json', auras('start'));
  await press(page, 'Start the fight');
  expect(await page.getByRole('alert').innerText()).toContain('limit of 50,000 rules');
});
