import type { Fighter, State } from '../core/ruleset.ts';

/**
 * A fighter, told apart from any other that has had its name. A name is unique only at one moment:
 * after a removal or an undo, another fighter may bear it.
 */
export interface Member {
  readonly fighter: Fighter;
  /** The revision at which it joined the fight; 0 for those of the scenario. */
  readonly arrival: number;
}

/** Who has been in a fight, on one line of play. */
export interface Roster {
  /** Of those who are in it now, by name. */
  readonly arrivals: ReadonlyMap<string, number>;
  /** Those who were removed, as they last were. */
  readonly departed: readonly Member[];
}

/** A fight at one moment, and who has been in it until then. */
export interface Moment {
  readonly state: State;
  readonly roster: Roster;
}

export const firstRoster = ({ fighters }: State): Roster => ({
  arrivals: new Map(fighters.map(({ name }) => [name, 0])),
  departed: [],
});

/** The roster once the step at `revision` has led to `state`. Most steps leave it as it was. */
export function nextRoster(before: Moment, { fighters }: State, revision: number): Roster {
  const { arrivals, departed } = before.roster;
  if (fighters.length === arrivals.size && fighters.every(({ name }) => arrivals.has(name))) {
    return before.roster;
  }
  const next = new Map(fighters.map(({ name }) => [name, arrivals.get(name) ?? revision]));
  const leaving = present(before).filter(({ fighter }) => !next.has(fighter.name));
  return { arrivals: next, departed: [...departed, ...leaving] };
}

const asMember = (fighter: Fighter, { arrivals }: Roster): Member => ({
  fighter,
  arrival: arrivals.get(fighter.name) ?? 0,
});

const present = ({ state, roster }: Moment): Member[] =>
  state.fighters.map((fighter) => asMember(fighter, roster));

/** Those who have left, and then those who are in the fight. */
export const membersAt = (moment: Moment): Member[] => [
  ...moment.roster.departed,
  ...present(moment),
];

export function memberNamed({ state, roster }: Moment, name: string): Member | undefined {
  const fighter = state.fighters.find((other) => other.name === name);
  return fighter && asMember(fighter, roster);
}
