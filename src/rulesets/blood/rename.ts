import { renameWork } from '../../abilities/rename.ts';
import { renameIn } from '../shared-edits.ts';
import type { BloodState } from './state.ts';

export function rename(state: BloodState, named: (name: string) => string): BloodState {
  const { turn, marker } = state;
  return {
    ...state,
    fighters: renameIn(state.fighters, named),
    abilities: state.abilities && renameWork(state.abilities, named),
    order: state.order.map(named),
    toAct: state.toAct.map(named),
    // A hidden fighter is nobody's target, so it is in a turn only as the one who acts.
    turn: turn && { ...turn, fighter: named(turn.fighter) },
    marker: marker && named(marker),
    shots: state.shots.map((shot) => ({
      ...shot,
      shooter: named(shot.shooter),
      target: named(shot.target),
    })),
  };
}
