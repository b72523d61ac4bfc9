import { botNamed } from '../../bots/named.ts';
import { at } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { type Game, indexOfPick, type Ruleset } from '../../core/ruleset.ts';
import { consult, pickOf, rollout } from '../rollout.ts';
import type { Advice } from './advice.ts';
import { scoreOfEnding } from './exact.ts';

/** The work for the sides' scores, and for all the options, in steps times fighters. */
const SIDES_WORK = 4e6;
const OPTIONS_WORK = 12e6;
/** Fewer fights than this say too little to show. */
const FEWEST_FIGHTS = 40;

export interface Sampling<G extends Game> {
  readonly sides: readonly string[];
  /** Whose options to weigh. */
  readonly fighter?: string | undefined;
  /** Weighs only this pick and the one that the bot would make, or none if they are the same. */
  readonly only?: G['pick'] | undefined;
  /** The most fights behind each figure: 2,000 unless a coach is told otherwise. */
  readonly mostFights: number;
  readonly mostFightsAnOption?: number | undefined;
  readonly seed?: number | undefined;
  readonly onProgress?: ((fraction: number, soFar: () => Advice<G['pick']>) => void) | undefined;
}

/** Lets bots play on from states that fit a view. The same view always gives the same advice. */
export function sample<G extends Game>(
  ruleset: Ruleset<G>,
  view: G['view'],
  sampling: Sampling<G>,
): Advice<G['pick']> {
  const { sides, fighter, only, mostFights, seed = 0, onProgress } = sampling;
  const { mostFightsAnOption = mostFights } = sampling;
  const bot = botNamed(ruleset, Object.hasOwn(ruleset.tactics, 'smart') ? 'smart' : 'random');
  let [work, played, calledOff] = [0, 0, 0];
  const witness = { step: () => (work += view.fighters.length) };

  /** Every option meets the same guesses and the same luck, so that their scores compare well. */
  function winnerOf(fight: number, pick?: G['pick']): string | null {
    const random = seededRandom(seed, fight);
    const guess = ruleset.imagine(view, random);
    const node = ruleset.node(guess);
    let state = guess;
    if (pick !== undefined && 'asks' in node) {
      const picks = node.asks.map((ask) =>
        ask.fighter === fighter ? pick : pickOf(ask, consult(ruleset, guess, ask, bot, random)),
      );
      state = ruleset.apply(guess, { picks }).state;
    }
    const ending = rollout(ruleset, state, { botOf: () => bot, random, witness });
    played++;
    calledOff += Number(ending.calledOff);
    return ending.winner;
  }

  function picksToWeigh(): readonly G['pick'][] {
    const random = seededRandom(0);
    const guess = ruleset.imagine(view, random);
    const node = ruleset.node(guess);
    const ask = 'asks' in node ? node.asks.find((one) => one.fighter === fighter) : undefined;
    if (ask === undefined || only === undefined) return ask?.options ?? [];
    const [made, rival] = [
      indexOfPick(ask.options, only),
      consult(ruleset, guess, ask, bot, random),
    ];
    return made < 0 || made === rival ? [] : [pickOf(ask, made), pickOf(ask, rival)];
  }

  const picks = picksToWeigh();
  const ownSide = view.fighters.find(({ name }) => name === fighter)?.side ?? '';
  const bySide = sides.map(() => 0);
  const byOption = picks.map(() => 0);
  let [fights, fightsAnOption] = [0, 0];
  const advice = (): Advice<G['pick']> => ({
    sampled: { fights, fightsAnOption, calledOff: calledOff / played },
    sides: sides.map((side, index) => ({ side, score: at(bySide, index) / fights })),
    options: (fightsAnOption === 0 ? [] : picks).map((pick, index) => ({
      pick,
      score: at(byOption, index) / fightsAnOption,
      share: null,
    })),
  });

  while (fights < mostFights && (fights < FEWEST_FIGHTS || work < SIDES_WORK)) {
    const winner = winnerOf(fights++);
    // A draw is shared out, so that the scores of three sides still add up to 1.
    for (const [index, side] of sides.entries()) {
      bySide[index] =
        at(bySide, index) + (winner === null ? 1 / sides.length : Number(winner === side));
    }
    if (fights >= FEWEST_FIGHTS) onProgress?.(0, advice);
  }

  const affordable = Math.floor((OPTIONS_WORK * fights) / (work * picks.length));
  const wanted =
    picks.length === 0 || affordable < FEWEST_FIGHTS ? 0 : Math.min(mostFightsAnOption, affordable);
  while (fightsAnOption < wanted) {
    for (const [index, pick] of picks.entries()) {
      byOption[index] =
        at(byOption, index) + scoreOfEnding(ownSide, winnerOf(fightsAnOption, pick));
    }
    if (++fightsAnOption >= FEWEST_FIGHTS) onProgress?.(fightsAnOption / wanted, advice);
  }
  return advice();
}
