import type { Game, Node, Ruleset, Viewer } from '../core/ruleset.ts';
import { type Condition, nodeAt, type Position } from './position.ts';
import { type Moment, membersAt } from './roster.ts';
import { knowledgeOf } from './secrets.ts';

export interface Result {
  /** A side, or null for a draw. */
  readonly winner: string | null;
  readonly rounds: number;
  readonly fighters: readonly { readonly name: string; readonly hp: number | null }[];
}

export interface Waiting {
  readonly fighter: string;
  readonly kind: string;
  /** Whether its sealed pick is in, which is all that anyone else may learn of it. */
  readonly answered: boolean;
}

/** All that one viewer may know of a match at one revision, as JSON. */
export interface MatchView<G extends Game = Game> {
  readonly revision: number;
  /** The ruleset's own view. */
  readonly fight: G['view'];
  readonly bots: readonly { readonly fighter: string; readonly bot: string }[];
  readonly conditions: readonly Condition[];
  readonly waiting: readonly Waiting[];
  /** Null until the end. */
  readonly result: Result | null;
}

/** `answered` lists the fighters whose sealed picks are in. */
export function viewOf<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G> & Moment,
  viewer: Viewer,
  { revision, answered }: { revision: number; answered: ReadonlySet<string> },
): MatchView<G> {
  const fight = ruleset.view(position.state, viewer);
  const node = nodeAt(ruleset, position);
  const seen = new Set(fight.fighters.map((fighter) => fighter.name));
  return {
    revision,
    fight,
    bots: [...seen].flatMap((fighter) => {
      const bot = position.bots.get(fighter);
      return bot === undefined ? [] : [{ fighter, bot }];
    }),
    conditions: position.conditions.filter(({ fighter }) => seen.has(fighter)),
    waiting: awaited(node)
      .filter(({ fighter }) => seen.has(fighter))
      .map(({ fighter, kind }) => ({ fighter, kind, answered: answered.has(fighter) })),
    result:
      node.kind === 'end'
        ? {
            winner:
              node.winner &&
              knowledgeOf(viewer, position).sideName(node.winner, membersAt(position)),
            rounds: position.ending?.rounds ?? position.state.round,
            fighters: fight.fighters.map(({ name, hp }) => ({ name, hp })),
          }
        : null,
  };
}

function awaited(node: Node): readonly { fighter: string; kind: string }[] {
  if (node.kind === 'end') return [];
  if (node.kind !== 'roll') return node.asks;
  return node.fighter === null ? [] : [{ fighter: node.fighter, kind: 'roll' }];
}
