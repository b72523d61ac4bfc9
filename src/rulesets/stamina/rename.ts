import { renameWork } from '../../abilities/rename.ts';
import { renameIn } from '../shared-edits.ts';
import type { Phase, StaminaState } from './state.ts';

type Named = (name: string) => string;

function renamePhase(phase: Phase, named: Named): Phase {
  if (phase.stage === 'hold') return { ...phase, holder: named(phase.holder) };
  if (!('exchange' in phase)) return phase;
  const { attacker, target } = phase.exchange;
  const exchange = { ...phase.exchange, attacker: named(attacker), target: named(target) };
  return { ...phase, exchange };
}

export const rename = (state: StaminaState, named: Named): StaminaState => ({
  ...state,
  fighters: renameIn(state.fighters, named),
  abilities: state.abilities && renameWork(state.abilities, named),
  order: state.order.map(named),
  ceded: state.ceded.map(named),
  phase: renamePhase(state.phase, named),
});
