/** What Blood keeps of a fight, and the types that it is told in. */
import type { AbilityPick } from '../../combat/abilities/picks.ts';
import type { ScenarioOf, SceneOf, SeenFighterOf } from '../../combat/declaration.ts';
import type { BlowEvent, SharedEvent } from '../../combat/events.ts';
import { fighter, fighters, forShow, maybe, secret, whole, worth } from '../../combat/fields.ts';
import type * as combat from '../../combat/fight.ts';
import type { CombatState } from '../../combat/saved.ts';
import type { Dice } from '../../core/dice.ts';
import type { Gear } from './gear.ts';
import type { Assignment, Loadout } from './loadout.ts';
import type { BloodOptions, BloodSheet } from './sheet.ts';
import type { BloodWeapon } from './weapons.ts';

export const FIGHTER = {
  /** Null until it is rolled. */
  initiative: forShow(maybe()),
  /** Its initiative, with the gaps that no shot could feel closed up. */
  beat: secret(maybe()),
  /** From its last attack; its base Defense comes on top. */
  defense: worth(0.5, whole(), { perFoe: true }),
  /** The blows that a monster with several has already struck in this turn. */
  struck: whole(),
};

export const FIGHT = {
  /** Highest initiative first. A fighter that is not here yet waits on its roll or on a lot. */
  order: fighters(),
  /** Those whose turn in this round is still to begin, in order. */
  toAct: fighters(),
  /** The count of the latest turn to begin or shot to land; null outside a round. */
  count: secret(forShow(maybe())),
  /** The last fighter to begin a turn in plain sight: where the players' turn marker rests. */
  marker: forShow(fighter()),
};

/** A turn spent changing weapons. `first` and `second` are places in the kit. */
export interface EquipPick {
  readonly kind: 'equip';
  readonly first: number;
  readonly second: number | null;
  /** Their names. */
  readonly weapons: string;
}

export type BloodPick =
  | { readonly kind: 'attack'; readonly target: string }
  | { readonly kind: 'move' }
  | { readonly kind: 'wait' }
  /** It declines to attack again. */
  | { readonly kind: 'stop' }
  | Assignment
  | EquipPick
  | AbilityPick;

export interface BloodBlow extends BlowEvent {
  readonly ranged: boolean;
  readonly attack: number;
  /** The target's whole Defense. */
  readonly defense: number;
}

export type BloodEvent =
  | SharedEvent
  | BloodBlow
  | { readonly kind: 'initiative'; readonly fighter: string; readonly initiative: number }
  | { readonly kind: 'move' | 'wait' | 'moved'; readonly fighter: string }
  | { readonly kind: 'guard'; readonly fighter: string; readonly defense: number };

export interface BloodOutcome extends combat.Outcome {
  readonly attack: number;
  /** The target's whole Defense, less what is pierced. */
  readonly guard: number;
}

export interface Blood {
  options: BloodOptions;
  weapon: BloodWeapon;
  sheet: BloodSheet;
  gear: Gear;
  fighter: typeof FIGHTER;
  fight: typeof FIGHT;
  pick: BloodPick;
  event: BloodEvent;
  outcome: BloodOutcome;
}

export type Fight = combat.Fight<Blood>;
export type Fighter = combat.Fighter<Blood>;

/** All of a fighter's weapons, in hand or not. */
export interface Kit {
  readonly weapons: Loadout['weapons'];
  /** The places in `weapons` of those in hand. */
  readonly held: readonly number[];
  /** For each weapon, the attacks that it can still make; null for no limit. */
  readonly usesLeft: readonly (number | null)[];
  /** How many dice the fighter rolls for a weapon. */
  readonly dice: number;
}

export interface SeenBloodFighter extends SeenFighterOf<Blood> {
  readonly baseDefense: number;
  readonly loadout: Loadout;
  /** What it rolls for initiative, if that is not 1d6 or may be rolled again. */
  readonly initiativeDice?: Dice;
  /** Only for a fighter with ammunition, spare weapons or more dice than usual. */
  readonly kit?: Kit;
}

/** `struck` counts the blows that a monster with several has already struck in this turn. */
export type Turn = { readonly fighter: string; readonly struck?: number } & (
  | { readonly stage: 'choose' }
  | { readonly stage: 'roll'; readonly target: string }
  | { readonly stage: 'assign'; readonly target: string; readonly faces: readonly number[] }
);

export interface Shot {
  readonly shooter: string;
  readonly target: string;
  readonly attack: number;
  /** It lands after every turn at this count or higher. */
  readonly count: number;
}

export interface BloodView extends Omit<SceneOf<Blood>, 'fighters'> {
  readonly ruleset: 'blood';
  readonly mayFlee?: string | undefined;
  readonly fighters: readonly SeenBloodFighter[];
  /** Null while a fighter that the viewer cannot see has its turn. */
  readonly turn: Turn | null;
  /** In the order that they will land. */
  readonly shots: readonly Shot[];
}

export interface BloodGame {
  scenario: ScenarioOf<Blood>;
  state: CombatState;
  pick: BloodPick;
  event: BloodEvent;
  view: BloodView;
}
