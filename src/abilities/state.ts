import type { Abilities, Moment, Rule, Until } from '../core/ability.ts';
import { at } from '../core/lists.ts';
import type { Fighter } from '../core/ruleset.ts';
import type { ChangeName, OtherEffectName } from './vocabulary.ts';

/** An ability that a fighter was given. With neither `rounds` nor `until`, it has no end. */
export interface Condition {
  readonly name: string;
  /** How many more round ends it lasts. */
  readonly rounds?: number;
  readonly until?: Until;
  /** Whose turn ends it, under `until: giver-turn`. The game master is nobody. */
  readonly giver?: string;
}

/** What a fighter remembers of one rule. It is left out while both numbers are 0. */
export interface Count {
  readonly ability: string;
  readonly rule: number;
  readonly used: number;
  /** The times that its tests have held since `every` last let it through. */
  readonly held: number;
}

/** What a fighter's weapons mean to its abilities. */
export interface Arms {
  /** The abilities of each weapon in hand. */
  readonly weapons: readonly (readonly string[])[];
  /** Those of the weapons that it could change to. */
  readonly carried: readonly string[];
  readonly freeHand: boolean;
}

/** One fighter's abilities, apart from the house rules. */
export interface Holdings extends Arms {
  readonly own: readonly string[];
  /** In order of name, as are `counts`. */
  readonly conditions: readonly Condition[];
  readonly counts: readonly Count[];
  /** The friends who guard it, the latest last. */
  readonly guards: readonly string[];
}

export const NO_HOLDINGS: Holdings = {
  own: [],
  weapons: [],
  carried: [],
  freeHand: false,
  conditions: [],
  counts: [],
  guards: [],
};

/** A fighter, as abilities know it. */
export interface Holder extends Fighter {
  /** Absent in a fight without abilities. */
  readonly holdings?: Holdings | undefined;
  readonly stamina?: number;
}

/** What tests can read of a blow, or of whatever hurt. */
export interface Facts {
  readonly type?: string | undefined;
  readonly ranged?: boolean;
  /** Whether the attacker was hidden when it declared the attack. */
  readonly hidden?: boolean | undefined;
  /** Of the die read as Attack. */
  readonly face?: number | undefined;
  readonly doubles?: boolean;
  readonly chain?: number;
  readonly margin?: number | undefined;
}

/** What the rules that have fired do to a blow. Each is a sum, but `atLeast` is the highest. */
export type Changes = Readonly<Record<ChangeName, number>>;

export const NO_CHANGES: Changes = { attack: 0, pierce: 0, atLeast: 0, defense: 0, damage: 0 };

/** A blow whose rules are being gone through. */
export interface Blow {
  readonly attacker: string;
  readonly target: string;
  /** Which of the attacker's weapons gives the Attack. */
  readonly weapon: number;
  /** What the dice give before any rule, in the game's own terms. */
  readonly base: number;
  readonly facts: Facts;
  readonly changes: Changes;
  /** The effects that wait until the damage is dealt. */
  readonly waiting: readonly Task[];
}

/** One rule of one fighter, at one moment. */
export interface Source {
  readonly fighter: string;
  readonly ability: string;
  readonly rule: number;
  readonly foe: string | null;
}

/** One effect of such a rule, on its way to `targets`. */
export interface EffectSource extends Source {
  readonly effect: number;
  readonly targets: readonly string[];
}

/** Work that waits its turn. The task at the head of the queue may need a roll or a pick. */
export type Task =
  | { readonly kind: 'hp'; readonly fighter: string; readonly dice: string }
  | {
      readonly kind: 'moment';
      readonly fighter: string;
      readonly when: Moment;
      readonly foe: string | null;
      readonly cause?: Facts | undefined;
    }
  | (Source & { readonly kind: 'rule'; readonly cause?: Facts | undefined })
  | (Source & { readonly kind: 'offer' })
  | (Source & { readonly kind: 'check' })
  | (Source & { readonly kind: 'change'; readonly effect: number; readonly name: ChangeName })
  /** `targets` are those picked so far. */
  | (EffectSource & { readonly kind: 'reach' })
  /** `targets` have yet to roll. */
  | (EffectSource & { readonly kind: 'save'; readonly failed: readonly string[] })
  | (EffectSource & { readonly kind: 'amount'; readonly name: OtherEffectName })
  | (EffectSource & {
      readonly kind: 'apply';
      readonly name: OtherEffectName;
      readonly amount: number;
    })
  /** Drops the counts of a condition that ended while rules of its own were still to come. */
  | { readonly kind: 'forget'; readonly fighter: string; readonly ability: string }
  | { readonly kind: 'turn'; readonly fighter: string }
  | { readonly kind: 'judge' | 'deal' | 'aftermath' | 'run-out' }
  /** Hands back to the ruleset, which alone knows what `step` means. */
  | {
      readonly kind: 'step';
      readonly step: string;
      readonly fighter?: string;
      readonly amount?: number;
    };

export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

/** What a fight with abilities keeps beside its fighters. */
export interface AbilityState {
  /** Every ability that the scenario, or an edit, has defined. */
  readonly defined: Abilities;
  /** Those that can come into play. */
  readonly book: Abilities;
  readonly houseRules: readonly string[];
  readonly queue: readonly Task[];
  readonly blow: Blow | null;
  /** Whether the attack being made was declared from hiding. */
  readonly fromHiding: boolean;
  /** The attacks that the holder has finished since it came to hold the initiative. */
  readonly chain: number;
  /** The defense declared in this exchange. */
  readonly declared: { readonly fighter: string; readonly ability: string } | null;
  /** The most stamina that the attack or action in progress may still give its maker. */
  readonly refund: { readonly fighter: string; readonly most: number } | null;
  /** Who is to hold the initiative after this exchange, if not simply the attacker. */
  readonly nextHolder: string | null;
  /** The rounds begun since anybody had a choice. It is in no key and no view. */
  readonly idleRounds: number;
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The copy that one step works on. */
export type AbilityDraft = Mutable<Omit<AbilityState, 'queue'>> & { queue: Task[] };

export const NO_ABILITIES: AbilityState = {
  defined: {},
  book: {},
  houseRules: [],
  queue: [],
  blow: null,
  fromHiding: false,
  chain: 0,
  declared: null,
  refund: null,
  nextHolder: null,
  idleRounds: 0,
};

export const draftAbilities = (state: AbilityState): AbilityDraft => ({
  defined: state.defined,
  book: state.book,
  houseRules: state.houseRules,
  queue: state.queue.slice(),
  blow: state.blow,
  fromHiding: state.fromHiding,
  chain: state.chain,
  declared: state.declared,
  refund: state.refund,
  nextHolder: state.nextHolder,
  idleRounds: state.idleRounds,
});

/** A fight with abilities, to be read. */
export interface Scene {
  readonly abilities: AbilityState;
  readonly fighters: readonly Holder[];
}

/** A state of any ruleset that has abilities. */
export interface WithAbilities {
  readonly abilities?: AbilityState | undefined;
  readonly fighters: readonly Holder[];
}

export const hasAbilities = <S extends WithAbilities>(
  state: S,
): state is S & { abilities: NonNullable<S['abilities']> } => state.abilities !== undefined;

export function rulesOf({ book }: Pick<AbilityState, 'book'>, ability: string): readonly Rule[] {
  const rules = book[ability];
  if (rules === undefined) throw new RangeError(`The ability ${ability} is not in play.`);
  return rules;
}

export const ruleOf = (abilities: AbilityState, source: Pick<Source, 'ability' | 'rule'>): Rule =>
  at(rulesOf(abilities, source.ability), source.rule);
