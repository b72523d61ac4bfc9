import { fighterNamed } from '../../core/fighters.ts';
import type { Ask } from '../../core/ruleset.ts';
import { revise, wound } from '../draft.ts';
import { amountOf, amounts } from './amounts.ts';
import { closeRanks, hold } from './initiative.ts';
import { attackBonus, bandOf, damageDealt, defenseBonus } from './margin.ts';
import {
  copyExchange,
  type Exchange,
  type Fight,
  type StaminaPick,
  type StaminaState,
  type Total,
} from './state.ts';

export const DEFENSES: readonly StaminaPick[] = [
  { kind: 'defend', active: false },
  { kind: 'defend', active: true },
];

/** The holder names an attack and a target, and pays the attack's cost. */
export function declareAttack(fight: Fight, fighter: string, weapon: string, target: string): void {
  const attacker = revise(fight, fighter);
  const attack = fighterNamed(attacker.build.attacks, weapon);
  const { cost } = attack.table;
  attacker.stamina -= cost;
  fight.state.ceded = [];
  fight.events.push({ kind: 'attack', fighter, target, weapon, cost });
  awaitDefense(fight, {
    attacker: fighter,
    target,
    attack,
    active: false,
    extra: 0,
    spend: 0,
    attackFace: 0,
  });
}

/** A fighter with no stamina can only defend basic. */
export function awaitDefense(fight: Fight, exchange: Exchange): void {
  if (fighterNamed(fight.state.fighters, exchange.target).stamina === 0) {
    declareDefense(fight, exchange, false);
  } else {
    fight.state.phase = { stage: 'defense', exchange };
  }
}

export function declareDefense(fight: Fight, before: Exchange, active: boolean): void {
  const exchange = copyExchange(before);
  exchange.active = active;
  fight.events.push({ kind: 'defend', fighter: exchange.target, active });
  awaitAmounts(fight, exchange);
}

export function awaitAmounts(fight: Fight, exchange: Exchange): void {
  if (commitAsks(fight.state, exchange).length === 0) commit(fight, exchange, []);
  else fight.state.phase = { stage: 'commit', exchange };
}

/** Whoever has only one amount open to it is not asked. */
export function commitAsks(state: StaminaState, exchange: Exchange): Ask<StaminaPick>[] {
  const attacker = fighterNamed(state.fighters, exchange.attacker);
  const target = fighterNamed(state.fighters, exchange.target);
  const asks: Ask<StaminaPick>[] = [];
  if (attacker.stamina > 0) {
    const options = amounts('extra', 0, attacker.stamina);
    asks.push({ fighter: attacker.name, kind: 'extra', options });
  }
  if (exchange.active && target.stamina > 1) {
    const options = amounts('spend', 1, target.stamina);
    asks.push({ fighter: target.name, kind: 'spend', options });
  }
  return asks;
}

/** Both amounts are paid whatever the dice show. */
export function commit(fight: Fight, before: Exchange, picks: readonly StaminaPick[]): void {
  const exchange = copyExchange(before);
  exchange.spend = exchange.active ? 1 : 0;
  for (const pick of picks) {
    if (pick.kind === 'extra') exchange.extra = pick.amount;
    else exchange.spend = amountOf(pick);
  }
  const { attacker: fighter, target, extra, spend } = exchange;
  if (extra > 0) revise(fight, fighter).stamina -= extra;
  if (spend > 0) revise(fight, target).stamina -= spend;
  if (extra > 0 || spend > 0) fight.events.push({ kind: 'commit', fighter, target, extra, spend });
  fight.state.phase = { stage: 'attack-roll', exchange };
}

export function rollAttack(fight: Fight, before: Exchange, face: number): void {
  const exchange = copyExchange(before);
  exchange.attackFace = face;
  fight.state.phase = { stage: 'defense-roll', exchange };
}

const totalOf = (face: number, bonus: number, stamina: number): Total => ({
  face,
  bonus,
  stamina,
  total: face + bonus + stamina,
});

/** The margin picks the damage. Below 0, the defender takes the initiative. */
export function rollDefense(fight: Fight, exchange: Exchange, face: number): void {
  const { fighters, options } = fight.state;
  const { attacker: fighter, target, attack: weapon } = exchange;
  const { build } = fighterNamed(fighters, target);
  const bonus = attackBonus(fighterNamed(fighters, fighter).build, weapon.table);
  const attack = totalOf(exchange.attackFace, bonus, exchange.extra);
  const defense = totalOf(face, defenseBonus(build, exchange.active, options), exchange.spend);
  const margin = attack.total - defense.total;
  const band = bandOf(margin, options.bands);
  const damage = band === null ? 0 : damageDealt(weapon.table, band, build);
  const hp = wound(fight, fighter, target, damage);
  fight.events.push({
    kind: 'blow',
    fighter,
    target,
    weapon,
    attack,
    defense,
    margin,
    band,
    damage,
    hp,
  });
  if (hp === 0) {
    fight.events.push({ kind: 'down', fighter: target });
    closeRanks(fight);
  }
  if (margin < 0) hold(fight, target);
  else fight.state.phase = { stage: 'hold', holder: fighter, mustAttack: false };
}
