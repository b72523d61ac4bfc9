/** What one fighter's attacks do to another under every rule in play, learned by trying them. */
import { type Rules, type Sequel, sequelsOf } from '../../abilities/foresight.ts';
import { holdingsOf } from '../../abilities/holdings.ts';
import { faceKey } from '../../abilities/key.ts';
import { leadOf, prospectsOf } from '../../abilities/prospects.ts';
import { NO_ABILITIES } from '../../abilities/state.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { diceOutcomes } from '../../core/dice.ts';
import { isStanding } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { defenseOptions } from './exchange.ts';
import type { StaminaGame } from './game.ts';
import {
  attacksLeft,
  type Exchange,
  type StaminaFighter,
  type StaminaPick,
  type StaminaState,
} from './state.ts';

/** One way that an exchange may end. Each pair is for the attacker, then the target. */
export interface Result {
  readonly chance: number;
  /** HP lost; below 0 if it is regained. */
  readonly lost: readonly [number, number];
  /** Stamina gained, beyond the cost and the amounts. */
  readonly gained: readonly [number, number];
  /** What the conditions given and the uses spent are worth to the attacker, in HP. */
  readonly lasting: number;
  readonly keeps: boolean;
}

/** The results from this `lead` up to the next tier's. A lead is dice and amounts, with no bonus. */
export interface Tier {
  readonly lead: number;
  readonly results: readonly Result[];
}

export interface TriedDefense {
  readonly active: boolean;
  readonly ability: string | undefined;
  readonly cost: number;
  readonly tiers: readonly Tier[];
}

export interface TriedAttack {
  readonly name: string;
  readonly cost: number;
  readonly defenses: readonly TriedDefense[];
}

/** So much HP and stamina that a trial runs out of neither, and so holds for any amount. */
const PLENTY = 1e6;
/** No lead beyond the dice by more than this is tried. */
const MOST_SWING = 24;

export const isBloodied = ({ hp, maxHp }: StaminaFighter): boolean => 2 * hp <= maxHp;

/** Keeps of a fighter only what the key of a plan tells apart. */
function standIn(fighter: StaminaFighter, name: string): StaminaFighter {
  const holdings = holdingsOf(fighter);
  const conditions = holdings.conditions.map(({ giver: _giver, ...condition }) => condition);
  return {
    name,
    side: name,
    hp: (isBloodied(fighter) ? 1 : 3) * PLENTY,
    maxHp: 4 * PLENTY,
    hidden: false,
    fled: false,
    lastAttacker: null,
    stamina: PLENTY,
    bid: null,
    build: { ...fighter.build, reserve: 2 * PLENTY },
    holdings: { ...holdings, conditions, guards: [] },
  };
}

/** Every attack that a fighter has uses for, against every defense that the target has. */
export function tryAttacks(
  rules: Rules<StaminaGame>,
  { options, abilities = NO_ABILITIES }: StaminaState,
  [attacker, target]: readonly [StaminaFighter, StaminaFighter],
  chain: number,
): TriedAttack[] {
  const { book, houseRules } = abilities;
  const order = ['attacker', 'target'] as const;
  const usable = attacker.build.attacks.filter((_, place) => attacksLeft(attacker, place) > 0);
  return usable.map((attack) => {
    const amounts = { extra: 0, spend: 0, attackFace: 0 };
    const exchange = { attacker: order[0], target: order[1], attack, active: false, ...amounts };
    const state: StaminaState = {
      options,
      weapons: {},
      round: 1,
      fighters: [standIn(attacker, order[0]), standIn(target, order[1])],
      order,
      ceded: [],
      phase: { stage: 'defense', exchange },
      abilities: { ...NO_ABILITIES, defined: book, book, houseRules, chain },
    };
    const defenses = defenseOptions(state, exchange).flatMap((pick) =>
      pick.kind === 'defend' ? tryDefense(rules, state, exchange, pick) : [],
    );
    return { name: attack.name, cost: attack.table.cost, defenses };
  });
}

function tryDefense(
  rules: Rules<StaminaGame>,
  before: StaminaState,
  exchange: Exchange,
  pick: Extract<StaminaPick, { kind: 'defend' }>,
): TriedDefense {
  const { active, ability } = pick;
  const { die } = before.options;
  const declared = sequelsOf(rules, before, { picks: [pick] }, leadOf);
  const cost = PLENTY - at(at(declared, 0).state.fighters, 1).stamina;
  const rolls = rollsThatDiffer(before);
  const resultsAt = (lead: number): Result[] =>
    declared.flatMap(({ state, chance }) =>
      rolls.flatMap(({ faces: [attackFace = 1, face = 1], weight }) => {
        const rolled = { ...exchange, active, attackFace, extra: lead - attackFace + face };
        const from: StaminaState = { ...state, phase: { stage: 'defense-roll', exchange: rolled } };
        return sequelsOf(rules, from, { faces: [face] }, leadOf).map((sequel) =>
          resultOf(before, { ...sequel, chance: sequel.chance * chance * weight }, cost),
        );
      }),
    );
  return { active, ability, cost, tiers: tiersOf(resultsAt, die + MOST_SWING) };
}

/** One roll of both dice for each that the tests in play can tell from the others. */
function rollsThatDiffer(state: StaminaState): ReturnType<typeof diceOutcomes> {
  const words = wordsInPlay(state);
  const { die } = state.options;
  if (!words.tests.has('doubles') && !words.tests.has('face')) return [{ faces: [], weight: 1 }];
  return diceOutcomes([die, die], ([face, other]) =>
    other === undefined
      ? `${face}`
      : `${faceKey(face, words)} ${words.tests.has('doubles') && face === other}`,
  );
}

function resultOf(before: StaminaState, sequel: Sequel<StaminaState>, cost: number): Result {
  const { state, chance } = sequel;
  const change = (measure: (fighter: StaminaFighter) => number): [number, number] => {
    const of = (seat: number): number =>
      measure(at(state.fighters, seat)) - measure(at(before.fighters, seat));
    return [of(0), of(1)];
  };
  const [own, theirs] = change((fighter) => prospectsOf(state, fighter));
  // If both lose their turns, the lull that follows is no part of the exchange.
  const [regained, left] = state.phase.stage === 'hold' ? change(({ stamina }) => stamina) : [0, 0];
  return {
    chance,
    lost: change((fighter) => (isStanding(fighter) ? -fighter.hp : 0)),
    gained: [regained, left + cost],
    lasting: own - theirs,
    keeps: state.phase.stage === 'hold' && state.phase.holder === 'attacker',
  };
}

/** Results change at a few leads only, which halving finds. */
function tiersOf(resultsAt: (lead: number) => Result[], reach: number): Tier[] {
  const tierAt = (lead: number): Tier & { readonly text: string } => {
    const results = resultsAt(lead);
    return { lead, results, text: JSON.stringify(results) };
  };
  type Tried = ReturnType<typeof tierAt>;
  const above = (low: Tried, high: Tried): Tier[] => {
    if (low.text === high.text) return [];
    if (high.lead - low.lead === 1) return [{ lead: high.lead, results: high.results }];
    const middle = tierAt((low.lead + high.lead) >> 1);
    return [...above(low, middle), ...above(middle, high)];
  };
  const lowest = tierAt(-reach);
  return [{ lead: -Infinity, results: lowest.results }, ...above(lowest, tierAt(reach))];
}
