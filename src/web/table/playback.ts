import { type ReadonlySignal, signal } from '@preact/signals';
import type { Event, SeenFighter, View } from '../../core/ruleset.ts';
import type { LogEntry } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import { paced } from './preferences.ts';
import { AFTER_NEWS_MS, isNews, momentsOf } from './recent.ts';

/** A fight as it stands, with the latest of its log. */
export interface Told {
  readonly view: MatchView;
  readonly log: readonly LogEntry[];
}

/** How far a screen has got, when the fight is further on. */
export interface Place {
  /** The last step that is shown. */
  readonly revision: number;
  /** The fight when the screen fell behind. */
  readonly from: MatchView;
}

/** A server's bots make many moves in an instant. This lets a screen show them one at a time. */
export class Playback {
  readonly #place = signal<Place | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Set while the latest move is still being read. */
  #reading = false;
  #latest: Told | null = null;

  /** Null while the screen shows the fight as it stands. */
  get place(): ReadonlySignal<Place | null> {
    return this.#place;
  }

  /** The fight has gone on from `before`, and nothing in its log has been taken back. */
  follow(before: MatchView, latest: Told): void {
    if (paced(1) === 0) this.skip();
    else {
      this.#latest = latest;
      this.#advance(this.#place.peek() ?? { revision: before.revision, from: before }, latest);
    }
  }

  skip(): void {
    clearTimeout(this.#timer);
    this.#reading = false;
    this.#place.value = null;
  }

  #advance(place: Place, latest: Told): void {
    const { view, log } = latest;
    // Bots that get more than a page of the log ahead are not worth waiting for.
    if ((log[0]?.revision ?? 0) > place.revision + 1) {
      this.skip();
      return;
    }
    const bots = new Set<string | undefined>(view.bots.map(({ fighter }) => fighter));
    const after = (revision: number) => momentsOf(log).filter((one) => one.revision > revision);
    const botsActAfter = (revision: number): boolean =>
      after(revision).some(({ event }) => bots.has(event.fighter));
    if (this.#reading && botsActAfter(place.revision)) {
      this.#place.value = place;
      return;
    }
    const news = after(place.revision).find(({ event }) => isNews(event));
    if (news) this.#leaveTimeToRead();
    this.#place.value =
      news && botsActAfter(news.revision) ? { ...place, revision: news.revision } : null;
  }

  #leaveTimeToRead(): void {
    clearTimeout(this.#timer);
    this.#reading = true;
    this.#timer = setTimeout(() => {
      this.#reading = false;
      const place = this.#place.peek();
      if (place && this.#latest) this.#advance(place, this.#latest);
    }, paced(AFTER_NEWS_MS));
  }
}

/**
 * The fight wound back to a place, as far as its log tells: the round, everyone's HP and rank, and
 * whose move it was. Other figures are as they stand now, since only the rules could wind them back.
 */
export function toldUpTo(
  { view, log }: Told,
  { revision, from }: Place,
  during: (fight: View, fighter: string) => View,
): Told {
  const shown = log.filter((entry) => entry.revision <= revision);
  if (revision === from.revision) return { view: from, log: shown };
  const events = momentsOf(shown.filter((entry) => entry.revision > from.revision)).map(
    ({ event }) => event,
  );
  const mover = events.findLast(isNews)?.fighter;
  const fight = {
    ...view.fight,
    round: from.fight.round + events.filter(({ kind }) => kind === 'round').length,
    fighters: view.fight.fighters.map((fighter) => woundBack(fighter, from.fight, events)),
  };
  return {
    view: {
      ...view,
      revision,
      fight: mover === undefined ? fight : during(fight, mover),
      conditions: from.conditions,
      waiting: [],
      result: null,
    },
    log: shown,
  };
}

const isChangeOfRank = (event: Event): event is Event & Pick<SeenFighter, 'rank'> =>
  event.kind === 'rank';

/** One event tells of a group's flight, and names only its first. */
const isRout = (event: Event): boolean =>
  event.kind === 'retreat' || ('flees' in event && event.flees === true);

function woundBack(now: SeenFighter, from: View, since: readonly Event[]): SeenFighter {
  const then = from.fighters.find(({ name }) => name === now.name) ?? now;
  const own = since.filter(({ fighter, target }) => (target ?? fighter) === now.name);
  const { hp = null } = own.findLast((event) => event.hp !== undefined) ?? then;
  const happened = (wanted: string): boolean => own.some(({ kind }) => kind === wanted);
  const hasFallen = then.down || happened('down');
  const { rank = now.rank } = own.findLast(isChangeOfRank) ?? then;
  return {
    ...now,
    hp,
    ...(rank && { rank }),
    // A rule may have kept one who came to 0 HP from falling.
    down: hp === null ? hasFallen : hp <= 0 && (hasFallen || now.down),
    fled: then.fled || happened('fled') || (now.fled && since.some(isRout)),
  };
}
