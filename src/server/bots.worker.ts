import { constants, setPriority } from 'node:os';
import { createContext, Script } from 'node:vm';
import { Tinypool } from 'tinypool';
import { bestBot } from '../bots/best.ts';
import { botNamed, standInFor } from '../bots/named.ts';
import type { BotQuestion } from '../bots/play.ts';
import { secureRandom } from '../core/random.ts';
import { rulesetNamed } from '../core/ruleset.ts';
import { withinBudget } from '../core/work.ts';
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

function giveWay(): void {
  // Elsewhere than on Linux, a priority is the whole process's.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
}

/** The `best` bot's option. It is null if the solution is too large or, in a hurry, slow to find. */
export default function choose({
  view,
  ask,
  hurry,
}: BotQuestion & { hurry: boolean }): number | null {
  if (!hurry) giveWay();
  hurriedSince = hurry ? performance.now() : Infinity;
  try {
    return bots.get(rulesetNamed(view.ruleset, rulesets))?.choose(view, ask, random) ?? null;
  } catch (error) {
    if (error instanceof GivenUp) return null;
    throw error;
  }
}

export interface ThinkingJob extends BotQuestion {
  readonly ruleset: string;
  readonly hurry: boolean;
  readonly limitMs: number;
}

export interface Thought {
  readonly option: number;
  readonly ms: number;
}

/** Node can stop a script when its time is up, and keep the thread with all that it has learned. */
const timed = { script: new Script('work()'), context: createContext() };

/** The option of any bot, with its stand-in in place of `best`. It is null if time runs out. */
export function think({
  ruleset: id,
  bot: name,
  view,
  ask,
  hurry,
  limitMs,
}: ThinkingJob): Thought | null {
  if (!hurry) giveWay();
  const ruleset = rulesetNamed(id, rulesets);
  const bot = name === 'best' ? standInFor(ruleset) : botNamed(ruleset, name);
  const began = performance.now();
  timed.context.work = () => bot.choose(view, ask, random);
  try {
    // A script that is stopped runs no `finally`, so this clears the budget that it leaves open.
    const option: number = withinBudget(Infinity, () =>
      timed.script.runInContext(timed.context, { timeout: limitMs }),
    );
    if (ask.options[option] === undefined)
      throw new RangeError(`The ${name} bot picked no option.`);
    return { option, ms: performance.now() - began };
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return null;
    throw error;
  }
}
