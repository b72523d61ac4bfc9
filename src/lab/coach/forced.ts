import {
  type Answer,
  type Ask,
  type Game,
  outcomesAt,
  type Pick,
  type Ruleset,
} from '../../core/ruleset.ts';

/** A win that takes more states than this to prove is left as all but certain. */
const MOST_STATES = 2_000;

/** Best play as one side sees it. */
export interface Plan<G extends Game> {
  /** False where the side is not all but sure to win. */
  isWinning(state: G['state']): boolean;
  /** The options that might be taken: the side's own best ones, and any of its foe's. */
  picksAt(state: G['state'], ask: Ask<G['pick']>, place: number): readonly G['pick'][];
}

const jointly = <P extends Pick>(lists: readonly (readonly P[])[]): P[][] =>
  lists.reduce<P[][]>(
    (all, list) => all.flatMap((some) => list.map((one) => [...some, one])),
    [[]],
  );

/**
 * Whether no dice and no reply can stop the plan. A sum of chances may round to 1 or fall short of
 * it, so a score alone cannot tell.
 */
export function isForced<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  plan: Plan<G>,
): boolean {
  const seen = new Set<string>();
  const waiting = [from];
  for (let state = waiting.pop(); state; state = waiting.pop()) {
    if (!plan.isWinning(state)) return false;
    const node = ruleset.node(state);
    if (node.kind === 'end' || seen.has(ruleset.key(state))) continue;
    if (seen.add(ruleset.key(state)).size > MOST_STATES) return false;
    const here = state;
    const answers: readonly Answer<G['pick']>[] =
      node.kind === 'roll'
        ? outcomesAt(ruleset, here, node.dice)
        : jointly(node.asks.map((ask, place) => plan.picksAt(here, ask, place))).map((picks) => ({
            picks,
          }));
    for (const answer of answers) waiting.push(ruleset.apply(here, answer).state);
  }
  return true;
}
