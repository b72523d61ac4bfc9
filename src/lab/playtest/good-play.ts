/** What good play does where a person had to pick, knowing only what that person could see. */
import { standInFor } from '../../bots/named.ts';
import { at, range } from '../../core/lists.ts';
import { NO_GUESSING, seededRandom } from '../../core/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { pureMix } from '../../solve/duel.ts';
import { asksOf } from '../../solve/play.ts';
import type { Coach } from '../coach/coach.ts';
import { type Loss, lossOf } from '../coach/loss.ts';
import { TIE } from '../ties.ts';
import type { Decision } from './fights.ts';

/** The bot mixes its secret picks, so it is asked so many times. */
const DRAWS = 5;

export interface Judged extends Decision {
  /** The chance that good play takes each option. */
  readonly mix: readonly number[];
  /** Null unless the position is solved. */
  readonly loss: Loss | null;
}

/** Undefined where the pick makes no sense without somebody unseen. `seed` is for the bot's whims. */
export function judge(
  ruleset: Ruleset,
  coach: Coach,
  decision: Decision,
  seed: number,
): Judged | undefined {
  const { ask, option, isSecret } = decision;
  const view = decision.view();
  if (!asksOf(ruleset, ruleset.imagine(view, NO_GUESSING), ask)) return undefined;
  const advice = coach.solved(view, ask.fighter);
  const loss = advice && lossOf(advice, at(ask.options, option));
  if (advice && loss) {
    // The solver takes the first of equal options, which is no reason to differ from the person.
    const mix =
      loss.cost < TIE && !isSecret
        ? pureMix(ask.options.length, option)
        : advice.options.map(({ share }) => share ?? 0);
    return { ...decision, mix, loss };
  }
  const smart = standInFor(ruleset);
  const [bot, whims] = [smart.unaided ?? smart, seededRandom(seed)];
  const draws = range(1, isSecret ? DRAWS : 1).map(() => bot.choose(view, ask, whims));
  const mix = ask.options.map(
    (_, place) => draws.filter((drawn) => drawn === place).length / draws.length,
  );
  return { ...decision, mix, loss: null };
}
