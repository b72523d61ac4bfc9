import { type AbilityEvent, narrateAbility } from '../abilities/events.ts';

/** What can happen under either ruleset. */
export type SharedEvent =
  | AbilityEvent
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: 'end'; readonly winner: string | null }
  | {
      readonly kind: 'down' | 'hidden' | 'revealed' | 'fled' | 'returned' | 'removed';
      readonly fighter: string;
    }
  | { readonly kind: 'joined'; readonly fighter: string; readonly bot: string | undefined }
  | { readonly kind: 'hp-set'; readonly fighter: string; readonly hp: number | null }
  | { readonly kind: 'initiative-set'; readonly fighter: string; readonly initiative: number }
  | { readonly kind: 'weapons-set'; readonly fighter: string; readonly weapons: readonly string[] }
  /** One of a fighter's figures, in the words of its sheet. */
  | {
      readonly kind: 'figure-set';
      readonly fighter: string;
      readonly figure: string;
      readonly value: number | string;
    }
  | { readonly kind: 'called-off'; readonly fighter: string; readonly target: string };

export function narrateShared(event: SharedEvent): string {
  switch (event.kind) {
    case 'round':
      return `Round ${event.round}.`;
    case 'end':
      return event.winner === null ? 'The fight is a draw.' : `Victory for ${event.winner}.`;
    case 'down':
      return `${event.fighter} goes down.`;
    case 'hidden':
      return `${event.fighter} is hidden.`;
    case 'revealed':
      return `${event.fighter} appears!`;
    case 'fled':
      return `${event.fighter} flees.`;
    case 'returned':
      return `${event.fighter} returns to the fight.`;
    case 'joined':
      return `${event.fighter} joins the fight.`;
    case 'removed':
      return `${event.fighter} is removed from the fight.`;
    case 'hp-set':
      return event.hp === null
        ? `${event.fighter}'s HP changes.`
        : `${event.fighter} now has ${event.hp} HP.`;
    case 'initiative-set':
      return `${event.fighter}'s initiative is now ${event.initiative}.`;
    case 'figure-set':
      return `${event.fighter}'s ${event.figure} is now ${event.value}.`;
    case 'weapons-set':
      return `${event.fighter} now carries ${event.weapons.join(' and ')}.`;
    case 'called-off':
      return `${event.fighter}'s attack on ${event.target} is called off.`;
    default:
      return narrateAbility(event);
  }
}
