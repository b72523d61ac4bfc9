// Drives the Table in a browser, for the tests, the benchmark and the pictures.

export const dock = (page) => page.getByRole('region', { name: 'What to do' });
export const card = (page, name) => page.getByRole('listitem', { name, exact: true });
export const logOf = (page) => page.getByRole('log').innerText();

export async function press(within, name) {
  const button = within.getByRole('button', { name, exact: typeof name === 'string' }).first();
  // A click waits for two frames, and a tab behind another gets about one a second.
  if (button.page().context().pages().length > 1) await button.page().bringToFront();
  await button.click();
}

/** Makes a browser's dice and bots repeatable, and sets what its device remembers. */
export function rig(context, { seed = 1, ...preferences } = {}) {
  return context.addInitScript(
    ({ seed, preferences }) => {
      if (location.href === 'about:blank') return;
      let state = seed;
      crypto.getRandomValues = (words) => {
        for (const index of words.keys()) {
          state = (state * 48271) % 2147483647;
          words[index] = state;
        }
        return words;
      };
      for (const [name, data] of Object.entries(preferences)) {
        localStorage[`quillon.preference.${name}`] ??= JSON.stringify({ version: 1, data });
      }
    },
    { seed, preferences },
  );
}

export async function openFile(page, name, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

/** From the first page, by way of the builder. */
export async function startScenario(page, scenario) {
  await openFile(page, 'fight.yaml', scenario);
  await press(page, 'Start the fight');
  await dock(page).waitFor();
}

/** Clicks something that saves a file, and gives the file. */
export async function saved(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  return { name: download.suggestedFilename(), text };
}

export const FIRST_ANSWER = '.dock-body :is(.choice, .primary, .dock-buttons > button)';
export const ASKING =
  '.dock:is([data-step=end], :has(.choice, .amount, .real-dice, .dock-body > .primary), :has(.dock-buttons):not([data-step=bots]))';

/** Waits until the dock needs a person, and gives its step: `end`, or else an id and a kind. */
export const nextQuestion = (page) => page.locator(ASKING).getAttribute('data-step');

/** Does something that answers the dock, and waits until it has moved on. */
export async function answering(page, answer) {
  const step = await nextQuestion(page);
  if (step === 'end') return false;
  await answer(step);
  await page.locator(`.dock[data-step="${step}"]`).waitFor({ state: 'detached' });
  return true;
}

/** Clicks the first way to answer whatever the dock asks next. False once the fight is over. */
export const takeStep = (page) => answering(page, () => page.locator(FIRST_ANSWER).first().click());

export async function playToEnd(page) {
  while (await takeStep(page));
}
