import { hintsFor } from '../core/hints.ts';
import { at } from '../core/lists.ts';
import { type Answer, type Ask, type Game, outcomesAt } from '../core/ruleset.ts';
import { fixedMix, isDuel, pureMix, scoreOf } from './duel.ts';
import type { Exploration } from './explore/explore.ts';
import { BOTH_PICK } from './explore/graph.ts';
import { DuelModel, type Spot } from './model.ts';
import type { Odds, OnProgress, SolvedDuel } from './solution.ts';
import { oddsOf } from './sweep/odds.ts';
import { rowsAt } from './sweep/plan.ts';
import { Strategy } from './sweep/strategy.ts';

/** Of the work of `odds()` and solving together, about this share is solving. */
const SOLVING = 0.6;

/** A solved duel, which answers for a state by finding its node. */
export class Solution<G extends Game> implements SolvedDuel<G> {
  readonly score: number;
  private readonly duel: Exploration<G>;
  private readonly model: DuelModel<G>;
  private readonly strategy: Strategy;
  private readonly onProgress: OnProgress | undefined;
  private readonly terms: string | undefined;
  private knownOdds: Odds | undefined;
  /** The latest solution from a state that this one does not reach. */
  private other: Solution<G> | undefined;

  constructor(duel: Exploration<G>, onProgress?: OnProgress) {
    this.duel = duel;
    this.onProgress = onProgress;
    this.terms = duel.hints?.terms?.();
    this.model = new DuelModel(duel);
    this.strategy = new Strategy(
      this.model.grid,
      true,
      onProgress && ((share, bytes) => onProgress(SOLVING * share, bytes)),
    );
    this.score = scoreOf(at(this.strategy.table, this.model.rootCell));
  }

  get bytes(): number {
    return this.strategy.bytes + (this.other?.bytes ?? 0);
  }

  odds(): Odds {
    const { strategy, model, duel, onProgress } = this;
    const onShare =
      onProgress &&
      ((share: number) => onProgress(SOLVING + (1 - SOLVING) * share, strategy.bytes));
    this.knownOdds ??= oddsOf(strategy, model.rootCell, duel.from.round, onShare);
    return this.knownOdds;
  }

  scoreAt(state: G['state']): number {
    const payoff = this.payoffAt(state);
    return payoff === undefined ? this.solvedFrom(state).scoreAt(state) : scoreOf(payoff);
  }

  mixesAt(state: G['state']): readonly (readonly number[])[] {
    return this.knownMixesAt(state) ?? this.solvedFrom(state).mixesAt(state);
  }

  covers(state: G['state']): boolean | undefined {
    if (this.terms === undefined) return undefined;
    if (!isDuel(state) || hintsFor(this.duel.ruleset, state)?.terms?.() !== this.terms)
      return false;
    return this.payoffAt(state) !== undefined;
  }

  private solvedFrom(from: G['state']): Solution<G> {
    if (this.other?.payoffAt(from) === undefined) {
      const hints = this.duel.hints && hintsFor(this.duel.ruleset, from);
      this.other = new Solution({ ...this.duel, from, hints });
    }
    return this.other;
  }

  private spotOf(state: G['state']): Spot | undefined {
    return this.model.spotOf(this.model.explorer.states.nodeOf(state), state);
  }

  /** A state within a shortcut has no node, so it is weighed by those that follow it. */
  private payoffAt(state: G['state'], mayLookAhead = true): number | undefined {
    const { ruleset } = this.duel;
    const { strategy } = this;
    const spot = this.spotOf(state);
    if (spot)
      return spot.cell >= 0
        ? strategy.table[spot.cell]
        : strategy.valuesAt(spot.part, spot.pair)[spot.place];
    const node = ruleset.node(state);
    if (node.kind === 'end') return this.model.explorer.states.payoffOf(node.winner);
    if (!mayLookAhead || node.kind === 'simultaneous') return undefined;
    const ways: [Answer<G['pick']>, number][] | undefined =
      node.kind === 'roll'
        ? outcomesAt(ruleset, state, node.dice).map(({ faces, weight }) => [{ faces }, weight])
        : this.knownMixesAt(state)?.[0]?.map((chance, option) => [
            { picks: [at(node.asks[0].options, option)] },
            chance,
          ]);
    if (ways === undefined) return undefined;
    let mean = 0;
    for (const [answer, chance] of ways) {
      const payoff = chance === 0 ? 0 : this.payoffAt(ruleset.apply(state, answer).state, false);
      if (payoff === undefined) return undefined;
      mean += chance * payoff;
    }
    return mean;
  }

  private knownMixesAt(state: G['state']): number[][] | undefined {
    const node = this.duel.ruleset.node(state);
    if (!('asks' in node)) return [];
    const spot = this.spotOf(state);
    const mixes = node.asks.map((ask) => this.mixOf(state, ask, spot));
    return mixes.every((mix) => mix !== undefined) ? mixes : undefined;
  }

  private mixOf(
    state: G['state'],
    ask: Ask<G['pick']>,
    spot: Spot | undefined,
  ): number[] | undefined {
    const { length } = ask.options;
    if (length === 1) return [1];
    const bot = this.duel.bots.get(ask.fighter);
    if (bot !== undefined) return fixedMix(this.duel.ruleset, bot, state, ask);
    if (spot === undefined) return this.mixWithinShortcut(state, ask);
    const { part } = at(this.model.grid.partGrids, spot.part);
    if (part.kinds[spot.place] !== BOTH_PICK) return pureMix(length, this.pickAt(spot));
    const isRows = this.model.explorer.states.seatOf(state, ask.fighter) === 0;
    const first = at(part.slots, spot.place) + (isRows ? 0 : rowsAt(part, spot.place));
    return at(this.strategy.stores, spot.part).mix(spot.pair, first, length);
  }

  private mixWithinShortcut(state: G['state'], ask: Ask<G['pick']>): number[] | undefined {
    const choice = this.model.explorer.choiceAt(state, ask);
    if (choice === undefined) return undefined;
    const { node, options } = choice;
    if (options.length === 1) return pureMix(ask.options.length, at(options, 0));
    const spot = this.model.spotOf(node, state);
    return spot && pureMix(ask.options.length, at(options, this.pickAt(spot)));
  }

  private pickAt({ part, pair, place }: Spot): number {
    const { slots } = at(this.model.grid.partGrids, part).part;
    return at(this.strategy.stores, part).pick(pair, at(slots, place));
  }
}
