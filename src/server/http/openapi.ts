import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { logShape } from '../../campaign/log.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { matchEdits } from '../../match/edits.ts';
import * as replies from '../../protocol/replies.ts';
import type { Route } from './route.ts';

/** The shapes that many routes share, which the document describes once. */
const SHARED = new Map<z.ZodType, string>([
  [replies.view, 'View'],
  [logShape, 'CampaignLog'],
  [replies.error, 'Error'],
]);

function schemaOf(shape: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...schema } = z.toJSONSchema(shape, {
    io: 'input',
    // Zod takes any key whose value is tidied before it is checked to be optional.
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodObject)) return;
      jsonSchema.required = Object.keys(zodSchema.shape).filter(
        (key) => !z.safeParse(zodSchema.shape[key], undefined).success,
      );
    },
  });
  return schema;
}

function json(shape: z.ZodType): object {
  const name = SHARED.get(shape);
  const schema = name ? { $ref: `#/components/schemas/${name}` } : schemaOf(shape);
  return { content: { 'application/json': { schema } } };
}

function operation({
  name,
  method,
  url,
  summary,
  details = [],
  access,
  input,
  reply,
  status = 200,
}: Route): object {
  const paragraphs = access === 'gm' ? ['For the game master only.', ...details] : details;
  const query = method === 'POST' ? {} : (schemaOf(input).properties ?? {});
  return {
    operationId: name,
    summary,
    ...(paragraphs.length > 0 && { description: paragraphs.join('\n\n') }),
    security:
      access === 'public' ? (name === 'createTable' ? [{}, { key: [] }] : []) : [{ token: [] }],
    parameters: [
      ...(url.includes(':id')
        ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }]
        : []),
      ...Object.entries(query).map(([key, schema]) => ({ name: key, in: 'query', schema })),
    ],
    ...(method === 'POST' && { requestBody: { required: true, ...json(input) } }),
    responses: {
      [status]: { description: 'Done.', ...json(reply) },
      default: { description: 'Refused. Nothing has changed.', ...json(replies.error) },
    },
  };
}

/** What each ruleset's views hold, and its edits. Of one that is written by hand, little is known. */
function schemasOfGames(rulesets: readonly Ruleset[]): Record<string, object> {
  const named = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
  const schemas: Record<string, object> = { AnyEdit: { anyOf: matchEdits().map(schemaOf) } };
  const [fights, edits]: [object[], object[]] = [[], [named('AnyEdit')]];
  for (const ruleset of rulesets) {
    const name = ruleset.id.replaceAll(/[^\w.-]/g, '_');
    const shapes = ruleset.shapes?.() ?? {
      view: z.looseObject({ ruleset: z.literal(ruleset.id), round: z.int() }),
      edits: ruleset.edit ? [z.looseObject({ kind: z.string() })] : [],
    };
    schemas[`${name}View`] = schemaOf(shapes.view);
    fights.push(named(`${name}View`));
    if (shapes.edits.length === 0) continue;
    schemas[`${name}Edit`] = { anyOf: shapes.edits.map(schemaOf) };
    edits.push(named(`${name}Edit`));
  }
  return {
    Fight: { description: "The ruleset's own view.", oneOf: fights },
    Edit: { description: "One that any ruleset has, or one of the fight's own.", anyOf: edits },
    ...schemas,
  };
}

/** The OpenAPI document, made from the very shapes that check each request. */
export function describeRoutes(
  routes: readonly Route[],
  rulesets: readonly Ruleset[],
  publicUrl?: string,
): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.url.replace(':id', '{id}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Quillon', version: manifest.version, description: 'Shared tables.' },
    // Relative to this document, so that it holds behind a proxy and under a sub-path.
    servers: [{ url: publicUrl ?? '..' }],
    paths,
    components: {
      schemas: {
        ...Object.fromEntries([...SHARED].map(([shape, name]) => [name, schemaOf(shape)])),
        ...schemasOfGames(rulesets),
      },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        key: {
          type: 'http',
          scheme: 'bearer',
          description:
            "The server's key. On its own machine, only one given with `--key` is asked for.",
        },
      },
    },
  };
}
