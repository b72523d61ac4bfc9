import { expect, test } from 'vitest';
import {
  byFace,
  FLAIL,
  Flail,
  list,
  SLING,
  Sling,
} from '../../../../tests/support/weapon-tables.ts';
import { importText } from '../import.ts';

const row = (cells, write = (cell) => `<td>${cell}`) => `<tr>${cells.map(write).join('')}\n`;
const table = (write) =>
  `<table>\n${row(['d6', 'Flail', 'Sling'], write)}${byFace((face, a, b) => row([face, a, b], write)).join('')}</table>`;
const thrice = (value) => `<td colspan=3>${value}`;
const post = (name, pairs) => `<b>${name}</b><br>\n${list(pairs).join('<br>\n')}`;

test.each(
  Object.entries({
    'cells and rows that are not closed': table(),
    'tags that are not closed, in capitals': table((cell) => `<TD><B>${cell}`),
    'a paragraph in each cell': table((cell) => `<td>\n<p><span>${cell}</span></p>\n</td>`),
    'a > in an attribute': table((cell) => `<td title="1 > 0">${cell}</td>`),
    'references with no semicolon': table((cell) => `<td>&nbsp${cell}`.replace('-', '&#8722;')),
    'a footnote, a comment and a script': `<div><script>let a = "<tr><td>1<td>9/9";</script><!-- <td>9/9 -->${table().replace('8/1', '8<sup>1</sup>/1')}`,
    'hidden text': table(
      (cell) =>
        `<td><span style="display: none">x</span><b hidden>1</b><i class="sortkey">0</i>${cell}`,
    ),
    'a table inside a table': `<table><tr><td>Menu<td>${table()}</table>`,
    'a table in Markdown': `# My weapons\n\nHere they are.\n\n${table()}\n`,
    'cells that span rows and columns': `<table>${row(['Weapon', 'Stat', 1, 2, 3, 4, 5, 6])}
      <tr><th rowspan=2>Flail<td>Attack<td>${Flail.attack.join('<td>')}
      <tr><td>Defense${thrice(0)}${thrice(1)}
      <tr><th rowspan=2>Sling<td>Attack<td>${Sling.attack.join('<td>')}
      <tr><td>Aim${thrice(-1)}${thrice(0)}</table>`,
    'lists in paragraphs': `<p>${post('Flail', FLAIL)}<p>${post('Sling', SLING)}`,
    'lists in a table that lays out the page': `<table><tr><td>${post('Flail', FLAIL)}<td>${post('Sling', SLING)}</table>`,
    'preformatted text': `<div><pre>Flail\n${list(FLAIL).join('\n')}\nSling\n${list(SLING).join('\n')}</pre></div>`,
  }),
)('%s', (_how, html) => {
  expect(importText(html)).toEqual({ ruleset: 'blood', weapons: { Flail, Sling }, warnings: [] });
});

test('a fault is placed at its line in the file', () => {
  expect(() => importText(table().replace('4/1', '4/l'), 'a')).toThrow(
    /^a:6, column 2 {2}Flail, face 4/,
  );
});

test('a page that nests without end is refused', () => {
  expect(() => importText('<div>'.repeat(200_000))).toThrow('nested deeper than the limit');
});
