/** Weighs options by letting bots play each out, many times, on the same guesses and the same dice. */
import { scoreOfEnding } from '../core/fighters.ts';
import { at, indexOfBest } from '../core/lists.ts';
import { NO_GUESSING, seededRandom } from '../core/random.ts';
import type { Ask, Bot, Game, Ruleset } from '../core/ruleset.ts';
import { asksOf } from '../solve/play.ts';
import { type Ending, Rollouts } from './rollout.ts';

/** Fights that go on from one view. The same view always gives the same ones. */
export class Search<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #view: G['view'];
  readonly #seed: number;
  readonly #rollouts: Rollouts<G>;
  /** The fight, if the view leaves nothing to guess. */
  readonly #known: G['state'] | undefined;

  constructor(ruleset: Ruleset<G>, view: G['view'], bot: Bot<G>, seed = 0) {
    this.#seed = seed;
    const usual = ruleset.imagine(view, NO_GUESSING);
    this.#ruleset = ruleset;
    this.#view = view;
    // Searching is for what cannot be solved, so it would be a waste to try that again.
    this.#rollouts = new Rollouts(ruleset, usual, () => bot.unaided ?? bot);
    this.#known =
      ruleset.engine && view.fighters.every(({ hp }) => hp !== null) ? usual : undefined;
  }

  /** The steps played so far, times the fighters, who make each step dearer. */
  get work(): number {
    return this.#rollouts.steps * this.#view.fighters.length;
  }

  /** Plays the fight of this number. With `first`, one fighter begins by taking that option. */
  play(fight: number, first?: { readonly fighter: string; readonly option: number }): Ending {
    const rollouts = this.#rollouts;
    const { machine } = rollouts;
    const [dice, whims] = [
      seededRandom(this.#seed, 2 * fight),
      seededRandom(this.#seed, 2 * fight + 1),
    ];
    machine.load(this.#known ?? this.#ruleset.imagine(this.#view, whims));
    if (first && machine.needs === 'picks') {
      const place = this.#view.fighters.findIndex(({ name }) => name === first.fighter);
      const picks = rollouts.picks(whims);
      const ask = picks.findIndex((_, each) => machine.asker(each) === place);
      machine.pick(ask < 0 ? picks : picks.with(ask, at(machine.options(ask), first.option)));
    }
    return rollouts.play(dice, {}, whims);
  }
}

/** For one pick: the most fights for an option, and the most work in all. */
const FIGHTS = 200;
const WORK = 1_500_000;
/** Fewer fights than this say less than the bot's own judgement. */
const FEWEST_FIGHTS = 30;

/** Takes another option than `bot` would only if rollouts show it to be better by more than luck. */
export const searchingBot = <G extends Game>(ruleset: Ruleset<G>, bot: Bot<G>): Bot<G> => ({
  choose(view, ask: Ask<G['pick']>, random) {
    const usual = bot.choose(view, ask, random);
    const state = ruleset.imagine(view, NO_GUESSING);
    // A secret pick that always took the best reply could be read.
    if (
      ask.options.length === 1 ||
      ruleset.node(state).kind !== 'decision' ||
      !asksOf(ruleset, state, ask)
    )
      return usual;
    const { fighter, options } = ask;
    const side = view.fighters.find(({ name }) => name === fighter)?.side ?? '';
    const search = new Search(ruleset, view, bot);
    const score = (fight: number, option: number): number =>
      scoreOfEnding(side, search.play(fight, { fighter, option }).winner);
    const gains = options.map(() => ({ total: 0, squares: 0 }));
    for (let fight = 0; fight < FIGHTS && search.work < WORK; fight++) {
      const baseline = score(fight, usual);
      if (fight === 0 && search.work * options.length * FEWEST_FIGHTS > WORK) return usual;
      gains.forEach((gain, option) => {
        const more = option === usual ? 0 : score(fight, option) - baseline;
        gain.total += more;
        gain.squares += more ** 2;
      });
    }
    const surely = ({ total, squares }: (typeof gains)[number]): number =>
      total - Math.sqrt(squares);
    const best = indexOfBest(gains, surely);
    return surely(at(gains, best)) > 0 ? best : usual;
  },
});
