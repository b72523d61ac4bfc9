/** The registry of what the workbench knows of each game beyond its description. */
import { InputError } from '../../core/errors.ts';
import { type BloodPlay, bloodGrid } from './blood/habits.ts';
import { bloodTools } from './blood/tools.ts';
import type { GameTools, PlayGrid } from './game.ts';
import { type StaminaPlay, staminaGrid } from './stamina/habits.ts';
import { staminaTools } from './stamina/tools.ts';

export type BestPlay = BloodPlay | StaminaPlay;

export const GAME_TOOLS: ReadonlyMap<string, GameTools<BestPlay>> = new Map<
  string,
  GameTools<BestPlay>
>([
  ['blood', bloodTools],
  ['stamina', staminaTools],
]);

/** Refuses a ruleset that has only its description. `task` is what then cannot be done. */
export function toolsFor(ruleset: string, task = 'do this'): GameTools<BestPlay> {
  const tools = GAME_TOOLS.get(ruleset);
  if (tools) return tools;
  throw new InputError(`Quillon can ${task} only for its own rulesets, not for "${ruleset}".`);
}

export const gridOf = (play: BestPlay): PlayGrid =>
  play.ruleset === 'blood' ? bloodGrid(play) : staminaGrid(play);
