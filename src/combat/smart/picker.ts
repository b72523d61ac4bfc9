import { at, indexOfBest, sum } from '../../core/lists.ts';
import { MatrixGame } from '../../core/matrix-game.ts';
import { drawFrom, type Random } from '../../core/random.ts';
import type { Fight, Fighter } from '../fight.ts';
import { aimedAt, pickOf } from '../requests.ts';
import { FLED, HIDDEN } from '../state.ts';
import { fighterAt, sure } from '../tasks.ts';
import { Flights } from './flights.ts';
import { type Foresight, MOST_SECRET_OPTIONS } from './foresight.ts';
import { Judge } from './judge.ts';
import { Kept } from './kept.ts';
import type { Targeting } from './targetings.ts';
import type { Evaluator } from './terms.ts';
import { thinned } from './thinning.ts';
import type { Tree } from './trees.ts';

/** Picks for one of the asks that a fight waits for. It returns a place in `options`. */
export type Picker = (ask: number, options: readonly number[], random: Random) => number;

const MOST_OPTIONS = 256;
/** About what a secret pick among many may win, in HP. */
const STAKE = 0.2;
/** A later option must be better by this much, so that rounding never decides. */
const TRIFLE = 1e-11;

/** The options that are left once a bot's orders have said which foe it may aim at. */
function underOrders(
  fight: Fight,
  fighter: Fighter,
  options: readonly number[],
  targeting: Targeting,
  random: Random,
): readonly number[] {
  const targets = options.map((option) => aimedAt(fight, option));
  const foes = [...new Set(targets)].filter(({ side }) => side !== fighter.side);
  if (foes.length < 2) return options;
  const sign = targeting === 'focus' ? -1 : 1;
  const target =
    targeting === 'retaliate'
      ? foes.find((foe) => foe === fighter.lastAttacker)
      : at(
          foes,
          targeting === 'random'
            ? random.below(foes.length)
            : indexOfBest(foes, ({ hpLeft }) => sign * hpLeft),
        );
  return target
    ? options.filter((_, place) => targets[place] === target || !foes.includes(at(targets, place)))
    : options;
}

/** Past this round of a crowd's fight, it attacks in one round of every few. */
const PATIENCE = { rounds: 20, every: 4 };

/** Sides that each see more in waiting than in attacking would wait for ever. */
function pressing(fight: Fight, fighter: Fighter, options: readonly number[]): readonly number[] {
  const { round, fighters } = fight;
  if (round <= PATIENCE.rounds || round % PATIENCE.every !== 0 || fighters.length <= 2)
    return options;
  const question = at(sure(fight.request).questions, 0);
  const attacks = options.filter(
    (option) => pickOf(fight, fighter, question, option).kind === 'attack',
  );
  return attacks.length > 0 ? attacks : options;
}

/** The most targets that are tried: in a usual fight, and in one of more than so many fighters. */
const TARGETS = { usual: 8, inHorde: 3, horde: 40 };

/** Of many targets, it tries the one with the least HP on each side, and a few from along the list. */
function atFewTargets(
  fight: Fight,
  fighter: Fighter,
  options: readonly number[],
): readonly number[] {
  const most = fight.fighters.length > TARGETS.horde ? TARGETS.inHorde : TARGETS.usual;
  if (fight.fighters.length <= most || options.length <= most) return options;
  const targets = [...new Set(options.map((option) => aimedAt(fight, option)))];
  if (targets.length <= most + 1) return options;
  const weakest = new Map<string, Fighter>();
  for (const target of targets) {
    if (target.hpLeft < (weakest.get(target.side)?.hpLeft ?? Infinity))
      weakest.set(target.side, target);
  }
  const kept = new Set([fighter, ...weakest.values(), ...thinned(targets, most - 1)]);
  return options.filter((option) => kept.has(aimedAt(fight, option)));
}

/** For each of two who pick in secret, the chance of each option. */
type Mixes = readonly (readonly number[])[];

/** Takes the option whose trial an evaluator likes best. */
export class Weigher {
  readonly judge: Judge;
  readonly #fight: Fight;
  readonly #foresight: Foresight;
  readonly #flights: Flights;
  readonly #stake: number;
  readonly #game = new MatrixGame(MOST_SECRET_OPTIONS, MOST_SECRET_OPTIONS);
  readonly #mixes = new Kept<Mixes>([]);

