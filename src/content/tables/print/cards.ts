import { describeAbility } from '../../../combat/abilities/sentences.ts';
import {
  bandNames,
  numbersIn,
  rowsOf,
  usualOptions,
  valueIn,
  type Weapon,
} from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import { at } from '../../../core/lists.ts';
import { capitalized, signed } from '../../../core/wording.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import type { ArmoryFile } from '../armory.ts';
import { abilitiesToPrint, detailsInWords } from './abilities.ts';
import { type Html, html } from './html.ts';
import { dieFaces, figure, printablePage } from './page.ts';

/** Nine to a page, each a little smaller than a playing card, so that it slips into a sleeve. */
const STYLES = `
main { display: grid; grid-template-columns: repeat(3, 1fr); }
article { display: flex; flex-direction: column; gap: 1.5mm; min-width: 0; min-height: 84mm;
  padding: 4.5mm; border: 0.4pt dashed #a8a29e; break-inside: avoid; }
h2 { margin: 0; padding-bottom: 1mm; border-bottom: 1.5pt solid; font-size: 14pt; line-height: 1.1;
  overflow-wrap: anywhere; }
h2.long { font-size: 9pt; }
.small { overflow-wrap: anywhere; }
.rules { font-size: 11pt; overflow-wrap: anywhere; }
.price { display: flex; justify-content: space-between; }
.price b { font-size: 14pt; }
table { flex: 1; table-layout: fixed; }
thead th { height: 5mm; }
tbody tr { border-top: 0.4pt solid #d6d3d1; }
tbody th[scope=row] { text-align: center; font-size: 10pt; }
td { font-size: 14pt; font-weight: bold; line-height: 1; }
.long td, .long tbody th[scope=row] { font-size: 7pt; line-height: 1; }
`;

const LONG_NAME = 24;
const LONG_TABLE = 10;

export function printCards(armory: ArmoryFile): string {
  const description = descriptionFor(armory.ruleset);
  const options = {
    ...usualOptions(builtIn(armory.ruleset)),
    ...Object(valueIn(armory, 'options')),
  };
  const cards = Object.entries<Weapon>(armory.weapons).map(([name, weapon]) =>
    card(name, faceOf(description, weapon, numbersIn(options, 'bands'))),
  );
  const abilities = Object.entries(abilitiesToPrint(armory)).map(([name, rules]) =>
    card(name, html`<p class="small">Ability</p><p class="rules">${describeAbility(rules)}</p>`),
  );
  return printablePage(
    `${description.title} weapon cards`,
    armory.ruleset,
    STYLES,
    html`${cards}${abilities}`,
  );
}

const card = (name: string, face: Html): Html =>
  html`<article><h2 class="${name.length > LONG_NAME ? 'long' : ''}">${name}</h2>${face}</article>\n`;

function faceOf(description: Description, weapon: Weapon, bands: readonly number[]): Html {
  const rows = rowsOf(description, weapon);
  const lists = rows.filter(({ columns }) => columns);
  const { key, columns } = at(lists, 0);
  const { length } = numbersIn(weapon, key);
  const singles = rows
    .filter((row) => !row.columns)
    .map(({ key, label, least }) => {
      const value = at(numbersIn(weapon, key), 0);
      return html`<span>${label} <b>${least < 0 ? signed(value) : value}</b></span>`;
    });
  const heads = columns === 'faces' ? dieFaces(length) : bandNames(bands, '–');
  const lines = heads.map((head, column) => {
    const cells = lists.map(
      ({ key }) => html`<td>${figure(at(numbersIn(weapon, key), column))}</td>`,
    );
    return html`<tr><th scope="row">${head}</th>${cells}</tr>`;
  });
  const corner = columns === 'faces' ? 'Die' : (description.table.bandsLabel ?? '');
  const labels = lists.map(({ label }) => html`<th>${label}</th>`);
  const kinds = lists.flatMap(({ phrase }) =>
    phrase ? html`<b>${capitalized(phrase)}.</b> ` : [],
  );
  const reminders = rows.flatMap(({ reminder }) => reminder?.replace('#', `${length}`) ?? []);
  return html`${singles.length > 0 ? html`<p class="price">${singles}</p>` : ''}
<table class="${length > LONG_TABLE ? 'long' : ''}"><thead><tr><th>${corner}</th>${labels}</tr></thead><tbody>${lines}</tbody></table>
<p class="small">${kinds}${reminders.join(' ')} ${detailsInWords(weapon)}</p>`;
}
