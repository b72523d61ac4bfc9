import type { Machine } from '../core/machine.ts';
import { machineAt } from '../core/plain-machine.ts';
import type { Game, Ruleset } from '../core/ruleset.ts';
import { workDone } from '../core/work.ts';
import { duelists, unlessUnsolvable } from './duel.ts';

/** A refusal that took more work than this is not worth another try. */
const SLOW_REFUSAL = 100_000;

/** For one who would solve a duel at every pick, so that one that is too large is not tried at each. */
export class Attempts<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  /** The last duel that was too large, and the product of HP at which it is worth another try. */
  #refused: { readonly duel: Machine<G>; readonly retryAt: number } | undefined;

  constructor(ruleset: Ruleset<G>) {
    this.#ruleset = ruleset;
  }

  /** What `solve` gives, unless it refuses the duel from this state, or is bound to. */
  make<Result>(state: G['state'], solve: () => Result): Result | undefined {
    const [first, second] = duelists(state.fighters);
    const size = first.hp * second.hp;
    const refused = this.#refused;
    if (refused && refused.duel.fits(state) !== false && size > refused.retryAt) return undefined;
    const before = workDone();
    const result = unlessUnsolvable(solve);
    if (result !== undefined) return result;
    // A duel that is large in its abilities takes seconds to refuse, and does not shrink with HP.
    const retryAt = workDone() - before > SLOW_REFUSAL ? 0 : size / 2;
    this.#refused = { duel: machineAt(this.#ruleset, state), retryAt };
    return undefined;
  }
}
