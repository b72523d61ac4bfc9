/** A rule, from its moment to its firing: `if`, `every`, `uses`, `cost`, `optional`, `check`. */
import type { Rule } from '../core/ability.ts';
import { passes } from '../core/check.ts';
import { diceTotal } from '../core/dice.ts';
import { fighterNamed, isStanding } from '../core/fighters.ts';
import { endCondition } from './conditions.ts';
import { effectOf, sourceOf } from './effects.ts';
import {
  abilitiesOf,
  countOf,
  holdingsOf,
  isWeaponMoment,
  usesLeft,
  withCount,
} from './holdings.ts';
import type { Step } from './host.ts';
import { rollOf } from './rolls.ts';
import {
  type AbilityDraft,
  type Changes,
  type Holder,
  type Mutable,
  ruleOf,
  rulesOf,
  type Scene,
  type Source,
  type Task,
  type TaskOf,
} from './state.ts';
import { type Subject, testsHold } from './tests.ts';
import {
  CHANGES,
  type ChangeName,
  isDefense,
  OTHER_EFFECTS,
  waitsForDamage,
} from './vocabulary.ts';

/** The parts that every task of a rule has, in the order that a key relies on. */
const ruleSource = ({ fighter, ability, rule, foe }: Source): Source => ({
  fighter,
  ability,
  rule,
  foe,
});

/** Which abilities a fighter has is settled as the moment begins. */
export function beginMoment(
  { state }: Step,
  { fighter, when, foe, cause }: TaskOf<'moment'>,
): void {
  const { abilities } = state;
  const owner = fighterNamed(state.fighters, fighter);
  if (!isStanding(owner)) return;
  const { blow, declared } = abilities;
  const weapon = isWeaponMoment(when) ? blow?.weapon : undefined;
  const tasks: Task[] = [];
  for (const ability of abilitiesOf(abilities, holdingsOf(owner), weapon)) {
    const rules = rulesOf(abilities, ability);
    const isDeclared = declared?.fighter === fighter && declared.ability === ability;
    if (!isDeclared && isDefense(rules)) continue;
    rules.forEach((candidate, rule) => {
      if (candidate.when === when) tasks.push({ kind: 'rule', fighter, ability, rule, foe, cause });
    });
  }
  abilities.queue.unshift(...tasks);
}

export const subjectOf = ({ abilities, fighters }: Scene, task: TaskOf<'rule'>): Subject => ({
  owner: fighterNamed(fighters, task.fighter),
  foe: task.foe === null ? undefined : fighterNamed(fighters, task.foe),
  facts: task.cause ?? abilities.blow?.facts ?? {},
});

/** A declared defense must leave 1 stamina to spend. */
export const canPay = (owner: Holder, { cost = 0, when }: Rule): boolean =>
  cost === 0 || cost + Number(when === 'defense') <= (owner.stamina ?? 0);

/** An action or a defense was chosen, so its owner is not asked again. */
const wasChosen = ({ when }: Rule): boolean => when === 'action' || when === 'defense';

export const isAsked = (rule: Rule): boolean => rule.optional === true && !wasChosen(rule);

/** Takes a rule as far as its firing, or the asking of its owner. */
export function tryRule(step: Step, task: TaskOf<'rule'>): void {
  const { abilities } = step.state;
  const rule = ruleOf(abilities, task);
  const subject = subjectOf(step.state, task);
  const { owner } = subject;
  // Past its last use a rule counts nothing more, so that equal futures have equal keys.
  if (!isStanding(owner) || usesLeft(holdingsOf(owner), task, rule) <= 0) return;
  if (!testsHold(step.state, rule, subject) || !isDue(step, task, rule)) {
    if (rule.when !== 'action') return;
    pay(step, task.fighter, rule);
    step.events.push({ kind: 'fizzled', fighter: task.fighter, ability: task.ability });
  } else if (canPay(owner, rule)) {
    if (isAsked(rule)) abilities.queue.unshift({ kind: 'offer', ...ruleSource(task) });
    else fire(step, task);
  }
}

