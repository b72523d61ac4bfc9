import { fighterNamed } from '../../core/fighters.ts';
import { range, sum } from '../../core/lists.ts';
import { isOrderSettled } from '../../rulesets/blood/order.ts';
import type { BloodFighter, BloodState } from '../../rulesets/blood/state.ts';
import { FACES } from '../../rulesets/blood/weapons.ts';
import { checkBudget, duelists, isDuel, otherSeat, SEATS, type Seat } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import { type Duelist, isSlow, type Layout, layOut, type Tempo } from './layout.ts';
import { loadoutKey, menuOf, type Style } from './menu.ts';
import { scriptOf } from './script.ts';
import { solveTable } from './strategy.ts';
import { Table } from './table.ts';

/** A state takes about 60 bytes, with its figures and its picks. */
const STATE_BUDGET = 4_000_000;
/** A step is one move or one pick at one pair of HP values. */
const STEP_BUDGET = 200_000_000;
/** What it costs, in steps, to put one question to a bot. */
const QUESTION = 150;

/** Where a state of the engine is in a table. */
export interface Spot {
  readonly table: Table;
  readonly station: number;
  readonly hp: readonly [number, number];
  readonly seat: Seat;
  readonly lead: Seat;
}

export const cellOf = ({ table, hp, station }: Spot): number =>
  table.cellOf(hp[0], hp[1]) + station;

type Fighters = readonly [BloodFighter, BloodFighter];

/** A duel's tables: one for each way that initiative can fall, where that makes a difference. */
export class Atlas {
  readonly fighters: Fighters;
  private readonly from: BloodState;
  private readonly duelists: readonly [Duelist, Duelist];
  private readonly tables = new Map<number, Table>();

  constructor(from: BloodState, bots: FixedBots) {
    const fighters = duelists(from.fighters);
    const duelistAt = (seat: Seat): Duelist => {
      const { name, loadout, baseDefense } = fighters[seat];
      const style = styleOf(bots.get(name), bots.get(fighters[otherSeat(seat)].name));
      return { style, menu: menuOf(loadout, style), baseDefense };
    };
    this.fighters = fighters;
    this.from = from;
    this.duelists = [duelistAt(0), duelistAt(1)];

    const tempos = new Map(temposOf(from, fighters).map((tempo) => [this.keyOf(tempo), tempo]));
    const plans = [...tempos].map(([key, tempo]) => {
      return { key, tempo, layout: layOut(this.duelists, tempo, from.options.shotSpoiledBy) };
    });
    const pairs = (fighters[0].hp + 1) * (fighters[1].hp + 1);
    const layouts = plans.map(({ layout }) => layout);
    checkBudget(
      pairs * sum(layouts.map(({ stations }) => stations.length)),
      STATE_BUDGET,
      'states',
    );
    checkBudget(pairs * sum(layouts.map(stepsOf)), STEP_BUDGET, 'steps');
    for (const { key, tempo, layout } of plans) {
      const table = new Table(layout, [fighters[0].hp, fighters[1].hp]);
      solveTable(table, scriptOf(from, fighters, bots, tempo));
      this.tables.set(key, table);
    }
  }

  /** Whether a state is of this same duel, with no more HP. */
  covers(state: BloodState): boolean {
    if (!isDuel(state)) return false;
    const fighters = duelists(state.fighters);
    return (
      String(state.options.shotSpoiledBy) === String(this.from.options.shotSpoiledBy) &&
      SEATS.every((seat) => isNoStronger(fighters[seat], this.fighters[seat])) &&
      temposOf(state, fighters).every((tempo) => this.tables.has(this.keyOf(tempo)))
    );
  }

