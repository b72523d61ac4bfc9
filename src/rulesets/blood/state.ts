import type { AbilityPick } from '../../abilities/picks.ts';
import {
  type AbilityDraft,
  type AbilityState,
  draftAbilities,
  type Facts,
} from '../../abilities/state.ts';
import { type Dice, parseDice } from '../../core/dice.ts';
import type { Armory } from '../../core/scenario.ts';
import type { Combatant, Draft, Field } from '../draft.ts';
import { firstHoldings } from '../lasting.ts';
import type { SharedEvent } from '../shared-events.ts';
import { type EquipPick, type Kit, makeKit } from './kit.ts';
import { type Assignment, type Loadout, makeLoadout } from './loadout.ts';
import type { BloodOptions, BloodScenario, BloodTraits } from './schema.ts';
import type { BloodWeapon } from './weapons.ts';

export interface BloodFighter extends Combatant {
  /** Null until it is rolled. */
  readonly initiative: number | null;
  /** From its last attack; `baseDefense` comes on top. */
  readonly defense: number;
  readonly baseDefense: number;
  readonly loadout: Loadout;
  /** What it rolls for initiative, if that is not 1d6 or may be rolled again. */
  readonly initiativeDice?: Dice | undefined;
  /** Only for a fighter with ammunition, spare weapons or more dice than usual. */
  readonly kit?: Kit | undefined;
}

export interface Shot {
  readonly shooter: string;
  readonly target: string;
  readonly attack: number;
  /** It lands after every turn at this count or higher. */
  readonly count: number;
  /** In a fight with abilities, what it brings to its landing. `attack` has the rules' share. */
  readonly carries?: { readonly facts: Facts; readonly pierce: number; readonly atLeast: number };
}

/** `struck` counts the blows that a monster with several has already struck in this turn. */
export type Turn = { readonly struck?: number } & (
  | { readonly stage: 'choose'; readonly fighter: string }
  | { readonly stage: 'roll'; readonly fighter: string; readonly target: string }
  | {
      readonly stage: 'assign';
      readonly fighter: string;
      readonly target: string;
      readonly faces: readonly number[];
    }
);

export interface BloodState {
  readonly options: BloodOptions;
  readonly weapons: Armory<BloodWeapon>;
  readonly round: number;
  readonly fighters: readonly BloodFighter[];
  /** Highest initiative first. A fighter that is not here yet waits on its roll or on a lot. */
  readonly order: readonly string[];
  /** Those whose turn in this round is still to begin, in order. */
  readonly toAct: readonly string[];
  /** The count of the latest turn to begin or shot to land; null outside a round. */
  readonly count: number | null;
  readonly turn: Turn | null;
  /** The last fighter to begin a turn in plain sight: where the players' turn marker rests. */
  readonly marker: string | null;
  /** In the order that they will land. */
  readonly shots: readonly Shot[];
  readonly over: boolean;
  readonly abilities?: AbilityState | undefined;
}

export type BloodPick =
  | { readonly kind: 'attack'; readonly target: string }
  | { readonly kind: 'move' }
  | { readonly kind: 'wait' }
  | Assignment
  | EquipPick
  | AbilityPick;

export type ShotLoss = 'hurt' | 'moved' | 'shooter-gone' | 'target-gone';

export type BloodEvent =
  | SharedEvent
  | { readonly kind: 'initiative'; readonly fighter: string; readonly initiative: number }
  | { readonly kind: 'move' | 'wait' | 'moved'; readonly fighter: string }
  | {
      readonly kind: 'attack';
      readonly fighter: string;
      readonly target: string /** The name of a monster's attack, if it has one. */;
      readonly with?: string;
    }
  | { readonly kind: 'roll'; readonly fighter: string; readonly faces: readonly number[] }
  | { readonly kind: 'guard'; readonly fighter: string; readonly defense: number }
  | {
      readonly kind: 'shot';
      readonly fighter: string;
      readonly target: string;
      readonly attack: number;
      readonly count: number;
    }
  | {
      readonly kind: 'shot-lost';
      readonly fighter: string;
      readonly target: string;
      readonly cause: ShotLoss;
    }
  | {
      readonly kind: 'blow';
      readonly fighter: string;
      readonly target: string;
      readonly ranged: boolean;
      readonly attack: number;
      /** The target's whole Defense. */
      readonly defense: number;
      readonly damage: number;
      readonly hp: number | null;
    };

/** A step in progress. */
export interface Fight extends Field<BloodFighter> {
  readonly state: Draft<Omit<BloodState, 'abilities'>> & { abilities: AbilityDraft | undefined };
  readonly events: BloodEvent[];
}

// The copies name every field: in V8 a spread of a spread is many times slower.
export const beginStep = (state: BloodState): Fight => ({
  state: {
    options: state.options,
    weapons: state.weapons,
    round: state.round,
    fighters: state.fighters,
    order: state.order,
    toAct: state.toAct,
    count: state.count,
    turn: state.turn,
    marker: state.marker,
    shots: state.shots,
    over: state.over,
    abilities: state.abilities && draftAbilities(state.abilities),
  },
  events: [],
  copyFighter,
});

const copyFighter = (fighter: BloodFighter): Draft<BloodFighter> => ({
  name: fighter.name,
  side: fighter.side,
  hp: fighter.hp,
  maxHp: fighter.maxHp,
  hidden: fighter.hidden,
  fled: fighter.fled,
  lastAttacker: fighter.lastAttacker,
  initiative: fighter.initiative,
  defense: fighter.defense,
  baseDefense: fighter.baseDefense,
  loadout: fighter.loadout,
  initiativeDice: fighter.initiativeDice,
  kit: fighter.kit,
  holdings: fighter.holdings,
  id: fighter.id,
  notes: fighter.notes,
});

export const USUAL_INITIATIVE: Dice = { sides: [6], modifier: 0 };

function initiativeDiceOf(sheet: BloodTraits, options: BloodOptions): Dice | undefined {
  if (sheet.initiativeDice !== undefined) return parseDice(sheet.initiativeDice);
  return options.rerollInitiative && sheet.initiative === undefined ? USUAL_INITIATIVE : undefined;
}

export const newFighter = (
  sheet: BloodScenario['fighters'][number],
  weapons: Armory<BloodWeapon>,
  options: BloodOptions,
): BloodFighter => ({
  name: sheet.name,
  side: sheet.side,
  hp: sheet.hp,
  maxHp: sheet.maxHp ?? sheet.hp,
  hidden: sheet.hidden,
  fled: false,
  lastAttacker: null,
  initiative: sheet.initiative ?? null,
  defense: 0,
  baseDefense: sheet.baseDefense,
  loadout: makeLoadout(sheet, weapons, options),
  initiativeDice: initiativeDiceOf(sheet, options),
  kit: makeKit(sheet, weapons),
  holdings: firstHoldings(sheet),
  id: sheet.id,
  notes: sheet.notes,
});
