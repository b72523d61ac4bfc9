import { escapeUTF8 } from 'entities/escape';

/** Markup that we wrote. Any other text that goes into a page is escaped. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | readonly Content[];

function markupOf(content: Content): string {
  if (typeof content !== 'object') return escapeUTF8(String(content));
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

export const html = (parts: TemplateStringsArray, ...contents: readonly Content[]): Html => ({
  markup: String.raw({ raw: parts }, ...contents.map(markupOf)),
});
