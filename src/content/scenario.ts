import * as z from 'zod';
import { InputError, makePath, restating, within } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import { checkNew } from '../core/new-input.ts';
import { type Ruleset, rulesetNamed } from '../core/ruleset.ts';
import { type Scenario, withBots } from '../core/scenario.ts';
import { name, parseShape } from '../core/shapes.ts';

/** A checked scenario, with the ruleset that it names. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly scenario: Scenario;
}

const heading = z.looseObject({ ruleset: name.optional() });

/** The ruleset that a scenario, or an armory, names. */
export function rulesetOf(data: unknown, rulesets: readonly Ruleset[]): Ruleset {
  const start = rulesets.map(({ id }) => `"ruleset: ${id}"`).join(' or ');
  if (data === null || data === undefined) {
    throw new InputError(`This is empty. A scenario needs ${start}, and then its fighters.`);
  }
  const { ruleset, ...rest } = parseShape(heading, data);
  if (ruleset !== undefined) return within(['ruleset'], () => rulesetNamed(ruleset, rulesets));
  const misspelt = Object.keys(rest).find((key) => /^ru/i.test(key));
  throw new InputError([
    misspelt === undefined
      ? { message: `"ruleset" is missing. Start with ${start}.` }
      : { path: [misspelt], message: unknownName('key', misspelt, ['ruleset']) },
  ]);
}

/** Whether a scenario, or the record around it, was refused for the ruleset that it names. */
export const refusesRuleset = (error: unknown): error is InputError =>
  error instanceof InputError &&
  error.problems.some(({ path = [] }) => /^(record\.)?(scenario\.)?ruleset$/.test(makePath(path)));

/** Checks scenario data that has already been parsed, and may have been stored. */
export function parseScenario(data: unknown, rulesets: readonly Ruleset[]): Setup {
  const ruleset = rulesetOf(data, rulesets);
  const scenario = ruleset.schema.parse(data);
  // A fight, a record and a worker each read the scenario again, with its counts written out.
  restating(
    ({ message }) => ({
      path: ['fighters'],
      message: `With each "count" and default written out, this cannot be played. ${message}`,
    }),
    () => ruleset.schema.parse(withBots(scenario, 'random')),
  );
  return { ruleset, scenario };
}

/** Checks scenario data that has already been parsed, and comes from outside. */
export function parseNewScenario(data: unknown, rulesets: readonly Ruleset[]): Setup {
  const setup = parseScenario(data, rulesets);
  checkNew(setup.ruleset, setup.scenario);
  return setup;
}
