/** Writes weapons as the lists of a blog post. */
import { readsAsItself } from '../read/fields.ts';
import { isPlainTitle } from '../read/titles.ts';
import type { Layout } from './layout.ts';

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A name is quoted if any of it could be taken for a description, a heading or markup. */
const titleOf = (name: string): string => (isPlainTitle(name) ? name : quoted(name));

const valueText = (value: string | number): string =>
  typeof value === 'number' || (/^[a-z]{1,30}$/.test(value) && readsAsItself(value))
    ? String(value)
    : quoted(value);

export function writeBlog(layout: Layout): string {
  const lists = layout
    .lists()
    .map(({ name, notation, details, results }) => [
      titleOf(name),
      ...notation.map((line) => line.toLowerCase()),
      ...details.map(([label, value]) => `${label}: ${valueText(value)}`),
      ...results.map(({ heading, text }) => `${heading} ${text}`),
    ]);
  return lists.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
