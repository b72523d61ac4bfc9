import { isStanding } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import type { Game } from '../core/ruleset.ts';
import { isDuel, pureMix, scoreOf } from './duel.ts';
import { BOTH_PICK } from './explore/graph.ts';
import type { Step } from './explore/states.ts';
import { DuelModel, type Spot } from './model.ts';
import type { Odds, OnProgress, SolvedDuel } from './solution.ts';
import { oddsOf } from './sweep/odds.ts';
import { rowsAt } from './sweep/plan.ts';
import { Strategy } from './sweep/strategy.ts';

/** Of the work of `odds()` and solving together, about this share is solving. */
const SOLVING = 0.6;

/** A state that lies more steps than this before one that has a node is solved afresh. */
const MOST_STEPS_AHEAD = 4;

/** A solved duel, which answers for a state by finding its node. */
export class Solution<G extends Game> implements SolvedDuel<G> {
  readonly score: number;
  private readonly model: DuelModel<G>;
  private readonly strategy: Strategy;
  private readonly onProgress: OnProgress | undefined;
  private knownOdds: Odds | undefined;
  /** The latest solution from a state that this one does not reach. */
  private other: Solution<G> | undefined;

  constructor(model: DuelModel<G>, onProgress?: OnProgress) {
    this.onProgress = onProgress;
    this.model = model;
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

  get work(): number {
    return this.model.work;
  }

  odds(): Odds {
    const { strategy, model, onProgress } = this;
    const onShare =
      onProgress &&
      ((share: number) => onProgress(SOLVING + (1 - SOLVING) * share, strategy.bytes));
    this.knownOdds ??= oddsOf(strategy, model.rootCell, model.duel.from.round, onShare);
    return this.knownOdds;
  }

  scoreAt(state: G['state']): number {
    const payoff = this.payoffAt(state) ?? this.other?.payoffAt(state);
    return payoff === undefined ? this.solveFrom(state).score : scoreOf(payoff);
  }

  mixesAt(state: G['state']): readonly (readonly number[])[] {
    return (
      this.knownMixesAt(state) ??
      this.other?.knownMixesAt(state) ??
      this.solveFrom(state).mixesAt(state)
    );
  }

  covers(state: G['state']): boolean | undefined {
    const fits = this.model.explorer.states.machine.fits(state);
    return fits && isDuel(state) && this.hasDuelists(state) && this.payoffAt(state) !== undefined;
  }

  /** A larger fight may come down to any two of its fighters. */
  private hasDuelists({ fighters }: G['state']): boolean {
    const from = this.model.duel.from.fighters;
    return fighters.every((fighter, place) => isStanding(fighter) === isStanding(at(from, place)));
  }

  private solveFrom(from: G['state']): Solution<G> {
    this.other = new Solution(new DuelModel({ ...this.model.duel, from }));
    return this.other;
  }

  /** Stands the machine at a state, unless it is of another fight. */
  private load(state: G['state']): boolean {
    const { machine, isFactored } = this.model.explorer.states;
    if (machine.fits(state) === false) return false;
    // Healing stops at the maximum, and the thresholds of HP hang on it.
    const { fighters } = this.model.duel.from;
    if (isFactored && state.fighters.some(({ maxHp }, place) => maxHp !== fighters[place]?.maxHp))
      return false;
    machine.load(state);
    return true;
  }

  /** A roll that was folded into another has no node, so it is weighed by what follows it. */
  private payoffAt(state: G['state'], stepsAhead = MOST_STEPS_AHEAD): number | undefined {
    if (!this.load(state)) return undefined;
    const { strategy, model } = this;
    const { states } = model.explorer;
    const { machine } = states;
    if (machine.needs === 'nothing') return states.payoffOf(machine.winner);
    const spot = model.spotOf(states.nodeHere());
    if (spot)
      return spot.cell >= 0
        ? strategy.table[spot.cell]
        : strategy.valuesAt(spot.part, spot.pair)[spot.place];
    const ways = stepsAhead > 0 ? this.waysFrom(state) : undefined;
    if (ways === undefined) return undefined;
    let mean = 0;
    for (const [step, chance] of ways) {
      if (chance === 0) continue;
      machine.load(state);
      step(machine);
      const payoff = this.payoffAt(machine.save(), stepsAhead - 1);
      if (payoff === undefined) return undefined;
      mean += chance * payoff;
    }
    return mean;
  }

  private waysFrom(state: G['state']): [Step<G>, number][] | undefined {
    const { machine } = this.model.explorer.states;
    if (machine.needs === 'roll') {
      return machine.dice.outcomes.map(({ faces, weight }) => [(one) => one.roll(faces), weight]);
    }
    const options = machine.options(0);
    const mix = machine.asks === 1 ? this.knownMixesAt(state)?.[0] : undefined;
    return mix?.map((chance, place) => [(one) => one.pick([at(options, place)]), chance]);
  }

  knownMixesAt(state: G['state']): number[][] | undefined {
    if (!this.load(state)) return undefined;
    const { states, fixed } = this.model.explorer;
    const { machine } = states;
    if (machine.needs !== 'picks') return [];
    const spot = this.model.spotOf(states.nodeHere());
    const mixes = Array.from({ length: machine.asks }, (_, ask) => {
      const [{ length }, fighter] = [machine.options(ask), machine.asker(ask)];
      if (length === 1) return [1];
      if (fixed.plays(fighter)) return fixed.mixAt(state, ask);
      if (spot) return this.mixAt(spot, states.seatOf(fighter) === 0, length);
      return machine.asks === 1 ? this.readingMix(state, length) : undefined;
    });
    return mixes.every((mix) => mix !== undefined) ? mixes : undefined;
  }

  private mixAt(spot: Spot, isFirst: boolean, options: number): number[] {
    const { part } = at(this.model.grid.partGrids, spot.part);
    if (part.kinds[spot.place] !== BOTH_PICK) return pureMix(options, this.pickAt(spot));
    const first = at(part.slots, spot.place) + (isFirst ? 0 : rowsAt(part, spot.place));
    return at(this.strategy.stores, spot.part).mix(spot.pair, first, options);
  }

  /** Dice that wait to be read have no node of their own, but the choice that they leave has. */
  private readingMix(state: G['state'], length: number): number[] | undefined {
    const choice = this.model.explorer.choiceAt(state);
    if (choice === undefined) return undefined;
    const { node, options } = choice;
    if (options.length === 1) return pureMix(length, at(options, 0));
    this.load(state);
    const spot = this.model.spotOf(node);
    return spot && pureMix(length, at(options, this.pickAt(spot)));
  }

  private pickAt({ part, pair, place }: Spot): number {
    const { slots } = at(this.model.grid.partGrids, part).part;
    return at(this.strategy.stores, part).pick(pair, at(slots, place));
  }
}
