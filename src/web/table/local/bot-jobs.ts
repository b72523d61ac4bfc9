import { botNamed } from '../../../bots/named.ts';
import type { BotQuestion } from '../../../bots/play.ts';
import { secureRandom } from '../../../core/random.ts';
import { rulesetNamed } from '../../../core/ruleset.ts';
import { rulesets } from '../../../rulesets/index.ts';

export const botJobs = {
  /** The index of the option that the bot picks. */
  choose: ({ bot, view, ask }: BotQuestion): number =>
    botNamed(rulesetNamed(view.ruleset, rulesets), bot).choose(view, ask, secureRandom(crypto)),
};
