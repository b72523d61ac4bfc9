/** What Stamina keeps of a fight, and the types that it is told in. */
import type { AbilityPick } from '../../combat/abilities/picks.ts';
import type { ScenarioOf, SceneOf, SeenFighterOf } from '../../combat/declaration.ts';
import type { BlowEvent, SharedEvent } from '../../combat/events.ts';
import {
  data,
  fighter,
  fighters,
  flag,
  forShow,
  maybe,
  whole,
  word,
  worth,
} from '../../combat/fields.ts';
import type * as combat from '../../combat/fight.ts';
import type { CombatState } from '../../combat/saved.ts';
import type { Roll } from '../../core/roll.ts';
import type { StaminaOptions, StaminaSheet } from './sheet.ts';
import type { StaminaWeapon } from './weapons.ts';

export type Attack = combat.Weapon<StaminaWeapon>;

export const FIGHTER = {
  stamina: worth(1.8, whole()),
  /** The result of its latest bid; null if it has made none this round. */
  bid: forShow(maybe()),
  /** The same, but only until the order is drawn. */
  pendingBid: maybe(),
  /** Who comes after it in the bid order, going round from last to first. */
  follower: fighter(),
};

export const FIGHT = {
  stage: word('bid', 'lot', 'hold', 'defense', 'commit', 'attack-roll', 'defense-roll'),
  /** The bid order. A fighter that is down keeps its place; it is empty during a bid. */
  order: forShow(fighters()),
  /** Under `bidding: once`, the first in that order. */
  opener: fighter(),
  /** Those who have ceded since the last attack. */
  ceded: fighters(),
  /** The winner of the bid must open with an attack if it can afford one. */
  mustAttack: flag(),
  /** The holder has lost its turn, and has only to say who is next. */
  mustCede: flag(),
  /** The attack of the exchange, as it was when it was paid for. */
  attack: data<Attack>(),
  /** Whether the target is to spend, until the amounts are revealed. */
  spends: flag(),
  // From then on only the lead so far matters, which is the blow's `strength`.
  active: forShow(flag()),
  extra: forShow(whole()),
  spend: forShow(whole()),
  attackFace: forShow(whole()),
  defenseFace: forShow(whole()),
  /** The maker of the attack or action in progress, and the most stamina that it may get back. */
  refunded: fighter(),
  refund: whole(),
  /** Who is to hold the initiative after the blow, which a rule may `seize`. */
  nextHolder: fighter(),
};

export type StaminaPick =
  /** Stamina spent, or recovered if below 0. */
  | { readonly kind: 'bid'; readonly amount: number }
  | { readonly kind: 'attack'; readonly weapon: string; readonly target: string }
  /** `to` is null unless the holder names who is next. */
  | { readonly kind: 'cede'; readonly to: string | null }
  /** `ability` names a declared defense, which is a kind of active one. */
  | { readonly kind: 'defend'; readonly active: boolean; readonly ability?: string }
  | { readonly kind: 'extra'; readonly amount: number }
  | { readonly kind: 'spend'; readonly amount: number }
  | AbilityPick;

/** One side of the sum that gives the margin. */
export interface Total {
  readonly face: number;
  /** Every bonus together, accuracy or the active defense's included. */
  readonly bonus: number;
  /** What the `extra` or the `spend` adds. */
  readonly stamina: number;
  readonly total: number;
}

export interface StaminaOutcome extends combat.Outcome {
  readonly margin: number;
  /** The damage column; null for a miss. */
  readonly band: number | null;
}

export interface StaminaBlow extends BlowEvent, Pick<StaminaOutcome, 'margin' | 'band'> {
  readonly weapon: Attack;
  readonly attack: Total;
  readonly defense: Total;
}

interface About {
  readonly fighter: string;
}

export type StaminaEvent =
  | Exclude<SharedEvent, { kind: 'attack' }>
  | StaminaBlow
  | (About & { readonly kind: 'bid'; readonly amount: number; readonly result: number })
  | (About & { readonly kind: 'holds' })
  | (About & { readonly kind: 'cede'; readonly exhausted: boolean })
  /** `breathless` is set if the options give no stamina back. */
  | { readonly kind: 'lull'; readonly breathless?: true }
  | (About & {
      readonly kind: 'attack';
      readonly target: string;
      readonly weapon: string;
      readonly cost: number;
    })
  | (About & { readonly kind: 'defend'; readonly active: boolean })
  | (About & {
      readonly kind: 'commit';
      readonly target: string;
      readonly extra: number;
      readonly spend: number;
    })
  | (About & { readonly kind: 'stamina-set'; readonly stamina: number });

export interface Stamina {
  options: StaminaOptions;
  weapon: StaminaWeapon;
  sheet: StaminaSheet;
  /** The die that it rolls. */
  gear: Roll;
  fighter: typeof FIGHTER;
  fight: typeof FIGHT;
  pick: StaminaPick;
  event: StaminaEvent;
  outcome: StaminaOutcome;
}

export type Fight = combat.Fight<Stamina>;
export type Fighter = combat.Fighter<Stamina>;

/** What only the game master can change about a fighter. */
export interface Build extends Omit<StaminaSheet, 'stamina' | 'maxRecovery'> {
  readonly reserve: number;
  /** Its own cap or else the option's; null for none. */
  readonly maxRecovery: number | null;
  readonly attacks: readonly Attack[];
  /** The option of that name, if it is given. */
  readonly recoveryCost?: number;
}

export interface SeenStaminaFighter extends SeenFighterOf<Stamina> {
  readonly build: Build;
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

export type Phase =
  | { readonly stage: 'bid' | 'lot' | 'over' }
  | {
      readonly stage: 'hold';
      readonly holder: string;
      readonly mustAttack: boolean;
      readonly mustCede?: true;
    }
  | {
      readonly stage: 'defense' | 'commit' | 'attack-roll' | 'defense-roll';
      readonly exchange: Exchange;
    };

export interface StaminaView extends Omit<SceneOf<Stamina>, 'fighters'> {
  readonly ruleset: 'stamina';
  readonly mayFlee?: string | undefined;
  readonly fighters: readonly SeenStaminaFighter[];
  readonly phase: Phase;
}

export interface StaminaGame {
  scenario: ScenarioOf<Stamina>;
  state: CombatState;
  pick: StaminaPick;
  event: StaminaEvent;
  view: StaminaView;
}
