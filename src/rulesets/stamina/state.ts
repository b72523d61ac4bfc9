import type { AbilityPick } from '../../abilities/picks.ts';
import {
  type AbilityDraft,
  type AbilityState,
  type Arms,
  draftAbilities,
} from '../../abilities/state.ts';
import { type Armory, carry } from '../../core/scenario.ts';
import type { Combatant, Draft, Field } from '../draft.ts';
import { attacksSpent, firstHoldings } from '../lasting.ts';
import type { SharedEvent } from '../shared-events.ts';
import type { StaminaOptions, StaminaScenario } from './schema.ts';
import type { StaminaWeapon } from './weapons.ts';

export interface Attack {
  readonly name: string;
  readonly table: StaminaWeapon;
}

/** What only the game master can change about a fighter. */
export interface Build {
  readonly reserve: number;
  /** The base, before any bid. */
  readonly initiative: number;
  readonly attackBonus: number;
  readonly defenseBonus: number;
  readonly resist: Readonly<Record<string, number>>;
  /** Its own cap or else the option's; null for none. */
  readonly maxRecovery: number | null;
  readonly attacks: readonly Attack[];
  /** The option of that name, if it is given. */
  readonly recoveryCost?: number;
}

export interface StaminaFighter extends Combatant {
  readonly stamina: number;
  /** The result of its latest bid; null if it has made none this round. */
  readonly bid: number | null;
  readonly build: Build;
  /** The attacks made so far with each weapon that has `uses`, in the order of `build.attacks`. */
  readonly used?: readonly number[] | undefined;
}

export interface Exchange {
  readonly attacker: string;
  readonly target: string;
  readonly attack: Attack;
  readonly active: boolean;
  /** 0 until the amounts are revealed, as is `spend`. */
  readonly extra: number;
  readonly spend: number;
  /** 0 until it is rolled. */
  readonly attackFace: number;
  /** Only while the rules of abilities are being gone through, once it is rolled. */
  readonly defenseFace?: number;
}

export type ExchangeStage = 'defense' | 'commit' | 'attack-roll' | 'defense-roll';

export type Phase =
  | { readonly stage: 'bid' | 'lot' | 'over' }
  | {
      readonly stage: 'hold';
      readonly holder: string;
      /** The winner of the bid must open with an attack if it can afford one. */
      readonly mustAttack: boolean;
      /** Set for a holder who has lost its turn, and has only to say who is next. */
      readonly mustCede?: true;
    }
  | { readonly stage: ExchangeStage; readonly exchange: Exchange };

export interface StaminaState {
  readonly options: StaminaOptions;
  readonly weapons: Armory<StaminaWeapon>;
  readonly round: number;
  readonly fighters: readonly StaminaFighter[];
  /** The bid order. A fighter that is down keeps its place; it is empty during a bid. */
  readonly order: readonly string[];
  /** Those who have ceded since the last attack. */
  readonly ceded: readonly string[];
  readonly phase: Phase;
  readonly abilities?: AbilityState | undefined;
}

export type StaminaPick =
  /** Stamina spent, or recovered if below 0. */
  | { readonly kind: 'bid'; readonly amount: number }
  | { readonly kind: 'attack'; readonly weapon: string; readonly target: string }
  /** `to` is null unless the holder names who is next. */
  | { readonly kind: 'cede'; readonly to: string | null }
  /** `ability` names a declared defense, which is a kind of active one. */
  | { readonly kind: 'defend'; readonly active: boolean; readonly ability?: string }
  | AbilityPick
  | { readonly kind: 'extra'; readonly amount: number }
  | { readonly kind: 'spend'; readonly amount: number };

/** One side of the sum that gives the margin. */
export interface Total {
  readonly face: number;
  /** Every bonus together, accuracy or the active defense's included. */
  readonly bonus: number;
  /** The `extra` or the `spend`. */
  readonly stamina: number;
  readonly total: number;
}

