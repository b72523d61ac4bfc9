import { InputError } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import type { Bot, Game, Ruleset } from '../core/ruleset.ts';

/** Makes any legal pick, each as likely as the others. */
const randomBot: Bot = { choose: (_view, ask, random) => random.below(ask.options.length) };

/** The bot that a scenario means by a name. */
export function botNamed<G extends Game>(ruleset: Ruleset<G>, name: string): Bot<G> {
  if (name === 'random') return randomBot;
  const tactic = Object.hasOwn(ruleset.tactics, name) ? ruleset.tactics[name] : undefined;
  if (tactic) return tactic;
  throw new InputError(unknownName('bot', name, ['random', ...Object.keys(ruleset.tactics)]));
}
