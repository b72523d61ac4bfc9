import { parseScenario, rulesetOf } from '../../content/scenario.ts';
import { isKeyed } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { migrateScenario } from '../../match/migration.ts';
import { rulesets } from '../../rulesets/index.ts';

/** Release 0.1.0 took dice such as 3-7, which are refused today. They open as it read them. */
export function withDiceAsRead<Data extends object>(scenario: Data): Data {
  const isRefused = unlessRefused(() => parseScenario(scenario, rulesets)) instanceof InputError;
  return isRefused ? migrateScenario(rulesetOf(scenario, rulesets).schema, scenario) : scenario;
}

/** An encounter from before rulebooks stood alone, so it goes on under its own rules. */
export function upgradeEncounter(data: unknown): unknown {
  if (!isKeyed(data) || !isKeyed(data.scenario) || 'followsRules' in data) return data;
  const { scenario } = data;
  const upgraded = unlessRefused(() => withDiceAsRead(scenario));
  // One that cannot be read stays as it is, to be named as damaged.
  return upgraded instanceof InputError
    ? data
    : { ...data, scenario: upgraded, followsRules: false };
}
