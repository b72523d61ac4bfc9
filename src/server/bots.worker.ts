import { constants, setPriority } from 'node:os';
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

/** Solutions lie outside the heap, so its limit does not bound them. */
const SOLUTION_BYTES = 250e6;

class GivenUp extends Error {}

const rulesets = await loadRulesets(Tinypool.workerData);
const random = secureRandom(crypto);
let hurriedSince = Infinity;

function checkBudget(fraction: number, bytes: number): void {
  const isSlow = performance.now() - hurriedSince > (fraction < LITTLE ? SLOW_MS / 5 : SLOW_MS);
  if (isSlow || bytes > SOLUTION_BYTES) throw new GivenUp();
}

const bots = new Map(
  rulesets.map((ruleset) => [ruleset, bestBot(ruleset, standInFor(ruleset), checkBudget)]),
);

/** The `best` bot's option. It is null if the solution is too large or, in a hurry, slow to find. */
export default function choose({
  view,
  ask,
  hurry,
}: BotQuestion & { hurry: boolean }): number | null {
  // Elsewhere than on Linux, a priority is the whole process's.
  if (!hurry && process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  hurriedSince = hurry ? performance.now() : Infinity;
  try {
    return bots.get(rulesetNamed(view.ruleset, rulesets))?.choose(view, ask, random) ?? null;
  } catch (error) {
    if (error instanceof GivenUp) return null;
    throw error;
  }
}
