import { assignments, shoots } from './loadout.ts';
import { isOrderSettled } from './order.ts';
import type { BloodState } from './state.ts';

/**
 * Once the order is settled, counts matter only to shots, and only by their distance from one
 * another. So they are left out of a fight with no shooter, and else given from the top count.
 */
export function key(state: BloodState): string {
  const { fighters, turn } = state;
  const settled = isOrderSettled(state);
  const counted = !settled || fighters.some((fighter) => shoots(fighter.loadout));
  const top = settled ? Math.max(...fighters.map((fighter) => fighter.initiative ?? 0)) : 0;
  const actor = fighters.find((fighter) => fighter.name === turn?.fighter);
  return JSON.stringify([
    fighters.map(({ hp, defense, hidden, fled, initiative }) => [
      hp,
      defense,
      Number(hidden) + 2 * Number(fled),
      counted && initiative !== null ? initiative - top : null,
    ]),
    state.order,
    state.toAct,
    state.shots.map((shot) => [shot.shooter, shot.target, shot.attack, shot.count - top]),
    turn?.stage === 'assign' && actor !== undefined
      ? [
          turn.fighter,
          turn.target,
          assignments(actor.loadout, turn.faces).map((way) => [way.attackFace, way.otherFace]),
        ]
      : turn,
  ]);
}
