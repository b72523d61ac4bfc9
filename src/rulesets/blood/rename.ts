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
    turn: turn && {
      ...turn,
      fighter: named(turn.fighter),
      ...('target' in turn && { target: named(turn.target) }),
    },
    marker: marker && named(marker),
    shots: state.shots.map((shot) => ({
      ...shot,
      shooter: named(shot.shooter),
      target: named(shot.target),
    })),
  };
}
