/** What Blood's screens want besides its fields. */
import type { SceneOf, SeenFighterOf } from '../../combat/declaration.ts';
import { heldBy } from '../../combat/sheets.ts';
import type { Blood, BloodView, SeenBloodFighter, Turn } from './game.ts';
import { armsHolding, type Gear, hasKit } from './gear.ts';
import { USUAL_DICE } from './sheet.ts';

export function showFighter(fighter: SeenFighterOf<Blood>, gear: Gear): Partial<SeenBloodFighter> {
  const { weapons, sheet } = fighter.profile;
  const { baseDefense, dice = USUAL_DICE } = sheet;
  const { initiativeDice } = gear;
  const { used } = fighter;
  const usesLeft = weapons.map(({ table: { uses } }, place) =>
    uses === undefined ? null : Math.max(0, uses - (used?.[place] ?? 0)),
  );
  return {
    baseDefense,
    loadout: armsHolding(gear, fighter.held).loadout,
    ...(initiativeDice && { initiativeDice }),
    ...(hasKit(fighter.profile) && { kit: { weapons, held: heldBy(fighter), usesLeft, dice } }),
  };
}

function turnIn({ work: { actor, blow, faces }, fighters }: SceneOf<Blood>): Turn | null {
  if (actor === null) return null;
  const struck = fighters.find(({ name }) => name === actor)?.struck;
  const whose = { fighter: actor, ...(struck && { struck }) };
  if (blow?.stage !== 'declared' || blow.target === null) return { stage: 'choose', ...whose };
  const { target } = blow;
  return faces ? { stage: 'assign', ...whose, target, faces } : { stage: 'roll', ...whose, target };
}

export const show = (scene: SceneOf<Blood>): Pick<BloodView, 'turn' | 'marker' | 'shots'> => ({
  turn: turnIn(scene),
  marker: scene.work.actor ?? scene.marker,
  shots: scene.work.shots.map(({ attacker, target, strength, count }) => ({
    shooter: attacker ?? '',
    target: target ?? '',
    attack: strength,
    count,
  })),
});
