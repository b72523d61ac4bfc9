import { Tinypool } from 'tinypool';
import { botNamed } from '../bots/named.ts';
import type { BotQuestion } from '../bots/play.ts';
import { secureRandom } from '../core/random.ts';
import { rulesetNamed } from '../core/ruleset.ts';
import { loadRulesets } from './ruleset-modules.ts';

const rulesets = await loadRulesets(Tinypool.workerData);
const random = secureRandom(crypto);

export default function choose({ bot, view, ask }: BotQuestion): number {
  return botNamed(rulesetNamed(view.ruleset, rulesets), bot).choose(view, ask, random);
}
