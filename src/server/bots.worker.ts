import { Tinypool } from 'tinypool';
import { bestBot } from '../bots/best.ts';
import { standInFor } from '../bots/named.ts';
import type { BotQuestion } from '../bots/play.ts';
import { secureRandom } from '../core/random.ts';
import { rulesetNamed } from '../core/ruleset.ts';
import { loadRulesets } from './ruleset-modules.ts';

/** A solve is slow if it takes this long, or has done so little after a fifth of that. */
const SLOW_MS = 1_500;
const LITTLE = 0.02;

class TooSlow extends Error {}

const rulesets = await loadRulesets(Tinypool.workerData);
const random = secureRandom(crypto);
let hurriedSince = Infinity;

function giveUpIfSlow(fraction: number): void {
  if (performance.now() - hurriedSince > (fraction < LITTLE ? SLOW_MS / 5 : SLOW_MS))
    throw new TooSlow();
}

const bots = new Map(
  rulesets.map((ruleset) => [ruleset, bestBot(ruleset, standInFor(ruleset), giveUpIfSlow)]),
);

/** The `best` bot's option. In a hurry, it is null if the duel is slow to solve. */
export default function choose({
  view,
  ask,
  hurry,
}: BotQuestion & { hurry: boolean }): number | null {
  hurriedSince = hurry ? performance.now() : Infinity;
  try {
    return bots.get(rulesetNamed(view.ruleset, rulesets))?.choose(view, ask, random) ?? null;
  } catch (error) {
    if (error instanceof TooSlow) return null;
    throw error;
  }
}
