import { type Healing, hpLeft, isHealed } from '../combat/events.ts';
import { type Check, makeCheck, passes } from '../core/check.ts';
import { diceTotal } from '../core/dice.ts';
import { listed } from '../core/wording.ts';

export interface CheckEvent {
  readonly kind: 'check';
  readonly fighter?: string;
  /** What it is for, such as Morale. */
  readonly name?: string;
  readonly check: string;
  readonly faces: readonly number[];
  readonly total: number;
  /** Null for a plain roll. */
  readonly passed: boolean | null;
  /** For one roll that served several: how many of them were in sight, and whether they flee. */
  readonly group?: number;
  readonly flees?: boolean | undefined;
}

/** HP changed by the game master. `dice` and `faces` are absent for a plain number. */
interface HpChange {
  readonly fighter: string;
  readonly hp: number | null;
  readonly dice?: string;
  readonly faces?: readonly number[];
}

/** What can happen at the table, whatever the ruleset. */
export type TableEvent =
  | { readonly kind: 'note'; readonly fighter?: string; readonly text: string }
  | CheckEvent
  | (HpChange & { readonly kind: 'harmed'; readonly damage: number })
  | (HpChange & Healing & { readonly kind: 'healed' })
  | {
      readonly kind: 'condition';
      readonly fighter: string;
      readonly name: string;
      readonly rounds: number | null;
      readonly until?: 'next-turn';
    }
  /** It was given again, for no longer than it already had. */
  | { readonly kind: 'condition-kept'; readonly fighter: string; readonly name: string }
  | { readonly kind: 'condition-ended'; readonly fighter: string; readonly name: string }
  | { readonly kind: 'renamed'; readonly fighter: string; readonly was: string }
  | { readonly kind: 'control'; readonly fighter: string; readonly bot: string | null }
  | { readonly kind: 'stand-in'; readonly fighter: string }
  | { readonly kind: 'out-of-time'; readonly fighter: string }
  | { readonly kind: 'over-budget' }
  /** It stands for the middle of a log entry that is too long to show. */
  | { readonly kind: 'abridged' }
  | { readonly kind: 'stopped'; readonly winner: string | null }
  | { readonly kind: 'call-off'; readonly rounds: number }
  | { readonly kind: 'undo'; readonly to: number; readonly pastReveal: boolean };

export const checkEvent = (
  check: Check,
  faces: readonly number[],
  fighter?: string,
): CheckEvent => ({
  kind: 'check',
  fighter,
  check: makeCheck(check),
  faces,
  total: diceTotal(check.dice, faces),
  passed: passes(check, faces),
});

const from = ({ dice, faces = [] }: HpChange): string =>
  dice === undefined ? '' : ` from ${dice}, which rolled ${listed(faces.map(String))}`;

const rounds = (count: number): string => `${count} round${count === 1 ? '' : 's'}`;

export function narrateTable(event: TableEvent): string {
  switch (event.kind) {
    case 'note':
      return `${event.fighter ?? 'Note'}: ${event.text}`;
    case 'check': {
      const who = event.fighter === undefined ? 'A roll of' : `${event.fighter} rolls`;
      const outcome = event.passed === null ? '' : event.passed ? ' Success.' : ' Failure.';
      const purpose = event.name === undefined ? '' : `${event.name}: `;
      const { group = 1, flees } = event;
      const whom = group > 1 ? ` for a group of ${group}` : '';
      const flight = flees ? (group > 1 ? ' They flee.' : ` ${event.fighter} flees.`) : '';
      return `${purpose}${who} ${event.check}${whom}: ${event.total} (dice ${event.faces.join(', ') || 'none'}).${outcome}${flight}`;
    }
    case 'harmed':
      return `${event.fighter} takes ${event.damage} harm${from(event)}${hpLeft(event.hp)}.`;
    case 'healed':
      return `${event.fighter} ${isHealed(event, from(event))}.`;
    case 'condition': {
      if (event.until) return `${event.fighter} is ${event.name} until the end of its next turn.`;
      const span = event.rounds === null ? '' : ` for ${rounds(event.rounds)}`;
      return `${event.fighter} is ${event.name}${span}.`;
    }
    case 'condition-kept':
      return `${event.fighter} is already ${event.name} for at least as long.`;
    case 'renamed':
      return `${event.was} is now called ${event.fighter}.`;
    case 'condition-ended':
      return `${event.fighter} is no longer ${event.name}.`;
    case 'control':
      return `${event.fighter} is now played by ${event.bot === null ? 'a person' : `the ${event.bot} bot`}.`;
    case 'stand-in':
      return `The smart bot stands in for ${event.fighter} until best play is worked out.`;
    case 'out-of-time':
      return `The bot for ${event.fighter} could not decide in time, so its pick is made at random.`;
    case 'over-budget':
      return 'The next step has too many rules, effects or options for a live table. Undo, and take some fighters or abilities out.';
    case 'abridged':
      return 'More happens here than the log can show.';
    case 'stopped':
      return `The game master ends the fight: ${event.winner === null ? 'a draw' : `victory for ${event.winner}`}.`;
    case 'call-off':
      return `The fight is called off after ${rounds(event.rounds)}: a draw.`;
    case 'undo': {
      const warning = event.pastReveal
        ? ' That takes back secret picks that everyone has seen.'
        : '';
      return `The game master returns the fight to ${event.to === 0 ? 'its start' : `step ${event.to}`}.${warning}`;
    }
  }
}
