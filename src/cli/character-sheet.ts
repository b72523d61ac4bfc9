/** What `export --format sheet` prints: blank, for a class at a level, or for a fighter of a file. */
import { printCharacterSheet } from '../content/tables/print/character-sheet.ts';
import { InputError } from '../core/errors.ts';
import { fighterNamed } from '../core/fighters.ts';
import { resolveName } from '../core/names.ts';
import { loadRulebook, loadScenario } from './files.ts';
import type { RulebookFlags } from './flags.ts';

interface Flags extends RulebookFlags {
  readonly ruleset?: string;
  readonly class?: readonly string[];
  readonly fighter?: string;
}

export async function characterSheet(path: string | undefined, flags: Flags): Promise<string> {
  const levels = flags.class && { class: Object.fromEntries(flags.class.map(parseLevel)) };
  if (path === undefined) {
    if (flags.fighter !== undefined) {
      throw new InputError(`Name the scenario that ${flags.fighter} is in.`);
    }
    if ((flags.rulebook ?? flags.ruleset) === undefined) {
      throw new InputError('Give --rulebook, or --ruleset blood or --ruleset stamina.');
    }
    const { loadOwnRules } = await import('./workbench/terms.ts');
    return printCharacterSheet(await loadOwnRules(flags), levels);
  }
  if (flags.fighter === undefined) {
    throw new InputError(
      `Give --fighter and a name if ${path} is a scenario, or --rulebook ${path} if it is a rulebook.`,
    );
  }
  if (levels) throw new InputError('Give --class or --fighter, not both.');
  const { scenario } = await loadScenario(path, flags);
  const names = scenario.fighters.map(({ name }) => name);
  const sheet = fighterNamed(scenario.fighters, resolveName('fighter', flags.fighter, names));
  const rulebook = await loadRulebook(flags);
  return printCharacterSheet({ ...scenario, name: rulebook?.name }, { ...sheet });
}

/** `Wizard=3`, or `Wizard` for its first level. */
function parseLevel(text: string): [name: string, level: number] {
  const [, name = text, level = '1'] = /^(.*)=(.*)$/.exec(text) ?? [];
  if (/^\d+$/.test(level.trim())) return [name, Number(level)];
  throw new InputError(`--class ${text}: give the level as a whole number, as in ${name}=3.`);
}
