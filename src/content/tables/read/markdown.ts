import { decodeHTMLStrict } from 'entities/decode';
import type { Unmarked } from './cells.ts';

const INLINE_TAG = /<\/?(?:b|i|u|em|strong|span|code|small|a|p)(?: [^<>]*)?>/gi;
/** A footnote's mark, or text that a browser would hide. */
const UNSEEN = /<(sup\b|span(?=[^<>]*(?: hidden\b|display: *none)))[^<>]*>.{0,80}?<\/\1>/gi;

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
    .replace(UNSEEN, '')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(INLINE_TAG, '')
    // `7[12](9 if prone)` is an Armor Class, not a link.
    .replace(/\[(?![-+]?\d+\]\([^/#)]*\))([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/(?<![\\\p{L}\d])(\*{1,3}|_{1,3}|`)(?![\s*_])(.+?)(?<![\s\\])\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([!-/:-@[-`{-~])|\\$/g, '$1');
  return {
    text: decodeHTMLStrict(text).trim(),
    prominent: /^(?:#{1,6} |\*\*|__|<(?:b|strong)>)/.test(trimmed),
  };
}
