import { fighterNamed } from '../../core/fighters.ts';
import { lastingOf } from '../lasting.ts';
import type { StaminaScenario } from './schema.ts';
import type { StaminaState } from './state.ts';

type StaminaSheet = StaminaScenario['fighters'][number];

/** Stamina itself does not last: every fight begins with a full reserve. */
export function sheetOf(state: StaminaState, sheet: StaminaSheet): StaminaSheet {
  const fighter = fighterNamed(state.fighters, sheet.name);
  const { attacks, initiative, attackBonus, defenseBonus } = fighter.build;
  const made = attacks.map(({ name }, place) => [name, fighter.used?.[place] ?? 0] as const);
  return {
    ...sheet,
    ...lastingOf(state, fighter, made),
    weapons: attacks.map(({ name }) => name),
    initiative,
    attackBonus,
    defenseBonus,
  };
}
