/**
 * The one interpreter. Work waits in a queue in the state, and a task that needs a roll or a pick
 * stays at its head as the fight's node: so undo, replay and real dice need nothing of their own.
 */
import { diceTotal, type Outcome } from '../core/dice.ts';
import { fighterNamed } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import { type Answer, facesOf, type Node, picksOf } from '../core/ruleset.ts';
import { spend } from '../core/work.ts';
import { forget, runOutAtRoundEnd, runOutAtTurn } from './conditions.ts';
import { amountDice, apply, effectOf, reach, reachChoices, save, settleAmount } from './effects.ts';
import type { Host } from './host.ts';
import { isRulePick, type RulePick } from './picks.ts';
import { rollOf, rollOutcomes } from './rolls.ts';
import { beginMoment, canPay, fire, rollChange, rollCheck, tryRule } from './rules.ts';
import { moment } from './schedule.ts';
import { NO_CHANGES, ruleOf, type Scene, type Task, type WithAbilities } from './state.ts';

/** One step that goes through this many tasks, with nobody asked, ends the fight as a draw. */
export const MOST_TASKS = 500_000;

interface Roll {
  readonly fighter: string;
  readonly purpose: 'hp' | 'check' | 'save' | 'effect';
  readonly text: string;
}

/** The dice that a task waits for, if any. */
export function rollFor({ abilities }: Pick<Scene, 'abilities'>, task: Task): Roll | undefined {
  const by = (fighter: string | undefined, purpose: Roll['purpose'], text: unknown) =>
    fighter !== undefined && typeof text === 'string' ? { fighter, purpose, text } : undefined;
  switch (task.kind) {
    case 'hp':
      return by(task.fighter, 'hp', task.dice);
    case 'check':
      return by(task.fighter, 'check', ruleOf(abilities, task).check);
    case 'change':
      return by(task.fighter, 'effect', effectOf(abilities, task)[task.name]);
    case 'save':
      return by(task.targets[0], 'save', effectOf(abilities, task).save);
    case 'amount':
      return by(task.fighter, 'effect', amountDice(abilities, task));
    default:
      return undefined;
  }
}

function nodeFor(scene: Scene, task: Task): Node<RulePick> | undefined {
  if (task.kind === 'offer' || task.kind === 'reach') {
    const { fighter, ability } = task;
    let options: RulePick[] = [];
    if (task.kind === 'reach') {
      options = reachChoices(scene, task).map((target) => ({ kind: 'reach', ability, target }));
    } else if (canPay(fighterNamed(scene.fighters, fighter), ruleOf(scene.abilities, task))) {
      options = [
        { kind: 'accept', ability },
        { kind: 'decline', ability },
      ];
    }
    const kind = task.kind === 'offer' ? 'optional' : 'reach';
    return options.length > 0
      ? { kind: 'decision', asks: [{ fighter, kind, options }] }
      : undefined;
  }
  const roll = rollFor(scene, task);
  if (roll === undefined) return undefined;
  const { fighter, purpose, text } = roll;
  return { kind: 'roll', fighter, purpose, dice: rollOf(text).dice.sides };
}

/** Whether abilities have work in hand, which comes before anything else in the fight. */
export const isBusy = <S extends WithAbilities>(
  state: S,
): state is S & { abilities: NonNullable<S['abilities']> } =>
  state.abilities !== undefined && state.abilities.queue.length > 0;

/** The roll or the pick that a busy fight waits for. */
export function abilityNode(scene: Scene): Node<RulePick> {
  const node = nodeFor(scene, at(scene.abilities.queue, 0));
  if (node === undefined) throw new TypeError('The fight stopped at a task that needs nothing.');
  return node;
}

/** At that roll, one outcome for each total, or for true and for false. */
export function abilityOutcomes(scene: Scene, outcomesOf = rollOutcomes): readonly Outcome[] {
  const roll = rollFor(scene, at(scene.abilities.queue, 0));
  return roll === undefined ? [] : outcomesOf(roll.text);
}

/** Does the next task. Returns false, having done nothing, if it needs a roll or a pick. */
export function runTask(host: Host): boolean {
  if (nodeFor(host.state, at(host.state.abilities.queue, 0)) !== undefined) return false;
  perform(host, [], undefined);
  return true;
}

/** Does the next task with the answer to `abilityNode`. */
export function answerTask(host: Host, answer: Answer): void {
  const pick = 'picks' in answer ? at(picksOf(answer), 0) : undefined;
  if (pick === undefined) perform(host, facesOf(answer), undefined);
  else if (isRulePick(pick)) perform(host, [], pick);
  else throw new TypeError('An ability is waiting for its owner to choose.');
}

function perform(host: Host, faces: readonly number[], pick: RulePick | undefined): void {
  const { abilities } = host.state;
  const task = abilities.queue.shift();
  if (task === undefined) return;
  spend(1);
  switch (task.kind) {
    case 'hp': {
      const fighter = host.revise(task.fighter);
      fighter.hp = Math.max(1, diceTotal(rollOf(task.dice).dice, faces));
      fighter.maxHp = fighter.hp;
      host.events.push({ kind: 'hp-rolled', fighter: fighter.name, hp: fighter.hp });
      break;
    }
    case 'moment':
      beginMoment(host, task);
      break;
    case 'rule':
      tryRule(host, task);
      break;
    case 'offer':
      if (pick?.kind === 'accept') fire(host, task);
      else host.events.push({ kind: 'declined', fighter: task.fighter, ability: task.ability });
      break;
    case 'check':
      rollCheck(host, task, faces);
      break;
    case 'change':
      rollChange(host, task, faces);
      break;
    case 'reach':
      reach(host, task, pick?.kind === 'reach' ? pick.target : undefined);
      break;
    case 'save':
      save(host, task, faces);
      break;
    case 'amount':
      settleAmount(host, task, faces);
      break;
    case 'apply':
      apply(host, task);
      break;
    case 'forget':
      forget(host, task.fighter, task.ability);
      break;
    case 'turn':
      runOutAtTurn(host, task.fighter);
      abilities.queue.unshift(...moment(abilities, 'turn', task.fighter));
      break;
    case 'run-out':
      runOutAtRoundEnd(host);
      break;
    case 'step':
      host.resume(task);
      break;
    default:
      goOnWithBlow(host, task.kind);
  }
}

function goOnWithBlow(host: Host, stage: 'judge' | 'deal' | 'aftermath'): void {
  const { abilities } = host.state;
  const { blow } = abilities;
  if (blow === null) return;
  const { attacker, target } = blow;
  if (stage === 'judge') {
    const { hits, margin } = host.judge(blow);
    if (margin !== undefined) abilities.blow = { ...blow, facts: { ...blow.facts, margin } };
    abilities.queue.unshift(
      ...moment(abilities, hits ? 'hit' : 'miss', attacker, target),
      ...moment(abilities, hits ? 'struck' : 'missed', target, attacker),
      { kind: 'deal' },
      { kind: 'aftermath' },
    );
  } else if (stage === 'deal') {
    // Only `kill` rules can read the blow from here on, and only its facts.
    const facts = { ...blow.facts, margin: undefined };
    abilities.blow = { ...blow, base: 0, changes: NO_CHANGES, facts };
    host.deal(blow);
  } else {
    abilities.blow = null;
    abilities.queue.unshift(...blow.waiting);
  }
}
