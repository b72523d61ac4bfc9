import type { Ruleset, View } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';
import { bloodSkin } from './blood/skin.tsx';
import { roundName } from './captions.ts';
import { plainSkin } from './plain/skin.tsx';
import type { Skin } from './skin.ts';
import { staminaSkin } from './stamina/skin.tsx';

const skins = new Map<string, Skin>([
  ['blood', bloodSkin],
  ['stamina', staminaSkin],
]);

export const skinOf = ({ ruleset }: View): Skin => skins.get(ruleset) ?? plainSkin;

/** Undefined if only the server has them. Then no tool that runs the rules here is offered. */
export const rulesOf = ({ ruleset }: View): Ruleset | undefined =>
  rulesets.find(({ id }) => id === ruleset);

export const roundOf = (fight: View): string =>
  (fight.round === 0 && skinOf(fight).opening) || roundName(fight.round);
