/** The bots of a game on the kernel: its own, and `smart`. */
import { at, indexOfBest } from '../core/lists.ts';
import { NO_GUESSING } from '../core/random.ts';
import type { Bot, Game, Ruleset } from '../core/ruleset.ts';
import { exactInDuels } from '../solve/play.ts';
import type { Declaration, Tactic } from './declaration.ts';
import type { Fight } from './fight.ts';
import { CombatMachine, optionsAt } from './machine.ts';
import { aimedAt, pickOf } from './requests.ts';
import type { Picker } from './smart/picker.ts';
import { smartAt } from './smart/smart.ts';
import { TARGETINGS } from './smart/targetings.ts';
import { fighterAt, sure } from './tasks.ts';
import { type CombatView, imagine } from './views.ts';

type CombatBot = Bot<Game & { view: CombatView }>;

/** A bot that plays on the kernel's own fight: the one being simulated, or the one that it imagines. */
function botOf(game: Declaration, pickerFor: (fight: Fight) => Picker): CombatBot {
  return {
    choose(view, { fighter, kind, options: picks }, random) {
      if (picks.length === 1) return 0;
      const fight = imagine(game, view, NO_GUESSING);
      const { fighters = [], questions = [] } = fight.request ?? {};
      const ask = fighters.findIndex((place) => fight.fighters[place]?.name === fighter);
      // For want of somebody unseen, the imagined fight may not ask the same.
      if (questions[ask]?.kind !== kind) return 0;
      const options = optionsAt(fight, ask);
      return options.length === picks.length ? pickerFor(fight)(ask, options, random) : 0;
    },
    playerOn(machine) {
      if (!(machine instanceof CombatMachine)) return undefined;
      const picker = pickerFor(machine.fight);
      return (ask, random) => picker(ask, machine.options(ask), random);
    },
  };
}

const pickerBy =
  ({ appeal }: Tactic) =>
  (fight: Fight): Picker =>
  (ask, options) => {
    const { fighters, questions } = sure(fight.request);
    const fighter = fighterAt(fight, at(fighters, ask));
    return indexOfBest(options, (option) =>
      appeal(
        fight,
        fighter,
        pickOf(fight, fighter, at(questions, ask), option),
        aimedAt(fight, option),
      ),
    );
  };

export function tacticsOf(game: Declaration, rulesetOf: () => Ruleset): Record<string, CombatBot> {
  const own = Object.entries(game.tactics ?? {}).map(([name, tactic]): [string, CombatBot] => [
    name,
    { ...botOf(game, pickerBy(tactic)), fixed: true, ignoresHp: tactic.ignoresHp },
  ]);
  const smart = (['judge', ...TARGETINGS] as const).map((targeting): [string, CombatBot] => [
    targeting === 'judge' ? 'smart' : `smart-${targeting}`,
    {
      ...exactInDuels(
        rulesetOf,
        botOf(game, (fight) => smartAt(fight, targeting)),
      ),
      hasty: botOf(game, (fight) => smartAt(fight, targeting, 'hasty')),
      fixed: true,
    },
  ]);
  return Object.fromEntries([...own, ...smart]);
}
