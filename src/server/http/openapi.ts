import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { logShape } from '../../campaign/log.ts';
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
  access,
  input,
  reply,
  status = 200,
}: Route): object {
  const query = method === 'POST' ? {} : (schemaOf(input).properties ?? {});
  return {
    operationId: name,
    summary,
    ...(access === 'gm' && { description: 'For the game master only.' }),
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

/** The OpenAPI document, made from the very shapes that check each request. */
export function describeRoutes(routes: readonly Route[], publicUrl?: string): object {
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
      schemas: Object.fromEntries([...SHARED].map(([shape, name]) => [name, schemaOf(shape)])),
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
