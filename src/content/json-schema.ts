import * as z from 'zod';
import type { Ruleset } from '../core/ruleset.ts';

/**
 * A JSON Schema for scenario files, for completion in editors. It describes the usual spelling:
 * Quillon itself also takes any letter case, and checks rules that a schema cannot state.
 */
export function scenarioJsonSchema(rulesets: readonly Ruleset[]): object {
  const settings = { io: 'input', target: 'draft-7', unrepresentable: 'any' } as const;
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quillon scenario',
    type: 'object',
    required: ['ruleset', 'fighters'],
    properties: { ruleset: { enum: rulesets.map(({ id }) => id) }, fighters: { type: 'array' } },
    allOf: rulesets.map(({ id, schema }) => {
      const { $schema: _, ...own } = z.toJSONSchema(schema.shape, settings);
      // biome-ignore lint/suspicious/noThenProperty: `then` is a keyword of JSON Schema.
      return { if: { properties: { ruleset: { const: id } } }, then: own };
    }),
  };
}
