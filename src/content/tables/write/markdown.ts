import { readsAsItself } from '../read/fields.ts';
import type { Grid, Layout } from './layout.ts';

const reference = (character: string): string => `&#${character.codePointAt(0)};`;

/** Character references keep a name as text in every renderer, and mark it as literal for `import`. */
function asText(text: string): string {
  const escaped = text.replace(/[\\`*_[\]<>&|~$│]|^[=+@#-]/g, reference);
  return escaped !== text || readsAsItself(text) ? escaped : text.replace(/^./u, reference);
}

export const writeMarkdown = (layout: Layout): string =>
  layout.tables(asText).map(table).join('\n');

const table = ({ header, rows }: Grid): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
