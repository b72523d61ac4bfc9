/** The effects that do not change a blow: whom they reach, who is spared, and what they do. */
import type { Effect } from '../core/ability.ts';
import { passes } from '../core/check.ts';
import { diceTotal } from '../core/dice.ts';
import { fighterNamed, isInPlay, isStanding } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import { endCondition, give } from './conditions.ts';
import { holdingsOf } from './holdings.ts';
import type { Host } from './host.ts';
import { rollOf } from './rolls.ts';
import { afterLeaving, afterLoss, resumeAt, willResumeAt } from './schedule.ts';
import {
  type AbilityState,
  type EffectSource,
  type Holder,
  ruleOf,
  type Scene,
  type Source,
  type Task,
  type TaskOf,
} from './state.ts';
import { OTHER_EFFECTS } from './vocabulary.ts';

export const effectOf = (abilities: AbilityState, task: Source & { effect: number }): Effect =>
  at(ruleOf(abilities, task).then, task.effect);

/** The parts that every task of an effect has. They keep one order, which a key relies on. */
export const sourceOf = (
  { fighter, ability, rule, foe }: Source,
  effect: number,
  targets: readonly string[],
): EffectSource => ({ fighter, ability, rule, foe, effect, targets });

/** Hidden foes are out of reach, and only healing reaches the fallen. */
const canReach = (owner: Holder, other: Holder, heals: boolean): boolean =>
  other.side === owner.side ? isStanding(other) || (heals && !other.fled) : isInPlay(other);

function groupOf({ abilities, fighters }: Scene, task: EffectSource): Holder[] {
  const { to = 'self', heal } = effectOf(abilities, task);
  const owner = fighterNamed(fighters, task.fighter);
  if (to === 'self') return [owner];
  return fighters.filter((other) => {
    if (!canReach(owner, other, heal !== undefined)) return false;
    if (other.side === owner.side) return to === 'friend' || to === 'friends';
    return to === 'foes' || to === (other.name === task.foe ? 'foe' : 'other-foes');
  });
}

/** How many of its group the owner picks; null if the effect reaches them all. */
const mostPicked = ({ to, upTo }: Effect): number | null => (to === 'friend' ? 1 : (upTo ?? null));

/** Those whom the owner may pick next. To offer a hidden friend would give it away. */
const pickable = (scene: Scene, task: EffectSource): string[] =>
  groupOf(scene, task)
    .filter(
      ({ name, hidden }) => (!hidden || name === task.fighter) && !task.targets.includes(name),
    )
    .map(({ name }) => name);

/** The owner's choice of whom to reach next, where null is nobody more. Empty if it has none. */
export function reachChoices(scene: Scene, task: EffectSource): (string | null)[] {
  const effect = effectOf(scene.abilities, task);
  if (task.targets.length >= (mostPicked(effect) ?? 0)) return [];
  const choices = [...pickable(scene, task), ...(effect.to === 'friend' ? [] : [null])];
  return choices.length > 1 ? choices : [];
}

/** `picked` is the owner's answer, if it was asked. */
export function reach({ state }: Host, task: TaskOf<'reach'>, picked?: string | null): void {
  const effect = effectOf(state.abilities, task);
  if (typeof picked === 'string') {
    // In the order listed, however they were picked.
    const targets = state.fighters
      .map(({ name }) => name)
      .filter((name) => name === picked || task.targets.includes(name));
    state.abilities.queue.unshift({ ...task, targets });
    return;
  }
  let { targets } = task;
  if (mostPicked(effect) === null) targets = groupOf(state, task).map(({ name }) => name);
  else if (effect.to === 'friend' && targets.length === 0) targets = pickable(state, task);
  state.abilities.queue.unshift(
    ...(effect.save === undefined
      ? happenings(state.abilities, task, targets)
      : [{ kind: 'save' as const, ...sourceOf(task, task.effect, targets), failed: [] }]),
  );
}

/** The next of `targets` rolls its save. With none left, the effect reaches those who failed. */
export function save(
  { state, events }: Host,
  task: TaskOf<'save'>,
  faces: readonly number[],
): void {
  const { abilities } = state;
  const { fighter, ability } = task;
  const [target, ...targets] = task.targets;
  const { save: check } = effectOf(abilities, task);
  if (target === undefined || check === undefined) {
    abilities.queue.unshift(...happenings(abilities, task, task.failed));
    return;
  }
  const passed = passes(rollOf(check), faces) === true;
  const total = diceTotal(rollOf(check).dice, faces);
  events.push({ kind: 'saved', fighter, ability, target, check, faces, total, passed });
  abilities.queue.unshift({
    ...task,
    targets,
    failed: passed ? task.failed : [...task.failed, target],
  });
}

/** A task for each of an effect's keys. `skip` and `seize` are the owner's, whoever is reached. */
function happenings(
  abilities: AbilityState,
  task: EffectSource,
  reached: readonly string[],
): Task[] {
  const effect = effectOf(abilities, task);
  return OTHER_EFFECTS.flatMap((name): Task[] => {
    if (effect[name] === undefined) return [];
    const owners = (name === 'skip' || name === 'seize') && (effect.to ?? 'self') !== 'self';
    const targets = owners ? [task.fighter] : reached;
    return targets.length > 0
      ? [{ kind: 'amount', ...sourceOf(task, task.effect, targets), name }]
      : [];
  });
}

