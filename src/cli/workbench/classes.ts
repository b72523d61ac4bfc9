/** What `assess` and `tune` do for a class. */
import { extname } from 'node:path';
import { formatCalled } from '../../content/tables/formats.ts';
import { InputError } from '../../core/errors.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { finePercent } from '../../core/wording.ts';
import { parseCareer } from '../../lab/workbench/classes/careers.ts';
import type { Goal, Terms } from '../../lab/workbench/jobs.ts';
import type { ClassAssessment, ClassTuning } from '../../lab/workbench/results.ts';
import { meansClass } from '../../lab/workbench/weapons/entrants.ts';
import { rulesets } from '../../rulesets/index.ts';
import { columns, print, printJson } from '../output.ts';
import { type SaveFlags, saveFiles } from '../save.ts';
import { loadOwnRules, type TermsFlags, type YardstickFlags } from './terms.ts';
import { working } from './working.ts';

export function isClass(name: string, terms: Terms): boolean {
  if (terms.classes === undefined) return false;
  const starters =
    terms.starters === false ? {} : rulesetNamed(terms.ruleset, rulesets).schema.starterWeapons;
  return meansClass(name, Object.keys({ ...starters, ...terms.weapons }), terms);
}

export function classesInWords({ reports, ranking, assumes }: ClassAssessment): string {
  const rows = reports
    .toSorted((a, b) => a.level - b.level || a.rank - b.rank)
    .map(({ level, rank, name, score, standing, verdict }) => [
      level,
      `${rank} of ${ranking.filter((other) => other.level === level).length}`,
      name,
      finePercent(score),
      standing,
      verdict,
    ]);
  const table = columns([['Level', 'Rank', 'Class', 'Score', 'Standing', 'Verdict'], ...rows]);
  const isOneClass = new Set(reports.map(({ name }) => name)).size === 1;
  const duels = reports.flatMap(({ level, matchups }) =>
    matchups.map(({ opponent, score }) => [level, opponent, finePercent(score)]),
  );
  const details = isOneClass ? [columns([['Level', 'Against', 'Score'], ...duels])] : [];
  return [table, ...details, assumes].join('\n\n');
}

function tuningInWords(tuning: ClassTuning): string {
  const { changed, summary, message, scores, assumes } = tuning;
  if (!changed) return `${message}\n\n${assumes}`;
  const rows = scores.map(({ level, before, after }) => [
    level,
    finePercent(before),
    finePercent(after),
  ]);
  const table = columns([['Level', 'Before', 'After'], ...rows]);
  return [`${summary}\n${message}`, table, assumes].join('\n\n');
}

export function refuseEncounter({ encounter }: YardstickFlags): void {
  if (encounter !== undefined)
    throw new InputError('A class is measured in duels. Leave out --encounter.');
}

interface TuneFlags extends TermsFlags, YardstickFlags, Goal, SaveFlags {
  readonly lock?: readonly string[];
  readonly pick?: number;
  readonly json?: true;
}

export async function tuneClassNamed(given: string, terms: Terms, flags: TuneFlags): Promise<void> {
  const { out, target, tolerance, against: opponents, lock: locks } = flags;
  refuseEncounter(flags);
  const format = out === undefined ? 'yaml' : formatCalled(extname(out).slice(1));
  if (format !== 'yaml' && format !== 'json') {
    const message = 'A class is saved with its rulebook, so end the name with .yaml or .json.';
    throw new InputError([{ place: out, message }]);
  }
  const { tuneClass } = await import('../../lab/workbench/classes/tune.ts');
  const { name, level } = parseCareer(given, terms);
  const levels = level === undefined ? undefined : [level];
  const job = { terms, name, levels, target, tolerance, opponents, locks };
  const tuning = await working(flags, (host) => tuneClass(job, host));
  if (flags.json) printJson(tuning);
  else print(tuningInWords(tuning));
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
