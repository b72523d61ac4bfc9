/** The effects that do not change a blow: whom they reach, who is spared, and by how much. */
import { reckon, workOutPart } from './amounts.ts';
import type { Fight, Fighter, Task } from './fight.ts';
import { FLED } from './state.ts';
import { fighterAt, nextTask, sure } from './tasks.ts';

/** Hidden foes are out of reach, and only healing reaches the fallen. */
const canReach = (owner: Fighter, other: Fighter, reachesFallen: boolean): boolean =>
  other.side === owner.side
    ? other.isStanding || (reachesFallen && (other.status & FLED) === 0)
    : other.isInPlay;

function groupOf(fight: Fight, task: Task): number[] {
  const { to, reachesFallen } = sure(task.effect);
  if (to === 'self') return [task.fighter];
  const owner = fighterAt(fight, task.fighter);
  const isFriendly = to === 'friend' || to === 'friends';
  const group: number[] = [];
  for (const other of isFriendly ? owner.friends : owner.foes) {
    if (to === (other.place === task.foe ? 'other-foes' : 'foe')) continue;
    if (to === 'front-foes' && other.rank !== 'front') continue;
    if (canReach(owner, other, reachesFallen)) group.push(other.place);
  }
  return group;
}

/** Those whom the owner may pick next. To offer a hidden friend would give it away. */
export const pickable = (fight: Fight, task: Task): number[] =>
  groupOf(fight, task).filter(
    (place) =>
      (place === task.fighter || !fighterAt(fight, place).isHidden) &&
      !task.targets.includes(place),
  );

/** Whether the owner may pick nobody more. */
export const mayStop = ({ effect }: Task): boolean => effect?.to !== 'friend';

export const hasChoice = (fight: Fight, task: Task): boolean =>
  task.targets.length < sure(task.effect).mostPicked &&
  pickable(fight, task).length + Number(mayStop(task)) > 1;

/** They are reached in the order listed, however they were picked. */
export function pickOneMore(fight: Fight, task: Task, picked: Fighter): void {
  const targets = [...task.targets, picked.place].sort((first, second) => first - second);
  fight.queue.push(nextTask('reach', task, targets));
}

export function reach(fight: Fight, task: Task): void {
  const { to, mostPicked, save } = sure(task.effect);
  let { targets } = task;
  if (mostPicked === 0) targets = groupOf(fight, task);
  else if (to === 'friend' && targets.length === 0) targets = pickable(fight, task);
  if (save) fight.queue.push(nextTask('save', task, targets));
  else queueParts(fight, task, targets);
}

/** The next of `targets` rolls its save. With none left, the effect reaches those who failed. */
export function save(fight: Fight, task: Task, faces: readonly number[]): void {
  const [target] = task.targets;
  if (target === undefined) {
    queueParts(fight, task, task.failed);
    return;
  }
  const rolled = reckon(fight, task, faces);
  if (rolled === undefined) return;
  const { kept, ...dice } = rolled;
  const { text, tellsHp } = sure(task.effect?.save);
  const passed = kept[0] === 0;
  const rest = nextTask('save', task, task.targets.slice(1));
  rest.failed = passed ? task.failed : [...task.failed, target];
  fight.queue.push(rest);
  fight.tell?.({
    kind: 'saved',
    fighter: fighterAt(fight, task.fighter).name,
    ability: sure(task.rule).ability.name,
    target: fighterAt(fight, target).name,
    check: text,
    ...dice,
    passed,
    ...(tellsHp && { tellsHp }),
  });
}

/** Each key of an effect reaches everyone before the next. */
function queueParts(fight: Fight, from: Task, reached: readonly number[]): void {
  const { others, to } = sure(from.effect);
  for (let place = others.length - 1; place >= 0; place--) {
    const part = sure(others[place]);
    const targets = part.forOwner && to !== 'self' ? [from.fighter] : reached;
    if (targets.length === 0) continue;
    const task = nextTask('amount', from, targets);
    task.part = part;
    fight.queue.push(task);
  }
}

/** An amount is worked out once, for all whom it reaches. */
export function settleAmount(fight: Fight, task: Task, faces: readonly number[]): void {
  const { varies, amount } = sure(task.part);
  if (!varies) {
    apply(fight, task, amount);
    return;
  }
  const value = workOutPart(fight, task, faces);
  if (value === undefined) return;
  const [fighter, ability] = [fighterAt(fight, task.fighter).name, sure(task.rule).ability.name];
  if (faces.length > 0) fight.tell?.({ kind: 'rolled', fighter, ability, ...value, changes: {} });
  // A stat or a pool of 0 would otherwise fill the log. A weakness can make something of nothing.
  if (faces.length > 0 || value.total !== 0 || task.effect?.written.type)
    apply(fight, task, value.total);
}

/** Does one thing to the first of `targets`. Whatever follows from it comes before the next. */
export function apply(fight: Fight, task: Task, amount: number): void {
  const { targets } = task;
  const [first] = targets;
  if (first === undefined) return;
  if (targets.length > 1) {
    const rest = nextTask('apply', task, targets.slice(1));
    rest.amount = amount;
    fight.queue.push(rest);
  }
  const { happen, reachesFallen } = sure(task.part);
  const [owner, target] = [fighterAt(fight, task.fighter), fighterAt(fight, first)];
  if (!canReach(owner, target, reachesFallen)) return;
  happen(fight, owner, target, amount, sure(task.rule).ability.name);
}
