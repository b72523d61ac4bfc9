import { at } from '../../core/lists.ts';
import { scoreOf } from '../duel.ts';
import { type Branches, type Graph, newPlan, type Plan } from './graph.ts';
import { EntryValues, type Ladder } from './ladder.ts';
import { Settler } from './settle.ts';
import type { Manner } from './sweep.ts';

/** Far above rounding, and far below anything that a score shows. */
const IMPATIENCE = 1e-9;
/** A chance below this is taken to be impatience's doing. */
const LONG_SHOT = 1e-6;
/** The memory for whole plans. Those of the lower rungs are worked out again when needed. */
const PLAN_BYTES = 48e6;

/** Both duelists' best play, on every rung. */
export class Strategy {
  readonly graph: Graph;
  readonly ladder: Ladder;
  readonly settler: Settler;
  readonly manner: Manner;
  private readonly entries: EntryValues;
  private readonly rounds: Float64Array;
  private readonly plans = new Map<number, Plan>();
  private readonly spare: { rung: number; readonly plan: Plan };

  constructor(graph: Graph, ladder: Ladder, free: Manner['free'], planBytes = PLAN_BYTES) {
    this.graph = graph;
    this.ladder = ladder;
    this.settler = new Settler(graph);
    this.manner = { free, impatience: IMPATIENCE };
    this.entries = new EntryValues(graph, ladder);
    this.rounds = new Float64Array(ladder.rungs * graph.lulls.length);
    const plan = newPlan(graph);
    this.spare = { rung: -1, plan };
    const kept = Math.floor(planBytes / (plan.mixes.byteLength + plan.values.byteLength));
    for (let rung = 0; rung < ladder.rungs; rung++) {
      this.guessRounds(rung);
      this.entries.priceWounds(rung, plan.values);
      this.settler.settle(plan, this.roundsOn(rung), this.manner);
      this.entries.keep(rung, plan.values);
      dropLongShots(graph, plan);
      if (rung < ladder.rungs - kept) continue;
      this.plans.set(rung, { mixes: plan.mixes.slice(), values: plan.values.slice() });
    }
  }

  /** What the round after each lull is worth. */
  roundsOn(rung: number): Float64Array {
    const count = this.graph.lulls.length;
    return this.rounds.subarray(rung * count, (rung + 1) * count);
  }

  /** Good until the next call. */
  planOn(rung: number): Plan {
    const { spare } = this;
    const kept = this.plans.get(rung);
    if (kept) return kept;
    if (spare.rung !== rung) {
      spare.rung = rung;
      // A fresh start, so that the mixes never depend on which rung was asked for last.
      spare.plan.mixes.set(this.graph.evenMixes);
      this.entries.priceWounds(rung, spare.plan.values);
      this.settler.sweeper.begin(spare.plan);
      this.settler.sweeper.sweep(spare.plan, this.roundsOn(rung), this.manner);
      dropLongShots(this.graph, spare.plan);
    }
    return spare.plan;
  }

  /** One more HP for one duelist is worth about the same, whatever the other has. */
  private guessRounds(rung: number): void {
    const { stride } = this.ladder;
    const guess = this.roundsOn(rung);
    if (rung === 0) return;
    guess.set(this.roundsOn(rung % stride === 0 ? rung - stride : rung - 1));
    if (rung < stride || rung % stride === 0) return;
    const [lower, lowest] = [this.roundsOn(rung - stride), this.roundsOn(rung - stride - 1)];
    guess.forEach((value, round) => {
      guess[round] = value + at(lower, round) - at(lowest, round);
    });
  }
}

/**
 * Impatience tempts whoever is behind to take a tiny risk each round, to drag the fight out. A foe
 * who really could wait for ever would punish that.
 */
function dropLongShots(graph: Graph, { mixes, values }: Plan): void {
  for (let node = 0; node < graph.size; node++) {
    const rows = graph.rows[node] ?? 0;
    const columns = graph.columns[node] ?? 0;
    if (rows < 2 || columns < 2) continue;
    const firstIsBehind = (values[node] ?? 0) < 0;
    const start = (graph.firstChance[node] ?? 0) + (firstIsBehind ? 0 : rows);
    const end = start + (firstIsBehind ? rows : columns);
    let dropped = 0;
    for (let cell = start; cell < end; cell++) {
      if ((mixes[cell] ?? 0) >= LONG_SHOT) continue;
      dropped += mixes[cell] ?? 0;
      mixes[cell] = 0;
    }
    if (dropped === 0) continue;
    for (let cell = start; cell < end; cell++) mixes[cell] = (mixes[cell] ?? 0) / (1 - dropped);
  }
}

/** The first duelist's score, from 0 to 1. */
export function scoreFrom({ values }: Plan, { nodes, chances }: Branches): number {
  const value = nodes.reduce((mean, node, way) => mean + at(chances, way) * at(values, node), 0);
  return scoreOf(value);
}
