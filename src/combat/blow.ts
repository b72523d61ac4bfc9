/** An attack, from its declaring to its aftermath. A game fills in the blow, and judges it. */
import { DAMAGE, withFacts } from './facts.ts';
import type { Blow, Fight, Fighter, Task, Terms } from './fight.ts';
import { guardOver } from './holdings.ts';
import { ATTACK, ATTACKED, DEFENSE, HIT, MISS, MISSED, STRUCK } from './moments.ts';
import { BLOW_CELLS } from './state.ts';
import { afterLoss, changeHp, isDown, reveal, tellFall } from './status.ts';
import {
  isOfBlow,
  later,
  momentLater,
  momentNow,
  newTask,
  readsDamage,
  stepLater,
  sure,
} from './tasks.ts';

const JUDGE = newTask('judge');
const DEAL = newTask('deal');
const AFTERMATH = newTask('aftermath');

export function clearBlow({ cells, base }: Blow): void {
  cells.clear(base, BLOW_CELLS);
}

/** Attacking reveals a hidden fighter, and a guard may step in. Returns whom the attack comes to. */
export function declareAttack<T extends Terms>(
  fight: Fight<T>,
  attacker: Fighter<T>,
  named: Fighter<T>,
  isRanged = false,
): Fighter<T> {
  const { blow } = fight;
  const target = guardOver(named, isRanged);
  blow.stage = 'declared';
  blow.attacker = attacker;
  blow.target = target;
  blow.hidden = attacker.isHidden;
  reveal(fight, attacker);
  if (target !== named)
    fight.tell?.({ kind: 'stepped-in', fighter: target.name, target: named.name });
  fight.watcher?.acts?.(attacker.place, true);
  return target;
}

/** The attacker and the target of the attack in progress. */
export const attackerOf = <T extends Terms>({ blow }: Fight<T>): Fighter<T> => sure(blow.attacker);
export const targetOf = <T extends Terms>({ blow }: Fight<T>): Fighter<T> => sure(blow.target);

/** The target declares a defense of its own, whose rules fire before the dice. */
export function declareDefense(fight: Fight, ability: string): void {
  fight.defender = targetOf(fight);
  fight.declared = ability;
  momentLater(fight, DEFENSE, targetOf(fight), attackerOf(fight));
}

export function beginStrike(fight: Fight): void {
  fight.blow.stage = 'struck';
  fight.queue.push(JUDGE);
}

/** Goes through the blow, once the game has set its `strength` and its facts. */
export function strike(fight: Fight): void {
  beginStrike(fight);
  momentNow(fight, ATTACKED, targetOf(fight), attackerOf(fight));
  momentNow(fight, ATTACK, attackerOf(fight), targetOf(fight));
}

/** Fires only the `attack` rules of a blow that lands later. The game's `step` then looses it. */
export function aim(fight: Fight, step: string, delay: number): void {
  fight.blow.stage = 'aimed';
  fight.blow.delay = delay;
  momentLater(fight, ATTACK, attackerOf(fight), targetOf(fight));
  stepLater(fight, step, attackerOf(fight));
  later(fight, AFTERMATH);
}

export const outcomeOf = <T extends Terms>(fight: Fight<T>): T['outcome'] =>
  fight.roster.rules.outcome(fight, fight.blow, attackerOf(fight), targetOf(fight));

/** Whether it hits is settled once its `attack` and `attacked` rules have fired. */
export function judge(fight: Fight): void {
  const [attacker, target] = [attackerOf(fight), targetOf(fight)];
  const { hits, margin = 0 } = outcomeOf(fight);
  fight.blow.margin = margin;
  fight.queue.push(AFTERMATH, DEAL);
  momentNow(fight, hits ? STRUCK : MISSED, target, attacker);
  momentNow(fight, hits ? HIT : MISS, attacker, target);
}

export function deal(fight: Fight): void {
  const { blow, roster } = fight;
  const [attacker, target] = [attackerOf(fight), targetOf(fight)];
  const outcome = outcomeOf(fight);
  const { damage } = outcome;
  const excess = changeHp(fight, target, -damage, attacker, true);
  target.lastAttacker = attacker;
  fight.tell?.({
    kind: 'blow',
    fighter: attacker.name,
    target: target.name,
    ...roster.rules.toldOf?.(fight, outcome),
    damage,
    hp: target.hpLeft,
  });
  if (isDown(target)) tellFall(fight, target);
  // Only `kill` rules can read the blow from here on, and only its facts.
  blow.stage = 'spent';
  blow.strength = 0;
  blow.margin = 0;
  clearChanges(blow);
  roster.rules.dealt?.(fight, outcome);
  if (damage === 0) return;
  if (fight.waiting.length > 0 && readsDamage(fight))
    fight.waiting = fight.waiting.map((task) => dealing(task, damage));
  roster.rules.hurt?.(fight, target);
  afterLoss(fight, target, blow, damage, excess, attacker);
}

/** An effect that has waited for the damage learns what it was. */
const dealing = (task: Task, damage: number): Task =>
  task.effect?.readsFacts && task.rule?.readsLoss
    ? { ...task, facts: withFacts(task.facts, DAMAGE, damage) }
    : task;

function clearChanges(blow: Blow): void {
  blow.attack = 0;
  blow.pierce = 0;
  blow.atLeast = 0;
  blow.defense = 0;
  blow.damage = 0;
}

/** The effects that waited for the damage happen, in the order that their rules fired. */
export function aftermath(fight: Fight): void {
  clearBlow(fight.blow);
  if (fight.waiting.length === 0) return;
  fight.queue.push(...fight.waiting.toReversed());
  fight.waiting = [];
}

/** Forgets all that rules have done to the blow, and those that were due to fire in it. */
export function dropRules(fight: Fight): void {
  fight.queue = fight.queue.filter((task) => !isOfBlow(task));
  fight.waiting = [];
  clearChanges(fight.blow);
  dropDefense(fight);
}

export function dropBlow(fight: Fight): void {
  dropRules(fight);
  clearBlow(fight.blow);
  fight.faces = null;
}

export function dropDefense(fight: Fight): void {
  fight.defender = null;
  fight.declared = undefined;
}

/** Whether a blow has yet to deal its damage, and one of its two fighters has left play. */
export function isBlowBroken({ blow: { stage, attacker, target } }: Fight): boolean {
  return (stage === 'declared' || stage === 'struck') && !(attacker?.isInPlay && target?.isInPlay);
}

export function callOff(fight: Fight): void {
  fight.tell?.({
    kind: 'called-off',
    fighter: attackerOf(fight).name,
    target: targetOf(fight).name,
  });
  dropBlow(fight);
}
