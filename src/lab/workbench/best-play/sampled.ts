/** Smart bots stand in for best play in a fight that cannot be solved. */
import { Rollouts } from '../../../bots/rollout.ts';
import { scoreOfEnding } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { watchedBot } from '../../../core/players.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Bot } from '../../../core/ruleset.ts';
import { uncertain } from '../../../core/wording.ts';
import { pureMix } from '../../../solve/duel.ts';
import { botsOf } from '../../series.ts';
import { castBots } from '../../simulate.ts';
import type { Fight } from '../arena.ts';
import type { ChoiceStudy } from './choice-study.ts';
import type { Playing } from './situations.ts';

/** Plays the fights, and tells `study` each pick that it follows. The score is for `side`. */
export function watchBots(
  { ruleset, scenario }: Fight,
  side: string,
  study: ChoiceStudy,
  { fights, seed, onProgress }: Playing,
): { score: number; calledOff: number } {
  const watching = (bot: Bot): Bot =>
    watchedBot(ruleset, bot, (machine, place, option) => {
      const state = machine.save();
      const node = ruleset.node(state);
      const ask = at('asks' in node ? node.asks : [], place);
      if (study.follows(ask)) study.add(state, ask, pureMix(ask.options.length, option));
    });
  // The solver has refused this fight, so no bot may ask it again.
  const fighters = scenario.fighters.map((sheet) =>
    sheet.bot === 'best' ? { ...sheet, bot: undefined } : sheet,
  );
  const botOf = botsOf({ bots: castBots(ruleset, { ...scenario, fighters }, {}) });
  const { state } = ruleset.start(scenario);
  const rollouts = new Rollouts(ruleset, state, (name) =>
    watching(botOf(name).unaided ?? botOf(name)),
  );
  let [total, calledOff] = [0, 0];
  for (let fight = 0; fight < fights; fight++) {
    rollouts.machine.load(state);
    const ending = rollouts.play(seededRandom(seed, fight));
    total += scoreOfEnding(side, ending.winner);
    calledOff += Number(ending.calledOff);
    onProgress?.((fight + 1) / fights);
  }
  return { score: uncertain(total / fights), calledOff: calledOff / fights };
}
