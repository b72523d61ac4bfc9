import { spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readScenario, rulesets } from 'quillon';
import { describe, expect, test } from 'vitest';
import { binary, node, root, scratchFolder } from './support/cli.ts';
import { watchServer } from './support/server.ts';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const read = (page) => readFileSync(join(root, page), 'utf8');
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code,
  );
const prose = (text) => text.replace(/^```[\s\S]*?^```/gm, '');

/** The lines of a page's `sh` blocks, each split into words as a shell would. */
const commandsIn = (text) =>
  blocks(text, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'))
    .map((line) => line.replace(/(^|\s)#.*/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [])
    .map((words) => words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')))
    .filter((words) => words.length > 0);

/** Runs a server just long enough to see it start, on loopback and on data of its own. */
async function starts(args, cwd) {
  const own = ['--port', '0', '--host', '127.0.0.1', '--data', join(cwd, 'data')];
  const server = await watchServer(spawn(process.execPath, [binary, ...args, ...own], { cwd }));
  const { ok } = await fetch(`${server.url}/healthz`);
  await server.stop();
  return ok;
}

/** How large a sample is has no bearing on whether a command works, so a last flag makes it small. */
const withFewFights = (args) => (args.includes('--fights') ? [...args, '--fights', '50'] : args);

const anchorsOf = (text) =>
  [...prose(text).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (page) => {
  const text = read(page);
  const commands = commandsIn(text);
  const scenarios = blocks(text, 'yaml').filter((block) => /^fighters:/m.test(block));

  test('links only to pages, headings and pictures that exist', () => {
    const broken = [...prose(text).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file === '' ? page : join(dirname(page), file);
        return (
          !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor))
        );
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  if (scenarios.length > 0) {
    test('shows only valid scenarios', () => {
      for (const scenario of scenarios)
        expect(() => readScenario(scenario, rulesets)).not.toThrow();
    });
  }

  if (commands.length > 0) {
    test('shows only commands that work', { timeout: 600_000 }, async () => {
      const { scripts } = JSON.parse(read('package.json'));
      const cwd = scratchFolder();
      for (const folder of ['scenarios', 'armories', 'rulebooks', 'examples']) {
        cpSync(join(root, folder), join(cwd, folder), { recursive: true });
      }
      for (const [program, ...args] of commands) {
        const shown = [program, ...args].join(' ');
        if (program === 'npm') {
          expect(Object.keys(scripts), shown).toContain(args[0] === 'run' ? args[1] : args[0]);
          continue;
        }
        expect(program, shown).toBe('quillon');
        if (args.length === 0 || args[0] === 'serve') {
          expect(await starts(args, cwd), shown).toBe(true);
        } else {
          const { status, stderr } = await node([binary, ...withFewFights(args)], { cwd });
          expect(status, `${shown}\n${stderr}`).toBe(0);
        }
      }
    });
  }
});
