/** Stamina's initiative on paper: a track for the bid, and a line for each fighter. */
import { range } from '../../../../core/lists.ts';
import { html } from '../html.ts';
import { printablePage } from '../page.ts';

/** Twice a base initiative of 6. */
const HIGHEST_BID = 12;
/** A reserve of 10, overfilled by that base. */
const MOST_STAMINA = 16;
const FIGHTERS = 8;

const STYLES = `
section { margin-bottom: 5mm; }
section > p { margin-bottom: 2mm; }
.bids { display: grid; grid-template-columns: repeat(${HIGHEST_BID + 1}, 1fr); height: 42mm;
  border: 1pt solid; border-radius: 2mm; }
.bids b { padding-top: 1.5mm; font-size: 14pt; text-align: center; }
.bids b + b { border-left: 0.4pt solid #a8a29e; }
.places { display: grid; grid-template-columns: 1fr 2fr; gap: 4mm; }
.places section { height: 36mm; padding: 2.5mm 3mm; border: 1pt solid; border-radius: 2mm; }
.places section:first-child { border: 2pt solid var(--accent); }
th { padding: 1mm; border-bottom: 1pt solid; }
td { width: 11mm; height: 13mm; border: 0.4pt solid #a8a29e; }
td:first-child { width: auto; }
td.pips { width: 108mm; white-space: nowrap; }
.pips span { display: inline-block; width: 5.6mm; margin: 0 0.3mm; border: 0.5pt solid #78716c;
  border-radius: 50%; line-height: 5.3mm; }
`;

export function printTracker(): string {
  const bids = range(0, HIGHEST_BID)
    .reverse()
    .map((bid) => html`<b>${bid}</b>`);
  const pips = range(0, MOST_STAMINA).map((pip) => html`<span class="small">${pip}</span>`);
  const line = html`<tr><td></td><td></td><td></td><td></td><td class="pips">${pips}</td></tr>`;
  const body = html`
<header><h1>Stamina: initiative tracker</h1><p>Two tokens a fighter: one for the bid, one for the boxes.</p></header>
<section><h2>The bid</h2>
<p>When the bids are shown, put each fighter’s token on its result. In a tie, the higher base goes above. The initiative is ceded from left to right, and then round to the left again.</p>
<div class="bids">${bids}</div></section>
<div class="places">
<section><h2>Holder</h2><p class="small">Only the holder acts. A defender who beats the attack takes this place.</p></section>
<section><h2>Ceded</h2><p class="small">A holder who cedes moves here. Any attack empties this box. When everyone standing is here, there is a lull: refill the reserves, and bid again.</p></section>
</div>
<table><thead><tr><th class="side">Fighter</th><th>HP</th><th>Base</th><th>Reserve</th><th>Stamina now</th></tr></thead>
<tbody>${range(1, FIGHTERS).map(() => line)}</tbody></table>`;
  return printablePage('Stamina initiative tracker', 'stamina', STYLES, body);
}
