import * as z from 'zod';
import { rulesetOf, type Setup } from '../content/scenario.ts';
import { checkSize } from '../content/text.ts';
import { InputError, makePath, restating, within } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Random } from '../core/random.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Scenario } from '../core/scenario.ts';
import { fields, parseShape } from '../core/shapes.ts';
import { Match } from './match.ts';
import { migrateScenario } from './migration.ts';
import type { Step } from './steps.ts';
import type { Result } from './view.ts';

const RECORD_FORMAT = 1;

/** A whole fight, as JSON. It holds the weapon tables that it used, and no sealed pick. */
export interface FightRecord {
  readonly format: number;
  readonly rulesetVersion: number;
  readonly scenario: Scenario;
  readonly steps: readonly Step[];
  /** For readers of the file: Quillon works the result out from the steps. */
  readonly result: Result | null;
}

const heading = z.looseObject(
  { format: z.int({ error: 'This is not a fight record: it has no "format" number.' }).min(1) },
  { error: 'This is not a fight record.' },
);

const recordShape = fields({
  format: z.int(),
  rulesetVersion: z.int().min(1).default(1),
  scenario: z.unknown(),
  steps: z.array(z.unknown()),
  result: z.unknown().optional(),
});

export const makeRecord = (match: Match): FightRecord => ({
  format: RECORD_FORMAT,
  rulesetVersion: match.ruleset.version,
  scenario: match.scenario,
  steps: [...match.steps],
  result: match.result,
});

/** Checks all of a record but its steps, which only a replay can check. */
export function openRecord(
  data: unknown,
  rulesets: readonly Ruleset[],
): Setup & { readonly steps: readonly unknown[] } {
  checkVersion('format', parseShape(heading, data).format, RECORD_FORMAT);
  const { rulesetVersion, scenario: given, steps } = parseShape(recordShape, data);
  const ruleset = within(['scenario'], () => rulesetOf(given, rulesets));
  checkVersion('rulesetVersion', rulesetVersion, ruleset.version);
  const { schema } = ruleset;
  const stored = given instanceof Object ? migrateScenario(schema, given) : given;
  const scenario = within(['scenario'], () => schema.parse(stored));
  return { ruleset, scenario, steps };
}

/** Replays a record that has already been parsed. `random` rolls the dice if play goes on. */
export function parseRecord(data: unknown, rulesets: readonly Ruleset[], random: Random): Match {
  const { ruleset, scenario, steps } = openRecord(data, rulesets);
  return new Match(ruleset, scenario, { random, steps });
}

/** Replays a record from its JSON. `source` names the file in errors. */
export function readRecord(
  text: string,
  rulesets: readonly Ruleset[],
  random: Random,
  source = 'record',
): Match {
  checkSize(source, text.length, LIMITS.recordBytes);
  return restating(
    (problem) => ({ ...problem, place: `${source} ${makePath(problem.path ?? [])}`.trim() }),
    () => parseRecord(parseJson(text), rulesets, random),
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/\s+/g, ' ') : '';
    throw new InputError(`This is not a whole fight record. It may be cut short: ${cause}.`);
  }
}

function checkVersion(key: string, found: number, known: number): void {
  if (found <= known) return;
  const message = `This record is from a newer Quillon: it is version ${found}, and this one reads up to ${known}. Update Quillon to open it.`;
  throw new InputError([{ path: [key], message }]);
}
