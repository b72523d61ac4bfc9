/**
 * How a ruleset tells the interpreter that a moment has come. The flow of a fight joins the end
 * of the queue, and whatever must happen at once goes to its head.
 */
import type { Moment } from '../core/ability.ts';
import { fighterNamed, isInPlay, isStanding } from '../core/fighters.ts';
import { STALLED_ROUNDS } from '../core/limits.ts';
import { holdingsOf } from './holdings.ts';
import type { Step } from './host.ts';
import {
  type AbilityDraft,
  type AbilityState,
  type Blow,
  type Changes,
  type Facts,
  NO_CHANGES,
  type Scene,
  type Task,
} from './state.ts';
import { hasRules, summaryOf } from './summary.ts';

/** A fighter's moment, or no task if no rule in play has that moment. */
export const moment = (
  abilities: AbilityState,
  when: Moment,
  fighter: string,
  foe: string | null = null,
  cause?: Facts,
): Task[] =>
  summaryOf(abilities.book).moments.has(when)
    ? [{ kind: 'moment', fighter, when, foe, cause }]
    : [];

export const resumeAt = (step: string, fighter?: string, amount?: number): Task => ({
  kind: 'step',
  step,
  fighter,
  amount,
});

export const willResumeAt = ({ queue }: AbilityState, step: string): boolean =>
  queue.some((task) => task.kind === 'step' && task.step === step);

/** Fighters roll their HP as they join, and then their `start` rules fire. */
export function join(
  abilities: AbilityDraft,
  sheets: readonly { readonly name: string; readonly hpDice?: string | undefined }[],
  fighters: Scene['fighters'],
): void {
  const { queue } = abilities;
  const rolls = sheets.flatMap(({ name: fighter, hpDice: dice }): Task[] =>
    dice === undefined ? [] : [{ kind: 'hp', fighter, dice }],
  );
  const starts = sheets.flatMap(({ name }) => moment(abilities, 'start', name));
  // Were newcomers to wait for a hidden fighter, the order of play would give it away.
  const isHidden = (task: Task): boolean =>
    'fighter' in task && fighters.some(({ name, hidden }) => hidden && name === task.fighter);
  const last = queue.findLastIndex((task) => isJoining(task) && !isHidden(task));
  queue.splice(last + 1, 0, ...rolls, ...starts);
}

const isJoining = (task: Task): boolean =>
  task.kind === 'hp' || (task.kind === 'moment' && task.when === 'start');

export function beginTurn(abilities: AbilityDraft, fighter: string): void {
  abilities.queue.push({ kind: 'turn', fighter });
}

/** The `round-end` rules fire, and then conditions run out. */
export function endRound({ abilities, fighters }: Step['state']): void {
  for (const { name } of fighters) abilities.queue.push(...moment(abilities, 'round-end', name));
  abilities.queue.push({ kind: 'run-out' });
}

/** Counts a round that is about to begin. False if the fight is a draw instead. */
export function mayBeginRound(abilities: AbilityDraft): boolean {
  if (abilities.idleRounds >= STALLED_ROUNDS) return false;
  if (hasRules(abilities)) abilities.idleRounds++;
  return true;
}

export type Attack = Pick<Blow, 'attacker' | 'target' | 'weapon' | 'base' | 'facts'>;

/** A declared defense opens a blow before its dice, and what its rules did is kept. */
export function openBlow(abilities: AbilityDraft, attack: Attack, carried?: Changes): void {
  const { attacker, target, weapon, base, facts } = attack;
  const { changes = carried ?? NO_CHANGES, waiting = [] } = abilities.blow ?? {};
  abilities.blow = { attacker, target, weapon, base, facts, changes, waiting };
}

