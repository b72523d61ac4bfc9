import type { View } from '../../core/ruleset.ts';
import { bloodSkin } from './blood/skin.tsx';
import type { Skin } from './skin.ts';
import { staminaSkin } from './stamina/skin.tsx';

const skins = new Map<string, Skin>([
  ['blood', bloodSkin],
  ['stamina', staminaSkin],
]);

export function skinOf({ ruleset }: View): Skin {
  const skin = skins.get(ruleset);
  if (skin === undefined) throw new RangeError(`The Table cannot show the ruleset "${ruleset}".`);
  return skin;
}
