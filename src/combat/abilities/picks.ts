import type { Pick } from '../../core/ruleset.ts';

/** An ability's action. `target` is null unless its rule names a foe. */
export interface ActionPick {
  readonly kind: 'action';
  readonly ability: string;
  /** Which of the ability's rules. */
  readonly rule: number;
  readonly target: string | null;
}

/** An answer to an ask of the kind `optional` or `reach`. */
export type RulePick =
  | { readonly kind: 'accept' | 'decline'; readonly ability: string }
  /** `target` is null for nobody more. */
  | { readonly kind: 'reach'; readonly ability: string; readonly target: string | null };

export type AbilityPick = ActionPick | RulePick;

export const isRuleAsk = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'optional' || kind === 'reach';

export const isRulePick = (pick: Pick): pick is RulePick =>
  pick.kind === 'accept' || pick.kind === 'decline' || pick.kind === 'reach';

export const isAbilityPick = (pick: Pick): pick is AbilityPick =>
  pick.kind === 'action' || isRulePick(pick);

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
    case 'reach':
      return `${pick.ability}: ${pick.target ?? 'nobody more'}`;
  }
}