export type StaminaEvent =
  | SharedEvent
  | {
      readonly kind: 'bid';
      readonly fighter: string;
      readonly amount: number;
      readonly result: number;
    }
  | { readonly kind: 'holds'; readonly fighter: string }
  | { readonly kind: 'cede'; readonly fighter: string; readonly exhausted: boolean }
  | { readonly kind: 'lull' }
  | {
      readonly kind: 'attack';
      readonly fighter: string;
      readonly target: string;
      readonly weapon: string;
      readonly cost: number;
    }
  | { readonly kind: 'defend'; readonly fighter: string; readonly active: boolean }
  | {
      readonly kind: 'commit';
      readonly fighter: string;
      readonly target: string;
      readonly extra: number;
      readonly spend: number;
    }
  | {
      readonly kind: 'blow';
      readonly fighter: string;
      readonly target: string;
      readonly weapon: Attack;
      readonly attack: Total;
      readonly defense: Total;
      readonly margin: number;
      /** The damage column; null for a miss. */
      readonly band: number | null;
      readonly damage: number;
      readonly hp: number | null;
    }
  | { readonly kind: 'stamina-set'; readonly fighter: string; readonly stamina: number };

/** A step in progress. */
export interface Fight extends Field<StaminaFighter> {
  readonly state: Draft<Omit<StaminaState, 'abilities'>> & { abilities: AbilityDraft | undefined };
  readonly events: StaminaEvent[];
}

// The copies name every field: in V8 a spread of a spread is many times slower.
export const beginStep = (state: StaminaState): Fight => ({
  state: {
    options: state.options,
    weapons: state.weapons,
    round: state.round,
    fighters: state.fighters,
    order: state.order,
    ceded: state.ceded,
    phase: state.phase,
    abilities: state.abilities && draftAbilities(state.abilities),
  },
  events: [],
  copyFighter,
});

export const copyFighter = (fighter: StaminaFighter): Draft<StaminaFighter> => ({
  name: fighter.name,
  side: fighter.side,
  hp: fighter.hp,
  maxHp: fighter.maxHp,
  hidden: fighter.hidden,
  fled: fighter.fled,
  lastAttacker: fighter.lastAttacker,
  stamina: fighter.stamina,
  bid: fighter.bid,
  build: fighter.build,
  used: fighter.used,
  holdings: fighter.holdings,
  id: fighter.id,
  notes: fighter.notes,
});

export const copyExchange = (exchange: Exchange): Draft<Exchange> => ({
  attacker: exchange.attacker,
  target: exchange.target,
  attack: exchange.attack,
  active: exchange.active,
  extra: exchange.extra,
  spend: exchange.spend,
  attackFace: exchange.attackFace,
});

/** The same attack carried twice is one attack. */
export const attacksOf = (names: readonly string[], armory: Armory<StaminaWeapon>): Attack[] =>
  carry([...new Set(names)], armory);

/** Every attack that a fighter lists is in hand. */
export const armsOf = ({ build }: StaminaFighter): Arms => ({
  weapons: build.attacks.map(({ table }) => table.abilities ?? []),
  carried: [],
  freeHand: false,
});

/** How many more attacks a fighter's weapon, given by its place, can make. */
export const attacksLeft = (
  { build, used }: Pick<StaminaFighter, 'build' | 'used'>,
  place: number,
): number => (build.attacks[place]?.table.uses ?? Infinity) - (used?.[place] ?? 0);

export const newFighter = (
  sheet: StaminaScenario['fighters'][number],
  weapons: Armory<StaminaWeapon>,
  options: StaminaOptions,
): StaminaFighter => ({
  name: sheet.name,
  side: sheet.side,
  hp: sheet.hp,
  maxHp: sheet.maxHp ?? sheet.hp,
  hidden: sheet.hidden,
  fled: false,
  lastAttacker: null,
  stamina: sheet.stamina,
  bid: null,
  build: {
    reserve: sheet.stamina,
    initiative: sheet.initiative,
    attackBonus: sheet.attackBonus,
    defenseBonus: sheet.defenseBonus,
    resist: sheet.resist,
    maxRecovery: sheet.maxRecovery ?? options.maxRecovery,
    attacks: attacksOf(sheet.weapons, weapons),
    ...(options.recoveryCost !== undefined && { recoveryCost: options.recoveryCost }),
  },
  used: sheet.spentAttacks && attacksSpent(sheet, attacksOf(sheet.weapons, weapons)),
  holdings: firstHoldings(sheet),
  id: sheet.id,
  notes: sheet.notes,
});
