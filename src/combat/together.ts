/** A rule that fires `together`: one roll serves all of a side for whom it fires at that moment. */
import { at } from '../core/lists.ts';
import type { Fight, Task } from './fight.ts';
import { FRIEND_DOWN, ROUND_END, START } from './moments.ts';
import { fighterAt } from './tasks.ts';

/** The other moments come to one fighter at a time. */
const isShared = (when: number): boolean =>
  when === FRIEND_DOWN || when === ROUND_END || when === START;

/** The places in the queue of what this moment still holds for a side, the next first. */
function restOfMoment(fight: Fight, { when, fighter }: Task): number[] {
  const { queue } = fight;
  const { side } = fighterAt(fight, fighter);
  const places: number[] = [];
  for (let place = queue.length - 1; place >= 0 && isShared(when); place--) {
    const task = at(queue, place);
    if (task.kind === 'moment-end') break;
    const isRule = task.when === when && (task.kind === 'moment' || task.kind === 'rule');
    if (isRule && fighterAt(fight, task.fighter).side === side) places.push(place);
  }
  return places;
}

/**
 * Were a hidden fighter to set its side going, the order of play would give it away. So its task goes
 * to the end of the moment, where a friend in sight may gather it. Says whether it has gone there.
 */
export function waitsForFriends(fight: Fight, task: Task): boolean {
  if (!fighterAt(fight, task.fighter).isHidden) return false;
  const last = restOfMoment(fight, task).findLast(
    (place) => !fighterAt(fight, at(fight.queue, place).fighter).isHidden,
  );
  if (last !== undefined) fight.queue.splice(last, 0, task);
  return last !== undefined;
}

/** Takes the friends' tasks for the same rule out of the queue. `begin` gives the tasks of a friend's moment. */
export function gather(fight: Fight, task: Task, begin: (moment: Task) => Task[]): Task[] {
  const { queue } = fight;
  const gathered: Task[] = [];
  for (const place of restOfMoment(fight, task)) {
    const found = at(queue, place);
    const due = found.kind === 'moment' ? begin(found) : [found];
    queue.splice(place, 1, ...due.filter(({ rule }) => rule !== task.rule));
    gathered.push(...due.filter(({ rule }) => rule === task.rule));
  }
  return gathered;
}
