import { makeDice } from '../../../core/dice.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { MatchView } from '../../../match/view.ts';
import { isMonster } from '../../../rulesets/blood/loadout.ts';
import type { BloodView } from '../../../rulesets/blood/view.ts';
import { isUndo } from '../recent.ts';
import type { TableSession } from '../session.ts';

/** Monsters keep their own places in the order, so each one's attack waits for its turn. */
interface Orders {
  readonly round: number;
  readonly revision: number;
  /** By monster. */
  readonly targets: Map<string, string>;
}

const standingOrders = new WeakMap<TableSession, Orders>();

/** A simple monster and those like it that are still to act this round; none for anyone else. */
export function packOf(fight: BloodView, bots: MatchView['bots'], name: string): string[] {
  const leader = fighterNamed(fight.fighters, name);
  if (!isMonster(leader.loadout)) return [];
  const alike = (other: string): boolean => {
    const { side, loadout, down, fled, hidden } = fighterNamed(fight.fighters, other);
    return (
      side === leader.side &&
      hidden === leader.hidden &&
      !(down || fled || bots.some(({ fighter }) => fighter === other)) &&
      isMonster(loadout) &&
      makeDice(loadout.dice) === makeDice(leader.loadout.dice)
    );
  };
  return [name, ...fight.toAct.filter(alike)];
}

/** Shares `targets` out among the monsters, for the rest of this round. */
export function giveOrders(session: TableSession, monsters: string[], targets: string[]): void {
  const { revision, fight } = session.snapshot.peek().view;
  const given = monsters.map((name, index) => [name, at(targets, index % targets.length)] as const);
  const earlier = ordersInForce(session)?.targets ?? [];
  standingOrders.set(session, {
    round: fight.round,
    revision,
    targets: new Map([...earlier, ...given]),
  });
}

/** The target that a monster was given. An order is taken once. */
export function takeOrder(session: TableSession, monster: string): string | undefined {
  const targets = ordersInForce(session)?.targets;
  const target = targets?.get(monster);
  targets?.delete(monster);
  return target;
}

/** The round's end, or an undo, cancels them. */
function ordersInForce(session: TableSession): Orders | undefined {
  const orders = standingOrders.get(session);
  if (orders?.round !== session.snapshot.peek().view.fight.round) return undefined;
  const undone = session.log
    .peek()
    .some((entry) => entry.revision > orders.revision && isUndo(entry));
  return undone ? undefined : orders;
}
