/** What Stamina's screens want besides its fields. */
import type { SceneOf, SeenFighterOf } from '../../combat/declaration.ts';
import type { Build, Phase, Stamina } from './game.ts';
import type { StaminaOptions } from './sheet.ts';

export function showFighter(
  { profile }: SeenFighterOf<Stamina>,
  _gear: unknown,
  options: StaminaOptions,
): { build: Build } {
  const { stamina: reserve, maxRecovery = options.maxRecovery, ...figures } = profile.sheet;
  const { recoveryCost } = options;
  return {
    build: {
      ...figures,
      reserve,
      maxRecovery,
      attacks: profile.weapons,
      ...(recoveryCost && { recoveryCost }),
    },
  };
}

function phaseIn(scene: SceneOf<Stamina>): Phase {
  const { stage, work, attack, active, extra, spend, attackFace, defenseFace } = scene;
  if (work.over) return { stage: 'over' };
  if (stage === 'bid' || stage === 'lot') return { stage };
  const holder = work.actor ?? '';
  if (stage === 'hold' || attack === undefined) {
    return {
      stage: 'hold',
      holder,
      mustAttack: scene.mustAttack,
      ...(scene.mustCede && { mustCede: true }),
    };
  }
  const target = work.blow?.target ?? '';
  const exchange = { attacker: holder, target, attack, active, extra, spend, attackFace };
  return { stage, exchange: defenseFace === 0 ? exchange : { ...exchange, defenseFace } };
}

export const show = (scene: SceneOf<Stamina>): { phase: Phase } => ({ phase: phaseIn(scene) });
