import { foldName, resolveName } from '../core/names.ts';
import type { Change, Game, Node, Ruleset } from '../core/ruleset.ts';
import type { TableEvent } from './table-events.ts';

export interface Condition {
  readonly fighter: string;
  readonly name: string;
  /** It lasts until this round ends. With no `lastTurn` either, null lasts until it is cured. */
  readonly lastRound: number | null;
  /** It lasts until this turn of its fighter's ends. With a `lastRound`, until both have ended. */
  readonly lastTurn?: 'next' | 'this';
}

/** A fight at one moment: the ruleset's state, and what the table keeps under any ruleset. */
export interface Position<G extends Game = Game> {
  readonly state: G['state'];
  /** The bot that plays each fighter that has one. */
  readonly bots: ReadonlyMap<string, string>;
  readonly conditions: readonly Condition[];
  /** Set if the fight was stopped before the rules ended it. */
  readonly ending: { readonly winner: string | null; readonly rounds: number } | null;
  /** Set if the fight was edited after its end: the result that it had then. */
  readonly verdict?: { readonly winner: string | null };
}

export type Happening<G extends Game = Game> =
  | { readonly source: 'rules'; readonly event: G['event'] }
  | { readonly source: 'table'; readonly event: TableEvent };

/** What a step leads to. */
export interface Progress<G extends Game = Game> {
  readonly position: Position<G>;
  readonly happenings: readonly Happening<G>[];
  /** For a batch or an edit of several fighters, what each part of it led to. */
  readonly parts?: readonly Progress<G>[];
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
  const conditions = scenario.fighters.flatMap(({ name, labels }) => labelsOn(name, labels));
  return follow(ruleset, { state: change.state, bots, conditions, ending: null }, change);
}

/** The conditions that a sheet's `labels` stand for. A ruleset's own trait of that name may not. */
export function labelsOn(fighter: string, labels: unknown): Condition[] {
  const names = Array.isArray(labels) ? labels.filter((name) => typeof name === 'string') : [];
  const distinct = new Map(names.map((name) => [foldName(name), name]));
  return [...distinct.values()].map((name) => ({ fighter, name, lastRound: null }));
}

export function nodeAt<G extends Game>(
  ruleset: Ruleset<G>,
  { state, ending, verdict }: Position<G>,
): Node<G['pick']> {
  const result = ending ?? verdict;
  return result ? { kind: 'end', winner: result.winner } : ruleset.node(state);
}

/** The name of one of the fight's fighters, given in any letter case. */
export const resolveFighter = ({ state }: Position, name: string): string =>
  resolveName(
    'fighter',
    name,
    state.fighters.map((fighter) => fighter.name),
  );

/** Brings the table into line with a change under the rules: conditions run out as time passes. */
export function follow<G extends Game>(
  ruleset: Ruleset<G>,
  before: Position<G>,
  { state, events }: Change<G>,
): Progress<G> {
  const happenings: Happening<G>[] = events.map((event) => ({ source: 'rules', event }));
  const present = (name: string): boolean => state.fighters.some((other) => other.name === name);
  const conditions: Condition[] = [];
  for (const condition of before.conditions.filter(({ fighter }) => present(fighter))) {
    const { fighter, name } = condition;
    const left = remainderOf(condition, ruleset, before.state, state);
    if (left) conditions.push(left);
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

/** What is left of a condition once the fight has gone from one state to another; null if nothing. */
function remainderOf<G extends Game>(
  condition: Condition,
  ruleset: Ruleset<G>,
  before: G['state'],
  after: G['state'],
): Condition | null {
  const { fighter, name, lastTurn } = condition;
  const expired = condition.lastRound !== null && condition.lastRound < after.round;
  if (lastTurn === undefined) return expired ? null : condition;
  const lastRound = expired ? null : condition.lastRound;
  const acting = ruleset.turnOf?.(after);
  if (acting === ruleset.turnOf?.(before) && after.round === before.round) return condition;
  if (lastTurn === 'this') return lastRound === null ? null : { fighter, name, lastRound };
  return { fighter, name, lastRound, lastTurn: acting === fighter ? 'this' : 'next' };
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
