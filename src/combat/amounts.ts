/** Amounts in a fight: the dice that a task waits for, and what they come to. */
import type { Facts } from './facts.ts';
import type { Fight, Fighter, LiveAmount, Task } from './fight.ts';
import type { Cast } from './reckoning.ts';
import { fighterAt, foeOf, sure } from './tasks.ts';

const NONE: readonly number[] = [];

/** The amount that a task works out, if any. */
export function amountOf({ kind, rule, effect, part, targets }: Task): LiveAmount | null {
  if (kind === 'change' || kind === 'amount') return sure(part).varies;
  if (kind === 'save') return targets.length > 0 ? sure(effect).save : null;
  return kind === 'check' || kind === 'roll' ? sure(rule)[kind] : null;
}

/** Whose names an amount has, and who rolls its dice. */
export const rollerOf = (fight: Fight, { kind, fighter, targets }: Task): Fighter =>
  fighterAt(fight, kind === 'save' ? sure(targets[0]) : fighter);

function inputsOf(
  { inputs }: LiveAmount,
  fight: Fight,
  owner: Fighter,
  foe: Fighter | null,
  facts: Facts,
  counts = NONE,
): readonly number[] {
  return inputs.length === 0 ? NONE : inputs.map((read) => read(fight, owner, foe, facts, counts));
}

/** Whether a comparison without dice holds. */
export const holds = (
  comparison: LiveAmount,
  fight: Fight,
  owner: Fighter,
  foe: Fighter | null,
  facts: Facts,
): boolean => comparison.reckoning.valueFor(inputsOf(comparison, fight, owner, foe, facts)) === 0;

/** A count of dice that is itself rolled comes before the dice that it counts. */
const stageOf = (amount: LiveAmount, { counts }: Task): LiveAmount =>
  amount.counts[counts.length] ?? amount;

function givenTo(stage: LiveAmount, fight: Fight, task: Task): readonly number[] {
  const foe = task.kind === 'save' ? fighterAt(fight, task.fighter) : foeOf(fight, task);
  return inputsOf(stage, fight, rollerOf(fight, task), foe, task.facts, task.counts);
}

/** The dice that a task rolls next. They may be none. */
export function castOf(fight: Fight, task: Task, amount: LiveAmount): Cast {
  const stage = stageOf(amount, task);
  return stage.reckoning.castFor(givenTo(stage, fight, task));
}

/** A roll as people are told of it. */
export interface Rolled {
  readonly sides: readonly number[];
  readonly faces: readonly number[];
  readonly total: number;
  /** What the rules keep of it: see `Reckoning`. */
  readonly kept: readonly number[];
}

/** What a task's amount comes to. If `faces` only say how many dice to roll, it is queued again. */
export function reckon(fight: Fight, task: Task, faces: readonly number[]): Rolled | undefined {
  const amount = sure(amountOf(task));
  const cast = castOf(fight, task, amount);
  const [total = 0, ...kept] = cast.resultsOf(faces);
  const { sides } = cast;
  if (stageOf(amount, task) === amount) return { sides, faces, total, kept };
  fight.queue.push({ ...task, counts: [...task.counts, total] });
  if (faces.length === 0) return undefined;
  const [fighter, ability] = [rollerOf(fight, task).name, sure(task.rule).ability.name];
  fight.tell?.({ kind: 'rolled', fighter, ability, sides, faces, total, changes: {} });
  return undefined;
}

/** The value of an effect's amount, with the roll for it if there was one. */
export function workOutPart(
  fight: Fight,
  task: Task,
  faces: readonly number[],
): Omit<Rolled, 'kept'> | undefined {
  const { amount, varies, least, most } = sure(task.part);
  const within = (value: number): number => Math.max(least, Math.min(most, value));
  if (!varies?.reckoning.hasDice) {
    const value = varies?.reckoning.valueFor(givenTo(varies, fight, task)) ?? amount;
    return { sides: NONE, faces, total: within(value) };
  }
  const rolled = reckon(fight, task, faces);
  return rolled && { sides: rolled.sides, faces, total: within(rolled.total) };
}
