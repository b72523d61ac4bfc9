import {
  Composer,
  type CST,
  type Document,
  isNode,
  isPair,
  isScalar,
  Lexer,
  Parser,
  visit,
} from 'yaml';
import { LIMITS } from '../core/limits.ts';

const NAMING_KEY = /^(?:name|side|party|type|notes|weapons?|abilities)$/i;

/** Gives up on a text, at an offset into it. */
export type Refuse = (offset: number, message: string) => never;

/** Parses one YAML or JSON document, in time and memory that hostile text cannot blow up. */
export function parseYaml(text: string, refuse: Refuse): Document {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' });
  let found: Document | undefined;
  for (const document of composer.compose(boundedTokens(text, refuse), true, text.length)) {
    const [error] = document.errors;
    if (error) refuse(error.pos[0], `${error.message}.`);
    const { contents } = document;
    if (found && isScalar(contents) && contents.value === null) continue;
    if (found) refuse(document.range[0], 'A second document starts here. A file holds one.');
    found = document;
  }
  if (found === undefined) throw new TypeError('Even empty text must give a document.');
  keepNames(found);
  checkKeys(found, text, refuse);
  return found;
}

function* boundedTokens(text: string, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser();
  let pieces = 0;
  let aliases = 0;
  for (const piece of new Lexer().lex(text)) {
    if (parser.stack.length > LIMITS.nesting) {
      refuse(parser.offset, `This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    }
    if (piece.trim() !== '' && ++pieces > LIMITS.tokens) {
      refuse(parser.offset, `This has more than the limit of ${LIMITS.tokens} values and signs.`);
    }
    if (piece.startsWith('*') && ++aliases > LIMITS.aliases) {
      refuse(parser.offset, `This has more than the limit of ${LIMITS.aliases} aliases.`);
    }
    for (const token of parser.next(piece)) {
      if (token.type === 'error') refuse(token.offset, `${token.message}.`);
      yield token;
    }
  }
  yield* parser.end();
}

/** A name is text even if it looks like a number: `007` is not 7. */
function keepNames(document: Document): void {
  visit(document, {
    Scalar(role, scalar, path) {
      const { value, source } = scalar;
      if (typeof value !== 'number' || String(value) === source) return;
      if (role === 'key' || NAMING_KEY.test(String(path.findLast(isPair)?.key)))
        scalar.value = source;
    },
  });
}

/** A key may come again only with the very same text, as when lines are pasted twice. */
function checkKeys(document: Document, text: string, refuse: Refuse): void {
  const textOf = (node: unknown): string =>
    isNode(node) ? text.slice(node.range?.[0], node.range?.[1]).trimEnd() : '';
  visit(document, {
    Map(_key, map) {
      const seen = new Map<string, string>();
      for (const { key, value } of map.items) {
        if (!isScalar(key)) refuse(map.range?.[0] ?? 0, 'A key here is not a plain name.');
        const name = String(key.value);
        const shown = name.slice(0, LIMITS.nameLength);
        const said = textOf(value);
        if ((seen.get(name) ?? said) !== said) {
          refuse(key.range?.[0] ?? 0, `"${shown}" is given twice. Keep one.`);
        }
        seen.set(name, said);
      }
    },
  });
}
