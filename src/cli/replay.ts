import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { LIMITS } from '../core/limits.ts';
import { seededRandom } from '../core/random.ts';
import { readRecord } from '../match/record.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { loadText } from './files.ts';
import { example, jsonFlag, type ModuleFlags } from './flags.ts';
import { print, printJson } from './output.ts';
import { epilogue, story } from './story.ts';

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .description('narrate a saved fight, and work its result out from its steps')
    .argument('<record>', 'a record saved by the Table or by `fight --out`')
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon replay duel.json'))
    .action(replay);
}

async function replay(path: string, flags: ModuleFlags & { json?: true }): Promise<void> {
  const text = await loadText(path, LIMITS.recordBytes);
  const match = readRecord(text, await loadRulesets(flags.module), seededRandom(0), path);
  const { result } = match;
  const { result: stated = result }: { result?: unknown } = JSON.parse(text);
  if (!isDeepStrictEqual(stated, result)) {
    console.error(`${path}  This record was edited: its steps do not give the result it states.`);
  }
  if (flags.json) {
    printJson({ result });
  } else {
    print(story(match));
    print(epilogue(match));
  }
}
