import type { Fighter } from '../core/ruleset.ts';
import type { AbilityEvent } from './events.ts';
import type { AbilityDraft, Blow, Holder, Mutable, TaskOf } from './state.ts';

/** A step in progress, in a fight with abilities. */
export interface Step {
  /** The step's draft, so `fighters` is always as they are now. */
  readonly state: { readonly abilities: AbilityDraft; readonly fighters: readonly Holder[] };
  readonly events: {
    push(
      event: AbilityEvent | { readonly kind: 'down' | 'fled'; readonly fighter: string },
    ): unknown;
  };
  /** Swaps a fighter for a copy that this step may change. */
  revise(name: string): Mutable<Holder>;
}

/** What the interpreter needs of a ruleset. */
export interface Host extends Step {
  /** Whether a blow hits, once its `attack` and `attacked` rules have fired. */
  judge(blow: Blow): { readonly hits: boolean; readonly margin?: number };
  /** Deals a blow's damage, and calls `afterLoss`. */
  deal(blow: Blow): void;
  /** Goes on from a `step` task. The interpreter itself queues one: `skip`. */
  resume(task: TaskOf<'step'>): void;
  /** What a fighter takes off harm of a type. */
  resistance?(fighter: Fighter, type: string): number;
  /** The stamina past which a fighter gains none. */
  reserve?(fighter: Fighter): number;
  /** Told that a fighter has lost HP to harm. */
  harmed?(fighter: string): void;
}
