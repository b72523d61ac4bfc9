import { Rollouts } from '../bots/rollout.ts';
import { PARTY, type Plan, type Rest, type Stage } from '../campaign/campaign.ts';
import { rested, sheetAfter } from '../campaign/party.ts';
import { encounterNamed, fightOf, isAlly } from '../campaign/play.ts';
import { refuse, within } from '../core/errors.ts';
import { at, indexOfBest, sum } from '../core/lists.ts';
import type { Watcher } from '../core/machine.ts';
import { watchEvents } from '../core/plain-machine.ts';
import { type Random, seededRandom } from '../core/random.ts';
import type { Bot, Change, Ruleset, State } from '../core/ruleset.ts';
import type { Scenario, Sheet } from '../core/scenario.ts';
import { type Interval, meanInterval, wilsonInterval } from './interval.ts';
import { botsOf } from './series.ts';
import { castBots } from './simulate.ts';

/** The odds are first shown after this many evenings. */
export const FIRST_SAMPLE = 100;

/** A figure from a sample, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
}

export interface EncounterOdds {
  readonly encounter: string;
  /** The rest that follows it. */
  readonly rest: Rest | null;
  /** The evenings on which the party got this far. */
  readonly fights: number;
  /** Of those, the ones that were called off. They count as not won. */
  readonly calledOff: number;
  /** Of its fights, as are `falls` and `hpCost`. Each is null if there were none. */
  readonly win: Estimate | null;
  /** That at least one of the party goes down. */
  readonly falls: Estimate | null;
  /** The HP that the whole party has lost by the end, less any that it has regained. */
  readonly hpCost: Estimate | null;
  /** Of all evenings, that the party fails to win here and goes no further. */
  readonly endsHere: Estimate;
}

export interface EveningOdds {
  readonly evenings: number;
  /** The evenings that ended with a fight called off. */
  readonly calledOff: number;
  /** That the party wins every encounter. */
  readonly win: Estimate;
  /** That anyone goes down at any time. */
  readonly falls: Estimate;
  readonly encounters: readonly EncounterOdds[];
  /** The place in `encounters` at which most evenings end; null if none was lost. */
  readonly weakest: number | null;
}

/** One encounter, ready to be played, and how its fights have gone. */
interface Trial extends Stage {
  readonly scenario: Scenario;
  readonly bots: ReadonlyMap<string, Bot>;
  /** Its first state, with the party as it sets out. */
  readonly start: Change;
  /** What the party brings from earlier fights, such as a condition, may need a machine of its own. */
  readonly rollouts: Rollouts[];
  readonly tally: Record<'fights' | 'wins' | 'calledOff' | 'falls' | 'cost' | 'squares', number>;
}

const chance = (count: number, of: number): Estimate => ({
  value: count / of,
  interval: wilsonInterval(count / of, of),
});

/** Bots play a plan's evening again and again, with wounds and uses carried through each. */
export class Evening {
  readonly #ruleset: Ruleset;
  readonly #seed: number;
  readonly #trials: readonly Trial[];
  #evenings = 0;
  #withFalls = 0;

