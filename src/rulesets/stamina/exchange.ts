import { defensesOf } from '../../abilities/offers.ts';
import {
  type Attack,
  afterLoss,
  moment,
  openBlow,
  resumeAt,
  strike,
  turnAttack,
} from '../../abilities/schedule.ts';
import {
  type AbilityDraft,
  type AbilityState,
  type Changes,
  hasAbilities,
  NO_CHANGES,
  type Scene,
} from '../../abilities/state.ts';
import { fighterNamed, indexOfFighter } from '../../core/fighters.ts';
import type { Ask } from '../../core/ruleset.ts';
import { revise, wound } from '../draft.ts';
import { amountOf, amounts } from './amounts.ts';
import { hold, revealAndSeat } from './initiative.ts';
import { attackBonus, blowOutcome, defenseBonus } from './margin.ts';
import type { StaminaOptions } from './schema.ts';
import {
  type Build,
  copyExchange,
  type Exchange,
  type Fight,
  type StaminaPick,
  type StaminaState,
  type Total,
} from './state.ts';

const DEFENSES: readonly StaminaPick[] = [
  { kind: 'defend', active: false },
  { kind: 'defend', active: true },
];

/** As much of a state or a view as the sums of an exchange need. */
interface Fighters {
  readonly options: StaminaOptions;
  readonly fighters: readonly { readonly name: string; readonly build: Build }[];
  readonly abilities?: AbilityState | undefined;
}

/** An exchange as the rules of abilities see it, with its dice if both are rolled. */
export function attackOf(fight: Fighters, exchange: Exchange): Attack {
  const { attacker, target, attack, attackFace, defenseFace } = exchange;
  const { attacks } = fighterNamed(fight.fighters, attacker).build;
  const weapon = attacks.findIndex(({ name }) => name === attack.name);
  const facts = { type: attack.table.type, chain: (fight.abilities?.chain ?? 0) + 1 };
  if (defenseFace === undefined) return { attacker, target, weapon, base: 0, facts };
  const totals = totalsOf(fight, exchange, defenseFace, NO_CHANGES);
  const base = totals.attack.total - totals.defense.total;
  const dice = { face: attackFace, doubles: attackFace === defenseFace };
  return { attacker, target, weapon, base, facts: { ...facts, ...dice } };
}

function declarable(
  state: StaminaState & Scene,
  exchange: Exchange,
  when: 'offered' | 'declared',
): string[] {
  const owner = fighterNamed(state.fighters, exchange.target);
  const foe = fighterNamed(state.fighters, exchange.attacker);
  return defensesOf(state, { owner, foe, facts: attackOf(state, exchange).facts }, when);
}

/** The basic defense and the plain active one are always on offer. */
export function defenseOptions(state: StaminaState, exchange: Exchange): readonly StaminaPick[] {
  if (!hasAbilities(state)) return DEFENSES;
  const declared = declarable(state, exchange, 'offered');
  return [
    ...DEFENSES,
    ...declared.map((ability): StaminaPick => ({ kind: 'defend', active: true, ability })),
  ];
}

/** Counts an attack against its weapon's `uses`, or with -1 gives it back. */
export function countUse(fight: Fight, fighter: string, weapon: string, attacks: 1 | -1): void {
  const { build, used } = fighterNamed(fight.state.fighters, fighter);
  if (!build.attacks.some(({ name, table }) => name === weapon && table.uses !== undefined)) return;
  const place = indexOfFighter(build.attacks, weapon);
  revise(fight, fighter).used = build.attacks.map((_, index) =>
    Math.max(0, (used?.[index] ?? 0) + (index === place ? attacks : 0)),
  );
}

/** The holder names an attack and a target, and pays the attack's cost. */
export function declareAttack(fight: Fight, fighter: string, weapon: string, named: string): void {
  const { state, events } = fight;
  const target = hasAbilities(state) ? turnAttack({ state, events }, named) : named;
  const attacker = revise(fight, fighter);
  const attack = fighterNamed(attacker.build.attacks, weapon);
  const { cost } = attack.table;
  attacker.stamina -= cost;
  if (attack.table.uses !== undefined) countUse(fight, fighter, weapon, 1);
  state.ceded = [];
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

export function declareDefense(
  fight: Fight,
  before: Exchange,
  active: boolean,
  ability?: string,
): void {
  const { state } = fight;
  const exchange = copyExchange(before);
  exchange.active = active;
  fight.events.push({ kind: 'defend', fighter: exchange.target, active });
  if (
    ability === undefined ||
    !hasAbilities(state) ||
    !declarable(state, exchange, 'declared').includes(ability)
  ) {
    awaitAmounts(fight, exchange);
    return;
  }
  state.phase = { stage: 'commit', exchange };
  fireDefense(state.abilities, attackOf(state, exchange), ability);
  state.abilities.queue.push(resumeAt('exchange'));
}

export function fireDefense(abilities: AbilityDraft, attack: Attack, ability: string): void {
  abilities.declared = { fighter: attack.target, ability };
  openBlow(abilities, attack);
  abilities.queue.push(...moment(abilities, 'defense', attack.target, attack.attacker));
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

export function totalsOf(
  { fighters, options }: Fighters,
  exchange: Exchange,
  defenseFace: number,
  changes: Changes,
): { attack: Total; defense: Total } {
  const attack = attackBonus(
    fighterNamed(fighters, exchange.attacker).build,
    exchange.attack.table,
  );
  const defense = defenseBonus(
    fighterNamed(fighters, exchange.target).build,
    exchange.active,
    options,
  );
  return {
    attack: totalOf(exchange.attackFace, attack + changes.attack, exchange.extra),
    defense: totalOf(defenseFace, defense + changes.defense, exchange.spend),
  };
}

export function rollDefense(fight: Fight, before: Exchange, defenseFace: number): void {
  const { state } = fight;
  const { abilities } = state;
  if (!abilities) {
    deal(fight, before, defenseFace, NO_CHANGES);
    return;
  }
  const exchange = { ...before, defenseFace };
  state.phase = { stage: 'defense-roll', exchange };
  abilities.refund = { fighter: exchange.attacker, most: exchange.attack.table.cost - 1 };
  strike(abilities, attackOf(state, exchange));
}

/** The margin picks the damage. Below 0, the defender takes the initiative. */
export function deal(fight: Fight, exchange: Exchange, face: number, changes: Changes): void {
  const { state, events } = fight;
  const { attacker: fighter, target, attack: weapon } = exchange;
  const { build } = fighterNamed(state.fighters, target);
  const { attack, defense } = totalsOf(state, exchange, face, changes);
  // The totals show the changes to Attack and Defense, so only those to the damage are left.
  const rest = changes.damage === 0 ? NO_CHANGES : { ...NO_CHANGES, damage: changes.damage };
  const lead = attack.total - defense.total;
  const { margin, band, damage, turned } = blowOutcome(
    lead,
    weapon.table,
    build,
    state.options.bands,
    rest,
  );
  const hp = wound(fight, fighter, target, damage);
  events.push({ kind: 'blow', fighter, target, weapon, attack, defense, margin, band, damage, hp });
  if (hp === 0) {
    events.push({ kind: 'down', fighter: target });
    revealAndSeat(fight);
  }
  state.phase = { stage: 'hold', holder: fighter, mustAttack: false };
  if (hasAbilities(state)) {
    state.abilities.nextHolder = turned ? target : fighter;
    state.abilities.queue.push(resumeAt('after-blow'));
    if (damage > 0) afterLoss(state, target, weapon.table, fighter);
  } else if (turned) {
    hold(fight, target);
  }
}