/** The dice that an `amount` task waits for, if any. */
export function amountDice(abilities: AbilityState, task: TaskOf<'amount'>): string | undefined {
  if (task.name !== 'harm' && task.name !== 'heal') return undefined;
  const amount = effectOf(abilities, task)[task.name];
  return typeof amount === 'string' ? amount : undefined;
}

/** Dice are rolled once, for all whom they reach. */
export function settleAmount(host: Host, task: TaskOf<'amount'>, faces: readonly number[]): void {
  const { abilities } = host.state;
  const { fighter, ability, name } = task;
  const given = effectOf(abilities, task)[name];
  const dice = amountDice(abilities, task);
  let amount = typeof given === 'number' ? given : 0;
  if (dice !== undefined) {
    amount = Math.max(0, diceTotal(rollOf(dice).dice, faces));
    host.events.push({ kind: 'rolled', fighter, ability, faces, total: amount, changes: {} });
  }
  apply(host, { kind: 'apply', ...sourceOf(task, task.effect, task.targets), name, amount });
}

/** Does one thing to the first of `targets`. Whatever follows from it comes before the next. */
export function apply(host: Host, task: TaskOf<'apply'>): void {
  const { state, events } = host;
  const { abilities } = state;
  const { fighter, ability, name, amount } = task;
  const [target, ...targets] = task.targets;
  if (target === undefined) return;
  if (targets.length > 0) abilities.queue.unshift({ ...task, targets });
  const other = fighterNamed(state.fighters, target);
  if (!canReach(fighterNamed(state.fighters, fighter), other, name === 'heal')) return;
  const effect = effectOf(abilities, task);
  switch (name) {
    case 'harm':
      harm(host, task, other, effect.type);
      return;
    case 'heal': {
      const hp = Math.min(other.maxHp, other.hp + amount);
      host.revise(target).hp = hp;
      events.push({ kind: 'healed', fighter, ability, target, healing: amount, hp });
      return;
    }
    case 'stamina':
      changeStamina(host, task, other);
      return;
    case 'give':
      if (effect.give !== undefined) give(host, target, { ...effect, name: effect.give }, task);
      return;
    case 'cure':
      if (effect.cure !== undefined) endCondition(host, target, effect.cure);
      return;
    case 'skip':
      if (willResumeAt(abilities, 'skip')) return;
      events.push({ kind: 'skipped', fighter, ability });
      abilities.queue.push(resumeAt('skip', fighter));
      return;
    case 'flee':
      host.revise(target).fled = true;
      events.push({ kind: 'fled', fighter: target });
      afterLeaving(state, target);
      return;
    case 'seize':
      if (abilities.nextHolder === null) return;
      abilities.nextHolder = fighter;
      events.push({ kind: 'seized', fighter, ability });
      return;
    case 'guard':
      guard(host, task, other);
      return;
  }
}

function harm(host: Host, task: TaskOf<'apply'>, victim: Holder, type: string | undefined): void {
  const { fighter, ability } = task;
  const target = victim.name;
  const resisted = type === undefined ? 0 : (host.resistance?.(victim, type) ?? 0);
  const damage = Math.max(0, task.amount - resisted);
  const hp = Math.max(0, victim.hp - damage);
  host.revise(target).hp = hp;
  host.events.push({ kind: 'harmed', fighter, ability, target, damage, hp });
  if (damage === 0) return;
  if (hp === 0) host.events.push({ kind: 'down', fighter: target });
  host.harmed?.(target);
  afterLoss(host.state, target, { type });
}

/** A gain stops at the reserve, and at what the attack or action in progress may give back. */
function changeStamina(
  host: Host,
  { fighter, ability, amount }: TaskOf<'apply'>,
  other: Holder,
): void {
  const { abilities } = host.state;
  const { name: target, stamina = 0 } = other;
  const room = Math.max(0, (host.reserve?.(other) ?? 0) - stamina);
  let by = Math.max(-stamina, Math.min(amount, room));
  if (by > 0 && abilities.refund?.fighter === target) {
    by = Math.min(by, abilities.refund.most);
    abilities.refund = { fighter: target, most: abilities.refund.most - by };
  }
  if (by === 0) return;
  host.revise(target).stamina = stamina + by;
  host.events.push({ kind: 'stamina-changed', fighter, ability, target, by });
}

function guard(host: Host, { fighter, ability }: Source, friend: Holder): void {
  const holdings = holdingsOf(friend);
  const target = friend.name;
  const earlier = holdings.guards.filter((name) => name !== fighter);
  // To guard oneself only takes the place of another's guard.
  const guards = target === fighter && earlier.length === 0 ? [] : [...earlier, fighter];
  host.revise(target).holdings = { ...holdings, guards };
  if (target !== fighter) host.events.push({ kind: 'guarding', fighter, ability, target });
}
