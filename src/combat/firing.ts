/**
 * A rule, from its moment until its effects are set going: `if`, `every`, `uses`, `cost` and `spend`,
 * `optional`, `roll`, `check`.
 */

import { LIMITS } from '../core/limits.ts';
import { reckon } from './amounts.ts';
import { leftIn, setPool } from './characters/pools.ts';
import { changesOf, takeEffect } from './effecting.ts';
import { NO_FACTS, READINGS_BEGIN, SPENT, withFacts } from './facts.ts';
import type { Fight, Fighter, LiveRule, Task } from './fight.ts';
import { lift, rulesOf, setCounts, timesHeld, usesLeft, usesSpent, useUpItem } from './holdings.ts';
import { ACTION, DEFENSE } from './moments.ts';
import { holdFor } from './rule-tests.ts';
import { fighterAt, newTask, nextTask, sure } from './tasks.ts';
import { gather, waitsForFriends } from './together.ts';

/** Which abilities a fighter has is settled as the moment begins. As in the queue, the next task is the last. */
function beginInto(tasks: Task[], fight: Fight, moment: Task): Task[] {
  const owner = fighterAt(fight, moment.fighter);
  if (!owner.isStanding) return tasks;
  const rules = rulesOf(fight, owner, moment.when);
  for (let place = rules.length - 1; place >= 0; place--) {
    const rule = sure(rules[place]);
    const { ability } = rule;
    if (ability.isDefense && !isDeclared(fight, owner, ability.name)) continue;
    const task = nextTask('rule', moment);
    task.rule = rule;
    if (!rule.readsLoss) task.facts = NO_FACTS;
    tasks.push(task);
  }
  return tasks;
}

export const beginMoment = (fight: Fight, moment: Task): Task[] =>
  beginInto(fight.queue, fight, moment);

const isDeclared = (fight: Fight, owner: Fighter, ability: string): boolean =>
  fight.declared === ability && fight.defender === owner;

export const staminaOf = ({ roster }: Fight, fighter: Fighter): number =>
  roster.rules.stamina?.of(fighter) ?? 0;

export const canSpend = (owner: Fighter, { spend }: LiveRule): boolean =>
  spend === null || leftIn(owner, spend.pool) >= spend.least;

/** A declared defense must leave 1 stamina to spend. */
export const canPay = (fight: Fight, owner: Fighter, rule: LiveRule): boolean =>
  (rule.cost === 0 || rule.cost + Number(rule.when === DEFENSE) <= staminaOf(fight, owner)) &&
  canSpend(owner, rule);

/** The most that a rule's owner may choose to spend. */
export const mostToSpend = (owner: Fighter, { spend }: LiveRule): number =>
  spend?.isAny ? Math.min(LIMITS.spend, leftIn(owner, spend.pool)) : (spend?.least ?? 0);

function pay(fight: Fight, owner: Fighter, { cost }: LiveRule): void {
  if (cost > 0) fight.roster.rules.stamina?.gain(fight, owner, -cost);
}

/** Past its last use a rule counts nothing more, so that equal futures have equal keys. */
const isLive = (owner: Fighter, rule: LiveRule): boolean =>
  owner.isStanding && usesLeft(owner, rule) > 0;

/** Whether a rule's tests hold, for the Nth time if it has an `every`. */
function isDue(fight: Fight, owner: Fighter, rule: LiveRule, task: Task): boolean {
  if (!holdFor(fight, rule, task)) return false;
  if (rule.every === 1) return true;
  const held = (timesHeld(owner, rule) + 1) % rule.every;
  setCounts(owner, rule, usesSpent(owner, rule), held);
  return held === 0;
}

/** Takes a rule as far as its firing, or the asking of its owner. */
export function tryRule(fight: Fight, task: Task): void {
  const rule = sure(task.rule);
  const owner = fighterAt(fight, task.fighter);
  if (!isLive(owner, rule) || (rule.together && waitsForFriends(fight, task))) return;
  if (isDue(fight, owner, rule, task)) {
    if (!canPay(fight, owner, rule)) return;
    if (rule.asked) fight.queue.push(nextTask('offer', task));
    else accept(fight, task);
  } else if (rule.when === ACTION) {
    pay(fight, owner, rule);
    fight.tell?.({ kind: 'fizzled', fighter: owner.name, ability: rule.ability.name });
  }
}

