/** A rule takes effect: changes to the blow count at once, and the other effects are set going. */
import { workOutPart } from './amounts.ts';
import type { Changes } from './events.ts';
import { MARGIN, NO_FACTS, withFacts } from './facts.ts';
import type { Fight, LiveEffect, LiveRule, LiveTest, Task } from './fight.ts';
import { waitsForDamage } from './moments.ts';
import { holdFor } from './rule-tests.ts';
import { fighterAt, type NewTask, newTask, nextTask, sure } from './tasks.ts';

const NOBODY_YET: readonly number[] = [];

/** What is true of the blow is settled as the rule fires, since the blow may be gone by its effects. */
const isOfBlow = ({ isFixed }: LiveTest): boolean => isFixed;
const isNotOfBlow = ({ isFixed }: LiveTest): boolean => !isFixed;

/** A rule's changes to the blow that are made as it fires. */
export function changesOf({ effects, changesAtOnce }: LiveRule): Changes {
  const made: { [name: string]: number } = {};
  for (const { name, amount, varies } of changesAtOnce
    ? effects.flatMap(({ changes }) => changes)
    : []) {
    const before = made[name] ?? 0;
    if (!varies) made[name] = name === 'atLeast' ? Math.max(before, amount) : before + amount;
  }
  return made;
}

export function takeEffect(fight: Fight, firing: Task): void {
  const { reads, when } = sure(firing.rule);
  const task = reads.has('margin')
    ? { ...firing, facts: withFacts(firing.facts, MARGIN, fight.blow.margin) }
    : firing;
  if (task.targets.length === 0 || waitsForDamage(when)) {
    setGoing(fight, task);
    return;
  }
  // Those of a group who are hidden go first, or the last friend to flee would reveal them.
  const isHidden = (place: number): number => Number(fighterAt(fight, place).isHidden);
  const group = task.targets.toSorted((first, second) => isHidden(second) - isHidden(first));
  fight.queue.push(newTask('together', task.fighter));
  for (const fighter of group.reverse()) setGoing(fight, { ...task, fighter });
}

function effectTask(kind: Task['kind'], from: Task, effect: LiveEffect): NewTask {
  const task = nextTask(kind, from, NOBODY_YET);
  task.effect = effect;
  if (!effect.readsFacts) task.facts = NO_FACTS;
  return task;
}

function setGoing(fight: Fight, task: Task): void {
  const rule = sure(task.rule);
  const { queue } = fight;
  const waits = waitsForDamage(rule.when) && fight.blow.stage !== 'none';
  const effects = rule.testsEffects
    ? rule.effects.filter((effect) => holdFor(fight, effect, task, isNotOfBlow))
    : rule.effects;
  const held = fight.waiting.length;
  // The queue is filled from its far end, so the last effect goes in first.
  for (let place = effects.length - 1; place >= 0; place--) {
    const effect = sure(effects[place]);
    if (effect.others.length === 0) continue;
    const reach = effectTask(effect.tests.length > 0 ? 'if-reach' : 'reach', task, effect);
    if (waits) fight.waiting = fight.waiting.toSpliced(held, 0, reach);
    else queue.push(reach);
  }
  if (fight.waiting.length > held && queue.at(-1)?.kind === 'ended') {
    fight.waiting = [...fight.waiting, sure(queue.pop())];
  }
  const first = queue.length;
  for (const effect of effects) {
    if (effect.tests.length === 0) change(fight, task, effect, first);
    else if (effect.changes.length > 0)
      queue.splice(first, 0, effectTask('if-change', task, effect));
  }
}

/** Makes an effect's changes to the blow, or queues them at the place `first`. */
function change(fight: Fight, from: Task, effect: LiveEffect, first: number): void {
  const { ability, changesAtOnce } = sure(from.rule);
  const owner = fighterAt(fight, from.fighter);
  for (const part of effect.changes) {
    if (changesAtOnce && !part.varies) part.happen(fight, owner, owner, part.amount, ability.name);
    else {
      const task = effectTask('change', from, effect);
      task.part = part;
      fight.queue.splice(first, 0, task);
    }
  }
}

/** The tests beside an effect, as the half of it that a task is for reads them. */
export const testsFor = ({ kind, effect }: Task): { tests: readonly LiveTest[] } => ({
  tests: kind === 'if-change' ? sure(effect).changeTests : sure(effect).tests,
});

/** The tests beside an effect are tried just before it happens. */
export function tryEffect(fight: Fight, task: Task): void {
  const effect = sure(task.effect);
  if (!holdFor(fight, testsFor(task), task, isOfBlow)) return;
  if (task.kind === 'if-reach') fight.queue.push(nextTask('reach', task));
  else change(fight, task, effect, fight.queue.length);
}

export function makeChange(fight: Fight, task: Task, faces: readonly number[]): void {
  const value = workOutPart(fight, task, faces);
  if (value === undefined) return;
  const part = sure(task.part);
  const owner = fighterAt(fight, task.fighter);
  const { name: ability } = sure(task.rule).ability;
  part.happen(fight, owner, owner, value.total, ability);
  if (!fight.tell) return;
  const told = { fighter: owner.name, ability, changes: { [part.name]: value.total } };
  if (faces.length > 0) fight.tell({ kind: 'rolled', ...told, ...value });
  else if (value.total !== 0) fight.tell({ kind: 'fired', ...told, chosen: false, cost: 0 });
}
