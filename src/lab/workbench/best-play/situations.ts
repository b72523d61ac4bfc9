import { rollDice } from '../../../core/dice.ts';
import { headwayAt, headwayFrom, isGoingNowhere } from '../../../core/headway.ts';
import { at } from '../../../core/lists.ts';
import { drawFrom, seededRandom } from '../../../core/random.ts';
import type { Game, Node, Ruleset } from '../../../core/ruleset.ts';
import type { SolvedDuel } from '../../../solve/solution.ts';
import { matters } from '../../ties.ts';
import type { Host } from '../jobs.ts';
import type { ChoiceStudy } from './choice-study.ts';

/** A moment of a fight, with the chance of each option of each ask. A roll has no mixes. */
export interface Situation<G extends Game> {
  readonly state: G['state'];
  readonly node: Node<G['pick']>;
  readonly mixes: readonly (readonly number[])[];
}

export type Playing = Pick<Host, 'onProgress'> & { readonly fights: number; readonly seed: number };

/** Every moment of many fights played as a solution says. */
export function* situationsIn<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  solved: SolvedDuel<G>,
  { fights, seed, onProgress }: Playing,
): Generator<Situation<G>> {
  const start = ruleset.start(scenario).state;
  for (let fight = 0; fight < fights; fight++) {
    const random = seededRandom(seed, fight);
    let headway = headwayFrom();
    for (let state = start; !isGoingNowhere(headway); headway = headwayAt(headway, state)) {
      const node = ruleset.node(state);
      if (node.kind === 'end') break;
      const mixes = node.kind === 'roll' ? [] : solved.mixesAt(state);
      yield { state, node, mixes };
      const answer =
        node.kind === 'roll'
          ? { faces: rollDice(node.dice, random) }
          : { picks: node.asks.map((ask, i) => at(ask.options, drawFrom(at(mixes, i), random))) };
      state = ruleset.apply(state, answer).state;
    }
    onProgress?.((fight + 1) / fights);
  }
}

/** The same situations, which `study` is told of as they pass. */
export function* watched<G extends Game>(
  ruleset: Ruleset<G>,
  solved: SolvedDuel<G>,
  situations: Iterable<Situation<G>>,
  study: ChoiceStudy,
): Generator<Situation<G>> {
  const known = new Map<string, boolean>();
  function mattersAt(state: G['state'], options: readonly G['pick'][]): boolean {
    const key = ruleset.key(state);
    const answer = known.get(key) ?? matters(ruleset, solved, state, options);
    known.set(key, answer);
    return answer;
  }
  for (const situation of situations) {
    const { state, node, mixes } = situation;
    for (const [place, ask] of 'asks' in node ? node.asks.entries() : []) {
      // Where the dice go, and what is bid and spent, are for the game's own charts.
      if (!study.follows(ask) || study.isGameDetail(ask)) continue;
      const isOpen = node.kind === 'decision';
      study.add(state, ask, at(mixes, place), !isOpen || mattersAt(state, ask.options));
    }
    yield situation;
  }
}
