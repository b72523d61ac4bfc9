import type { Rank } from '../../core/character.ts';
import type { Pick } from '../../core/ruleset.ts';

/** An ability's action. `target` is null unless its rule names a foe. */
export interface ActionPick {
  readonly kind: 'action';
  readonly ability: string;
  /** Which of the ability's rules. */
  readonly rule: number;
  readonly target: string | null;
}

/** An answer to an ask of the kind `optional`, `pay` or `reach`. */
export type RulePick =
  | { readonly kind: 'accept' | 'decline'; readonly ability: string }
  | {
      readonly kind: 'pay';
      readonly ability: string;
      readonly pool: string;
      readonly amount: number;
    }
  /** `target` is null for nobody more. */
  | { readonly kind: 'reach'; readonly ability: string; readonly target: string | null };

/** A change of rank. `target` is the friend who steps back, if the front rank is full. */
export interface RankPick {
  readonly kind: 'rank';
  readonly rank: Rank;
  readonly target: string | null;
}

/** The picks that the kernel offers, in any game. */
export type AbilityPick = ActionPick | RulePick | RankPick;

export const isRuleAsk = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'optional' || kind === 'pay' || kind === 'reach';

export const isRulePick = (pick: Pick): pick is RulePick =>
  pick.kind === 'accept' || pick.kind === 'decline' || pick.kind === 'pay' || pick.kind === 'reach';

export const isAbilityPick = (pick: Pick): pick is AbilityPick =>
  pick.kind === 'action' || pick.kind === 'rank' || isRulePick(pick);

export function labelAbilityPick(pick: AbilityPick): string {
  switch (pick.kind) {
    case 'action': {
      const which = pick.rule === 0 ? '' : ` (${pick.rule + 1})`;
      return `${pick.ability}${which}${pick.target === null ? '' : ` on ${pick.target}`}`;
    }
    case 'accept':
      return `Use ${pick.ability}`;
    case 'decline':
      return `Do not use ${pick.ability}`;
    case 'pay':
      return `Spend ${pick.amount} ${pick.pool}`;
    case 'rank':
      if (pick.target !== null) return `Change places with ${pick.target}`;
      return pick.rank === 'front' ? 'Step forward' : 'Step back';
    case 'reach':
      return `${pick.ability}: ${pick.target ?? 'nobody more'}`;
  }
}
