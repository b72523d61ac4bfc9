import { at, range } from '../../../../core/lists.ts';
import type { Armory } from '../../../../core/scenario.ts';
import { blood } from '../../../../rulesets/blood/index.ts';
import type { BloodOptions } from '../../../../rulesets/blood/sheet.ts';
import {
  type BloodWeapon,
  FACES,
  isRanged,
  starterWeapons,
} from '../../../../rulesets/blood/weapons.ts';
import type { ArmoryData } from '../../armory.ts';
import { type Html, html } from '../html.ts';
import { dieFaces, figure } from '../page.ts';
import { otherOptions, otherTraits, RULING, settingOf, startOf } from '../sheet-setting.ts';

/** A die with more faces than fit across the page goes on in another table. */
const MOST_COLUMNS = 10;

/** One table for each size of die. */
function weaponTable(weapons: Armory<BloodWeapon>, heading: string, ranged: boolean): Html[] {
  const listed = Object.entries(weapons).filter(([, weapon]) => isRanged(weapon) === ranged);
  const table = (sides: number, part: number): Html => {
    const faces = range(0, sides - 1).slice(part * MOST_COLUMNS, (part + 1) * MOST_COLUMNS);
    const rows = listed
      .filter(([, { attack }]) => attack.length === sides)
      .map(([name, weapon]) => {
        const second = isRanged(weapon) ? weapon.aim : weapon.defense;
        const cells = faces.map(
          (face) => html`<td><b>${at(weapon.attack, face)}</b> / ${figure(at(second, face))}</td>`,
        );
        return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
      });
    const dice = faces.map((face) => html`<th>${at(dieFaces(sides), face)}</th>`);
    const roll = sides === FACES ? '' : `, on 2d${sides}`;
    return html`<table><thead><tr><th class="side">${heading}${roll}</th>${dice}</tr></thead><tbody>${rows}</tbody></table>`;
  };
  return [...new Set(listed.map(([, { attack }]) => attack.length))].flatMap((sides) =>
    range(0, Math.ceil(sides / MOST_COLUMNS) - 1).map((part) => table(sides, part)),
  );
}

const TWO_WEAPONS = {
  each: 'Roll 2d6 for each. One weapon gives the Attack and the other the Defense, each from either of its own dice.',
  'drop-middle':
    'Roll 3d6, and keep the highest and the lowest. Attack with either die and either weapon, and defend with the other die and the other weapon.',
};

const SPOILERS = { hurt: 'the shooter is hurt', moved: 'the target moves' };

const spoiled = (causes: BloodOptions['shotSpoiledBy']): string =>
  `A shot is lost if, before it lands, ${causes.map((cause) => SPOILERS[cause]).join(' or ')}.`;

export function bloodSheet(data: ArmoryData): Html {
  const { fighter, options, weapons } = settingOf(blood.schema, data);
  const initiative =
    fighter.initiative === undefined
      ? html`Roll ${startOf(data, 'initiative', '1d6')} for <b>initiative</b>`
      : html`Everyone’s <b>initiative</b> is ${startOf(data, 'initiative', fighter.initiative)}`;
  const { dualWield, shotSpoiledBy } = options;
  // The examples are worked with starter tables, and would mislead beside any others.
  const example = (name: string, text: string): Html | string =>
    JSON.stringify(weapons[name]) === JSON.stringify(starterWeapons[name])
      ? html`<p class="example">${text}</p>`
      : '';
  const variant = (inForce: boolean, name: string, text: string): Html | string =>
    inForce ? '' : html`<p><b>${name}.</b> ${text}</p>`;
  return html`
<header><h1>Blood</h1><p>Every attack hits. What you decide is where each die goes.</p></header>
<div class="rules"><div>
<section><h2>Before the fight ${RULING}</h2>
<p>Start with ${startOf(data, 'hp', fighter.hp)} HP and Defense 0.${otherTraits(blood, data, ['hp', 'initiative'])} Take one melee weapon, two melee weapons or one ranged weapon.</p>
<p>${initiative}, and draw lots for ties. Turns go from high to low, in that order all fight.</p></section>
<section><h2>Your turn</h2>
<ol><li>Your Defense falls back to 0.</li>
<li>Say whether you <b>attack</b>, <b>move</b> or <b>wait</b>. Only a melee attack gives Defense.${RULING}</li>
<li>To attack, pick a foe and roll 2d6.</li>
<li>Look up one die as your <b>Attack</b> and the other as your <b>Defense</b>, whichever way you like.</li>
<li>The foe loses HP equal to your Attack less its Defense, if that is more than 0.</li></ol>
<p>Your Defense counts against every attack on you until your next turn.</p>
${example('Spear', 'A Spear rolls 2 and 5. Strike with the 5 for Attack 5 and Defense 1, or guard with it for Attack 1 and Defense 3.')}</section>
<section><h2>Two melee weapons</h2>
<p>${TWO_WEAPONS[dualWield]}</p></section>
</div><div>
<section><h2>Shooting</h2>
<p>Roll 2d6: one die is Attack, the other <b>Aim</b>. You get no Defense. At Aim 0 the shot lands now. Otherwise add Aim to your initiative: the shot lands on that count, once everyone on it has acted, and always this round.${RULING}</p>
<p>It meets the Defense that its target has then, and is lost if either of you is down.${RULING}</p>
${shotSpoiledBy.length > 0 ? html`<p>${spoiled(shotSpoiledBy)}</p>` : ''}
${example('Crossbow', 'On initiative 5, a Crossbow rolls 3 and 6. Deal 2 at once, or 6 on count 3.')}</section>
<section><h2>Falling and winning ${RULING}</h2>
<p>At 0 HP you are down: you take no turns, and nobody can attack you. The last side standing wins. A potion or a lever takes a wait. To flee, say so as your turn comes.</p></section>
<section><h2>Variants</h2>
${variant(dualWield === 'drop-middle', 'Drop the middle', 'With two weapons, roll 3d6 and keep the highest and the lowest: one for each weapon.')}
${variant(shotSpoiledBy.length > 0, 'Spoiled shots', spoiled(['hurt', 'moved']))}
<p><b>Armor</b> adds to Defense at all times. A <b>simple monster</b> has only that, and rolls damage dice as its Attack.</p></section>
${otherOptions(blood, options, ['dualWield', 'shotSpoiledBy'])}</div></div>
${weaponTable(weapons, 'Melee: Attack / Defense', false)}
${weaponTable(weapons, 'Ranged: Attack / Aim', true)}
<p class="small">† Quillon’s ruling, where the design is silent. The game and its starter weapons are from the post “Let There Be Blood”.</p>`;
}
