import { describeAbility } from '../../../abilities/sentences.ts';
import { at } from '../../../core/lists.ts';
import { signed } from '../../../core/wording.ts';
import { type BloodWeapon, isRanged } from '../../../rulesets/blood/weapons.ts';
import type { StaminaWeapon } from '../../../rulesets/stamina/weapons.ts';
import { type ArmoryFile, bandNames, bandsOf, RULESET_NAMES } from '../armory.ts';
import { abilitiesToPrint, detailsInWords } from './abilities.ts';
import { type Html, html } from './html.ts';
import { DIE_FACES, dashed, figure, printablePage } from './page.ts';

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
`;

const LONG_NAME = 24;

export function printCards(armory: ArmoryFile): string {
  const cards =
    armory.ruleset === 'blood'
      ? Object.entries(armory.weapons).map(([name, weapon]) => card(name, bloodFace(weapon)))
      : Object.entries(armory.weapons).map(([name, weapon]) =>
          card(name, staminaFace(weapon, bandNames(bandsOf(armory)))),
        );
  const abilities = Object.entries(abilitiesToPrint(armory)).map(([name, rules]) =>
    card(name, html`<p class="small">Ability</p><p class="rules">${describeAbility(rules)}</p>`),
  );
  return printablePage(
    `${RULESET_NAMES[armory.ruleset]} weapon cards`,
    armory.ruleset,
    STYLES,
    html`${cards}${abilities}`,
  );
}

const card = (name: string, face: Html): Html =>
  html`<article><h2 class="${name.length > LONG_NAME ? 'long' : ''}">${name}</h2>${face}</article>\n`;

function bloodFace(weapon: BloodWeapon): Html {
  const [reach, stat, second] = isRanged(weapon)
    ? ['Ranged', 'Aim', weapon.aim]
    : ['Melee', 'Defense', weapon.defense];
  const rows = DIE_FACES.map(
    (die, face) =>
      html`<tr><th scope="row">${die}</th><td>${at(weapon.attack, face)}</td><td>${figure(at(second, face))}</td></tr>`,
  );
  return html`
<table><thead><tr><th>Die</th><th>Attack</th><th>${stat}</th></tr></thead><tbody>${rows}</tbody></table>
<p class="small"><b>${reach}.</b> Roll 2d6. Give one die to Attack and the other to ${stat}. ${detailsInWords(weapon)}</p>`;
}

function staminaFace(
  { cost, accuracy, damage, type, ...details }: StaminaWeapon,
  bands: readonly string[],
): Html {
  const rows = bands.map(
    (band, index) =>
      html`<tr><th scope="row">${dashed(band)}</th><td>${at(damage, index)}</td></tr>`,
  );
  return html`
<p class="price"><span>Cost <b>${cost}</b></span><span>Accuracy <b>${signed(accuracy)}</b></span></p>
<table><thead><tr><th>Margin</th><th>Damage</th></tr></thead><tbody>${rows}</tbody></table>
<p class="small">${type === undefined ? '' : html`Deals <b>${type}</b> damage. `}Pay the cost in the open, and any extra in secret. ${detailsInWords(details)}</p>`;
}
