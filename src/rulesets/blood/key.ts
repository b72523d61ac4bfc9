import { abilityKey, factsKey, readsMaxHp } from '../../abilities/key.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { mayShoot, waysOf } from './kit.ts';
import { isOrderSettled } from './order.ts';
import type { BloodState } from './state.ts';

/**
 * Once the order is settled, counts matter only to shots, and only by their distance from one
 * another. So they are left out of a fight with no shooter, and else given from the top count.
 */
export function key(state: BloodState): string {
  const { fighters, turn } = state;
  const settled = isOrderSettled(state);
  const counted = !settled || fighters.some(mayShoot);
  const top = settled ? Math.max(...fighters.map((fighter) => fighter.initiative ?? 0)) : 0;
  const actor = fighters.find((fighter) => fighter.name === turn?.fighter);
  const plain = JSON.stringify([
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
          waysOf(actor, turn.faces).map((way) => [way.attackFace, way.otherFace]),
        ]
      : turn,
  ]);
  if (state.over) return plain;
  return (
    plain + extraKey(state) + (readsMaxHp(state) ? `/${fighters.map(({ maxHp }) => maxHp)}` : '')
  );
}

/** What abilities, ammunition, spare weapons and several blows add to a key. It holds no HP. */
export function extraKey(state: BloodState): string {
  let key = abilityKey(state);
  if (state.turn?.struck) key += `#${state.turn.struck}`;
  for (const { kit } of state.fighters) if (kit) key += `k${kit.held};${kit.usesLeft}`;
  state.shots.forEach(({ carries }, place) => {
    if (!carries) return;
    const facts = factsKey(carries.facts, wordsInPlay(state));
    if (facts || carries.pierce || carries.atLeast)
      key += `s${[place, facts, carries.pierce, carries.atLeast]}`;
  });
  return key;
}
