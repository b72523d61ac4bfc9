import { hash } from 'node:crypto';
import { GAME_MASTER, type TableView, type Update } from '../protocol/table-view.ts';
import type { Pushes } from './pushes.ts';
import { gather, runInSlices } from './slices.ts';
import { tableView, viewerOf } from './table/sight.ts';
import { findPlayer, type Table } from './table/table.ts';

const ENTRIES_A_PAGE = 80;
/** With more people connected than this, pushes go in batches. */
const MOST_PUSHED_AT_ONCE = 16;
const DELAY_MS_A_PERSON = 5;

interface Sent {
  readonly revision: number;
  /** All that decides which lines of the log they may read. */
  readonly sight: string;
  /** Of the view. The views themselves would live just long enough to swell the old heap. */
  readonly digest: string;
}

/**
 * Pushes each connected person their view, but only if it differs from the last that they were
 * sent: even an unchanged push would tell them that somebody had changed a sealed pick.
 */
export class Publisher {
  readonly #pushes: Pushes;
  readonly #sent = new WeakMap<Table, Map<number, Sent>>();

  constructor(pushes: Pushes) {
    this.#pushes = pushes;
  }

  /** Takes it that everyone connected knows a table as it stands, as when it returns to memory. */
  assumeSent(table: Table): Promise<void> {
    return runInSlices(this.#sendChanges(table, () => {}));
  }

  /** This person is next sent a view whatever they had before; by default, everyone is. */
  forget(table: Table, person?: number): void {
    if (person === undefined) this.#sent.delete(table);
    else this.#sent.get(table)?.delete(person);
  }

  /** How long to gather changes before a push. Each view lists everyone, so a crowd costs much. */
  delayMs({ id }: Table): number {
    const { size } = this.#pushes.connected(id);
    return size <= MOST_PUSHED_AT_ONCE ? 0 : DELAY_MS_A_PERSON * size;
  }

  publish(table: Table): Promise<void> {
    return runInSlices(
      this.#sendChanges(table, (person, update) => this.#pushes.send(table.id, person, update)),
    );
  }

  *#sendChanges(
    table: Table,
    send: (person: number, update: string) => void,
  ): Generator<void, void> {
    const { id, match } = table;
    const { revision } = match;
    for (const person of this.#pushes.connected(id)) {
      if (person !== GAME_MASTER && !findPlayer(table, person)) this.#pushes.dismiss(id, person);
    }
    const connected = this.#pushes.connected(id);
    const before = this.#sent.get(table);
    const sent = new Map<number, Sent>();
    this.#sent.set(table, sent);
    for (const person of connected) {
      yield;
      const view = tableView(table, person, connected);
      const json = JSON.stringify(view);
      const digest = hash('sha256', json, 'base64');
      const sight = sightIn(view);
      const last = before?.get(person);
      sent.set(person, { revision, sight, digest });
      if (last?.digest === digest) continue;
      const pageStart = revision - ENTRIES_A_PAGE + 1;
      // An undo changes the entries before it, and so does a change in what a person may see.
      const follows =
        last?.sight === sight &&
        last.revision >= pageStart &&
        match.steps.slice(last.revision).every(({ kind }) => kind !== 'undo');
      const from = follows ? last.revision + 1 : pageStart;
      const rest: Omit<Update, 'view'> = {
        log: yield* gather(match.entries(viewerOf(table, person), { from, abridged: true })),
        fresh: !follows,
        ...(person === GAME_MASTER && { concealed: yield* concealed(table, connected, from) }),
      };
      send(person, `{"view":${json},${JSON.stringify(rest).slice(1)}`);
    }
  }
}

/** For a game master's screen that players can see. */
function* concealed(
  table: Table,
  connected: ReadonlySet<number>,
  from: number,
): Generator<void, NonNullable<Update['concealed']>> {
  const viewer = viewerOf(table, GAME_MASTER, true);
  return {
    view: tableView(table, GAME_MASTER, connected, viewer),
    log: yield* gather(table.match.entries(viewer, { from, abridged: true })),
  };
}

/** It is read from the view alone, so that `fresh` tells nothing that the view does not. */
const sightIn = ({ fightNumber, fight, settings, seats, you }: TableView): string =>
  JSON.stringify([
    fightNumber,
    settings.hideHp,
    fight.fighters.map(({ name, hidden }) => [name, hidden]),
    seats.filter(({ player }) => player === you).map(({ fighter }) => fighter),
  ]);
