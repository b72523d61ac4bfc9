import { resolveName } from '../core/names.ts';
import type { Change, Game, Node, Ruleset } from '../core/ruleset.ts';
import type { TableEvent } from './table-events.ts';

export interface Condition {
  readonly fighter: string;
  readonly name: string;
  /** It runs out when this round ends; null if it lasts until it is cured. */
  readonly lastRound: number | null;
}

/** A fight at one moment: the ruleset's state, and what the table keeps under any ruleset. */
export interface Position<G extends Game = Game> {
  readonly state: G['state'];
  /** The bot that plays each fighter that has one. */
  readonly bots: ReadonlyMap<string, string>;
  readonly conditions: readonly Condition[];
  /** Set if the fight was stopped before the rules ended it. */
  readonly ending: { readonly winner: string | null; readonly rounds: number } | null;
}

export type Happening<G extends Game = Game> =
  | { readonly source: 'rules'; readonly event: G['event'] }
  | { readonly source: 'table'; readonly event: TableEvent };

/** What a step leads to. */
export interface Progress<G extends Game = Game> {
  readonly position: Position<G>;
  readonly happenings: readonly Happening<G>[];
}

export const atTable = (event: TableEvent): { source: 'table'; event: TableEvent } => ({
  source: 'table',
  event,
});

export function startPosition<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
): Progress<G> {
  const change = ruleset.start(scenario);
  const bots = new Map<string, string>();
  for (const { name, bot } of scenario.fighters) if (bot !== undefined) bots.set(name, bot);
  return follow({ state: change.state, bots, conditions: [], ending: null }, change);
}

export const nodeAt = <G extends Game>(
  ruleset: Ruleset<G>,
  { state, ending }: Position<G>,
): Node<G['pick']> => (ending ? { kind: 'end', winner: ending.winner } : ruleset.node(state));

/** The name of one of the fight's fighters, given in any letter case. */
export const resolveFighter = ({ state }: Position, name: string): string =>
  resolveName(
    'fighter',
    name,
    state.fighters.map((fighter) => fighter.name),
  );

/** Brings the table into line with a change under the rules: conditions run out as rounds end. */
export function follow<G extends Game>(
  before: Position<G>,
  { state, events }: Change<G>,
): Progress<G> {
  const happenings: Happening<G>[] = events.map((event) => ({ source: 'rules', event }));
  const present = (name: string): boolean => state.fighters.some((other) => other.name === name);
  const conditions: Condition[] = [];
  for (const condition of before.conditions.filter(({ fighter }) => present(fighter))) {
    const { fighter, name, lastRound } = condition;
    if (lastRound === null || lastRound >= state.round) conditions.push(condition);
    else happenings.push(atTable({ kind: 'condition-ended', fighter, name }));
  }
  let { bots, ending } = before;
  for (const { kind, fighter, bot } of events) {
    if (kind !== 'joined' || fighter === undefined) continue;
    bots = withBot(bots, fighter, bot ?? null);
    // A second wave reopens a fight that was stopped.
    ending = null;
  }
  return { position: { state, bots, conditions, ending }, happenings };
}

export function withBot(
  bots: ReadonlyMap<string, string>,
  fighter: string,
  bot: string | null,
): ReadonlyMap<string, string> {
  const changed = new Map(bots);
  if (bot === null) changed.delete(fighter);
  else changed.set(fighter, bot);
  return changed;
}