/** Goes through a blow. A shot that lands has `carried` the changes of its `attack` rules. */
export function strike(abilities: AbilityDraft, attack: Attack, carried?: Changes): void {
  const { attacker, target } = attack;
  openBlow(abilities, attack, carried);
  if (!carried) abilities.queue.push(...moment(abilities, 'attack', attacker, target));
  abilities.queue.push(...moment(abilities, 'attacked', target, attacker), { kind: 'judge' });
}

/** Fires only the `attack` rules of a blow that lands later. Their effects follow `step`. */
export function aim(abilities: AbilityDraft, attack: Attack, step: Task): void {
  openBlow(abilities, attack);
  const rules = moment(abilities, 'attack', attack.attacker, attack.target);
  abilities.queue.push(...rules, step, { kind: 'aftermath' });
}

/** What follows at once on a loss of HP. `attacker` is given if it was lost to a blow. */
export function afterLoss(
  state: Step['state'],
  name: string,
  { type, ranged }: Facts = {},
  attacker?: string,
): void {
  const { abilities, fighters } = state;
  if (fighterNamed(fighters, name).hp > 0) {
    abilities.queue.unshift(...moment(abilities, 'hurt', name, null, { type, ranged }));
    return;
  }
  afterLeaving(state, name);
  if (attacker !== undefined) abilities.queue.unshift(...moment(abilities, 'kill', attacker, name));
}

/** What follows at once when a fighter falls or flees. An effect already under way goes on. */
export function afterLeaving({ abilities, fighters }: Step['state'], name: string): void {
  const stays = (task: Task): boolean =>
    !('foe' in task) || task.fighter !== name || task.kind === 'apply';
  const { blow } = abilities;
  if (blow !== null) abilities.blow = { ...blow, waiting: blow.waiting.filter(stays) };
  const gone = fighterNamed(fighters, name);
  // Were friends in plain sight to react to a hidden fighter's fall, they would give it away.
  const friends = fighters.filter(
    (other) => other.side === gone.side && isStanding(other) && (other.hidden || !gone.hidden),
  );
  abilities.queue = [
    ...friends.flatMap((friend) => moment(abilities, 'friend-down', friend.name)),
    ...abilities.queue.filter(stays),
  ];
}

/** Whom an attack declared on `target` comes to. */
export function turnAttack(
  { state, events }: Pick<Step, 'state' | 'events'>,
  target: string,
): string {
  const { fighters } = state;
  const { guards } = holdingsOf(fighterNamed(fighters, target));
  const guard = guards.findLast((name) => isInPlay(fighterNamed(fighters, name))) ?? target;
  if (guard !== target) events.push({ kind: 'stepped-in', fighter: guard, target });
  return guard;
}

/** Ends one fighter's guard over its friends, or everyone's. */
export function endGuards(step: Step, guard?: string): void {
  for (const fighter of step.state.fighters) {
    const holdings = holdingsOf(fighter);
    const guards = holdings.guards.filter((name) => guard !== undefined && name !== guard);
    if (guards.length === holdings.guards.length) continue;
    step.revise(fighter.name).holdings = { ...holdings, guards };
  }
}

/** Nothing more happens in a fight that is over. Should it be reopened, newcomers still start. */
export function dropWork(abilities: AbilityDraft): void {
  abilities.queue = abilities.queue.filter(isJoining);
  abilities.blow = null;
  abilities.fromHiding = false;
  abilities.chain = 0;
  closeExchange(abilities);
}

export function closeExchange(abilities: AbilityDraft): void {
  abilities.declared = null;
  abilities.refund = null;
  abilities.nextHolder = null;
}

/** Whether a blow has yet to deal its damage, and one of its two fighters has left play. */
export function isBlowBroken({ abilities: { blow, queue }, fighters }: Scene): boolean {
  if (blow === null || !queue.some(({ kind }) => kind === 'judge' || kind === 'deal')) return false;
  const inPlay = (name: string): boolean =>
    fighters.some((fighter) => fighter.name === name && isInPlay(fighter));
  return !inPlay(blow.attacker) || !inPlay(blow.target);
}
