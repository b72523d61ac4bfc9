import { diceOutcomes, type Outcome } from '../../core/dice.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import type { Answer, Ask, Game, Ruleset } from '../../core/ruleset.ts';
import { checkBudget, fixedMix, pureMix, type Seat, UnsolvableError } from '../duel.ts';
import type { FixedBots } from '../solution.ts';

/** A seat's part in a position. */
export interface Hand {
  /** False for dice, for a fixed bot and where there is nothing to choose. */
  readonly free: boolean;
  mix: readonly number[];
}

/**
 * Every node as a table: seat 0 takes a row and seat 1 a column. A decision has one row or one
 * column, and a roll is a row that seat 0 is not free to choose.
 */
export interface Position {
  readonly id: number;
  hands: readonly [Hand, Hand];
  /** Where each cell leads, row by row. None at the end of the fight. */
  readonly next: Position[];
  /** The rounds that begin on the way there. */
  readonly rounds: number[];
  /** At the end, 1 if seat 0 has won and -1 if it has lost. */
  payoff: number;
  /** The seat that answers each ask. */
  seats: readonly Seat[];
}

const NO_CHOICE: Hand = { free: false, mix: [1] };

/** The positions of one duel, one for each key. */
export class Graph<G extends Game> {
  private readonly positions = new Map<string, Position>();
  private steps = 0;
  private readonly ruleset: Ruleset<G>;
  private readonly side: string;
  private readonly bots: FixedBots;
  private readonly budget: number;

  constructor(ruleset: Ruleset<G>, side: string, bots: FixedBots, budget: number) {
    this.ruleset = ruleset;
    this.side = side;
    this.bots = bots;
    this.budget = budget;
  }

  /** The position of a state. If it is new, so may be many that it leads to. */
  explore(from: G['state']): Position {
    const pending: [Position, G['state']][] = [];
    const root = this.positionOf(from, pending);
    for (let entry = pending.pop(); entry; entry = pending.pop()) {
      const [position, state] = entry;
      for (const answer of this.layOut(position, state)) {
        const after = this.ruleset.apply(state, answer).state;
        position.next.push(this.positionOf(after, pending));
        position.rounds.push(after.round - state.round);
      }
    }
    return root;
  }

  private positionOf(state: G['state'], pending: [Position, G['state']][]): Position {
    const key = this.ruleset.key(state);
    const known = this.positions.get(key);
    if (known) return known;
    const position: Position = {
      id: this.positions.size,
      hands: [NO_CHOICE, NO_CHOICE],
      next: [],
      rounds: [],
      payoff: 0,
      seats: [],
    };
    this.positions.set(key, position);
    pending.push([position, state]);
    return position;
  }

  /** Fills in who chooses what, and returns the answer that each cell stands for. */
  private layOut(position: Position, state: G['state']): Answer<G['pick']>[] {
    const node = this.ruleset.node(state);
    if (node.kind === 'end') {
      if (node.winner !== null) position.payoff = node.winner === this.side ? 1 : -1;
      return [];
    }
    if (node.kind === 'roll') {
      const outcomes = this.outcomes(state, node.dice);
      position.hands = [{ free: false, mix: outcomes.map(({ weight }) => weight) }, NO_CHOICE];
      return outcomes.map(({ faces }) => ({ faces }));
    }
    const { asks } = node;
    const seats = asks.map(({ fighter }) =>
      fighterNamed(state.fighters, fighter).side === this.side ? 0 : 1,
    );
    if (new Set(seats).size < seats.length) {
      throw new UnsolvableError('One side makes two secret picks at once, so this is not a duel.');
    }
    const [down, across] = [asks[seats.indexOf(0)], asks[seats.indexOf(1)]];
    const [rows, columns] = [down?.options.length ?? 1, across?.options.length ?? 1];
    this.spend(rows * columns);
    position.seats = seats;
    position.hands = [this.hand(state, down), this.hand(state, across)];
    return Array.from({ length: rows * columns }, (_, cell) => ({
      picks: asks.map((ask) =>
        at(ask.options, ask === down ? Math.floor(cell / columns) : cell % columns),
      ),
    }));
  }

  private outcomes(state: G['state'], dice: readonly number[]): readonly Outcome[] {
    const listed = this.ruleset.outcomes?.(state);
    this.spend(listed?.length ?? dice.reduce((ways, sides) => ways * sides, 1));
    return listed ?? diceOutcomes(dice);
  }

  private hand(state: G['state'], ask: Ask<G['pick']> | undefined): Hand {
    if (ask === undefined || ask.options.length === 1) return NO_CHOICE;
    const bot = this.bots.get(ask.fighter);
    return bot === undefined
      ? { free: true, mix: pureMix(ask.options.length, 0) }
      : { free: false, mix: fixedMix(this.ruleset, bot, state, ask) };
  }

  private spend(steps: number): void {
    this.steps += steps;
    checkBudget(this.steps, this.budget, 'steps');
  }
}

/** The chance that play takes a cell of a position. */
export function chanceOf({ hands }: Position, cell: number): number {
  const columns = hands[1].mix.length;
  return at(hands[0].mix, Math.floor(cell / columns)) * at(hands[1].mix, cell % columns);
}
