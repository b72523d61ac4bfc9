import type { Until } from '../core/ability.ts';
import { counted, listed, signed } from '../core/wording.ts';
import type { Changes } from './state.ts';
import { CHANGES, type ChangeName } from './vocabulary.ts';

/** `fighter` owns the rule. */
interface ByRule {
  readonly fighter: string;
  readonly ability: string;
}

interface Rolled {
  readonly faces: readonly number[];
  readonly total: number;
}

export type AbilityEvent =
  | { readonly kind: 'hp-rolled'; readonly fighter: string; readonly hp: number | null }
  /** Once for each firing of a rule, with the changes to a blow that need no roll. */
  | (ByRule & {
      readonly kind: 'fired';
      readonly chosen: boolean;
      readonly cost: number;
      readonly changes: Partial<Changes>;
    })
  | (ByRule & { readonly kind: 'declined' | 'fizzled' | 'skipped' | 'seized' | 'ended' })
  | (ByRule &
      Rolled & {
        readonly kind: 'checked';
        readonly check: string;
        readonly passed: boolean;
        readonly changes: Partial<Changes>;
      })
  | (ByRule &
      Rolled & {
        readonly kind: 'saved';
        readonly target: string;
        readonly check: string;
        readonly passed: boolean;
      })
  | (ByRule & Rolled & { readonly kind: 'rolled'; readonly changes: Partial<Changes> })
  | (ByRule & {
      readonly kind: 'harmed';
      readonly target: string;
      readonly damage: number;
      readonly hp: number | null;
    })
  | (ByRule & {
      readonly kind: 'healed';
      readonly target: string;
      readonly healing: number;
      readonly hp: number | null;
    })
  | (ByRule & { readonly kind: 'stamina-changed'; readonly target: string; readonly by: number })
  | (ByRule & { readonly kind: 'guarding'; readonly target: string })
  | { readonly kind: 'stepped-in'; readonly fighter: string; readonly target: string }
  /** Neither `fighter` nor `ability` is given where the game master gave it. */
  | (Partial<ByRule> & {
      readonly kind: 'given';
      readonly target: string;
      readonly condition: string;
      readonly rounds?: number | undefined;
      readonly until?: Until | undefined;
    });

/** The end of a sentence about a wound: ` (6 HP left)`, unless HP is hidden or gone. */
export const hpLeft = (hp: number | null): string => (hp ? ` (${hp} HP left)` : '');

/** The end of a sentence about healing: ` (now 6 HP)`, unless HP is hidden. */
export const hpNow = (hp: number | null): string => (hp === null ? '' : ` (now ${hp} HP)`);

const CHANGE_WORDS: Readonly<Record<ChangeName, (amount: number) => string>> = {
  attack: (amount) => `${signed(amount)} Attack`,
  pierce: (amount) => `pierce ${amount}`,
  atLeast: (amount) => `at least ${amount} damage`,
  defense: (amount) => `${signed(amount)} Defense`,
  damage: (amount) => `${signed(amount)} damage`,
};

/** `+2 Attack and pierce 1`; '' for no changes. */
export const describeChanges = (changes: Partial<Changes>): string =>
  listed(
    CHANGES.flatMap((name) =>
      changes[name] === undefined ? [] : CHANGE_WORDS[name](changes[name]),
    ),
  );

const andChanges = ({ changes }: { changes: Partial<Changes> }): string =>
  describeChanges(changes) && `, for ${describeChanges(changes)}`;

export function narrateAbility(event: AbilityEvent): string {
  switch (event.kind) {
    case 'hp-rolled':
      return `${event.fighter} rolls ${event.hp === null ? 'for' : event.hp} HP.`;
    case 'fired': {
      const { fighter, ability, chosen, cost } = event;
      const changes = describeChanges(event.changes);
      if (chosen || cost > 0) {
        const paid = cost > 0 ? `, for ${cost} stamina` : '';
        return `${fighter} uses ${ability}${paid}${changes && `: ${changes}`}.`;
      }
      return changes ? `${ability}: ${changes} for ${fighter}.` : `${ability} (${fighter}) acts.`;
    }
    case 'declined':
      return `${event.fighter} does not use ${event.ability}.`;
    case 'fizzled':
      return `${event.fighter} tries ${event.ability}, and nothing comes of it.`;
    case 'checked': {
      const outcome = event.passed ? `it takes effect${andChanges(event)}` : 'nothing happens';
      return `${event.ability}: ${event.fighter} rolls ${event.total} on ${event.check}, and ${outcome}.`;
    }
    case 'saved':
      return `${event.ability}: ${event.target} rolls ${event.total} on ${event.check}, and is ${event.passed ? '' : 'not '}spared.`;
    case 'rolled':
      return `${event.ability}: ${event.fighter} rolls ${event.total}${andChanges(event)}.`;
    case 'harmed':
      return `${event.ability}: ${event.target} takes ${event.damage} harm${hpLeft(event.hp)}.`;
    case 'healed':
      return `${event.ability}: ${event.target} is healed by ${event.healing}${hpNow(event.hp)}.`;
    case 'stamina-changed':
      return `${event.ability}: ${event.target} ${event.by < 0 ? 'loses' : 'gains'} ${Math.abs(event.by)} stamina.`;
    case 'given': {
      const rule = event.ability === undefined ? '' : `${event.ability}: `;
      const span = event.rounds === undefined ? '' : ` for ${counted(event.rounds, 'round')}`;
      return `${rule}${event.target} is ${event.condition}${span}.`;
    }
    case 'ended':
      return `${event.fighter} is no longer ${event.ability}.`;
    case 'skipped':
      return `${event.ability}: ${event.fighter} loses the turn.`;
    case 'seized':
      return `${event.ability}: ${event.fighter} claims the initiative.`;
    case 'guarding':
      return `${event.ability}: ${event.fighter} guards ${event.target}.`;
    case 'stepped-in':
      return `${event.fighter} steps in front of ${event.target}.`;
  }
}
