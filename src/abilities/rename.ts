import type { AbilityState, Holdings, Task } from './state.ts';

/** Gives each fighter's name from now on. */
type Named = (name: string) => string;

function renameTask(task: Task, named: Named): Task {
  if (!('fighter' in task) || task.fighter === undefined) return task;
  const fighter = named(task.fighter);
  if (!('foe' in task)) return { ...task, fighter };
  const foe = task.foe && named(task.foe);
  if (!('targets' in task)) return { ...task, fighter, foe };
  const targets = task.targets.map(named);
  if (task.kind !== 'save') return { ...task, fighter, foe, targets };
  return { ...task, fighter, foe, targets, failed: task.failed.map(named) };
}

export function renameWork(abilities: AbilityState, named: Named): AbilityState {
  const { queue, blow, declared, refund, nextHolder } = abilities;
  return {
    ...abilities,
    queue: queue.map((task) => renameTask(task, named)),
    blow: blow && {
      ...blow,
      attacker: named(blow.attacker),
      target: named(blow.target),
      waiting: blow.waiting.map((task) => renameTask(task, named)),
    },
    declared: declared && { ...declared, fighter: named(declared.fighter) },
    refund: refund && { ...refund, fighter: named(refund.fighter) },
    nextHolder: nextHolder && named(nextHolder),
  };
}

export const renameHoldings = (holdings: Holdings, named: Named): Holdings => ({
  ...holdings,
  conditions: holdings.conditions.map((condition) =>
    condition.giver === undefined ? condition : { ...condition, giver: named(condition.giver) },
  ),
  guards: holdings.guards.map(named),
});
