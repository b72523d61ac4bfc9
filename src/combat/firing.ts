/** A rule, from its moment to its effects: `if`, `every`, `uses`, `cost`, `optional`, `check`. */
import { passes } from '../core/check.ts';
import { diceTotal } from '../core/dice.ts';
import type { Changes } from './events.ts';
import type { Cause, Fight, Fighter, LiveRule, LiveTest, Task } from './fight.ts';
import { hasCondition, lift, setCounts, timesHeld, usesLeft, usesSpent } from './holdings.ts';
import { ACTION, DEFENSE, HURT, isWeaponMoment, waitsForDamage } from './moments.ts';
import { fighterAt, foeOf, type NewTask, newTask, nextTask, sure } from './tasks.ts';

/** A fighter's rules at a moment, in the order that they go. */
export function rulesOf(fight: Fight, owner: Fighter, when: number): readonly LiveRule[] {
  const forGood = owner.grip.rulesAt(when, isWeaponMoment(when) ? fight.blow.hand : 0);
  if (owner.conditions === 0) return forGood;
  let rules = forGood;
  for (const rule of sure(fight.roster.rulesAt[when])) {
    if (hasCondition(owner, rule.ability) && !forGood.includes(rule)) rules = [...rules, rule];
  }
  return rules;
}

/** Which abilities a fighter has is settled as the moment begins. */
export function beginMoment(fight: Fight, moment: Task): void {
  const owner = fighterAt(fight, moment.fighter);
  if (!owner.isStanding) return;
  const rules = rulesOf(fight, owner, moment.when);
  for (let place = rules.length - 1; place >= 0; place--) {
    const rule = sure(rules[place]);
    const { ability } = rule;
    if (ability.isDefense && !isDeclared(fight, owner, ability.name)) continue;
    const task = nextTask('rule', moment);
    task.rule = rule;
    task.type = moment.type;
    task.ranged = moment.ranged;
    fight.queue.push(task);
  }
}

const isDeclared = (fight: Fight, owner: Fighter, ability: string): boolean =>
  fight.declared === ability && fight.defender === owner;

/** Whether a rule's tests hold, leaving aside those that `skips` names. */
export function testsHold(
  fight: Fight,
  rule: LiveRule,
  owner: Fighter,
  foe: Fighter | null,
  cause: Cause,
  skips?: (test: LiveTest) => boolean,
): boolean {
  for (const test of rule.tests) {
    if (!skips?.(test) && test.holds(fight, owner, foe, cause) === test.negated) return false;
  }
  return true;
}

export const causeOf = (fight: Fight, task: Task): Cause =>
  task.when === HURT ? task : fight.blow;

export const staminaOf = ({ roster }: Fight, fighter: Fighter): number =>
  roster.rules.stamina?.of(fighter) ?? 0;

/** A declared defense must leave 1 stamina to spend. */
export const canPay = (fight: Fight, owner: Fighter, { cost, when }: LiveRule): boolean =>
  cost === 0 || cost + Number(when === DEFENSE) <= staminaOf(fight, owner);

function pay(fight: Fight, owner: Fighter, { cost }: LiveRule): void {
  if (cost > 0) fight.roster.rules.stamina?.gain(fight, owner, -cost);
}

/** Takes a rule as far as its firing, or the asking of its owner. */
export function tryRule(fight: Fight, task: Task): void {
  const rule = sure(task.rule);
  const owner = fighterAt(fight, task.fighter);
  // Past its last use a rule counts nothing more, so that equal futures have equal keys.
  if (!owner.isStanding || usesLeft(owner, rule) <= 0) return;
  if (
    testsHold(fight, rule, owner, foeOf(fight, task), causeOf(fight, task)) &&
    isDue(owner, rule)
  ) {
    if (!canPay(fight, owner, rule)) return;
    if (rule.asked) fight.queue.push(nextTask('offer', task));
    else fire(fight, task);
  } else if (rule.when === ACTION) {
    pay(fight, owner, rule);
    fight.tell?.({ kind: 'fizzled', fighter: owner.name, ability: rule.ability.name });
  }
}

