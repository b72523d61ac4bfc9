/** An exchange: the attack, the defense, the secret amounts, and both dice. */
import {
  attackerOf,
  callOff,
  declareAttack,
  declareDefense,
  dropDefense,
  dropRules,
  isBlowBroken,
  strike,
  targetOf,
} from '../../combat/blow.ts';
import type { Move, Question, Request, Throw } from '../../combat/fight.ts';
import { countAttacks } from '../../combat/holdings.ts';
import { defensesOf } from '../../combat/offers.ts';
import { askTogether, offerFoes } from '../../combat/requests.ts';
import { stepLater, sure } from '../../combat/tasks.ts';
import { at } from '../../core/lists.ts';
import type { Fight, Fighter, Stamina, StaminaOutcome } from './game.ts';
import { canMake, hold } from './initiative.ts';
import { attackBonus, guardOf } from './margin.ts';

/** The place of the exchange's attack among its maker's, which the game master may have changed. */
function placeOfAttack(fight: Fight): number {
  const { name } = sure(fight.attack);
  return attackerOf(fight).profile.weapons.findIndex((weapon) => weapon.name === name);
}

/** The holder names an attack and a target, and pays the attack's cost. */
export const attack: Move<Stamina> = {
  offer(fight, holder, options) {
    for (let place = 0; place < holder.profile.weapons.length && !fight.mustCede; place++) {
      if (canMake(fight, holder, place))
        offerFoes(fight, holder, options, place, at(holder.profile.weapons, place).table);
    }
  },
  pick: (_fight, { profile }, target, place) => ({
    kind: 'attack',
    weapon: at(profile.weapons, place).name,
    target: target.name,
  }),
  then(fight, holder, named, place) {
    const weapon = at(holder.profile.weapons, place);
    const { cost, type, ranged = false } = weapon.table;
    const target = declareAttack(fight, holder, named, ranged);
    holder.stamina -= cost;
    countAttacks(fight, holder, place, 1);
    fight.attack = weapon;
    fight.chain++;
    fight.blow.type = type;
    fight.blow.ranged = ranged;
    fight.mustAttack = false;
    fight.ceded.clear();
    fight.tell?.({
      kind: 'attack',
      fighter: holder.name,
      target: target.name,
      weapon: weapon.name,
      cost,
    });
    awaitDefense(fight);
  },
};

/** A fighter with no stamina can only defend basic. */
function awaitDefense(fight: Fight): void {
  if (targetOf(fight).stamina === 0) defend(fight, false);
  else fight.stage = 'defense';
}

export function defend(fight: Fight, active: boolean, ability?: string): void {
  fight.stage = 'commit';
  fight.active = active;
  fight.spends = active;
  fight.tell?.({ kind: 'defend', fighter: targetOf(fight).name, active });
  if (ability !== undefined && defensesOf(fight, 'declared').some(({ name }) => name === ability)) {
    declareDefense(fight, ability);
    stepLater(fight, 'exchange');
  } else awaitAmounts(fight);
}

const abilityOf = ({ roster }: Fight, rule: number): string =>
  at(roster.liveRules, rule).ability.name;

/** The basic defense and the plain active one are always on offer. */
export const DEFENSE: Question<Stamina> = {
  kind: 'defense',
  words: (fight, { name }) =>
    `${attackerOf(fight).name} attacks with ${sure(fight.attack).name}. How does ${name} defend?`,
  moves: [
    {
      offer(_fight, _target, options) {
        options.add(null, 0);
        options.add(null, 1);
      },
      pick: (_fight, _target, _self, active) => ({ kind: 'defend', active: active === 1 }),
      then: (fight, _target, _self, active) => defend(fight, active === 1),
    },
    {
      offer(fight, _target, options) {
        for (const { rules } of defensesOf(fight, 'offered')) options.add(null, at(rules, 0).id);
      },
      pick: (fight, _target, _self, rule) => ({
        kind: 'defend',
        active: true,
        ability: abilityOf(fight, rule),
      }),
      then: (fight, _target, _self, rule) => defend(fight, true, abilityOf(fight, rule)),
    },
  ],
};

const amountFrom = (
  kind: 'extra' | 'spend',
  least: number,
  words: Question<Stamina>['words'],
): Question<Stamina> => ({
  kind,
  words,
  moves: [
    {
      offer(_fight, { stamina }, options) {
        for (let amount = least; amount <= stamina; amount++) options.add(null, amount);
      },
      pick: (_fight, _fighter, _self, amount) => ({ kind, amount }),
      then(fight, _fighter, _self, amount) {
        fight[kind] = amount;
      },
    },
  ],
});

const EXTRA = amountFrom(
  'extra',
  0,
  (fight, { name }) =>
    `How much stamina does ${name} add to the attack on ${targetOf(fight).name}?`,
);
const SPEND = amountFrom(
  'spend',
  1,
  (fight, { name }) =>
    `How much stamina does ${name} spend to defend against ${attackerOf(fight).name}?`,
);

