import * as z from 'zod';
import type { Ruleset } from '../core/ruleset.ts';

/**
 * A JSON Schema for scenario files, for completion in editors. It describes the usual spelling:
 * Quillon itself also takes any letter case, and checks rules that a schema cannot state.
 */
export function scenarioJsonSchema(rulesets: readonly Ruleset[]): object {
  const settings = { io: 'input', target: 'draft-7', unrepresentable: 'any' } as const;
  const parts = rulesets.map(({ id, schema }) => ({
    id,
    own: z.toJSONSchema(schema.shape, settings),
  }));
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quillon scenario',
    type: 'object',
    required: ['ruleset', 'fighters'],
    properties: { ruleset: { enum: rulesets.map(({ id }) => id) }, fighters: { type: 'array' } },
    allOf: parts.map(({ id, own: { $schema: _schema, definitions: _definitions, ...own } }) => ({
      if: { properties: { ruleset: { const: id } } },
      then: own,
    })),
    definitions: Object.assign({}, ...parts.map(({ own }) => own.definitions)),
  };
}