/** Counts one more time that the tests have held, and says whether it is the Nth. */
function isDue(owner: Fighter, rule: LiveRule): boolean {
  if (rule.every === 1) return true;
  const held = (timesHeld(owner, rule) + 1) % rule.every;
  setCounts(owner, rule, usesSpent(owner, rule), held);
  return held === 0;
}

/** The use and the cost are spent whatever a check shows. */
export function fire(fight: Fight, task: Task): void {
  const rule = sure(task.rule);
  const { ability, cost } = rule;
  const owner = fighterAt(fight, task.fighter);
  const chosen = rule.chosen || rule.asked;
  pay(fight, owner, rule);
  fight.watcher?.fires?.(owner.place, ability.name, chosen);
  if (rule.used >= 0) setCounts(owner, rule, usesSpent(owner, rule) + 1, timesHeld(owner, rule));
  const isLast = usesLeft(owner, rule) <= 0 && lift(fight, owner, ability);
  const ended = isLast ? newTask('ended', owner.place) : undefined;
  if (ended) {
    ended.text = ability.name;
    fight.queue.push(ended);
  }
  if (rule.check) fight.queue.push(nextTask('check', task));
  else takeEffect(fight, task);
  if (!fight.tell) return;
  // A rule that only sets effects going is told of by those.
  const changes = rule.check ? {} : changesOf(rule);
  if (chosen || cost > 0 || Object.keys(changes).length > 0) {
    fight.tell({
      kind: 'fired',
      fighter: owner.name,
      ability: ability.name,
      chosen,
      cost,
      changes,
    });
  }
}

export function rollCheck(fight: Fight, task: Task, faces: readonly number[]): void {
  const rule = sure(task.rule);
  const check = sure(rule.check);
  const passed = passes(check, faces) === true;
  if (passed) takeEffect(fight, task);
  fight.tell?.({
    kind: 'checked',
    fighter: fighterAt(fight, task.fighter).name,
    ability: rule.ability.name,
    check: check.text,
    faces,
    total: diceTotal(check.dice, faces),
    passed,
    changes: passed ? changesOf(rule) : {},
  });
}

/** A rule's changes to the blow that need no roll. */
function changesOf({ effects }: LiveRule): Changes {
  const made: { [name: string]: number } = {};
  for (const { name, amount, dice } of effects.flatMap(({ changes }) => changes)) {
    const before = made[name] ?? 0;
    if (!dice) made[name] = name === 'atLeast' ? Math.max(before, amount) : before + amount;
  }
  return made;
}

/** Changes to the blow count at once, and the other effects are set going. */
function takeEffect(fight: Fight, task: Task): void {
  const { effects, when, ability } = sure(task.rule);
  const owner = fighterAt(fight, task.fighter);
  const { queue } = fight;
  const waits = waitsForDamage(when) && fight.blow.stage !== 'none';
  const held = fight.waiting.length;
  // The queue is filled from its far end, so the last effect goes in first.
  for (let place = effects.length - 1; place >= 0; place--) {
    const effect = sure(effects[place]);
    if (effect.others.length === 0) continue;
    const reach = nextTask('reach', task);
    reach.effect = effect;
    if (waits) fight.waiting = fight.waiting.toSpliced(held, 0, reach);
    else queue.push(reach);
  }
  if (fight.waiting.length > held && queue.at(-1)?.kind === 'ended') {
    fight.waiting = [...fight.waiting, sure(queue.pop())];
  }
  const first = queue.length;
  for (const effect of effects) {
    for (const part of effect.changes) {
      if (!part.dice) part.happen(fight, owner, owner, part.amount, ability.name);
      else queue.splice(first, 0, partTask('change', task, effect, part));
    }
  }
}

function partTask(
  kind: Task['kind'],
  from: Task,
  effect: Task['effect'],
  part: Task['part'],
): NewTask {
  const task = nextTask(kind, from);
  task.effect = effect;
  task.part = part;
  return task;
}

export function rollChange(fight: Fight, task: Task, faces: readonly number[]): void {
  const part = sure(task.part);
  const owner = fighterAt(fight, task.fighter);
  const { name: ability } = sure(task.rule).ability;
  const total = diceTotal(sure(part.dice).dice, faces);
  part.happen(fight, owner, owner, total, ability);
  const changes = { [part.name]: total };
  fight.tell?.({ kind: 'rolled', fighter: owner.name, ability, faces, total, changes });
}
