import { InputError } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import type { Bot, Game, Ruleset } from '../core/ruleset.ts';
import { botNames } from '../core/scenario.ts';
import { bestBot } from './best.ts';

/** Makes any legal pick, each as likely as the others. */
const randomBot: Bot = {
  fixed: true,
  ignoresHp: true,
  choose: (_view, ask, random) => random.below(ask.options.length),
  playerOn: (machine) => (ask, random) => random.below(machine.options(ask).length),
};

/** The bot that plays where `best` cannot. */
export const standInFor = <G extends Game>(ruleset: Ruleset<G>): Bot<G> =>
  ruleset.tactics.smart ?? randomBot;

/** One for each ruleset, so that the duels it has solved outlast a pick. */
const bestBots = new WeakMap<Ruleset, Bot>();

/** The bot that a scenario means by a name. */
export function botNamed<G extends Game>(ruleset: Ruleset<G>, name: string): Bot<G> {
  if (name === 'random') return randomBot;
  if (name === 'best') {
    const best = bestBots.get(ruleset) ?? bestBot(ruleset, standInFor(ruleset));
    bestBots.set(ruleset, best);
    return best;
  }
  const tactic = Object.hasOwn(ruleset.tactics, name) ? ruleset.tactics[name] : undefined;
  if (tactic) return tactic;
  throw new InputError(unknownName('bot', name, botNames(Object.keys(ruleset.tactics))));
}
