/** Each ruleset on one page, with its default options and its starter weapons. */
import { at, range } from '../../../core/lists.ts';
import { percent, signed } from '../../../core/wording.ts';
import { starterWeapons as bloodWeapons, isRanged } from '../../../rulesets/blood/weapons.ts';
import { chanceOfMargin } from '../../../rulesets/stamina/margin.ts';
import { starterWeapons as staminaWeapons } from '../../../rulesets/stamina/weapons.ts';
import { bandNames, RULESET_NAMES, type RulesetId, USUAL_BANDS } from '../armory.ts';
import { type Html, html } from './html.ts';
import { DIE_FACES, dashed, figure, printablePage } from './page.ts';

const STYLES = `
.rules { display: grid; grid-template-columns: 1fr 1fr; gap: 7mm; margin-bottom: 3mm; }
section { margin-bottom: 3.5mm; }
p + p, li + li, ol + p, p + ol { margin-top: 1.2mm; }
ol { padding-left: 5mm; }
li::marker { color: var(--accent); font-weight: bold; }
.example { padding: 1.5mm 2.5mm; border-left: 1.5pt solid var(--accent); background: #f5f5f4; }
table { margin-bottom: 3mm; table-layout: fixed; }
th, td { padding: 0.8mm 0; border-bottom: 0.4pt solid #d6d3d1; }
thead th { border-bottom: 1pt solid #1c1917; }
th.side { width: 42mm; }
sup { line-height: 0; }
`;

const USUAL_DIE = 12;
const RULING = html`<sup>†</sup>`;

function bloodTable(heading: string, ranged: boolean): Html {
  const rows = Object.entries(bloodWeapons)
    .filter(([, weapon]) => isRanged(weapon) === ranged)
    .map(([name, weapon]) => {
      const second = isRanged(weapon) ? weapon.aim : weapon.defense;
      const cells = weapon.attack.map(
        (attack, face) => html`<td><b>${attack}</b> / ${figure(at(second, face))}</td>`,
      );
      return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
    });
  const dice = DIE_FACES.map((die) => html`<th>${die}</th>`);
  return html`<table><thead><tr><th class="side">${heading}</th>${dice}</tr></thead><tbody>${rows}</tbody></table>`;
}

const blood = (): Html => html`
<header><h1>Blood</h1><p>Every attack hits. What you decide is where each die goes.</p></header>
<div class="rules"><div>
<section><h2>Before the fight ${RULING}</h2>
<p>Start with 10 HP and Defense 0. Take one melee weapon, two melee weapons or one ranged weapon.</p>
<p>Roll 1d6 for <b>initiative</b>, and draw lots for ties. Turns go from high to low, in that order all fight.</p></section>
<section><h2>Your turn</h2>
<ol><li>Your Defense falls back to 0.</li>
<li>Say whether you <b>attack</b>, <b>move</b> or <b>wait</b>. Only a melee attack gives Defense.${RULING}</li>
<li>To attack, pick a foe and roll 2d6.</li>
<li>Look up one die as your <b>Attack</b> and the other as your <b>Defense</b>, whichever way you like.</li>
<li>The foe loses HP equal to your Attack less its Defense, if that is more than 0.</li></ol>
<p>Your Defense counts against every attack on you until your next turn.</p>
<p class="example">A Spear rolls 2 and 5. Strike with the 5 for Attack 5 and Defense 1, or guard with it for Attack 1 and Defense 3.</p></section>
<section><h2>Two melee weapons</h2>
<p>Roll 2d6 for each. One weapon gives the Attack and the other the Defense, each from either of its own dice.</p></section>
</div><div>
<section><h2>Shooting</h2>
<p>Roll 2d6: one die is Attack, the other <b>Aim</b>. You get no Defense. At Aim 0 the shot lands now. Otherwise add Aim to your initiative: the shot lands on that count, once everyone on it has acted, and always this round.${RULING}</p>
<p>It meets the Defense that its target has then, and is lost if either of you is down.${RULING}</p>
<p class="example">On initiative 5, a Crossbow rolls 3 and 6. Deal 2 at once, or 6 on count 3.</p></section>
<section><h2>Falling and winning ${RULING}</h2>
<p>At 0 HP you are down: you take no turns, and nobody can attack you. The last side standing wins. A potion, a lever or a retreat takes a wait.</p></section>
<section><h2>Variants</h2>
<p><b>Drop the middle.</b> With two weapons, roll 3d6 and keep the highest and the lowest: one for each weapon.</p>
<p><b>Spoiled shots.</b> A shot is lost if, before it lands, the shooter is hurt or the target moves.</p>
<p><b>Armor</b> adds to Defense at all times. A <b>simple monster</b> has only that, and rolls damage dice as its Attack.</p></section>
</div></div>
${bloodTable('Melee: Attack / Defense', false)}
${bloodTable('Ranged: Attack / Aim', true)}
<p class="small">† Quillon’s ruling, where the design is silent. The game and its weapons are from the post “Let There Be Blood”.</p>`;

