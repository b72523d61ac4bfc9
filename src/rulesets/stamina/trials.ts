/** How `smart` picks in a fight with abilities: by what it has learned from trying the rules. */
import { bestTried, meanOver, type Rules, sequelsOf } from '../../abilities/foresight.ts';
import { isRuleAsk } from '../../abilities/picks.ts';
import { A_STAMINA, leadOf } from '../../abilities/prospects.ts';
import { fighterNamed, isInPlay, isOver } from '../../core/fighters.ts';
import { at, indexOfBest, sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { Ask } from '../../core/ruleset.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import { amountOf } from './amounts.ts';
import { bidAsks, bidResult } from './bid.ts';
import type { StaminaGame } from './game.ts';
import { drawPick, roughValue } from './mixes.ts';
import { attacksOn, planFor } from './plans.ts';
import type { TriedAttack } from './probes.ts';
import { planned, prospectOf, type RoundPlan, shareOf } from './round-plan.ts';
import { chooseSpend } from './spending.ts';
import type { Exchange, StaminaFighter, StaminaPick, StaminaState } from './state.ts';
import type { StaminaView } from './view.ts';

/** What holding the initiative is worth, in HP. */
const THE_INITIATIVE = 1;

export interface Trial {
  readonly rules: Rules<StaminaGame>;
  /** The fight as the fighter imagines it from its view. */
  readonly state: StaminaState;
  readonly view: StaminaView;
  readonly targeting: Targeting;
}

type StaminaAsk = Ask<StaminaPick>;

/** The pick, unless this is one that trying the rules has nothing to say about. */
export function pickByTrial(trial: Trial, ask: StaminaAsk, random: Random): number | undefined {
  const { rules, state } = trial;
  if (isRuleAsk(ask)) return bestTried(rules, state, ask, judge);
  const self = fighterNamed(state.fighters, ask.fighter);
  const others = state.fighters.filter((other) => other !== self && isInPlay(other));
  const foe = others.length === 1 ? others[0] : undefined;
  if ('exchange' in state.phase) {
    return (foe ? inExchange : defendInCrowd)(trial, state.phase.exchange, ask, random);
  }
  if (ask.kind === 'bid') return foe && bid(trial, self, foe, ask, random);
  return foe ? holdInDuel(trial, self, foe, ask) : holdInCrowd(trial, self, ask);
}

function judge(state: StaminaState, name: string): number {
  const { phase, fighters } = state;
  if (phase.stage !== 'hold') return leadOf(state, name);
  const isOurs = fighterNamed(fighters, phase.holder).side === fighterNamed(fighters, name).side;
  return leadOf(state, name) + (isOurs ? THE_INITIATIVE : 0);
}

function inExchange(
  { rules, state }: Trial,
  exchange: Exchange,
  { kind, options }: StaminaAsk,
  random: Random,
): number | undefined {
  const attacker = fighterNamed(state.fighters, exchange.attacker);
  const target = fighterNamed(state.fighters, exchange.target);
  const plan = planFor(rules, state, [attacker, target]);
  const [own, theirs] = [planned(attacker.stamina), planned(target.stamina)];
  // A weapon or a defense whose last use this is has no place in the plan.
  const { defenses = [] } =
    plan.self.attacks.find(({ name }) => name === exchange.attack.name) ?? {};
  const tried = (active: boolean, ability: string | undefined) =>
    defenses.find((defense) => defense.active === active && defense.ability === ability);
  if (defenses.length === 0) return undefined;
  if (kind === 'defense') {
    return indexOfBest(options, (pick) => {
      const defense = pick.kind === 'defend' ? tried(pick.active, pick.ability) : undefined;
      if (defense === undefined || defense.cost >= theirs) return -Infinity;
      return -roughValue(plan.stakes(defense, own, theirs - defense.cost));
    });
  }
  const defense = tried(exchange.active, state.abilities?.declared?.ability);
  const picks = kind === 'extra' ? 'row' : 'column';
  return defense && drawPick(plan.stakes(defense, own, theirs), picks, random);
}

function bid(
  { rules, state }: Trial,
  self: StaminaFighter,
  foe: StaminaFighter,
  { options }: StaminaAsk,
  random: Random,
): number {
  const plan = planFor(rules, state, [self, foe]);
  const replies = bidAsks(state).find(({ fighter }) => fighter === foe.name)?.options ?? [];
  const opening = (first: RoundPlan, own: number, theirs: number): number => {
    const attacking = first.attacking(own, theirs);
    const must = state.options.opening === 'attack' && attacking > -Infinity;
    return must ? attacking : first.holding(own, theirs);
  };
  const worth = (row: number, column: number): number => {
    const [mine, other] = [amountOf(at(options, row)), amountOf(at(replies, column))];
    const [own, theirs] = [planned(self.stamina - mine), planned(foe.stamina - other)];
    const lead =
      bidResult(self.build, mine) - bidResult(foe.build, other) ||
      self.build.initiative - foe.build.initiative;
    const first = (1 + Math.sign(lead)) / 2;
    return first * opening(plan, own, theirs) - (1 - first) * opening(plan.foe, theirs, own);
  };
  return drawPick({ rows: options.length, columns: replies.length, at: worth }, 'row', random);
}

/** What an action gains its side in HP, with the stamina that it costs left out. */
function gainOf(before: StaminaState, after: StaminaState, name: string): number {
  const { side } = fighterNamed(before.fighters, name);
  const stamina = ({ fighters }: StaminaState): number =>
    sum(fighters.filter(isInPlay).map((each) => (each.side === side ? 1 : -1) * each.stamina));
  const paid = A_STAMINA * (stamina(before) - stamina(after));
  return leadOf(after, name) - leadOf(before, name) + paid;
}

function holdInDuel(
  { rules, state }: Trial,
  self: StaminaFighter,
  foe: StaminaFighter,
  { options }: StaminaAsk,
): number {
  const plan = planFor(rules, state, [self, foe]);
  const [own, theirs] = [planned(self.stamina), planned(foe.stamina)];
  const hasCeded = state.ceded.includes(foe.name);
  const afterAction = (after: StaminaState): number => {
    const [me, other] = [
      fighterNamed(after.fighters, self.name),
      fighterNamed(after.fighters, foe.name),
    ];
    if (isOver(after.fighters)) return Number(isInPlay(me)) - Number(isInPlay(other));
    const share = shareOf(Math.min(foe.hp - 0.5, gainOf(state, after, self.name)), foe.hp);
    // One that has spent its last stamina may have ceded, and even be in the next round.
    const isOn = after.round === state.round;
    const rest = isOn ? plan.holding(planned(me.stamina), planned(other.stamina)) : 0;
    return share + (1 - Math.abs(share)) * rest;
  };
  // To cede where no lull can restore anything would stall the fight.
  const mayRest = self.stamina < self.build.reserve && state.options.breath !== 0;
  return indexOfBest(options, (pick) => {
    if (pick.kind === 'attack') {
      return plan.making(fighterNamed(plan.self.attacks, pick.weapon), own, theirs);
    }
    if (pick.kind === 'action') {
      return meanOver(sequelsOf(rules, state, { picks: [pick] }, judge), afterAction);
    }
    if (!mayRest && options.some(({ kind }) => kind === 'attack')) return -Infinity;
    return hasCeded ? 0 : plan.ceding(own, theirs);
  });
}

/**
 * A plan for two would spend on one foe what the others make it need. So in a crowd the amounts
 * are picked as in any fight, and trials only say which of the active defenses is best.
 */
function defendInCrowd(
  { rules, state, view }: Trial,
  exchange: Exchange,
  { kind, options }: StaminaAsk,
  random: Random,
): number | undefined {
  if (kind !== 'defense') return undefined;
  if (chooseSpend(view, exchange, 0, 1, random) === 0) return 0;
  const attacker = fighterNamed(state.fighters, exchange.attacker);
  const target = fighterNamed(state.fighters, exchange.target);
  const attacks = attacksOn(rules, state, [attacker, target]);
  const { defenses = [] } = attacks.find(({ name }) => name === exchange.attack.name) ?? {};
  if (defenses.length === 0) return undefined;
  return indexOfBest(options, (pick) => {
    if (pick.kind !== 'defend' || !pick.active) return -Infinity;
    const defense = defenses.find(({ active, ability }) => active && ability === pick.ability);
    if (defense === undefined) return -Infinity;
    // Whatever one costs, the others would spend instead.
    const swing = defense.cost - 1;
    return -prospectOf(defense, swing, state.options.die, [attacker.hp, target.hp]).worth;
  });
}

/** With no plan for so many, it makes the most of its stamina: by an attack, or by an action. */
function holdInCrowd(trial: Trial, self: StaminaFighter, ask: StaminaAsk): number | undefined {
  const { rules, state, view, targeting } = trial;
  const { options } = ask;
  const appeals = options.map((pick) => {
    if (pick.kind !== 'attack') return -Infinity;
    const target = fighterNamed(state.fighters, pick.target);
    const attack = fighterNamed(attacksOn(rules, state, [self, target]), pick.weapon);
    return harmOf(attack, self, target, state) / attack.cost;
  });
  const attack = indexOfBest([...options.entries()], ([place, pick]) => {
    if (pick.kind !== 'attack') return -Infinity;
    const target = fighterNamed(view.fighters, pick.target);
    return ordersFavour(targeting, self.lastAttacker, target) + at(appeals, place);
  });
  const gains = options.map((pick) =>
    pick.kind === 'action'
      ? meanOver(sequelsOf(rules, state, { picks: [pick] }, judge), (end) => judge(end, self.name))
      : -Infinity,
  );
  const action = indexOfBest(gains, (gain) => gain);
  // An action must repay its stamina, which `judge` prices as an attack would.
  if (at(gains, action) > judge(state, self.name)) return action;
  return at(appeals, attack) > 0 ? attack : undefined;
}

/** What an attack with no extra is worth against the least active defense, if one can be made. */
function harmOf(
  { defenses }: TriedAttack,
  self: StaminaFighter,
  target: StaminaFighter,
  { options }: StaminaState,
): number {
  const spend = Math.min(1, target.stamina);
  return prospectOf(at(defenses, spend), -spend, options.die, [self.hp, target.hp]).worth;
}
