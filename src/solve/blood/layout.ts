/**
 * A Blood duel restated. Turns alternate, and between two turns all that matters beside HP is a
 * station: who is to act, the Defense it faces, and any shot that will land after it has acted.
 * Only the fighter who leads the round can loose such a shot. Any other shot lands before anything
 * else happens, and so is a blow like any other.
 *
 * Each action at each station is a move: the HP that each seat loses, and the next station. None
 * of this depends on HP, so it is laid out once and used at every pair of HP values.
 */
import { at } from '../../core/lists.ts';
import { damageDealt } from '../../rulesets/blood/blows.ts';
import type { BloodOptions } from '../../rulesets/blood/schema.ts';
import { otherSeat, SEATS, type Seat, signOf } from '../duel.ts';
import { type Action, type Menu, MOVE, type Style } from './menu.ts';

export interface Duelist {
  readonly style: Style;
  readonly menu: Menu;
  readonly baseDefense: number;
}

/** Who acts first in a round, and by how many counts. */
export interface Tempo {
  readonly lead: Seat;
  readonly gap: number;
}

export interface Situation {
  readonly seat: Seat;
  /** The foe's, without its `baseDefense`. */
  readonly defense: number;
  /** The foe's. It lands `lag` counts after this turn. */
  readonly shot: { readonly attack: number; readonly lag: number } | null;
}

export interface Move {
  readonly losses: readonly [number, number];
  /** The payoff if both losses would be fatal: the one that lands first settles it. */
  readonly ifBothFatal: number;
  readonly next: number;
}

export interface Station extends Situation, Duelist {
  readonly number: number;
  /** Where its moves begin among the layout's, one for each action of its menu. */
  readonly firstMove: number;
  /** Where its picks begin: one for the kind of turn, then one for each choice of its menu. */
  readonly firstPick: number;
}

export interface Layout {
  readonly stations: readonly Station[];
  readonly moves: readonly Move[];
  /** The picks of all the stations. */
  readonly picks: number;
  /** The number of a station, unless only the game master's edit could lead there. */
  find(situation: Situation): number | undefined;
}

type Duelists = readonly [Duelist, Duelist];
type Spoilers = BloodOptions['shotSpoiledBy'];

/** Whether its picks are the solver's to make. */
export const isFree = ({ style }: Station): boolean => style === 'best' || style === 'wary';

/** Whether a shot of the leader's lands only after the other fighter's turn. */
export const isSlow = ({ aim }: Action, { gap }: Tempo): boolean =>
  aim !== null && aim < 0 && -aim >= gap;

/** Whether a shot that is due `lag` counts after a turn lands before the attack of that turn. */
const outruns = (lag: number, { aim }: Action): boolean => aim !== null && aim < 0 && lag <= -aim;

export function layOut(duelists: Duelists, tempo: Tempo, spoilers: Spoilers): Layout {
  const { lead } = tempo;
  // A shot's count matters only by the answers that it would outrun, or to a bot that may look.
  const { menu: answers, style } = duelists[otherSeat(lead)];
  const timing = (lag: number): number =>
    style === 'scripted' ? lag : answers.actions.filter((answer) => outruns(lag, answer)).length;
  const keyOf = ({ seat, defense, shot }: Situation): number | string =>
    shot === null ? 2 * defense + seat : `${seat} ${defense} ${shot.attack} ${timing(shot.lag)}`;

  const after = (seat: Seat, action: Action): Situation =>
    seat === lead && isSlow(action, tempo)
      ? {
          seat: otherSeat(seat),
          defense: 0,
          shot: { attack: action.attack, lag: -(action.aim ?? 0) - tempo.gap },
        }
      : { seat: otherSeat(seat), defense: action.defense, shot: null };

  const stations: Station[] = [];
  const numbers = new Map<number | string, number>();
  const leadsTo: [number[], number[]] = [[], []];
  let [firstMove, firstPick] = [0, 0];
  // The stations with a shot come first, which is the cheaper order in which to eliminate them.
  for (const mover of lead === 0 ? SEATS : SEATS.toReversed()) {
    for (const action of duelists[mover].menu.actions) {
      const situation = after(mover, action);
      const key = keyOf(situation);
      const number = numbers.get(key) ?? stations.length;
      leadsTo[mover].push(number);
      if (number < stations.length) continue;
      const { seat, defense, shot } = situation;
      const { style, menu, baseDefense } = duelists[seat];
      numbers.set(key, number);
      stations.push({
        number,
        seat,
        defense,
        shot,
        style,
        menu,
        baseDefense,
        firstMove,
        firstPick,
      });
      firstMove += menu.actions.length;
      firstPick += 1 + menu.choices.length;
    }
  }

  const moves: Move[] = [];
  for (const station of stations) {
    const { baseDefense } = duelists[otherSeat(station.seat)];
    for (const [action, next] of leadsTo[station.seat].entries()) {
      const lands = at(stations, next).shot === null;
      const attack = lands ? at(station.menu.actions, action).attack : 0;
      const dealt = damageDealt(attack, { defense: station.defense, baseDefense });
      moves.push(trade(station, action, dealt, spoilers, next));
    }
  }
  return { stations, moves, picks: firstPick, find: (situation) => numbers.get(keyOf(situation)) };
}

/** Settles a turn that would deal `blow` against the shot, if any, that is on its way. */
function trade(
  { seat, shot, menu, baseDefense }: Station,
  action: number,
  blow: number,
  spoilers: Spoilers,
  next: number,
): Move {
  const answer = at(menu.actions, action);
  const { defense } = answer;
  const dodged = action === MOVE && spoilers.includes('moved');
  const shotIsFirst = shot !== null && outruns(shot.lag, answer);
  let dealt = blow;
  let taken = shot === null || dodged ? 0 : damageDealt(shot.attack, { defense, baseDefense });
  if (dealt > 0 && taken > 0 && spoilers.includes('hurt')) {
    if (shotIsFirst) dealt = 0;
    else taken = 0;
  }
  return {
    losses: seat === 0 ? [taken, dealt] : [dealt, taken],
    ifBothFatal: shotIsFirst ? -signOf(seat) : signOf(seat),
    next,
  };
}