/** Whoever has only one amount open to it is not asked. */
export function askForAmounts(fight: Fight): Request | undefined {
  const [attacker, target] = [attackerOf(fight), targetOf(fight)];
  const spends = fight.spends && target.stamina > 1;
  if (attacker.stamina === 0)
    return spends ? askTogether([target], [SPEND], commit, false) : undefined;
  if (spends) return askTogether([attacker, target], [EXTRA, SPEND], commit);
  return askTogether([attacker], [EXTRA], commit, false);
}

function awaitAmounts(fight: Fight): void {
  if (askForAmounts(fight) === undefined) commit(fight);
}

/** Both amounts are paid whatever the dice show. */
export function commit(fight: Fight): void {
  const [attacker, target] = [attackerOf(fight), targetOf(fight)];
  const { extra, spends } = fight;
  const spend = Math.max(fight.spend, Number(spends));
  attacker.stamina -= extra;
  target.stamina -= spend;
  fight.spend = spend;
  fight.spends = false;
  fight.blow.strength = extra - guardOf(spends, spend, fight.options);
  fight.stage = 'attack-roll';
  if (extra + spend > 0)
    fight.tell?.({ kind: 'commit', fighter: attacker.name, target: target.name, extra, spend });
}

export const ATTACK_DIE: Throw<Stamina> = {
  purpose: 'attack',
  words: (fight) => `to attack ${targetOf(fight).name}`,
  then(fight, faces) {
    const face = at(faces, 0);
    fight.attackFace = face;
    fight.blow.face = face;
    fight.blow.strength += face;
    fight.stage = 'defense-roll';
  },
};

export const DEFENSE_DIE: Throw<Stamina> = {
  purpose: 'defense',
  words: (fight) => `to defend against ${attackerOf(fight).name}`,
  then(fight, faces) {
    const { blow } = fight;
    const [attacker, face] = [attackerOf(fight), at(faces, 0)];
    fight.defenseFace = face;
    blow.doubles = blow.face === face;
    blow.hand = placeOfAttack(fight);
    blow.strength += attackBonus(fight, attacker) - targetOf(fight).sheet.defenseBonus - face;
    limitRefund(fight, attacker, sure(fight.attack).table.cost);
    strike(fight);
  },
};

/** An attack or an action gives its maker back at most its cost less 1. */
export function limitRefund(fight: Fight, maker: Fighter, cost: number): void {
  fight.refunded = maker;
  fight.refund = cost - 1;
}

/** A gain stops at the reserve, and at what the attack or action in progress may give back. */
export function gainStamina(fight: Fight, fighter: Fighter, amount: number): number {
  const had = fighter.stamina;
  let by = Math.max(-had, Math.min(amount, Math.max(0, fighter.sheet.stamina - had)));
  if (by > 0 && fight.refunded === fighter) {
    by = Math.min(by, fight.refund);
    fight.refund -= by;
  }
  fighter.stamina = had + by;
  return by;
}

export function seize(fight: Fight, fighter: Fighter): boolean {
  if (fight.nextHolder === null) return false;
  fight.nextHolder = fighter;
  return true;
}

/** All the effects of an attack or an action have happened. */
export function closeExchange(fight: Fight): void {
  dropDefense(fight);
  fight.refunded = null;
  fight.refund = 0;
  fight.nextHolder = null;
}

export function leaveExchange(fight: Fight): void {
  fight.stage = 'hold';
  fight.attack = undefined;
  fight.spends = false;
  fight.active = false;
  fight.extra = 0;
  fight.spend = 0;
  fight.attackFace = 0;
  fight.defenseFace = 0;
}

/** Below a margin of 0, the defender is to take the initiative. */
export function dealt(fight: Fight, { margin }: StaminaOutcome): void {
  leaveExchange(fight);
  fight.nextHolder = margin < 0 ? fight.blow.target : fight.blow.attacker;
  stepLater(fight, 'after-blow');
}

/** If whoever was to take the initiative is out of play, the attacker keeps it. */
export function afterBlow(fight: Fight): void {
  const { nextHolder: next, actor } = fight;
  closeExchange(fight);
  if (fight.stage !== 'hold') return;
  if (next !== null && next !== actor && next.isInPlay) hold(fight, next);
}

/** Asks for what an exchange needs next, now that its fighters' stamina may have changed. */
export function resumeExchange(fight: Fight): void {
  if (fight.stage === 'defense') awaitDefense(fight);
  else if (fight.stage !== 'commit') return;
  else if (!fight.spends || targetOf(fight).stamina > 0) awaitAmounts(fight);
  else {
    dropRules(fight);
    defend(fight, false);
  }
}

/** If either party has left an exchange, what was paid is given back and the attacker holds on. */
export function cancelIfBroken(fight: Fight): void {
  if (!isBlowBroken(fight)) return;
  const attacker = attackerOf(fight);
  attacker.stamina += sure(fight.attack).table.cost + fight.extra;
  targetOf(fight).stamina += fight.spend;
  countAttacks(fight, attacker, placeOfAttack(fight), -1);
  fight.chain--;
  callOff(fight);
  leaveExchange(fight);
  closeExchange(fight);
}
