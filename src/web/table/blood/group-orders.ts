import * as z from 'zod';
import type { Range } from '../../../combat/ranks.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import type { Event } from '../../../core/ruleset.ts';
import type { LogEntry } from '../../../match/log.ts';
import type { MatchView } from '../../../match/view.ts';
import type { BloodView, SeenBloodFighter } from '../../../rulesets/blood/game.ts';
import { isMonster } from '../../../rulesets/blood/loadout.ts';
import { Setting } from '../../browser/storage.ts';
import { isBehind } from '../ranks.ts';
import { isUndo } from '../recent.ts';
import type { TableSession } from '../session.ts';
import { damageOf } from './arms.ts';

/** Nothing tells this device that a fight is gone, so only the latest few keep their orders. */
const FIGHTS_KEPT = 10;

/** Monsters keep their own places in the order, so each one's attack waits for its turn. */
const ordersShape = z.object({
  fight: z.string(),
  round: z.int(),
  revision: z.int(),
  /** A monster with no target is to wait. */
  attacks: z.array(z.object({ monster: z.string(), target: z.string().nullable() })),
});

type Orders = z.output<typeof ordersShape>;

const setting = new Setting('orders', (data) => ordersShape.array().parse(data));

/** Whom each of a monster's blows reaches from where it stands, in a fight with ranks. */
function reachOf(monster: SeenBloodFighter): string {
  if (monster.rank === undefined) return '';
  const isBack = isBehind(monster);
  const blows: readonly Range[] = monster.loadout.attacks ?? [{}];
  return blows
    .map(({ ranged, reach }) => (ranged ? 'anyone' : reach || !isBack ? 'front' : 'nobody'))
    .join();
}

/** A simple monster and those like it that are still to act this round; none for anyone else. */
export function packOf(fight: BloodView, bots: MatchView['bots'], name: string): string[] {
  const leader = fighterNamed(fight.fighters, name);
  if (!isMonster(leader.loadout) || damageOf(leader.loadout) === '') return [];
  const alike = (other: string): boolean => {
    const monster = fighterNamed(fight.fighters, other);
    const { side, loadout, down, fled, hidden } = monster;
    return (
      side === leader.side &&
      hidden === leader.hidden &&
      !(down || fled || bots.some(({ fighter }) => fighter === other)) &&
      isMonster(loadout) &&
      damageOf(loadout) === damageOf(leader.loadout) &&
      reachOf(monster) === reachOf(leader)
    );
  };
  return [name, ...fight.toAct.filter(alike)];
}

/** Gives monsters their targets, for the rest of this round. */
export function giveOrders(session: TableSession, given: Orders['attacks']): void {
  keep(session, [...attacksOrdered(session), ...given]);
}

/** The target that a monster was given, or null if it was told to wait. */
export const orderFor = (session: TableSession, name: string): string | null | undefined =>
  attacksOrdered(session).findLast(({ monster }) => monster === name)?.target;

/** An order is obeyed for one turn. */
export function dropOrder(session: TableSession, name: string): void {
  const left = attacksOrdered(session).filter(({ monster }) => monster !== name);
  keep(session, left);
}

/** The round's end, an undo or a retreat cancels them. They follow a fighter that is renamed. */
function attacksOrdered(session: TableSession): Orders['attacks'] {
  const orders = everyFightsOrders().find(({ fight }) => fight === session.fightId);
  if (orders?.round !== session.snapshot.peek().view.fight.round) return [];
  const since = session.log.peek().filter(({ revision }) => revision > orders.revision);
  const attacks = since.some(isUndo)
    ? []
    : since.flatMap(({ lines }) => lines).reduce(afterLine, orders.attacks);
  // What changed them will pass out of the latest entries, and they must not change back then.
  if (attacks !== orders.attacks) keep(session, attacks);
  return attacks;
}

function afterLine(attacks: Orders['attacks'], line: LogEntry['lines'][number]): Orders['attacks'] {
  if (line.source === 'rules') return afterEvent(attacks, line.event);
  if (line.event.kind !== 'renamed') return attacks;
  const { fighter, was } = line.event;
  const now = (name: string): string => (name === was ? fighter : name);
  return attacks.map(({ monster, target }) => ({
    monster: now(monster),
    target: target && now(target),
  }));
}

/** No order outlasts the flight of its monster or of its target, even if that one comes back. */
function afterEvent(attacks: Orders['attacks'], { kind, fighter }: Event): Orders['attacks'] {
  if (kind === 'retreat') return [];
  if (kind !== 'fled' && kind !== 'returned') return attacks;
  return attacks.filter(({ monster, target }) => monster !== fighter && target !== fighter);
}

const everyFightsOrders = (): Orders[] => setting.read() ?? [];

function keep({ fightId, snapshot }: TableSession, attacks: Orders['attacks']): void {
  const { revision, fight } = snapshot.peek().view;
  const others = everyFightsOrders().filter((orders) => orders.fight !== fightId);
  const own = attacks.length > 0 ? [{ fight: fightId, round: fight.round, revision, attacks }] : [];
  setting.write([...others, ...own].slice(-FIGHTS_KEPT));
}