  /** With no `evening`, a plan's encounters are met in their order, with no rest. */
  constructor(ruleset: Ruleset, plan: Plan, seed = 0) {
    const stages: readonly Stage[] =
      plan.evening.length > 0
        ? plan.evening
        : plan.encounters.map(({ name }) => ({ encounter: name }));
    if (stages.length === 0) refuse(['encounters'], 'An evening needs at least one encounter.');
    const fights = stages.map(({ encounter: name, rest }, index) => {
      const encounter = within(['evening', index], () => encounterNamed(plan, name));
      return { encounter: encounter.name, rest, scenario: fightOf(ruleset, plan, encounter) };
    });
    // A condition from one encounter must still be defined in the next.
    const defined = fights.flatMap(({ scenario }) => Object.entries(scenario.abilities ?? {}));
    const shared = defined.length > 0 && { abilities: Object.fromEntries(defined) };
    this.#ruleset = ruleset;
    this.#seed = seed;
    this.#trials = fights.map(({ scenario, ...stage }) => {
      // `best` plays the one duel that it solved, and the party's HP is never twice the same.
      const fighters = scenario.fighters.map((sheet) =>
        sheet.bot === 'best' ? { ...sheet, bot: undefined } : sheet,
      );
      const bots = castBots(ruleset, { ...scenario, fighters }, {});
      const start = ruleset.start({ ...scenario, ...shared });
      return {
        ...stage,
        scenario: { ...scenario, ...shared },
        bots,
        start,
        rollouts: [],
        tally: { fights: 0, wins: 0, calledOff: 0, falls: 0, cost: 0, squares: 0 },
      };
    });
  }

  /** The fight of each encounter, with the party as it sets out. */
  get scenarios(): Scenario[] {
    return this.#trials.map(({ scenario }) => scenario);
  }

  get played(): number {
    return this.#evenings;
  }

  /** Plays one more. Its number and the seed fix how it goes. */
  play(): void {
    const random = seededRandom(this.#seed, this.#evenings++);
    let party = at(this.#trials, 0).scenario.fighters.filter(
      (sheet) => sheet.side === PARTY && !isAlly(sheet),
    );
    let anyFell = false;
    for (const trial of this.#trials) {
      const { won, fell, state } = this.#fight(trial, party, random);
      anyFell ||= fell;
      if (!won || trial === this.#trials.at(-1)) break;
      party = party.map((sheet) =>
        rested(sheetAfter(this.#ruleset, state, sheet), trial.rest, trial.scenario),
      );
    }
    this.#withFalls += Number(anyFell);
  }

  /** Of the evenings played so far, of which there must be at least one. */
  odds(): EveningOdds {
    const evenings = this.#evenings;
    const encounters = this.#trials.map(({ encounter, rest = null, tally }): EncounterOdds => {
      const { fights, wins, calledOff, falls, cost, squares } = tally;
      const met = fights > 0;
      return {
        encounter,
        rest,
        fights,
        calledOff,
        win: met ? chance(wins, fights) : null,
        falls: met ? chance(falls, fights) : null,
        hpCost: met
          ? { value: cost / fights, interval: meanInterval(cost, squares, fights) }
          : null,
        endsHere: chance(fights - wins, evenings),
      };
    });
    const { wins } = at(this.#trials, this.#trials.length - 1).tally;
    return {
      evenings,
      calledOff: sum(encounters.map(({ calledOff }) => calledOff)),
      win: chance(wins, evenings),
      falls: chance(this.#withFalls, evenings),
      encounters,
      weakest: wins === evenings ? null : indexOfBest(encounters, ({ endsHere }) => endsHere.value),
    };
  }

  /** Bots learn a fight from where they first meet it, so that is the party's start if it can be. */
  #rolloutsAt({ rollouts, start, bots }: Trial, state: State): Rollouts {
    if (rollouts.length === 0)
      rollouts.push(new Rollouts(this.#ruleset, start.state, botsOf({ bots })));
    const known = rollouts.find(({ machine }) => machine.fits(state) !== false);
    const found = known ?? new Rollouts(this.#ruleset, state, botsOf({ bots }));
    if (known === undefined) rollouts.push(found);
    found.machine.load(state);
    return found;
  }

  #fight(
    trial: Trial,
    party: readonly Sheet[],
    random: Random,
  ): { won: boolean; fell: boolean; state: State } {
    const { scenario, tally } = trial;
    const fighters = [...party, ...scenario.fighters.slice(party.length)];
    const start =
      trial === this.#trials[0] ? trial.start : this.#ruleset.start({ ...scenario, fighters });
    const rollouts = this.#rolloutsAt(trial, start.state);
    let fell = false;
    const watcher: Watcher = {
      falls(fighter) {
        fell ||= fighter < party.length;
      },
    };
    watchEvents(watcher, start, 0);
    rollouts.machine.watcher = watcher;
    const { winner, calledOff } = rollouts.play(random);
    const state = rollouts.machine.save();
    const cost = woundsOf(state.fighters.slice(0, party.length)) - woundsOf(party);
    const won = winner === PARTY;
    tally.fights++;
    tally.wins += Number(won);
    tally.calledOff += Number(calledOff);
    tally.falls += Number(fell);
    tally.cost += cost;
    tally.squares += cost * cost;
    return { won, fell, state };
  }
}

const woundsOf = (fighters: readonly Pick<Sheet, 'hp' | 'maxHp'>[]): number =>
  sum(fighters.map(({ hp, maxHp = hp }) => maxHp - hp));
