import { parseScenario, rulesetOf } from '../../content/scenario.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { migrateScenario } from '../../match/migration.ts';
import { rulesets } from '../../rulesets/index.ts';

/** Release 0.1.0 took dice such as 3-7, which are refused today. They open as it read them. */
export function withDiceAsRead<Data extends object>(scenario: Data): Data {
  const isRefused = unlessRefused(() => parseScenario(scenario, rulesets)) instanceof InputError;
  return isRefused ? migrateScenario(rulesetOf(scenario, rulesets).schema, scenario) : scenario;
}

/** An encounter from before rulebooks stood alone, so it goes on under its own rules. */
export const upgradeEncounter = <Data extends object>(stored: {
  scenario: Data;
  followsRules?: boolean | undefined;
}): { scenario: Data; followsRules: boolean } =>
  stored.followsRules === undefined
    ? { scenario: withDiceAsRead(stored.scenario), followsRules: false }
    : { scenario: stored.scenario, followsRules: stored.followsRules };
