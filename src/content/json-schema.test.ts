import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bloodScenarios, staminaScenarios, withAbilities } from '../../tests/support/scenarios.ts';
import { rulesets } from '../rulesets/index.ts';
import { scenarioJsonSchema } from './json-schema.ts';
import { parseScenario } from './scenario.ts';

const schema = scenarioJsonSchema(rulesets);
const validate = new Ajv({ strictTypes: false }).compile(schema);
const faults = (data) => (validate(JSON.parse(JSON.stringify(data))) ? [] : validate.errors);

test('the published schema is up to date (`npm test -- --update` rewrites it)', async () => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../scenario.schema.json',
  );
});

test.each(readdirSync('scenarios'))('%s fits it', (file) => {
  expect(faults(parse(readFileSync(`scenarios/${file}`, 'utf8')))).toEqual([]);
});

test('so does any valid scenario, before and after its defaults are filled in', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        bloodScenarios,
        staminaScenarios,
        withAbilities(rulesets[0], bloodScenarios),
        withAbilities(rulesets[1], staminaScenarios),
      ),
      (data) => {
        expect([...faults(data), ...faults(parseScenario(data, rulesets).scenario)]).toEqual([]);
      },
    ),
  );
});

test.each([
  { ruleset: 'blood', fighters: [{ name: 'Ana', stamina: 3 }] },
  { ruleset: 'blood', fighters: [{ name: 'Ana', hp: 0 }] },
  { ruleset: 'blood', fighters: [{ hp: 3 }] },
  { ruleset: 'stamina', options: { cedeTo: 'anyone' }, fighters: [] },
  { ruleset: 'stamina', weapons: { Jab: { cost: 0, damage: [1] } }, fighters: [] },
  { ruleset: 'chess', fighters: [] },
])('%j does not', (data) => {
  expect(faults(data)).not.toEqual([]);
});
