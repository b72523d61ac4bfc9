/** Watches bots play a bout, to learn what they pick. */
import { GM } from '../../core/fighters.ts';
import { at, sum } from '../../core/lists.ts';
import type { Machine, Watcher } from '../../core/machine.ts';
import { watchedBot } from '../../core/players.ts';
import type { Ask, Bot, Ruleset } from '../../core/ruleset.ts';
import type { SolvedDuel } from '../../solve/solution.ts';
import { type ChoiceCount, ChoiceTally } from '../choices.ts';
import { matters } from '../ties.ts';
import type { DefenseAudit, FutileDefense } from '../workbench/game.ts';
import { toolsFor } from '../workbench/games.ts';

export interface Habits {
  readonly fights: number;
  /** For each fighter. */
  readonly choices: readonly (readonly ChoiceCount[])[];
  /** Of all the fighters, in all the fights. */
  readonly rounds: number;
  readonly attacks: number;
  readonly lost: number;
  readonly healed: number;
  /** Each ability that fired, and how many times. */
  readonly firings: readonly (readonly [string, number])[];
  readonly futileDefense?: FutileDefense | undefined;
}

/** Of one fighter's choices, those that a designer made. An attack is one only beside another. */
export function designedAmong(counts: readonly ChoiceCount[]): ChoiceCount[] {
  const hasSeveralAttacks = counts.filter(({ kind }) => kind === 'attack').length > 1;
  return counts.filter(({ kind }) =>
    kind === 'attack' ? hasSeveralAttacks : kind !== 'move' && kind !== 'detail',
  );
}

/** One question, wherever it comes up but for HP. */
interface Position {
  readonly fighter: number;
  readonly ask: Ask;
  /** How often each option was taken, since that was last tallied. */
  readonly taken: number[];
}

export class Watch implements Watcher {
  readonly #ruleset: Ruleset;
  readonly #positions = new Map<string, Position>();
  readonly #untallied = new Set<Position>();
  /** For each fighter. */
  readonly #tallies: readonly ChoiceTally[];
  readonly #totals = { fights: 0, rounds: 0, attacks: 0, lost: 0, healed: 0 };
  readonly #firings = new Map<string, number>();
  readonly #solved: SolvedDuel | undefined;
  readonly #audit: DefenseAudit | undefined;
  #futileDefense: FutileDefense | undefined;
  /** It counts nothing while this is false. */
  isOn = true;

  constructor(ruleset: Ruleset, fighters: number, solved?: SolvedDuel) {
    this.#solved = solved;
    this.#ruleset = ruleset;
    const { naming, defenseAudit } = toolsFor(ruleset.id);
    this.#tallies = Array.from({ length: fighters }, () => new ChoiceTally(ruleset, naming));
    this.#audit = defenseAudit?.();
  }

  /** The same bot, with its picks counted. */
  watching(bot: Bot): Bot {
    return watchedBot(this.#ruleset, bot, (machine, place, option) => {
      // Secret picks are amounts, of which the report says nothing.
      if (!this.isOn || machine.asks > 1) return;
      const position = this.#positionAt(machine, place);
      if (!this.#matters(machine, position.ask)) return;
      position.taken[option] = at(position.taken, option) + 1;
      this.#untallied.add(position);
    });
  }

  /** Where the solver is indifferent it accepts an optional rule, which says nothing of that rule. */
  #matters(machine: Machine, { kind, options }: Ask): boolean {
    if (this.#solved === undefined || kind !== 'optional') return true;
    return matters(this.#ruleset, this.#solved, machine.save(), options);
  }

  #positionAt(machine: Machine, place: number): Position {
    const key = `${machine.identify(false)} ${place} ${machine.options(place)}`;
    const known = this.#positions.get(key);
    if (known) return known;
    const state = machine.save();
    const node = this.#ruleset.node(state);
    const ask = at('asks' in node ? node.asks : [], place);
    if (ask.kind === 'defense')
      this.#futileDefense ??= this.#audit?.check(this.#ruleset.view(state, GM));
    const position = { fighter: machine.asker(place), ask, taken: ask.options.map(() => 0) };
    this.#positions.set(key, position);
    return position;
  }

  acts(_fighter: number, attacks: boolean): void {
    if (this.isOn && attacks) this.#totals.attacks++;
  }

  changesHp(_fighter: number, amount: number): void {
    if (this.isOn) this.#totals[amount < 0 ? 'lost' : 'healed'] += Math.abs(amount);
  }

  fires(_fighter: number, ability: string): void {
    if (this.isOn) this.#firings.set(ability, (this.#firings.get(ability) ?? 0) + 1);
  }

  ends(round: number): void {
    if (!this.isOn) return;
    this.#totals.fights++;
    this.#totals.rounds += round;
  }

  get habits(): Habits {
    for (const { fighter, ask, taken } of this.#untallied) {
      const times = sum(taken);
      const mix = taken.map((count) => count / times);
      at(this.#tallies, fighter).add(ask, mix, times);
      taken.fill(0);
    }
    this.#untallied.clear();
    return {
      choices: this.#tallies.map(({ counts }) => counts),
      ...this.#totals,
      firings: [...this.#firings],
      futileDefense: this.#futileDefense,
    };
  }
}
