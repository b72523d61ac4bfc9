import type { View } from '../../core/ruleset.ts';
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

export const roundOf = (fight: View): string =>
  (fight.round === 0 && skinOf(fight).opening) || roundName(fight.round);