/** Nothing stands in a rule's way, unless its owner has yet to say how much it spends. */
export function accept(fight: Fight, task: Task): void {
  const { spend } = sure(task.rule);
  if (spend?.isAny) fight.queue.push(nextTask('pay', task));
  else fire(fight, task, spend?.least ?? 0);
}

/** The use and the price are spent whatever a check shows. */
export function fire(fight: Fight, task: Task, spent: number): void {
  const rule = sure(task.rule);
  const firing = rule.together ? fireTogether(fight, task, spent) : task;
  if (!rule.together) spendOn(fight, fighterAt(fight, task.fighter), rule, spent);
  const paid = rule.reads.has('spent')
    ? { ...firing, facts: withFacts(task.facts, SPENT, spent) }
    : firing;
  if (rule.roll) fight.queue.push(nextTask('roll', paid));
  else afterRoll(fight, paid);
}

/** Returns the task of the one who rolls, with all for whom the rule fires as its `targets`. */
function fireTogether(fight: Fight, task: Task, spent: number): Task {
  const rule = sure(task.rule);
  const friends = gather(fight, task, (moment) => beginInto([], fight, moment)).filter((other) => {
    const friend = fighterAt(fight, other.fighter);
    return isLive(friend, rule) && isDue(fight, friend, rule, other) && canPay(fight, friend, rule);
  });
  const group = [task, ...friends]
    .map(({ fighter }) => fighter)
    .sort((first, second) => first - second);
  for (const place of group) spendOn(fight, fighterAt(fight, place), rule, spent);
  return nextTask('rule', task, group);
}

function spendOn(fight: Fight, owner: Fighter, rule: LiveRule, spent: number): void {
  const { ability, cost, spend } = rule;
  const chosen = rule.chosen || rule.asked;
  pay(fight, owner, rule);
  if (spend?.pool) setPool(owner, spend.pool, leftIn(owner, spend.pool) - spent);
  fight.watcher?.fires?.(owner.place, ability.name, chosen);
  if (rule.used >= 0) setCounts(owner, rule, usesSpent(owner, rule) + 1, timesHeld(owner, rule));
  // A rule that only sets effects going is told of by those.
  const changes = fight.tell && (rule.check ? {} : changesOf(rule));
  if (changes && (chosen || cost > 0 || spend || Object.keys(changes).length > 0)) {
    const paid = spend?.pool && { spent, pool: spend.pool.name };
    fight.tell?.({
      kind: 'fired',
      fighter: owner.name,
      ability: ability.name,
      chosen,
      cost,
      changes,
      ...paid,
    });
  }
  if (usesLeft(owner, rule) > 0) return;
  if (!lift(fight, owner, ability)) useUpItem(fight, owner, rule);
  else {
    const ended = newTask('ended', owner.place);
    ended.text = ability.name;
    fight.queue.push(ended);
  }
}

/** The rule's own `roll`, of which it remembers what its amounts read. */
export function rollForRule(fight: Fight, task: Task, faces: readonly number[]): void {
  const rolled = reckon(fight, task, faces);
  if (rolled === undefined) return;
  const { kept, ...dice } = rolled;
  const [fighter, ability] = [fighterAt(fight, task.fighter).name, sure(task.rule).ability.name];
  if (faces.length > 0) fight.tell?.({ kind: 'rolled', fighter, ability, ...dice, changes: {} });
  afterRoll(fight, { ...task, facts: withFacts(task.facts, READINGS_BEGIN, ...kept) });
}

function afterRoll(fight: Fight, task: Task): void {
  if (sure(task.rule).check) fight.queue.push(nextTask('check', task));
  else takeEffect(fight, task);
}

export function rollCheck(fight: Fight, task: Task, faces: readonly number[]): void {
  const rolled = reckon(fight, task, faces);
  if (rolled === undefined) return;
  const { kept, ...dice } = rolled;
  const rule = sure(task.rule);
  const { text, tellsHp } = sure(rule.check);
  const passed = kept[0] === 0;
  if (passed) takeEffect(fight, task);
  if (!fight.tell) return;
  const group = task.targets.filter((place) => !fighterAt(fight, place).isHidden).length;
  const flees = passed && rule.effects.some(({ isRout }) => isRout);
  fight.tell({
    kind: 'checked',
    fighter: fighterAt(fight, task.fighter).name,
    ability: rule.ability.name,
    check: text,
    ...dice,
    passed,
    changes: passed ? changesOf(rule) : {},
    ...(tellsHp && { tellsHp }),
    ...(group > 0 && { group, flees }),
  });
}
