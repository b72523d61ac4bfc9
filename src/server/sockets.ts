import { createServer } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { parseShape } from '../core/shapes.ts';
import { handshake } from '../protocol/commands.ts';
import { Refusal } from '../protocol/refusal.ts';
import { GAME_MASTER, type PushEvents } from '../protocol/table-view.ts';
import type { Host } from './host.ts';
import { errorReply, refusalFor } from './http/errors.ts';
import type { Pushes } from './pushes.ts';

/** A client sends nothing but its handshake. */
const LARGEST_MESSAGE_BYTES = 4_096;
/** A phone that has gone silent shows as away after two of these. */
const PING_MS = 10_000;
const PATH = '/socket.io/';
/** Room for a person's tabs and devices, and for connections that have died unnoticed. */
const MOST_SOCKETS_A_TOKEN = 16;
/** A command can end a game master's pass without the server's knowing, so it is checked this often. */
const PASS_CHECK_MS = 2_000;

interface Listener {
  table: string;
  token: string;
  person: number;
}

type SentEvents = Omit<PushEvents, 'update'> & { update(json: string): void };

/** Sends an update's JSON as it is given. To write it once more would be a tenth of the server's work. */
class UpdateEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const [event, json] = packet.type === PacketType.EVENT ? packet.data : [];
    return event === 'update' ? [`${packet.type}["update",${json}]`] : super.encode(packet);
  }
}

/**
 * A connection's list of packets is made at one push and dropped at the next, by when V8 has moved
 * it to the old heap. Left full, it would draw every push there after it, and bring on full collections.
 */
function releasePackets(sent: unknown[]): void {
  sent.length = 0;
}

const roomOf = (table: string, person: number): string => `${table}/${person}`;

/** Pushes over Socket.IO. Each person at a table has a room, so an adapter can carry them. */
export class SocketPushes implements Pushes {
  readonly #io: Server<Record<string, never>, SentEvents, Record<string, never>, Listener>;
  /** How many connections each person has, by table. */
  readonly #connections = new Map<string, Map<number, number>>();
  /** By room, those too that have been let in and are yet to connect. */
  readonly #reserved = new Map<string, number>();
  #closing = false;

  constructor(app: FastifyInstance, origins: string[] | undefined) {
    // It is given a server that never listens. The real one hands requests on, after its own hooks.
    this.#io = new Server(createServer(), {
      serveClient: false,
      parser: { Encoder: UpdateEncoder, Decoder },
      maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
      pingInterval: PING_MS,
      pingTimeout: PING_MS,
      cors: origins && { origin: origins },
    });
    const { engine } = this.#io;
    engine.on('flush', (_socket, packets: unknown[]) =>
      queueMicrotask(() => releasePackets(packets)),
    );
    app.addHook('onRequest', async (request, reply) => {
      if (request.url.startsWith(PATH)) engine.handleRequest(request.raw, reply.hijack().raw);
    });
    app.server.on('upgrade', (request, socket, head) => {
      if (request.url?.startsWith(PATH)) engine.handleUpgrade(request, socket, head);
      else socket.destroy();
    });
  }

  /** Starts to let in connections that show a token for one of the host's tables. */
  admit(host: Host, report: (error: unknown) => void): void {
    this.#io.use(async (socket, next) => {
      try {
        const pass = parseShape(handshake, socket.handshake.auth);
        socket.data = {
          ...pass,
          person: await host.transact(pass, (_table, person) => person),
        };
        this.#reserve(socket);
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
      const checkPass = async (): Promise<void> => {
        // A store that is failing says so to every request, and is no reason to cut anyone off.
        if (await host.isGameMasters(socket.data).catch(() => true)) return;
        socket.emit('dismissed');
        socket.disconnect();
      };
      const checks =
        person === GAME_MASTER ? setInterval(checkPass, PASS_CHECK_MS).unref() : undefined;
      socket.on('disconnect', () => {
        clearInterval(checks);
        this.#count(socket.data, -1);
        publish(table);
      });
    });
  }

  connected(table: string): ReadonlySet<number> {
    return new Set(this.#connections.get(table)?.keys());
  }

  send(table: string, person: number, update: string): void {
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

  #reserve(socket: Socket): void {
    const room = roomOf(socket.data.table, socket.data.person);
    const count = this.#reserved.get(room) ?? 0;
    if (count >= MOST_SOCKETS_A_TOKEN) {
      throw new Refusal(
        'rate-limited',
        `This token has ${count} connections already, which is the limit. Close one.`,
      );
    }
    if (socket.conn.readyState !== 'open') return;
    this.#reserved.set(room, count + 1);
    let released = false;
    const release = (): void => {
      if (released) return;
      released = true;
      socket.conn.off('close', release);
      const left = (this.#reserved.get(room) ?? 1) - 1;
      if (left > 0) this.#reserved.set(room, left);
      else this.#reserved.delete(room);
    };
    socket.on('disconnect', release).conn.on('close', release);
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
