import { botNamed } from '../../bots/named.ts';
import { Search } from '../../bots/search.ts';
import { scoreOfEnding } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { NO_GUESSING, seededRandom } from '../../core/random.ts';
import { type Game, indexOfPick, type Ruleset } from '../../core/ruleset.ts';
import type { Advice } from './advice.ts';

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
  const search = new Search(ruleset, view, bot, seed);
  let [played, calledOff] = [0, 0];

  function winnerOf(fight: number, option?: number): string | null {
    const ending = search.play(
      fight,
      fighter === undefined || option === undefined ? undefined : { fighter, option },
    );
    played++;
    calledOff += Number(ending.calledOff);
    return ending.winner;
  }

  const node = ruleset.node(ruleset.imagine(view, NO_GUESSING));
  const ask = 'asks' in node ? node.asks.find((one) => one.fighter === fighter) : undefined;

  function optionsToWeigh(): readonly number[] {
    if (ask === undefined || only === undefined) return [...(ask?.options.keys() ?? [])];
    const [made, rival] = [indexOfPick(ask.options, only), bot.choose(view, ask, seededRandom(0))];
    return made < 0 || made === rival ? [] : [made, rival];
  }

  const options = optionsToWeigh();
  const picks = options.map((option) => at(ask?.options ?? [], option));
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

  while (fights < mostFights && (fights < FEWEST_FIGHTS || search.work < SIDES_WORK)) {
    const winner = winnerOf(fights++);
    // A draw is shared out, so that the scores of three sides still add up to 1.
    for (const [index, side] of sides.entries()) {
      bySide[index] =
        at(bySide, index) + (winner === null ? 1 / sides.length : Number(winner === side));
    }
    if (fights >= FEWEST_FIGHTS) onProgress?.(0, advice);
  }

  const affordable = Math.floor((OPTIONS_WORK * fights) / (search.work * picks.length));
  const wanted =
    picks.length === 0 || affordable < FEWEST_FIGHTS ? 0 : Math.min(mostFightsAnOption, affordable);
  while (fightsAnOption < wanted) {
    for (const [index, option] of options.entries()) {
      byOption[index] =
        at(byOption, index) + scoreOfEnding(ownSide, winnerOf(fightsAnOption, option));
    }
    if (++fightsAnOption >= FEWEST_FIGHTS) onProgress?.(fightsAnOption / wanted, advice);
  }
  return advice();
}
