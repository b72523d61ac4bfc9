import type { SeenStaminaFighter } from '../../../rulesets/stamina/game.ts';

export const attacksLeft = (
  { build, used }: Pick<SeenStaminaFighter, 'build' | 'used'>,
  place: number,
): number => (build.attacks[place]?.table.uses ?? Infinity) - (used?.[place] ?? 0);
