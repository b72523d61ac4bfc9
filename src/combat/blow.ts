/** An attack, from its declaring to its aftermath. A game fills in the blow, and judges it. */
import type { Blow, Fight, Fighter, Terms } from './fight.ts';
import { guardOver } from './holdings.ts';
import { ATTACK, ATTACKED, DEFENSE, HIT, MISS, MISSED, STRUCK } from './moments.ts';
import { BLOW_FIELDS } from './state.ts';
import { afterLoss, changeHp, isDown, reveal, tellFall } from './status.ts';
import { isOfBlow, later, momentLater, momentNow, newTask, stepLater, sure } from './tasks.ts';

const BLOW_CELLS = Object.keys(BLOW_FIELDS).length;
/** Those that a shot takes with it, and brings to its landing. */
const CARRIED_CELLS = Object.keys(BLOW_FIELDS).indexOf('delay');
const JUDGE = newTask('judge');
const DEAL = newTask('deal');
const AFTERMATH = newTask('aftermath');

function clear({ cells, base }: Blow): void {
  cells.clear(base, BLOW_CELLS);
}

function transfer(from: Blow, to: Blow): void {
  from.cells.copy(from.base, to.base, CARRIED_CELLS);
}

/** Attacking reveals a hidden fighter, and a guard may step in. Returns whom the attack comes to. */
export function declareAttack<T extends Terms>(
  fight: Fight<T>,
  attacker: Fighter<T>,
  named: Fighter<T>,
): Fighter<T> {
  const { blow } = fight;
  const target = guardOver(named);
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

/** Goes through the blow, once the game has set its `strength` and its facts. */
export function strike(fight: Fight): void {
  fight.blow.stage = 'struck';
  fight.queue.push(JUDGE);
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

/** Puts the blow in flight. Shots that are due together land in the order loosed. */
export function loose(fight: Fight, due: number, count: number): void {
  const { blow, shooters } = fight;
  const shooter = attackerOf(fight);
  const { shot } = shooter;
  transfer(blow, shot);
  shot.hand = 0;
  shot.strength += shot.attack;
  shot.attack = 0;
  shot.delay = blow.delay;
  shot.due = due;
  shot.count = count;
  const behind = shooters.all().filter((other) => other.shot.due < due);
  for (const other of behind) shooters.remove(other);
  for (const each of [shooter, ...behind]) shooters.add(each);
  const [fighter, target] = [shooter.name, targetOf(fight).name];
  fight.tell?.({ kind: 'shot', fighter, target, attack: shot.strength, count });
}

/** A shot is lost if its shooter or its target is gone. */
export function land(fight: Fight, shooter: Fighter): void {
  if (!shooter.isStanding) loseShot(fight, shooter, 'shooter-gone');
  else if (!shooter.shot.target?.isInPlay) loseShot(fight, shooter, 'target-gone');
  else {
    strikeWithShot(fight, shooter);
    dropShot(fight, shooter);
  }
}

/** A shot meets its target as it is then, with all that its `attack` rules did. */
export function strikeWithShot(fight: Fight, shooter: Fighter): void {
  transfer(shooter.shot, fight.blow);
  fight.blow.stage = 'struck';
  reveal(fight, shooter);
  fight.queue.push(JUDGE);
  momentNow(fight, ATTACKED, targetOf(fight), shooter);
}

export function dropShot(fight: Fight, shooter: Fighter): void {
  fight.shooters.remove(shooter);
  clear(shooter.shot);
}

export function loseShot(fight: Fight, shooter: Fighter, cause: string): void {
  const target = sure(shooter.shot.target);
  dropShot(fight, shooter);
  fight.watcher?.losesShot?.(shooter.place, target.place);
  fight.tell?.({ kind: 'shot-lost', fighter: shooter.name, target: target.name, cause });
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
  changeHp(fight, target, -damage, attacker, true);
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
  roster.rules.hurt?.(fight, target);
  afterLoss(fight, target, blow, attacker);
}

function clearChanges(blow: Blow): void {
  blow.attack = 0;
  blow.pierce = 0;
  blow.atLeast = 0;
  blow.defense = 0;
  blow.damage = 0;
}

/** The effects that waited for the damage happen, in the order that their rules fired. */
export function aftermath(fight: Fight): void {
  clear(fight.blow);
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
  clear(fight.blow);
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
