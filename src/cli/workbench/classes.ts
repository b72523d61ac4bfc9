/** What `assess` and `tune` do for a class. */
import { extname } from 'node:path';
import { formatCalled } from '../../content/tables/formats.ts';
import { InputError } from '../../core/errors.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { tuneClassJob } from '../../lab/jobs/classes.ts';
import { parseCareer } from '../../lab/workbench/classes/careers.ts';
import type { Terms, TuneJob } from '../../lab/workbench/jobs.ts';
import { meansClass } from '../../lab/workbench/weapons/entrants.ts';
import { rulesets } from '../../rulesets/index.ts';
import { type SaveFlags, saveFiles } from '../save.ts';
import { runJob } from './job-command.ts';
import { loadOwnRules, type TermsFlags, type YardstickFlags } from './terms.ts';

export function isClass(name: string, terms: Terms): boolean {
  if (terms.classes === undefined) return false;
  const starters =
    terms.starters === false ? {} : rulesetNamed(terms.ruleset, rulesets).schema.starterWeapons;
  return meansClass(name, Object.keys({ ...starters, ...terms.weapons }), terms);
}

export function refuseEncounter({ encounter }: YardstickFlags): void {
  if (encounter !== undefined)
    throw new InputError('A class is measured in duels. Leave out --encounter.');
}

type TuneFlags = TermsFlags & YardstickFlags & SaveFlags & { readonly pick?: number };

export async function tuneClassNamed(
  given: string,
  terms: Terms,
  { target, tolerance, locks }: Partial<TuneJob>,
  flags: TuneFlags,
): Promise<void> {
  const { out, against: opponents } = flags;
  refuseEncounter(flags);
  const format = out === undefined ? 'yaml' : formatCalled(extname(out).slice(1));
  if (format !== 'yaml' && format !== 'json') {
    const message = 'A class is saved with its rulebook, so end the name with .yaml or .json.';
    throw new InputError([{ place: out, message }]);
  }
  const { name, level } = parseCareer(given, terms);
  const levels = level === undefined ? undefined : [level];
  const job = { terms, name, levels, target, tolerance, opponents, locks };
  const tuning = await runJob(tuneClassJob, job, flags);
  if (out === undefined) return;
  if (!tuning.reached && flags.pick === undefined) {
    console.error('Nothing was saved. Add --pick 1 to save the nearest levels all the same.');
    return;
  }
  const { exportRulebook } = await import('../../content/tables/export.ts');
  const rulebook = await loadOwnRules(flags);
  const classes = { ...rulebook.classes, [tuning.name]: tuning.levels };
  const { content } = exportRulebook({ ...rulebook, classes }, format);
  await saveFiles([{ path: out, content }], flags);
  console.error(`Saved ${out}`);
}