  /**
   * Where the turn in progress began. Nowhere before the first turn, nor in a round that an edit
   * has put out of the usual course.
   */
  locate(state: BloodState): Spot | undefined {
    const { turn, order } = state;
    if (turn === null || !isOrderSettled(state)) return undefined;
    const fighters: Fighters = [
      fighterNamed(state.fighters, this.fighters[0].name),
      fighterNamed(state.fighters, this.fighters[1].name),
    ];
    const lead = order.indexOf(fighters[0].name) < order.indexOf(fighters[1].name) ? 0 : 1;
    const seat = turn.fighter === fighters[0].name ? 0 : 1;
    const [actor, foe] = [fighters[seat], fighters[otherSeat(seat)]];
    const table = this.tables.get(this.keyOf({ lead, gap: gapOf(actor, foe) }));
    if (table === undefined || actor.hp > table.hp[seat] || foe.hp > table.hp[otherSeat(seat)]) {
      throw new RangeError('This state is not one of the duel that was solved.');
    }
    const isDuelist = (name: string): boolean => name === actor.name || name === foe.name;
    const [shot, another] = state.shots.filter(
      ({ shooter, target }) => isDuelist(shooter) && isDuelist(target),
    );
    if (another || shot?.shooter === actor.name) return undefined;
    if (state.toAct.includes(foe.name) !== (seat === lead)) return undefined;
    const station = table.layout.find({
      seat,
      defense: foe.defense,
      shot: shot ? { attack: shot.attack, lag: (actor.initiative ?? 0) - shot.count } : null,
    });
    return station === undefined
      ? undefined
      : { table, station, hp: [fighters[0].hp, fighters[1].hp], seat, lead };
  }

  /** Unless the leader can shoot slowly, or a bot may look, turns just alternate: one table does. */
  private keyOf(tempo: Tempo): number {
    const matters =
      this.duelists.some(({ style }) => style === 'scripted') ||
      this.duelists[tempo.lead].menu.actions.some((action) => isSlow(action, tempo));
    return matters ? 2 * tempo.gap + tempo.lead : -1;
  }
}

const styleOfBot = (bot: string): Style =>
  bot === 'random' || bot === 'high-die' ? bot : 'scripted';

function styleOf(bot: string | undefined, foesBot: string | undefined): Style {
  if (bot !== undefined) return styleOfBot(bot);
  return foesBot !== undefined && styleOfBot(foesBot) === 'scripted' ? 'wary' : 'best';
}

const gapOf = (first: BloodFighter, second: BloodFighter): number =>
  Math.abs((first.initiative ?? 0) - (second.initiative ?? 0));

/** Every way that the order can still fall. */
function temposOf({ order }: BloodState, fighters: Fighters): Tempo[] {
  const [first, second] = fighters;
  const places = [order.indexOf(first.name), order.indexOf(second.name)] as const;
  if (!places.includes(-1)) {
    return [{ lead: places[0] < places[1] ? 0 : 1, gap: gapOf(first, second) }];
  }
  const counts = ({ initiative }: BloodFighter): number[] =>
    initiative === null ? range(1, FACES) : [initiative];
  const leads = new Set(counts(first).flatMap((own) => counts(second).map((foes) => own - foes)));
  return [...leads].flatMap((ahead) =>
    SEATS.filter((lead) => (lead === 0 ? ahead >= 0 : ahead <= 0)).map((lead) => ({
      lead,
      gap: Math.abs(ahead),
    })),
  );
}

function stepsOf({ stations, moves, picks }: Layout): number {
  const scripted = stations.filter(({ style }) => style === 'scripted');
  const questions = sum(scripted.map(({ menu }) => 1 + menu.choices.length));
  return moves.length + picks + stations.length ** 2 + QUESTION * questions;
}

const isNoStronger = (fighter: BloodFighter, solved: BloodFighter): boolean =>
  fighter.name === solved.name &&
  fighter.side === solved.side &&
  fighter.hp <= solved.hp &&
  fighter.baseDefense === solved.baseDefense &&
  (fighter.loadout === solved.loadout ||
    loadoutKey(fighter.loadout) === loadoutKey(solved.loadout));