/** Counts one more time that the tests have held, and says whether it is the Nth. */
function isDue(step: Step, task: Source, { every = 1 }: Rule): boolean {
  if (every === 1) return true;
  const owner = step.revise(task.fighter);
  const count = countOf(holdingsOf(owner), task);
  const held = (count.held + 1) % every;
  owner.holdings = withCount(holdingsOf(owner), { ...count, held });
  return held === 0;
}

function pay(step: Step, fighter: string, { cost = 0 }: Rule): void {
  if (cost === 0) return;
  const owner = step.revise(fighter);
  owner.stamina = Math.max(0, (owner.stamina ?? 0) - cost);
}

/** The use and the cost are spent whatever a check shows. */
export function fire(step: Step, task: Source): void {
  const { abilities } = step.state;
  const { fighter, ability } = task;
  const rule = ruleOf(abilities, task);
  pay(step, fighter, rule);
  if (rule.check !== undefined) abilities.queue.unshift({ kind: 'check', ...ruleSource(task) });
  const changes = rule.check === undefined ? takeEffect(abilities, task) : {};
  const chosen = wasChosen(rule) || isAsked(rule);
  step.events.push({ kind: 'fired', fighter, ability, chosen, cost: rule.cost ?? 0, changes });
  if (rule.uses === undefined) return;
  const owner = step.revise(fighter);
  const count = countOf(holdingsOf(owner), task);
  owner.holdings = withCount(holdingsOf(owner), { ...count, used: count.used + 1 });
  if (count.used + 1 >= rule.uses) endCondition(step, fighter, ability);
}

export function rollCheck({ state, events }: Step, task: Source, faces: readonly number[]): void {
  const { fighter, ability } = task;
  const { check = '' } = ruleOf(state.abilities, task);
  const passed = passes(rollOf(check), faces) === true;
  const total = diceTotal(rollOf(check).dice, faces);
  const changes = passed ? takeEffect(state.abilities, task) : {};
  events.push({ kind: 'checked', fighter, ability, check, faces, total, passed, changes });
}

const combine = (name: ChangeName, before: number, amount: number): number =>
  name === 'atLeast' ? Math.max(before, amount) : before + amount;

function changeBlow(abilities: AbilityDraft, name: ChangeName, amount: number): void {
  const { blow } = abilities;
  if (blow === null) return;
  const changes = { ...blow.changes, [name]: combine(name, blow.changes[name], amount) };
  abilities.blow = { ...blow, changes };
}

/** Sets a rule's effects going, and returns the changes to the blow that needed no roll. */
function takeEffect(abilities: AbilityDraft, task: Source): Partial<Changes> {
  const rule = ruleOf(abilities, task);
  const made: Partial<Mutable<Changes>> = {};
  const rolls: Task[] = [];
  const others: Task[] = [];
  rule.then.forEach((effect, index) => {
    for (const name of CHANGES) {
      const amount = effect[name];
      if (typeof amount === 'string') {
        rolls.push({ kind: 'change', ...ruleSource(task), effect: index, name });
      } else if (amount !== undefined) {
        changeBlow(abilities, name, amount);
        made[name] = combine(name, made[name] ?? 0, amount);
      }
    }
    if (OTHER_EFFECTS.some((name) => effect[name] !== undefined)) {
      others.push({ kind: 'reach', ...sourceOf(task, index, []) });
    }
  });
  const { blow } = abilities;
  if (blow === null || !waitsForDamage(rule.when)) abilities.queue.unshift(...others);
  else if (others.length > 0) abilities.blow = { ...blow, waiting: [...blow.waiting, ...others] };
  abilities.queue.unshift(...rolls);
  return made;
}

export function rollChange(step: Step, task: TaskOf<'change'>, faces: readonly number[]): void {
  const { abilities } = step.state;
  const { fighter, ability, name } = task;
  const total = diceTotal(rollOf(String(effectOf(abilities, task)[name])).dice, faces);
  changeBlow(abilities, name, total);
  step.events.push({ kind: 'rolled', fighter, ability, faces, total, changes: { [name]: total } });
}
