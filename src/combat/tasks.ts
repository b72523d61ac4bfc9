/**
 * The queue of work. A task that needs a roll or a pick stays at its head while the fight waits, so
 * undo, replay and real dice need nothing of their own.
 */
import { NOBODY } from '../core/machine.ts';
import { DAMAGE, NO_FACTS, withFacts } from './facts.ts';
import type { Member } from './fields.ts';
import type { Fight, Fighter, Task, TaskKind, Terms } from './fight.ts';
import { START, waitsForDamage } from './moments.ts';

export type NewTask = { -readonly [Key in keyof Task]: Task[Key] };

const NONE: readonly number[] = [];

/** Every task has every key, so that V8 sees one shape. */
export const newTask = (kind: TaskKind, fighter = NOBODY, foe = NOBODY): NewTask => ({
  kind,
  fighter,
  foe,
  when: -1,
  rule: null,
  effect: null,
  part: null,
  text: '',
  amount: 0,
  facts: NO_FACTS,
  counts: NONE,
  targets: NONE,
  failed: NONE,
  type: undefined,
  ranged: false,
});

/** The next stage of a rule or of one of its effects. */
export function nextTask(kind: TaskKind, from: Task, targets = from.targets): NewTask {
  const task = newTask(kind, from.fighter, from.foe);
  task.when = from.when;
  task.rule = from.rule;
  task.effect = from.effect;
  task.part = from.part;
  task.facts = from.facts;
  task.targets = targets;
  task.type = from.type;
  task.ranged = from.ranged;
  return task;
}

export const fighterAt = <T extends Terms>(fight: Fight<T>, place: number): Fighter<T> =>
  sure(fight.fighters[place]);

export const foeOf = (fight: Fight, { foe }: Task): Fighter | null =>
  fight.store.members[foe + 1] ?? null;

/** A part of a task that its kind is sure to have. */
export function sure<Part>(part: Part | null | undefined): Part {
  if (part === null || part === undefined) throw new TypeError('The fight has lost its place.');
  return part;
}

/** Queues a task behind all the others. Whatever must happen at once is pushed instead. */
export function later({ queue }: Fight, task: Task): void {
  if (queue.length === 0) queue.push(task);
  else queue.unshift(task);
}

/** Queues one of the game's `steps`. It lapses if the fighter that it is about is removed. */
export function stepLater(fight: Fight, step: string, about?: Member): void {
  const task = newTask('step', about?.place);
  task.text = step;
  later(fight, task);
}

export const isQueued = ({ queue }: Fight, step: string): boolean =>
  queue.some(({ kind, text }) => kind === 'step' && text === step);

export const hasMoment = ({ roster }: Fight, when: number): boolean =>
  (roster.rulesAt[when]?.length ?? 0) > 0;

export function momentTask(when: number, owner: Member, foe?: Member | null): NewTask {
  const task = newTask('moment', owner.place, foe?.place);
  task.when = when;
  return task;
}

/** A fighter's moment comes next, if any rule in play has that moment. `damage` is what brought it about. */
export function momentNow(
  fight: Fight,
  when: number,
  owner: Member,
  foe?: Member,
  damage = 0,
): void {
  if (!hasMoment(fight, when)) return;
  const task = momentTask(when, owner, foe);
  if (damage > 0 && readsDamage(fight)) task.facts = withFacts(NO_FACTS, DAMAGE, damage);
  fight.queue.push(task);
}

export const readsDamage = ({ roster }: Fight): boolean => roster.words.has('the damage');

/** Whether the effects of a rule that fired together are under way. */
export const isTogether = ({ roster, queue }: Fight): boolean =>
  roster.hasTogether && queue.some(({ kind }) => kind === 'together');

export function momentLater(fight: Fight, when: number, owner: Member, foe?: Member): void {
  if (hasMoment(fight, when)) later(fight, momentTask(when, owner, foe));
}

export const isJoining = ({ kind, when }: Task): boolean =>
  kind === 'hp' || (kind === 'moment' && when === START);

/** Whether a task is one of a blow's stages, or of a rule that was due to fire in it. */
export const isOfBlow = ({ kind, when }: Task): boolean =>
  kind === 'judge' || kind === 'deal' || kind === 'aftermath' || waitsForDamage(when);
