import { at } from '../../core/lists.ts';
import { mostRecovered, mostSpent } from '../../rulesets/stamina/bid.ts';
import { chanceOfMargin } from '../../rulesets/stamina/margin.ts';
import { otherSeat, type Seat } from '../duel.ts';
import type { Branches, GraphBuilder } from './graph.ts';
import type { Move, Opener, Terms } from './terms.ts';

/** The chance that a blow's margin is `least` or more. */
export type Margins = (least: number) => number;

type Stage = 'bid' | 'lull' | 'hold' | 'last-hold' | 'attack' | 'defense' | 'basic' | 'active';

/**
 * The rules of a round of a duel, restated as the nodes of a graph. Each method returns a node's
 * id, and builds the node the first time that it is asked for. Choices list their options in the
 * engine's order. `own` is the stamina of whoever holds or attacks, and `foes` that of the other.
 */
export class Rounds {
  private readonly terms: Terms;
  private readonly graph: GraphBuilder;
  private readonly opener: Opener | null;
  private readonly built = new Map<Stage, Map<number, number>>();
  private readonly blows = new Map<number, number>();
  private readonly afterBid = new Map<string, Rounds>();
  private readonly span: number;

  constructor(terms: Terms, graph: GraphBuilder, opener: Opener | null = null) {
    this.terms = terms;
    this.graph = graph;
    this.opener = opener;
    this.span = Math.max(...terms.mostStamina) + 1;
  }

  /** The rounds of a fight in which nobody bids again. */
  openedBy(opener: Opener | null): Rounds {
    if (opener === null || this.terms.options.bidding === 'each-round') return this;
    const key = `${opener.seat} ${opener.wonBid}`;
    const rounds = this.afterBid.get(key) ?? new Rounds(this.terms, this.graph, opener);
    this.afterBid.set(key, rounds);
    return rounds;
  }

  bid(first: number, second: number): number {
    return this.once('bid', 0, first, second, () => {
      const [{ build: one }, { build: two }] = this.terms.fighters;
      const links: number[] = [];
      let rows = 0;
      for (let row = -mostRecovered(one); row <= mostSpent(one, first); row++, rows++) {
        for (let column = -mostRecovered(two); column <= mostSpent(two, second); column++) {
          const bases = one.initiative - two.initiative;
          const lead = bases + row - column || bases;
          const [left, right] = [first - row, second - column];
          if (lead === 0) links.push(this.graph.roll(this.lot(left, right)));
          else links.push(this.winBid(lead > 0 ? 0 : 1, left, right));
        }
      }
      return this.graph.choice(rows, links.length / rows, links);
    });
  }

  lot(first: number, second: number): Branches {
    const nodes = [this.winBid(0, first, second), this.winBid(1, first, second)];
    return { nodes, chances: [0.5, 0.5] };
  }

  winBid(seat: Seat, first: number, second: number): number {
    const opener = { seat, wonBid: true };
    return this.openedBy(opener).open(opener, first, second);
  }

  private open({ seat, wonBid }: Opener, first: number, second: number): number {
    const [own, foes] = seat === 0 ? [first, second] : [second, first];
    const mustAttack = wonBid && this.terms.options.opening === 'attack';
    return mustAttack && this.canAttack(seat, own)
      ? this.attack(seat, own, foes)
      : this.hold(seat, own, foes);
  }

  /** The holder may not cede. */
  attack(holder: Seat, own: number, foes: number): number {
    return this.once('attack', holder, own, foes, () =>
      this.pick(holder, this.attacks(holder, own, foes)),
    );
  }

  /** With two fighters, `cedeTo` changes nothing: there is only the other to name. */
  hold(holder: Seat, own: number, foes: number): number {
    return this.once('hold', holder, own, foes, () => {
      const cede = this.lastHold(otherSeat(holder), foes, own);
      return this.pick(holder, [...this.attacks(holder, own, foes), cede]);
    });
  }

  /** The other has ceded, so a cede brings the lull. */
  lastHold(holder: Seat, own: number, foes: number): number {
    return this.once('last-hold', holder, own, foes, () => {
      const lull = holder === 0 ? this.lull(own, foes) : this.lull(foes, own);
      return this.pick(holder, [...this.attacks(holder, own, foes), lull]);
    });
  }

