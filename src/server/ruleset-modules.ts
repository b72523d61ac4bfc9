import { register } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../core/errors.ts';
import { foldName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { rulesets as builtIn } from '../rulesets/index.ts';

/** The members that a ruleset must have, each with its `typeof`. */
const MEMBERS = Object.entries({
  id: 'string',
  version: 'number',
  schema: 'object',
  tactics: 'object',
  start: 'function',
  node: 'function',
  apply: 'function',
  view: 'function',
  imagine: 'function',
  key: 'function',
  label: 'function',
  narrate: 'function',
});

const lackedBy = (value: unknown): string[] =>
  MEMBERS.filter(([member, type]) => typeof Object(value)[member] !== type).map(
    ([member]) => member,
  );

const isRuleset = (value: unknown): value is Ruleset => lackedBy(value).length === 0;

let hooked = false;

/**
 * The built-in rulesets, then those that these ES modules export. Loading a module runs it, so
 * `files` must come from the host's own flags, never from a scenario, a record or a request.
 */
export async function loadRulesets(files: readonly string[] = []): Promise<readonly Ruleset[]> {
  const loaded = [...builtIn];
  for (const file of files) {
    for (const ruleset of await rulesetsIn(file)) {
      const twin = loaded.find(({ id }) => foldName(id) === foldName(ruleset.id));
      if (twin === undefined) loaded.push(ruleset);
      else if (twin !== ruleset && !(await isFromLibrary(ruleset))) {
        refuse(file, `There is already a ruleset "${twin.id}". Give this one another "id".`);
      }
    }
  }
  return loaded;
}

async function rulesetsIn(file: string): Promise<Ruleset[]> {
  if (!hooked) register('./library.hooks.js', import.meta.url);
  hooked = true;
  const url = pathToFileURL(file).href;
  const exports: object = await import(url).catch((error) => refuse(file, whyNot(error, url)));
  const found = Object.values(exports).filter(isRuleset);
  if (found.length > 0) return found;
  const nearMisses = Object.entries(exports)
    .filter(([, value]) => lackedBy(value).length <= MEMBERS.length / 2)
    .map(([name, value]) => ` "${name}" lacks: ${lackedBy(value).join(', ')}.`);
  return refuse(file, `This module exports no ruleset.${nearMisses.join('')}`);
}

/** The command has its own copy of the built-in rulesets, and a module may pass on the library's. */
async function isFromLibrary(ruleset: Ruleset): Promise<boolean> {
  const library: object = await import(new URL('../index.js', import.meta.url).href);
  return Object.values(library).includes(ruleset);
}

function whyNot(error: unknown, url: string): string {
  const { code, url: missing }: { code?: unknown; url?: unknown } = Object(error);
  if (code === 'ERR_MODULE_NOT_FOUND' && missing === url) return 'There is no such file.';
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.m?ts$/.test(fileURLToPath(url))) {
    return 'This Node cannot run TypeScript. Compile the module, and name its .js file.';
  }
  return `This does not load as an ES module. ${String(error)}`;
}

function refuse(place: string, message: string): never {
  throw new InputError([{ place, message }]);
}
