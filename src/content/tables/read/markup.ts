import { decodeHTMLStrict } from 'entities/decode';

/** The text of a cell, once the marks of its file's format are taken off. */
export interface Unmarked {
  readonly text: string;
  /** It was escaped or quoted: it is a name, to the letter, whatever it looks like. */
  readonly literal?: boolean;
  /** It was a heading, or bold. */
  readonly prominent?: boolean | undefined;
}

const INLINE_TAG = /<\/?(?:b|i|u|em|strong|span|code|small|a|p)(?: [^<>]*)?>/gi;
const SUPERSCRIPT = /<sup\b[^<>]*>.{0,80}?<\/sup>/gi;

/** Reads a line or a table cell of Markdown. A character reference makes it literal. */
export function fromMarkdown(source: string): Unmarked {
  const trimmed = source.trim();
  if (!/[#<[*_`\\&]/.test(trimmed)) return { text: trimmed };
  const references = trimmed.match(/&#\d+;/g) ?? [];
  if (references.some((reference) => !/[–—−\s]/.test(decodeHTMLStrict(reference)))) {
    return { text: decodeHTMLStrict(trimmed), literal: true };
  }
  const text = trimmed
    .replace(/^#{1,6} (.*?)(?: #+)?$/, '$1')
    .replace(SUPERSCRIPT, '')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(INLINE_TAG, '')
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/(?<![\\\p{L}\d])(\*{1,3}|_{1,3}|`)(?![\s*_])(.+?)(?<![\s\\])\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([!-/:-@[-`{-~])|\\$/g, '$1');
  return {
    text: decodeHTMLStrict(text).trim(),
    prominent: /^(?:#{1,6} |\*\*|__|<(?:b|strong)>)/.test(trimmed),
  };
}

/** The text that a browser would show, with a line for each block and a tab after each cell. */
export const fromHtml = (html: string): string =>
  decodeHTMLStrict(
    html
      .replace(/\s+/g, ' ')
      .replace(SUPERSCRIPT, '')
      .replace(/<\/t[dh]>/gi, '\t')
      .replace(/<br\b[^<>]*>|<\/(?:p|div|tr|li|h\d|caption|table|title|style|script)>/gi, '\n')
      .replace(/<[a-z/!][^<>]*>/gi, ''),
  );
