/** A weapon's table as a card or a character sheet shows it. */
import { bandNames, numbersIn, rowsOf, type Weapon } from '../../../core/described.ts';
import type { Description, Row } from '../../../core/description.ts';
import { at } from '../../../core/lists.ts';
import { signed } from '../../../core/wording.ts';
import { type Html, html } from './html.ts';
import { dieFaces, figure } from './page.ts';

const LONG_TABLE = 10;
const USUAL_FACES = 6;

/** Without a weapon, a table to fill in, with every row that a weapon could have. */
export function weaponFace(
  description: Description,
  weapon: Weapon | undefined,
  bands: readonly number[],
): Html {
  const rows = weapon ? rowsOf(description, weapon) : description.table.rows;
  const lists = rows.filter(({ columns }) => columns);
  const { key, columns } = at(lists, 0);
  const length = weapon ? numbersIn(weapon, key).length : USUAL_FACES;
  const cell = ({ key, least }: Row, column?: number): string => {
    if (!weapon) return '';
    const value = at(numbersIn(weapon, key), column ?? 0);
    return column === undefined && least < 0 ? signed(value) : figure(value);
  };
  const singles = rows
    .filter((row) => !row.columns)
    .map((row) => html`<span>${row.label} <b>${cell(row)}</b></span>`);
  const heads = columns === 'faces' ? dieFaces(length) : bandNames(bands, '–');
  const lines = heads.map((head, column) => {
    const cells = lists.map((row) => html`<td>${cell(row, column)}</td>`);
    return html`<tr><th scope="row">${head}</th>${cells}</tr>`;
  });
  const corner = columns === 'faces' ? 'Die' : (description.table.bandsLabel ?? '');
  const labels = lists.map(({ label }) => html`<th>${label}</th>`);
  return html`${singles.length > 0 ? html`<p class="price">${singles}</p>` : ''}
<table class="${length > LONG_TABLE ? 'long' : ''}"><thead><tr><th>${corner}</th>${labels}</tr></thead><tbody>${lines}</tbody></table>`;
}