  constructor(fight: Fight, foresight: Foresight, evaluator: Evaluator) {
    this.#flights = new Flights(fight, foresight);
    this.judge = new Judge(fight, evaluator, this.#flights);
    this.#fight = fight;
    this.#foresight = foresight;
    this.#stake = STAKE * evaluator.terms.scale;
  }

  pick(
    ask: number,
    options: readonly number[],
    random: Random,
    targeting: Targeting = 'judge',
  ): number {
    if (options.length === 1) return 0;
    const fight = this.#fight;
    const { fighters: asked } = sure(fight.request);
    const fighter = fighterAt(fight, asked[ask] ?? 0);
    // For as long as it thinks, those whom it cannot see are out of the fight.
    let unseen: Fighter[] | undefined;
    for (const other of fight.fighters) {
      if (other.status !== HIDDEN || other === fighter) continue;
      other.status = HIDDEN | FLED;
      unseen = [...(unseen ?? []), other];
    }
    this.#flights.setAside();
    this.judge.sitWith(fighter);
    const allowed =
      targeting === 'judge' ? options : underOrders(fight, fighter, options, targeting, random);
    const option =
      asked.length === 1
        ? this.#best(
            ask,
            thinned(atFewTargets(fight, fighter, pressing(fight, fighter, allowed)), MOST_OPTIONS),
          )
        : asked.length === 2
          ? this.#inSecret(ask, options, random)
          : this.#amongMany(ask, this.#foresight.secretOptions(options), random);
    this.#flights.putBack();
    if (unseen) for (const other of unseen) other.status = HIDDEN;
    return options.indexOf(option);
  }

  #best(ask: number, options: readonly number[]): number {
    const trials = this.#foresight.trialsOf(this.#fight, ask, options);
    let best = 0;
    let highest = -Infinity;
    for (let place = 0; place < trials.length; place++) {
      const worth = this.judge.worthOf(sure(trials[place]));
      if (worth <= highest + TRIFLE * Math.abs(highest) && place > 0) continue;
      best = place;
      highest = worth;
    }
    return options[best] ?? 0;
  }

  /**
   * Where many pick in secret, only what an option costs is tried, and not what it may win. So the
   * dearer it is the less often it is taken, and nobody can count on the cheapest.
   */
  #amongMany(ask: number, options: readonly number[], random: Random): number {
    const worths = this.#foresight
      .trialsOf(this.#fight, ask, options)
      .map((trial) => this.judge.worthOf(trial));
    const best = Math.max(...worths);
    const odds = worths.map((worth) => Math.exp((worth - best) / this.#stake));
    const total = sum(odds);
    return at(
      options,
      drawFrom(
        odds.map((share) => share / total),
        random,
      ),
    );
  }

  /** Two secret picks are a matrix game, which is the same for both who are asked. */
  #inSecret(ask: number, options: readonly number[], random: Random): number {
    const { judge } = this;
    const trial = this.#foresight.secretTrial(this.#fight);
    judge.work += trial.tree.size / 2;
    const mixes = judge.canKeep(trial)
      ? (judge.find(this.#mixes, trial) ?? this.#mixes.add(this.#solve(trial.tree)))
      : this.#solve(trial.tree);
    return at(this.#foresight.secretOptions(options), drawFrom(at(mixes, ask), random));
  }

  #solve({ fighter, branches, amount: columns }: Tree): Mixes {
    const game = this.#game;
    const rows = branches.length / columns;
    this.judge.sitWith(fighterAt(this.#fight, fighter));
    for (let cell = 0; cell < branches.length; cell++)
      game.payoffs[cell] = this.judge.weigh(sure(branches[cell]));
    game.solve(rows, columns);
    const first = (mix: Float64Array, length: number): number[] => {
      const chances: number[] = [];
      for (let place = 0; place < length; place++) chances.push(mix[place] ?? 0);
      return chances;
    };
    return [first(game.rowMix, rows), first(game.columnMix, columns)];
  }
}
