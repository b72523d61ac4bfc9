import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { parseShape } from '../core/shapes.ts';
import { handshake } from '../protocol/commands.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { PushEvents, Update } from '../protocol/table-view.ts';
import type { Host } from './host.ts';
import { errorReply, refusalFor } from './http/errors.ts';
import type { Pushes } from './pushes.ts';

/** A client sends nothing but its handshake. */
const LARGEST_MESSAGE_BYTES = 4_096;
/** A phone that has gone silent shows as away after two of these. */
const PING_MS = 10_000;

interface Listener {
  table: string;
  person: number;
}

const roomOf = (table: string, person: number): string => `${table}/${person}`;

/** Pushes over Socket.IO. Each person at a table has a room, so an adapter can carry them. */
export class SocketPushes implements Pushes {
  readonly #io: Server<Record<string, never>, PushEvents, Record<string, never>, Listener>;
  /** How many connections each person has, by table. */
  readonly #connections = new Map<string, Map<number, number>>();
  #closing = false;

  constructor(http: HttpServer) {
    this.#io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
      pingInterval: PING_MS,
      pingTimeout: PING_MS,
    });
  }

  /** Starts to let in connections that show a token for one of the host's tables. */
  admit(host: Host, report: (error: unknown) => void): void {
    this.#io.use(async (socket, next) => {
      try {
        const pass = parseShape(handshake, socket.handshake.auth);
        socket.data = {
          table: pass.table,
          person: await host.transact(pass, (_table, person) => person),
        };
        next();
      } catch (error) {
        const refusal = refusalFor(error);
        if (refusal.code === 'internal') report(error);
        next(Object.assign(new Error(refusal.message), { data: errorReply(refusal) }));
      }
    });
    const publish = (table: string, newcomer?: number): void => {
      if (this.#closing || !this.#connections.has(table)) return;
      host.publishPresence(table, newcomer).catch((error: unknown) => {
        if (!(error instanceof Refusal)) report(error);
        // The table was deleted while they were connecting.
        else if (newcomer !== undefined) this.dismiss(table, newcomer);
      });
    };
    this.#io.on('connection', (socket) => {
      const { table, person } = socket.data;
      socket.join(roomOf(table, person));
      this.#count(socket.data, 1);
      publish(table, person);
      socket.on('disconnect', () => {
        this.#count(socket.data, -1);
        publish(table);
      });
    });
  }

  connected(table: string): ReadonlySet<number> {
    return new Set(this.#connections.get(table)?.keys());
  }

  send(table: string, person: number, update: Update): void {
    this.#io.to(roomOf(table, person)).emit('update', update);
  }

  dismiss(table: string, person: number): void {
    const room = this.#io.to(roomOf(table, person));
    room.emit('dismissed');
    room.disconnectSockets();
  }

  /** Drops every connection in a way that leaves its client trying to come back. */
  close(): void {
    this.#closing = true;
    this.#io.engine.close();
  }

  #count({ table, person }: Listener, change: number): void {
    const people = this.#connections.get(table) ?? new Map<number, number>();
    const count = (people.get(person) ?? 0) + change;
    if (count > 0) people.set(person, count);
    else people.delete(person);
    if (people.size > 0) this.#connections.set(table, people);
    else this.#connections.delete(table);
  }
}
