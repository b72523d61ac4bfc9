// Playwright drives only its own builds of Firefox and WebKit, so these are driven by WebDriver.
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { freePort, startListening } from './programs.ts';

const PATIENCE = { timeout: 40_000, interval: 150 };
/** Two clicks closer together than this may be a double click, which the Table counts once. */
const BETWEEN_CLICKS_MS = 550;

export const BROWSERS = {
  Firefox: {
    command: (port) => [
      'geckodriver',
      '--binary',
      '/usr/bin/firefox-esr',
      '--host',
      '127.0.0.1',
      '--port',
      `${port}`,
    ],
    capabilities: {
      'moz:firefoxOptions': {
        args: ['-headless'],
        // With no names to look up, it cannot call home.
        prefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
      },
    },
  },
  WebKit: {
    command: (port) => ['xvfb-run', '-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    capabilities: {},
  },
};

/** A browser with an empty store. Each action waits until it can be done. */
export async function openDevice({ command, capabilities }, size) {
  const port = await freePort();
  const stopDriver = await startListening(port, command(port));
  let base = `http://127.0.0.1:${port}/session`;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    const alwaysMatch = { acceptInsecureCerts: true, ...capabilities };
    base += `/${(await send('', { capabilities: { alwaysMatch } })).sessionId}`;
    await send('/window/rect', size);
  } catch (error) {
    await stopDriver();
    throw error;
  }

  const run = (work, ...args) =>
    send('/execute/sync', { script: `return (${work})(...arguments)`, args });
  const text = (selector = 'body') =>
    // biome-ignore lint/performance/useDomNodeTextContent: Only what is shown counts.
    run((wanted) => document.querySelector(wanted)?.innerText ?? '', selector);
  const act = (find, words, action, body = {}) =>
    vi.waitFor(async () => {
      const element = await run(find, words);
      if (!element) throw new Error(`No "${words}" on this page:\n${await text()}`);
      await send(`/element/${Object.values(element)[0]}/${action}`, body);
    }, PATIENCE);
  const click = async (find, words) => {
    await sleep(BETWEEN_CLICKS_MS);
    await act(find, words, 'click');
  };
  return {
    run,
    text,
    go: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    click: (selector) => click(selected, selector),
    press: (name) => click(controlNamed, name),
    type: (label, keys) => act(fieldLabelled, label, 'value', { text: keys }),
    keys: (selector, keys) => act(selected, selector, 'value', { text: keys }),
    openFile: (path) => act(selected, 'input[type=file]', 'value', { text: path }),
    close: () => send('', undefined, 'DELETE').finally(stopDriver),
  };
}

// These run in the page.
const selected = (selector) => document.querySelector(selector);

const controlNamed = (name) =>
  [...([...document.querySelectorAll('dialog')].at(-1) ?? document).querySelectorAll('a, button')]
    .filter((control) => !control.disabled)
    .find((control) => (control.ariaLabel ?? control.textContent).trim().startsWith(name));

const fieldLabelled = (words) =>
  [...document.querySelectorAll('label')].find((label) => label.textContent === words)?.control;
