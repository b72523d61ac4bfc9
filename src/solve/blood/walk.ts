import { at } from '../../core/lists.ts';
import type { Answer, Ask } from '../../core/ruleset.ts';
import { blood } from '../../rulesets/blood/index.ts';
import type { BloodPick, BloodState } from '../../rulesets/blood/state.ts';
import { checkBudget, fixedMix, pureMix, signOf } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import { type Atlas, cellOf, type Spot } from './atlas.ts';
import { ROUNDING } from './table.ts';

/** Something to take the mean of over the rest of a fight. */
export interface Measure {
  atSpot(spot: Spot): number;
  atEnd(payoff: number): number;
  readonly perRound: number;
}

const PAYOFF: Measure = {
  atSpot: (spot) => at(spot.table.payoffs, cellOf(spot)),
  atEnd: (payoff) => payoff,
  perRound: 0,
};

/** The most states that the engine may pass through on its way to the tables. */
const BUDGET = 2_000_000;

/**
 * The tables hold the start of every usual turn. From any other state, such as a roll for
 * initiative or the round after an edit, a walk follows the real engine until it comes to one.
 */
export class Walk {
  private readonly atlas: Atlas;
  private readonly bots: FixedBots;
  /** The means at the unusual turns, which many rolls lead to. */
  private known: Map<Measure, Map<string, number>> | undefined;
  private steps = 0;

  constructor(atlas: Atlas, bots: FixedBots) {
    this.atlas = atlas;
    this.bots = bots;
  }

  payoff(state: BloodState): number {
    return this.mean(state, PAYOFF);
  }

  mean(state: BloodState, measure: Measure): number {
    if (state.turn?.stage !== 'choose') return this.lookAhead(state, measure);
    const spot = this.atlas.locate(state);
    if (spot) return measure.atSpot(spot);
    this.known ??= new Map();
    const means = this.known.get(measure) ?? new Map<string, number>();
    this.known.set(measure, means);
    const key = blood.key(state);
    const mean = means.get(key) ?? this.lookAhead(state, measure);
    means.set(key, mean);
    return mean;
  }

  mix(state: BloodState, ask: Ask<BloodPick>): number[] {
    const bot = this.bots.get(ask.fighter);
    if (bot !== undefined) return fixedMix(blood, bot, state, ask);
    const spot = this.atlas.locate(state);
    return pureMix(ask.options.length, spot ? pickAt(spot, ask) : this.search(state, ask));
  }

  private lookAhead(state: BloodState, measure: Measure): number {
    checkBudget(++this.steps, BUDGET, 'steps');
    const node = blood.node(state);
    if (node.kind === 'end') {
      const won = node.winner === this.atlas.fighters[0].side;
      return measure.atEnd(node.winner === null ? 0 : won ? 1 : -1);
    }
    const meanAfter = (answer: Answer<BloodPick>): number => {
      const after = blood.apply(state, answer).state;
      return measure.perRound * (after.round - state.round) + this.mean(after, measure);
    };
    let mean = 0;
    if (node.kind === 'roll') {
      for (const { faces, weight } of blood.outcomes?.(state) ?? []) {
        mean += weight * meanAfter({ faces });
      }
    } else {
      const ask = at(node.asks, 0);
      for (const [option, chance] of this.mix(state, ask).entries()) {
        if (chance > 0) mean += chance * meanAfter({ picks: [at(ask.options, option)] });
      }
    }
    return mean;
  }

  /** The first of the best options, since the engine lists the bolder ones first. */
  private search(state: BloodState, { fighter, options }: Ask<BloodPick>): number {
    const sign = signOf(fighter === this.atlas.fighters[0].name ? 0 : 1);
    const payoffs = options.map(
      (pick) => sign * this.payoff(blood.apply(state, { picks: [pick] }).state),
    );
    const best = Math.max(...payoffs);
    return payoffs.findIndex((payoff) => payoff >= best - ROUNDING);
  }
}

/** The option that a table's picks stand for. */
function pickAt({ table, station, hp }: Spot, { kind, options }: Ask<BloodPick>): number {
  const { menu, firstPick } = table.station(station);
  const first = table.picksOf(hp[0], hp[1]) + firstPick;
  if (kind === 'turn') return at(table.picks, first);
  const { actions, shortlist, choice } = menu.read(options.filter((way) => way.kind === 'assign'));
  const taken = choice === undefined ? 0 : at(table.picks, first + 1 + choice);
  return actions.indexOf(at(shortlist, taken));
}
