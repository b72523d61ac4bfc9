import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { busy } from '../memory.ts';
import { Uploads } from './uploads.ts';

/** Room for `{"record": ...}` round a record of the greatest size. */
const ENVELOPE_BYTES = 64;
const [QUOTE, BACKSLASH] = Buffer.from('"\\');
const [OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = Buffer.from('[{]}');

declare module 'fastify' {
  interface FastifyContextConfig {
    readonly takesRecord?: true | undefined;
  }
}

const tooLarge = (): Refusal =>
  new Refusal(
    'too-large',
    `This is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB a request (${LIMITS.recordBytes / 2 ** 20} MB a record or a campaign).`,
  );

/** Takes JSON alone. A page of another site cannot send that without the host's leave. */
export function acceptJson(app: FastifyInstance): void {
  const uploads = new Uploads();
  app.addHook('onSend', async (request) => uploads.finish(request));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    async (request: FastifyRequest, stream: IncomingMessage) => {
      const { takesRecord } = request.routeOptions.config;
      const limit = takesRecord ? LIMITS.recordBytes + ENVELOPE_BYTES : LIMITS.fileBytes;
      if (Number(request.headers['content-length']) > limit) throw tooLarge();
      const bytes = await read(stream, limit, (length) => uploads.hold(request, length));
      if (bytes.length > LIMITS.fileBytes) await uploads.waitTurn(request);
      const body = bytes.length === 0 ? undefined : parseJson(bytes);
      const isRecord = body instanceof Object && ('record' in body || 'campaign' in body);
      if (bytes.length > LIMITS.fileBytes && !isRecord) throw tooLarge();
      return body;
    },
  );
}

/** `mayHold` is told the length so far, and says whether there is room for it. */
function read(
  stream: IncomingMessage,
  limit: number,
  mayHold: (length: number) => boolean,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    let refused = false;
    stream.on('data', (chunk: Buffer) => {
      length += chunk.length;
      if (refused) return;
      refused = length > limit || !mayHold(length);
      if (refused) reject(length > limit ? tooLarge() : busy());
      chunks.push(chunk);
      if (refused) chunks.length = 0;
    });
    stream.on('end', () => resolve(Buffer.concat(chunks.splice(0))));
    stream.on('error', () => reject(new InputError('The request was cut short.')));
  });
}

function parseJson(bytes: Buffer): unknown {
  checkNesting(bytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    if (bytes.length > LIMITS.fileBytes && !bytes.includes('"record"')) throw tooLarge();
    throw new InputError(
      `This is not valid JSON: ${error instanceof Error ? error.message : error}.`,
    );
  }
}

function checkNesting(bytes: Buffer): void {
  let depth = 0;
  let inText = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) inText = !inText;
    else if (inText) index += Number(byte === BACKSLASH);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > LIMITS.nesting) {
      throw new InputError(`This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    }
  }
}
