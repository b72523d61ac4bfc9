/** How a bot learns what a pick would do: it plays the rules out on a fight that it imagines. */
import type { Outcome } from '../core/dice.ts';
import { at, indexOfBest, range, sum } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Answer, Ask, Game, Ruleset } from '../core/ruleset.ts';
import { spend } from '../core/work.ts';
import { abilityOutcomes, isBusy } from './interpreter.ts';
import { roughOutcomes } from './rolls.ts';
import type { WithAbilities } from './state.ts';

type AbilityGame = Game & { readonly state: WithAbilities };

/** As much of a ruleset as a bot needs to try a pick. */
export type Rules<G extends Game> = Pick<Ruleset<G>, 'node' | 'apply' | 'imagine'>;

/** One way that things may stand once every rule has had its say. */
export interface Sequel<State> {
  readonly state: State;
  readonly chance: number;
}

/** How good a state is for a fighter. */
export type Judge<State> = (state: State, fighter: string) => number;

/** The most outcomes of one roll that are looked at. A crowd has more picks to try, so it gets fewer. */
const OUTCOMES = { duel: 6, crowd: 2 };
/** The sequels of one answer are about this many times as many. */
const BRANCHING = 3;
/** Rules may go on rolling for ever, with nobody able to act. */
const DEPTH = 40;
/** Picks of several targets multiply, so past this many steps only first options are followed. */
const MOST_STEPS = 250;

/** Takes hidden HP to be the usual, and so leaves nothing to chance. */
const NO_GUESSING: Random = { below: (count) => (count - 1) >> 1, fraction: () => 0.5 };

/** The fight behind a view; none if, for want of somebody unseen, it would not ask the same. */
export function imagineAsked<G extends Game>(
  rules: Rules<G>,
  view: G['view'],
  { fighter, kind }: Ask,
): G['state'] | undefined {
  const state = rules.imagine(view, NO_GUESSING);
  const node = rules.node(state);
  const asks = 'asks' in node ? node.asks : [];
  return asks.some((ask) => ask.fighter === fighter && ask.kind === kind) ? state : undefined;
}

export const meanOver = <State>(
  sequels: readonly Sequel<State>[],
  worth: (state: State) => number,
): number => sum(sequels.map(({ state, chance }) => chance * worth(state)));

/** What may follow an answer. Whoever a rule asks on the way picks what is best for itself. */
export function sequelsOf<G extends AbilityGame>(
  rules: Rules<G>,
  from: G['state'],
  first: Answer<G['pick']>,
  judge: Judge<G['state']>,
): Sequel<G['state']>[] {
  const most = from.fighters.length > 2 ? OUTCOMES.crowd : OUTCOMES.duel;
  let steps = 0;
  function follow(
    before: G['state'],
    answer: Answer<G['pick']>,
    chance: number,
    breadth: number,
    depth: number,
  ): Sequel<G['state']>[] {
    steps++;
    spend(1);
    const { state } = rules.apply(before, answer);
    if (!isBusy(state) || depth === DEPTH) return [{ state, chance }];
    const node = rules.node(state);
    if (node.kind === 'end') return [{ state, chance }];
    if (node.kind === 'roll') {
      const outcomes = thinned(
        abilityOutcomes(state, roughOutcomes),
        Math.min(most, Math.ceil(breadth)),
      );
      return outcomes.flatMap(({ faces, weight }) =>
        follow(state, { faces }, chance * weight, breadth / outcomes.length, depth + 1),
      );
    }
    const { fighter, options } = at(node.asks, 0);
    const tried = breadth > 1 && steps < MOST_STEPS ? options : options.slice(0, 1);
    // Even among many options, each is worth a fair look at its dice.
    const share = breadth / Math.min(tried.length, most);
    const ways = tried.map((pick) => follow(state, { picks: [pick] }, chance, share, depth + 1));
    return at(
      ways,
      indexOfBest(ways, (way) => meanOver(way, (end) => judge(end, fighter))),
    );
  }
  return follow(from, first, 1, BRANCHING * most, 0);
}

/** The option whose sequels are best for the fighter that is asked; of equals, the first. */
export const bestTried = <G extends AbilityGame>(
  rules: Rules<G>,
  state: G['state'],
  { fighter, options }: Ask<G['pick']>,
  judge: Judge<G['state']>,
): number =>
  indexOfBest(options, (pick) =>
    meanOver(sequelsOf(rules, state, { picks: [pick] }, judge), (end) => judge(end, fighter)),
  );

/** At most so many outcomes, evenly spread among the chances. */
function thinned(outcomes: readonly Outcome[], most: number): readonly Outcome[] {
  if (outcomes.length <= most) return outcomes;
  let place = 0;
  let passed = at(outcomes, 0).weight;
  return range(0, most - 1).map((slice) => {
    while (passed < (slice + 0.5) / most) passed += at(outcomes, ++place).weight;
    return { faces: at(outcomes, place).faces, weight: 1 / most };
  });
}
