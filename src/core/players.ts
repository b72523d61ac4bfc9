import { at } from './lists.ts';
import type { Machine, Player } from './machine.ts';
import type { Bot, Game, Ruleset } from './ruleset.ts';

/** A bot at a machine. It sees what a player of its fighter would see, and no more. */
export function playerOf<G extends Game>(
  ruleset: Ruleset<G>,
  bot: Bot<G>,
  machine: Machine<G>,
): Player {
  return (
    bot.playerOn?.(machine) ??
    ((place, random) => {
      const state = machine.save();
      const node = ruleset.node(state);
      const ask = at('asks' in node ? node.asks : [], place);
      const option = bot.choose(
        ruleset.view(state, { role: 'player', fighters: [ask.fighter] }),
        ask,
        random,
      );
      if (ask.options[option] !== undefined) return option;
      throw new RangeError(
        `The bot of ${ask.fighter} chose ${option}, but the options are 0 to ${ask.options.length - 1}.`,
      );
    })
  );
}

/** The same bot, which tells `onPick` whenever it picks among several options at a machine. */
export const watchedBot = <G extends Game>(
  ruleset: Ruleset<G>,
  bot: Bot<G>,
  onPick: (machine: Machine<G>, place: number, option: number) => void,
): Bot<G> => ({
  ...bot,
  playerOn(machine) {
    const player = playerOf(ruleset, bot, machine);
    return (place, random) => {
      const option = player(place, random);
      if (machine.options(place).length > 1) onPick(machine, place, option);
      return option;
    };
  },
});
