import * as commands from '../../protocol/commands.ts';
import { isLoopback } from '../../protocol/loopback.ts';
import { Refusal } from '../../protocol/refusal.ts';
import * as replies from '../../protocol/replies.ts';
import { GAME_MASTER, type Invitation } from '../../protocol/table-view.ts';
import { reachableUrls } from '../addresses.ts';
import { askToReturn, changeSeat, claim, dismiss } from '../table/seats.ts';
import { judge, offeredTo, submit } from '../table/submissions.ts';
import { commandRoute, type Route, readingRoute, route, TABLE } from './route.ts';

/** Who is at a table, and who plays whom. */
export const seatRoutes: readonly Route[] = [
  route({
    name: 'invitation',
    method: 'GET',
    url: `${TABLE}/invitation`,
    summary: 'The join code, and where a phone can reach this server.',
    access: 'gm',
    input: commands.nothing,
    reply: replies.invitation,
    async handle({ host, pass, request }): Promise<Invitation> {
      const { publicUrl } = host;
      const code = await host.transact(pass, (table) => table.code);
      const local = isLoopback(request.ip) && isLoopback(request.hostname);
      const nearby = local ? reachableUrls(request.server.server.address()) : [];
      const keptUntil = await host.keptUntil(pass.table);
      return { code, addresses: publicUrl ? [publicUrl] : nearby, publicUrl, keptUntil };
    },
  }),
  readingRoute({
    name: 'armory',
    summary: 'The weapons and classes that this token may give a fighter.',
    access: 'table',
    input: commands.nothing,
    reply: replies.armory,
    read: offeredTo,
  }),
  commandRoute({
    name: 'claims',
    summary: 'Takes an open seat, which ends any token that was issued for it.',
    access: 'table',
    input: commands.claim,
    change: (table, person, { fighter }) => claim(table, person, fighter),
  }),
  commandRoute({
    name: 'seats',
    summary:
      'Frees, reassigns, opens or stands in at a seat. A player may free their own, or have it roll by itself.',
    details: [
      'Freeing a seat ends the token that was issued for it. A seat never passes to a newcomer of the same name, and it returns if an undo brings its fighter back.',
    ],
    access: 'table',
    input: commands.seat,
    change: changeSeat,
  }),
  commandRoute({
    name: 'submissions',
    summary: "Puts a player's own fighter before the game master.",
    details: ['The fighter may have a class only if the player can see a member of that class.'],
    access: 'table',
    input: commands.submission,
    change: (table, person, { fighter }) => submit(table, person, fighter),
  }),
  commandRoute({
    name: 'returns',
    summary: 'Asks the game master for the seats that this player had on another device.',
    access: 'table',
    input: commands.comeback,
    change: (table, person, { player }) => askToReturn(table, person, player),
  }),
  commandRoute({
    name: 'verdicts',
    summary: "Answers a player's request to return, or else their submitted fighter.",
    access: 'gm',
    input: commands.verdict,
    change: (table, _person, verdict) => judge(table, verdict),
  }),
  commandRoute({
    name: 'acknowledgements',
    summary: "Clears this token's notices, as any command does, and changes nothing else.",
    access: 'table',
    input: commands.empty,
    change() {},
  }),
  commandRoute({
    name: 'settings',
    summary: 'Changes the settings that are given.',
    access: 'gm',
    input: commands.settings,
    change(table, _person, changes) {
      table.seating = { ...table.seating, settings: { ...table.seating.settings, ...changes } };
    },
  }),
  route({
    name: 'dismissals',
    method: 'POST',
    url: `${TABLE}/dismissals`,
    summary: "Frees a player's seats and ends their token. A player may dismiss themselves.",
    access: 'table',
    input: commands.dismissal,
    reply: replies.done,
    handle: ({ host, pass, input }) =>
      host.transact(pass, (table, person) => {
        if (person !== GAME_MASTER && person !== input.player) {
          throw new Refusal('forbidden', 'Only the game master may dismiss someone else.');
        }
        dismiss(table, input.player);
        return { ok: true };
      }),
  }),
  route({
    name: 'passes',
    method: 'POST',
    url: `${TABLE}/passes`,
    summary: "Gives a new game master's token, and ends the old one on every device.",
    access: 'gm',
    input: commands.empty,
    reply: replies.pass,
    handle: async ({ host, pass }) => ({ gmToken: await host.renewPass(pass) }),
  }),
  route({
    name: 'deleteTable',
    method: 'DELETE',
    url: TABLE,
    summary: 'Deletes the table and all its fights.',
    access: 'gm',
    input: commands.nothing,
    reply: replies.done,
    async handle({ host, pass }) {
      await host.remove(pass);
      return { ok: true };
    },
  }),
];
