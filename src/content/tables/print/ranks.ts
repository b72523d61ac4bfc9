/** Ranks in the printed rules, for a game that uses them. */
import { testsOf, unwrap } from '../../../combat/abilities/vocabulary.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { tablesIn } from '../../../core/described.ts';
import { builtIn } from '../../../rulesets/index.ts';
import type { ArmoryData, ArmoryFile } from '../armory.ts';
import type { WeaponDetails } from './abilities.ts';
import { type Html, html } from './html.ts';
import { RULING } from './sheet-setting.ts';

const readsRanks = (rule: Rule): boolean =>
  rule.then.some(({ to }) => to === 'front-foes') ||
  testsOf(rule)
    .map((given) => unwrap(given).test)
    .some((test) => test === 'in-front' || test === 'foe-in-front');

/** That a starter weapon has reach, or is ranged, does not show that a designer wants ranks. */
export function usesRanks(data: ArmoryData, armory: ArmoryFile, abilities: Abilities): boolean {
  const starters = tablesIn(builtIn(armory.ruleset).schema.starterWeapons);
  const isPlaced = ([name, { reach, ranged }]: [string, WeaponDetails]): boolean =>
    Boolean(reach || ranged) && !Object.hasOwn(starters, name);
  return (
    (data.frontage ?? data.baseline?.rank) !== undefined ||
    Object.entries<WeaponDetails>(armory.weapons).some(isPlaced) ||
    Object.values(abilities).flat().some(readsRanks)
  );
}

/** `price` is what a change of rank takes in this game. */
export function ranksSection({ frontage }: ArmoryData, price: string): Html {
  const places =
    frontage === undefined
      ? 'A doorway may let only so many of each side stand in front.'
      : `At most ${frontage} of each side stand in front.`;
  return html`<section><h2>Ranks ${RULING}</h2>
<p>Each side has a <b>front rank</b> and a <b>back rank</b>. A melee attack goes from the front to a foe’s front, and a weapon with <b>reach</b> may also give it from the back. A ranged attack or an action goes from either rank to either.</p>
<p>${places} Those who find no place wait behind, and take the next that opens. When nobody is in front or waiting, the back rank comes forward.</p>
<p>To change rank ${price}. To step into a full front rank, name a friend, who steps back.</p></section>`;
}
