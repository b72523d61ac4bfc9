import { at } from '../../core/lists.ts';
import type { Machine, Player } from '../../core/machine.ts';
import { machineAt } from '../../core/plain-machine.ts';
import { playerOf } from '../../core/players.ts';
import type { Random } from '../../core/random.ts';
import type { Bot, Game, Ruleset } from '../../core/ruleset.ts';
import { duelists, pureMix, UnsolvableError } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import type { HpPair } from './hp.ts';

/** To hand to a bot that is taken as a fixed strategy: its odds cannot be read from its draws. */
function noChance(bot: string): Random {
  const refuse = (): never => {
    throw new UnsolvableError(`The ${bot} bot leaves its picks to chance, so it cannot be solved.`);
  };
  return { below: refuse, fraction: refuse };
}

interface Seated<G extends Game> {
  readonly name: string;
  /** None for `random`. */
  readonly bot: Bot<G> | undefined;
  readonly player: Player | undefined;
}

/** The duelists whose bots are taken as fixed strategies. A fighter is its place in the list. */
export class FixedPlay<G extends Game> {
  readonly #machine: Machine<G> | undefined;
  readonly #seated = new Map<number, Seated<G>>();
  readonly #places: readonly number[];

  constructor({ ruleset, from, bots }: { ruleset: Ruleset<G>; from: G['state']; bots: FixedBots }) {
    this.#places = duelists(from.fighters).map((fighter) => from.fighters.indexOf(fighter));
    for (const place of this.#places) {
      const name = bots.get(at(from.fighters, place).name);
      if (name === undefined) continue;
      this.#machine ??= machineAt(ruleset, from);
      const bot = name === 'random' ? undefined : ruleset.tactics[name];
      this.#seated.set(place, { name, bot, player: bot && playerOf(ruleset, bot, this.#machine) });
    }
  }

  plays(fighter: number): boolean {
    return this.#seated.has(fighter);
  }

  /** Whether a fighter's bot must be asked again at each pair of HP values. */
  heedsHp(fighter: number): boolean {
    const bot = this.#seated.get(fighter)?.bot;
    return bot !== undefined && !bot.ignoresHp;
  }

  /** The chance with which the bot takes each option of one of a state's asks. */
  mixAt(state: G['state'], ask: number, hp?: HpPair): number[] {
    const machine = this.#machine;
    machine?.load(state);
    const seated = machine && this.#seated.get(machine.asker(ask));
    if (!machine || !seated) throw new RangeError('No bot is asked here.');
    for (const [seat, value] of hp?.entries() ?? []) machine.setHp(at(this.#places, seat), value);
    const { length } = machine.options(ask);
    const { player, name } = seated;
    return player
      ? pureMix(length, player(ask, noChance(name)))
      : new Array<number>(length).fill(1 / length);
  }
}
