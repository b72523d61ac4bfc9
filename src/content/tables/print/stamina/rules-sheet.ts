import { bandNames } from '../../../../core/described.ts';
import { at, range } from '../../../../core/lists.ts';
import type { Armory } from '../../../../core/scenario.ts';
import { percent, signed } from '../../../../core/wording.ts';
import { stamina } from '../../../../rulesets/stamina/index.ts';
import { bandOf, chanceOfMargin, guardOf } from '../../../../rulesets/stamina/margin.ts';
import type { StaminaOptions } from '../../../../rulesets/stamina/sheet.ts';
import type { StaminaWeapon } from '../../../../rulesets/stamina/weapons.ts';
import type { ArmoryData } from '../../armory.ts';
import { type Html, html } from '../html.ts';
import { otherOptions, otherTraits, RULING, settingOf, startOf } from '../sheet-setting.ts';

function weaponTable(weapons: Armory<StaminaWeapon>, options: StaminaOptions): Html {
  const bands = bandNames(options.bands, '–').map((band) => html`<th>${band}</th>`);
  const rows = Object.entries(weapons).map(([name, { cost, accuracy, damage, type }]) => {
    const cells = damage.map((amount) => html`<td><b>${amount}</b></td>`);
    return html`<tr><th scope="row">${name}</th><td>${cost}</td><td>${signed(accuracy)}</td>${cells}<td>${type ?? ''}</td></tr>`;
  });
  return html`<table><thead><tr><th class="side">Damage by margin</th><th>Cost</th><th>Accuracy</th>${bands}<th>Type</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function chanceTable(die: number): Html {
  const edges = range(-4, 8);
  const heads = edges.map((edge) => html`<th>${signed(edge)}</th>`);
  const row = (name: string, chanceAt: (edge: number) => number): Html =>
    html`<tr><th scope="row">${name}</th>${edges.map((edge) => html`<td>${percent(chanceAt(edge))}</td>`)}</tr>`;
  return html`<table><thead><tr><th class="side">Attacker adds more by</th>${heads}</tr></thead><tbody>
${row('Hits', (edge) => chanceOfMargin(1, edge, die))}
${row('Loses the initiative', (edge) => 1 - chanceOfMargin(0, edge, die))}
</tbody></table>`;
}

/** One exchange, worked through with the first weapon. */
function example(
  weapons: Armory<StaminaWeapon>,
  options: StaminaOptions,
  { attackBonus, defenseBonus }: { attackBonus: number; defenseBonus: number },
): string {
  const [name, { accuracy, damage }] = at(Object.entries(weapons), 0);
  const [high, low] = [Math.ceil((2 * options.die) / 3), Math.ceil(options.die / 3)];
  const attack = high + attackBonus + accuracy + 2;
  const defense = low + defenseBonus + guardOf(true, 1, options);
  const band = bandOf(attack - defense, options.bands);
  return (
    `${name} rolls ${high}, ${signed(attackBonus + accuracy)}, with 2 extra: ${attack}. ` +
    `An active defender rolls ${low}, ${signed(defenseBonus + guardOf(true, 0, options))}, with 1 spent: ${defense}. ` +
    `A margin of ${attack - defense} ${band === null ? 'misses' : `deals ${at(damage, band)}`}.`
  );
}

function recoveryOf({ maxRecovery }: StaminaOptions): string {
  if (maxRecovery === null) return '';
  return maxRecovery === 0
    ? ' In this game, though, it cannot be lowered.'
    : ` It can be lowered by ${maxRecovery} at most.`;
}

function lullOf({ breath, bidding }: StaminaOptions): string {
  const rest =
    breath === 'full'
      ? 'set every reserve to full'
      : `everyone regains ${breath} stamina, up to a full reserve`;
  return `${rest}, and ${bidding === 'once' ? 'the winner of the one bid opens again' : 'bid again'}`;
}

const OPENING = {
  attack: 'The winner must attack first, if it can pay.',
  free: 'The winner may attack or cede.',
};

const CEDE_TO = {
  next: 'the next in bid order',
  chosen: 'anyone who can pay for an attack and has not ceded since the last',
};

/** The options that the sheet's own words follow. */
const STATED = [
  'activeDefenseBonus',
  'maxRecovery',
  'bidding',
  'breath',
  'opening',
  'cedeTo',
  'die',
  'bands',
];

const STATED_TRAITS = ['hp', 'stamina', 'initiative', 'attackBonus', 'defenseBonus'];

export function staminaSheet(data: ArmoryData): Html {
  const { fighter, options, weapons } = settingOf(stamina.schema, data);
  const { die } = options;
  return html`
<header><h1>Stamina</h1><p>Speed, attack and defense all draw on one reserve, spent in secret.</p></header>
<div class="rules"><div>
<section><h2>Before the fight ${RULING}</h2>
<p>Start with ${startOf(data, 'hp', fighter.hp)} HP, a <b>reserve</b> of ${startOf(data, 'stamina', fighter.stamina)} stamina, base initiative ${startOf(data, 'initiative', fighter.initiative)}, attack bonus ${startOf(data, 'attackBonus', signed(fighter.attackBonus))} and defense bonus ${startOf(data, 'defenseBonus', signed(fighter.defenseBonus))}.${otherTraits(stamina, data, STATED_TRAITS)} Each player needs a d${die} and a way to hide a number.</p></section>
<section><h2>The bid</h2>
<p>In secret, spend stamina to raise your initiative, or lower it to gain stamina, one for one. You can move it by as much as your base.${recoveryOf(options)} Show all bids together: the highest <b>holds the initiative</b>.</p>
<p>Every bid is paid or gained, and may overfill your reserve for the round. The results are the <b>bid order</b>; a tie goes to the higher base, then to a lot. ${OPENING[options.opening]}${RULING}</p></section>
<section><h2>An exchange</h2>
<ol><li>The holder picks an attack and a foe, and pays the <b>cost</b>. No attack is ever free.</li>
<li>The foe calls its defense: <b>basic</b>, which is free, or <b>active</b>.</li>
<li>In secret, the attacker chooses its <b>extra</b> (0 or more) and an active defender its <b>spend</b> (1 or more). Show them together, and pay.</li>
<li>Both roll a d${die} and add up.</li></ol></section>
</div><div>
<section><h2>The margin ${RULING}</h2>
<p><b>Attacker:</b> d${die} + attack bonus + accuracy + extra.</p>
<p><b>Defender:</b> d${die} + defense bonus, and if active, + ${options.activeDefenseBonus} + spend.</p>
<p>The margin is the first total less the second.</p>
<p><b>1 or more:</b> a hit. Read the damage below, less any resistance to its type. The attacker holds on.</p>
<p><b>0:</b> a miss, but the attacker holds on.</p>
<p><b>Below 0:</b> the defender takes the initiative.</p>
<p class="example">${example(weapons, options, fighter)}</p></section>
<section><h2>Ceding and the lull ${RULING}</h2>
<p>The holder may <b>cede</b> to ${CEDE_TO[options.cedeTo]}, and must if it cannot pay for an attack. A potion or a lever takes a cede.</p>
<p>Once everyone standing has ceded with no attack between, there is a <b>lull</b>: ${lullOf(options)}.</p></section>
<section><h2>Falling and winning ${RULING}</h2>
<p>At 0 HP you are down: you do not bid, and nobody can attack you. The last side standing wins.</p></section>
${otherOptions(stamina, options, STATED)}</div></div>
${weaponTable(weapons, options)}
${chanceTable(die)}
<p class="small">† Quillon’s ruling, where the design is silent. The game and the starter Arming Sword’s damage are from an untitled design post about a d12 system; the other starting numbers are Quillon’s.</p>`;
}
