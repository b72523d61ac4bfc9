/** The registry of what the workbench knows of each game beyond its description. */
import { InputError } from '../../core/errors.ts';
import type { BloodPlay } from './blood/habits.ts';
import { bloodTools } from './blood/tools.ts';
import type { GameTools } from './game.ts';
import type { FighterHabits, Lesson } from './results.ts';
import type { StaminaPlay } from './stamina/habits.ts';
import { staminaTools } from './stamina/tools.ts';

type SolvedPlay = BloodPlay | StaminaPlay;

/** Only a solved duel has what is its game's own. `habits` begin with those of the fighter. */
export type BestPlay = { readonly habits: readonly FighterHabits[] } & (
  | (SolvedPlay & { readonly exact: true })
  | (Lesson & { readonly ruleset: string; readonly exact: false })
);

export const GAME_TOOLS: ReadonlyMap<string, GameTools<SolvedPlay>> = new Map<
  string,
  GameTools<SolvedPlay>
>([
  ['blood', bloodTools],
  ['stamina', staminaTools],
]);

/** Refuses a ruleset that has only its description. `task` is what then cannot be done. */
export function toolsFor(ruleset: string, task = 'do this'): GameTools<SolvedPlay> {
  const tools = GAME_TOOLS.get(ruleset);
  if (tools) return tools;
  throw new InputError(`Quillon can ${task} only for its own rulesets, not for "${ruleset}".`);
}