  private attacks(holder: Seat, own: number, foes: number): number[] {
    return this.terms.carried[holder]
      .filter(({ cost }) => cost <= own)
      .map((move) => this.defense(move, own - move.cost, foes));
  }

  private canAttack(seat: Seat, stamina: number): boolean {
    return this.terms.carried[seat].some(({ cost }) => cost <= stamina);
  }

  private lull(firstBefore: number, secondBefore: number): number {
    const { opener } = this;
    const { breath } = this.terms.options;
    const rest = (seat: Seat, stamina: number): number =>
      Math.min(
        this.terms.fighters[seat].build.reserve,
        breath === 'full' ? Infinity : stamina + breath,
      );
    const [first, second] = [rest(0, firstBefore), rest(1, secondBefore)];
    const rested = first > firstBefore || second > secondBefore;
    const spent = !this.canAttack(0, first) && !this.canAttack(1, second);
    if (opener !== null && !rested && spent) return this.graph.deadEnd;
    return this.once('lull', 0, first, second, () =>
      this.graph.lull(() => (opener ? this.open(opener, first, second) : this.bid(first, second))),
    );
  }

  /** The attack's cost is paid. */
  defense(move: Move, own: number, foes: number): number {
    return this.once('defense', move.id, own, foes, () => {
      const links = [this.commit(move, false, own, foes)];
      if (foes > 0) links.push(this.commit(move, true, own, foes));
      return this.pick(otherSeat(move.attacker), links);
    });
  }

  commit(move: Move, active: boolean, own: number, foes: number): number {
    return this.once(active ? 'active' : 'basic', move.id, own, foes, () => {
      const [extras, spends] = [own + 1, active ? foes : 1];
      const [rows, columns] = move.attacker === 0 ? [extras, spends] : [spends, extras];
      const guard = active ? this.terms.options.activeDefenseBonus : 0;
      const links: number[] = [];
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const extra = move.attacker === 0 ? row : column;
          const spend = active ? 1 + (move.attacker === 0 ? column : row) : 0;
          links.push(this.blow(move, extra - guard - spend, own - extra, foes - spend));
        }
      }
      return this.graph.choice(rows, columns, links);
    });
  }

  /** `swing` is what the amounts and an active defense add to the move's edge. */
  private blow(move: Move, swing: number, own: number, foes: number): number {
    const { die, bands } = this.terms.options;
    // Past these edges the dice no longer matter.
    const highest = die + at(bands, bands.length - 1);
    const edge = Math.max(-die, Math.min(highest, move.edge + swing));
    const key = this.keyOf(move.id * (highest + die + 1) + edge + die, own, foes);
    let node = this.blows.get(key);
    if (node === undefined) {
      const margins: Margins = (least) => chanceOfMargin(least, edge, die);
      node = this.graph.roll(this.outcomes(move, margins, own, foes));
      this.blows.set(key, node);
    }
    return node;
  }

  outcomes({ attacker, damage }: Move, margins: Margins, own: number, foes: number): Branches {
    const { bands } = this.terms.options;
    const target = otherSeat(attacker);
    const keeps = this.hold(attacker, own, foes);
    const nodes: number[] = [];
    const chances: number[] = [];
    let wounding = 0;
    for (let band = bands.length - 1; band >= 0 && at(damage, band) > 0; band--) {
      const orMore = margins(at(bands, band));
      if (orMore === wounding) continue;
      nodes.push(this.graph.wound(target, at(damage, band), keeps));
      chances.push(orMore - wounding);
      wounding = orMore;
    }
    const keeping = margins(0);
    nodes.push(keeps, this.hold(target, foes, own));
    chances.push(keeping - wounding, 1 - keeping);
    return { nodes, chances };
  }

  private pick(seat: Seat, links: readonly number[]): number {
    return seat === 0
      ? this.graph.choice(links.length, 1, links)
      : this.graph.choice(1, links.length, links);
  }

  private keyOf(detail: number, own: number, foes: number): number {
    return (detail * this.span + own) * this.span + foes;
  }

  private once(
    stage: Stage,
    detail: number,
    own: number,
    foes: number,
    build: () => number,
  ): number {
    let nodes = this.built.get(stage);
    if (nodes === undefined) {
      nodes = new Map();
      this.built.set(stage, nodes);
    }
    const key = this.keyOf(detail, own, foes);
    let node = nodes.get(key);
    if (node === undefined) {
      node = build();
      nodes.set(key, node);
    }
    return node;
  }
}
