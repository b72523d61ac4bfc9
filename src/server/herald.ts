import { GAME_MASTER, type Update } from '../protocol/table-view.ts';
import type { Pushes } from './pushes.ts';
import { tableView, viewerOf } from './table/sight.ts';
import { findPlayer, type Table } from './table/table.ts';

const MOST_ENTRIES_PUSHED = 50;

interface Told {
  readonly fightNumber: number;
  readonly revision: number;
  readonly json: string;
}

/**
 * Pushes each connected person their view, but only if it differs from the last that they were
 * sent: even an unchanged push would tell them that somebody had changed a sealed pick.
 */
export class Herald {
  readonly #pushes: Pushes;
  readonly #told = new WeakMap<Table, Map<number, Told>>();

  constructor(pushes: Pushes) {
    this.#pushes = pushes;
  }

  /** Takes it that everyone connected knows a table as it stands, as when it returns to memory. */
  assumeTold(table: Table): void {
    this.#tell(table, () => {});
  }

  /** `newcomer` is sent a view whatever they had before, since they have a new connection. */
  announce(table: Table, newcomer?: number): void {
    if (newcomer !== undefined) this.#told.get(table)?.delete(newcomer);
    this.#tell(table, (person, update) => this.#pushes.send(table.id, person, update));
  }

  #tell(table: Table, send: (person: number, update: Update) => void): void {
    const { id, fightNumber, match } = table;
    const { revision } = match;
    for (const person of this.#pushes.connected(id)) {
      if (person !== GAME_MASTER && !findPlayer(table, person)) this.#pushes.dismiss(id, person);
    }
    const connected = this.#pushes.connected(id);
    const before = this.#told.get(table);
    const told = new Map<number, Told>();
    this.#told.set(table, told);
    for (const person of connected) {
      const view = tableView(table, person, connected);
      const json = JSON.stringify(view);
      const last = before?.get(person);
      told.set(person, { fightNumber, revision, json });
      if (last?.json === json) continue;
      const known = last?.fightNumber === fightNumber ? last.revision : -1;
      const from = Math.max(known, revision - MOST_ENTRIES_PUSHED) + 1;
      send(person, { view, log: match.log(viewerOf(table, person), from) });
    }
  }
}
