import { InputError } from '../core/errors.ts';
import { matchName } from '../core/names.ts';
import { rulesets } from '../rulesets/index.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import type { ModuleFlags } from './flags.ts';

/** Says why a command that imports or exports weapon tables cannot take a ruleset from a module. */
export async function builtInOnly(id: string | undefined, flags: ModuleFlags): Promise<void> {
  const added = (await loadRulesets(flags.module)).filter((each) => !rulesets.includes(each));
  const found = matchName(
    id ?? '',
    added.map((ruleset) => ruleset.id),
  );
  if (found === undefined) return;
  throw new InputError(
    `Quillon cannot import or export the weapon tables of "${found}", which comes from a module.`,
  );
}
