import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { numbersIn, rowsOf, usualOptions, valueIn, type Weapon } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import { capitalized } from '../../../core/wording.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import type { ArmoryFile } from '../armory.ts';
import { abilitiesToPrint, detailsInWords } from './abilities.ts';
import { type Html, html } from './html.ts';
import { printablePage } from './page.ts';
import { weaponFace } from './weapon-face.ts';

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

export function printCards(armory: ArmoryFile): string {
  const description = descriptionFor(armory.ruleset);
  const options = {
    ...usualOptions(builtIn(armory.ruleset)),
    ...Object(valueIn(armory, 'options')),
  };
  const bands = numbersIn(options, 'bands');
  const cards = Object.entries<Weapon>(armory.weapons).map(([name, weapon]) =>
    card(
      name,
      html`${weaponFace(description, weapon, bands)}
${remindersOf(description, weapon)}`,
    ),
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

function remindersOf(description: Description, weapon: Weapon): Html {
  const rows = rowsOf(description, weapon);
  const kinds = rows.flatMap(({ columns, phrase }) =>
    columns && phrase ? html`<b>${capitalized(phrase)}.</b> ` : [],
  );
  const reminders = rows.flatMap(
    ({ key, reminder }) => reminder?.replace('#', `${numbersIn(weapon, key).length}`) ?? [],
  );
  return html`<p class="small">${kinds}${reminders.join(' ')} ${detailsInWords(weapon)}</p>`;
}
