import { makeDice } from '../../../core/dice.ts';
import type { SeenBloodFighter } from '../../../rulesets/blood/game.ts';
import { isMonster, type Loadout } from '../../../rulesets/blood/loadout.ts';
import { withUses } from '../captions.ts';

/** The dice of each of a monster's attacks, such as `1d4, 1d6`. */
export const damageOf = (loadout: Loadout): string =>
  (loadout.attacks ?? [loadout]).map(({ dice }) => makeDice(dice)).join(', ');

/** The weapons of a kit that are in hand, or that are not, with the attacks that each has left. */
const weaponsOf = ({ kit }: SeenBloodFighter, inHand: boolean) =>
  kit?.weapons.flatMap(({ name }, place) =>
    kit.held.includes(place) === inHand ? [{ name, left: kit.usesLeft[place] ?? Infinity }] : [],
  ) ?? [];

/** Each weapon in hand that can run out, such as `Sling (3 left)`. */
export const ammunitionOf = (fighter: SeenBloodFighter): string[] =>
  weaponsOf(fighter, true).flatMap(({ name, left }) =>
    left < Infinity ? withUses(name, left) : [],
  );

export const carriedBy = (fighter: SeenBloodFighter): string[] =>
  weaponsOf(fighter, false).map(({ name, left }) => withUses(name, left));

/** What a fighter attacks with, in a few words. */
export function armsInBrief(fighter: SeenBloodFighter): string {
  const { loadout, kit } = fighter;
  if (isMonster(loadout)) return damageOf(loadout) ? `Deals ${damageOf(loadout)}` : 'No weapon';
  const held = kit
    ? weaponsOf(fighter, true).map(({ name, left }) => withUses(name, left))
    : loadout.weapons.map(({ name }) => name);
  return held.join(' + ');
}