function staminaTable(): Html {
  const bands = bandNames(USUAL_BANDS).map((band) => html`<th>${dashed(band)}</th>`);
  const rows = Object.entries(staminaWeapons).map(([name, { cost, accuracy, damage, type }]) => {
    const cells = damage.map((amount) => html`<td><b>${amount}</b></td>`);
    return html`<tr><th scope="row">${name}</th><td>${cost}</td><td>${signed(accuracy)}</td>${cells}<td>${type ?? ''}</td></tr>`;
  });
  return html`<table><thead><tr><th class="side">Damage by margin</th><th>Cost</th><th>Accuracy</th>${bands}<th>Type</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function chanceTable(): Html {
  const edges = range(-4, 8);
  const heads = edges.map((edge) => html`<th>${signed(edge)}</th>`);
  const row = (name: string, chanceAt: (edge: number) => number): Html =>
    html`<tr><th scope="row">${name}</th>${edges.map((edge) => html`<td>${percent(chanceAt(edge))}</td>`)}</tr>`;
  return html`<table><thead><tr><th class="side">Attacker adds more by</th>${heads}</tr></thead><tbody>
${row('Hits', (edge) => chanceOfMargin(1, edge, USUAL_DIE))}
${row('Loses the initiative', (edge) => 1 - chanceOfMargin(0, edge, USUAL_DIE))}
</tbody></table>`;
}

const stamina = (): Html => html`
<header><h1>Stamina</h1><p>Speed, attack and defense all draw on one reserve, spent in secret.</p></header>
<div class="rules"><div>
<section><h2>Before the fight ${RULING}</h2>
<p>Start with 14 HP, a <b>reserve</b> of 10 stamina, base initiative 4, attack bonus +4 and defense bonus +0. Each player needs a d12 and a way to hide a number.</p></section>
<section><h2>The bid</h2>
<p>In secret, spend stamina to raise your initiative, or lower it to gain stamina, one for one. You can move it by as much as your base. Show all bids together: the highest <b>holds the initiative</b>.</p>
<p>Every bid is paid or gained, and may overfill your reserve for the round. The results are the <b>bid order</b>; a tie goes to the higher base, then to a lot. The winner must attack first, if it can pay.${RULING}</p></section>
<section><h2>An exchange</h2>
<ol><li>The holder picks an attack and a foe, and pays the <b>cost</b>. No attack is ever free.</li>
<li>The foe calls its defense: <b>basic</b>, which is free, or <b>active</b>.</li>
<li>In secret, the attacker chooses its <b>extra</b> (0 or more) and an active defender its <b>spend</b> (1 or more). Show them together, and pay.</li>
<li>Both roll a d12 and add up.</li></ol></section>
</div><div>
<section><h2>The margin ${RULING}</h2>
<p><b>Attacker:</b> d12 + attack bonus + accuracy + extra.</p>
<p><b>Defender:</b> d12 + defense bonus, and if active, + 2 + spend.</p>
<p>The margin is the first total less the second.</p>
<p><b>1 or more:</b> a hit. Read the damage below, less any resistance to its type. The attacker holds on.</p>
<p><b>0:</b> a miss, but the attacker holds on.</p>
<p><b>Below 0:</b> the defender takes the initiative.</p>
<p class="example">An Arming Sword rolls 8, +4, with 2 extra: 14. An active defender rolls 5, +2, with 1 spent: 8. A margin of 6 deals 5.</p></section>
<section><h2>Ceding and the lull ${RULING}</h2>
<p>The holder may <b>cede</b> to the next in bid order, and must if it cannot pay for an attack. A potion or a lever takes a cede.</p>
<p>Once everyone standing has ceded with no attack between, there is a <b>lull</b>: set every reserve to full, and bid again.</p></section>
<section><h2>Falling and winning ${RULING}</h2>
<p>At 0 HP you are down: you do not bid, and nobody can attack you. The last side standing wins.</p></section>
</div></div>
${staminaTable()}
${chanceTable()}
<p class="small">† Quillon’s ruling, where the design is silent. The game and the Arming Sword’s damage are from an untitled design post about a d12 system; the other numbers are Quillon’s.</p>`;

export const printRules = (ruleset: RulesetId): string =>
  printablePage(`${RULESET_NAMES[ruleset]} rules`, ruleset, STYLES, { blood, stamina }[ruleset]());
