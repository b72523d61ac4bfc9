import { summarize } from '../../match/summary.ts';
import * as commands from '../../protocol/commands.ts';
import * as replies from '../../protocol/replies.ts';
import { GAME_MASTER, type LogPage } from '../../protocol/table-view.ts';
import { checkRoom } from '../memory.ts';
import { gather, runInSlices } from '../slices.ts';
import { flee } from '../table/flight.ts';
import { answer, checkFresh, checkMayTypeDice, checkOpen } from '../table/play.ts';
import { edit, handOver, ownFighter } from '../table/seats.ts';
import { viewerOf } from '../table/sight.ts';
import { commandRoute, type Route, readingRoute, route, TABLE } from './route.ts';

/** A command that only an open fight takes. */
const playRoute: typeof commandRoute = ({ change, ...heading }) =>
  commandRoute({
    ...heading,
    change(table, person, input) {
      checkOpen(table);
      change(table, person, input);
    },
  });

/** Following a fight and playing it. */
export const fightRoutes: readonly Route[] = [
  route({
    name: 'view',
    method: 'GET',
    url: TABLE,
    summary: "This token's view.",
    access: 'table',
    input: commands.nothing,
    reply: replies.view,
    handle: ({ host, pass }) => host.view(pass),
  }),
  readingRoute({
    name: 'log',
    summary: 'A page of the narrated log, as this token may know it.',
    details: [
      "A hidden fighter's steps have entries with no lines. An entry of over 500 lines has an `abridged` event in place of its middle.",
    ],
    access: 'table',
    input: commands.logQuery,
    reply: replies.logPage,
    async read(table, person, { limit, from, conceal }): Promise<LogPage> {
      const { match, fightNumber } = table;
      const first = from ?? Math.max(0, match.revision - limit + 1);
      const viewer = viewerOf(table, person, conceal);
      const entries = match.entries(viewer, { from: first, to: first + limit - 1, abridged: true });
      return { fightNumber, entries: await runInSlices(gather(entries)) };
    },
  }),
  readingRoute({
    name: 'deeds',
    summary: 'What each fighter has done and suffered, added up from the log.',
    access: 'table',
    input: commands.deedsQuery,
    reply: replies.deeds,
    async read(table, person, { conceal }) {
      const viewer = viewerOf(table, person, conceal);
      const names = table.match.view(viewer).fight.fighters.map(({ name }) => name);
      const log = await runInSlices(gather(table.match.entries(viewer)));
      return { deeds: summarize(log, names) };
    },
  }),
  route({
    name: 'record',
    method: 'GET',
    url: `${TABLE}/record`,
    summary: 'The record of the current fight, or of an earlier one. It holds no sealed pick.',
    access: 'gm',
    input: commands.recordQuery,
    reply: replies.record,
    handle: ({ host, pass, input }) => host.record(pass, input.fight),
  }),
  playRoute({
    name: 'picks',
    summary: 'Answers a request. The same answer again changes nothing.',
    details: [
      "Request ids are opaque, and are never reused. The game master cannot replace a player's sealed pick, and changing a sealed pick causes no push.",
    ],
    access: 'table',
    input: commands.pick,
    change: answer,
  }),
  playRoute({
    name: 'checks',
    summary: 'Rolls a check, and logs it.',
    access: 'table',
    input: commands.check,
    change(table, person, { check, fighter, ...details }) {
      checkRoom(table.match);
      if (details.faces !== undefined) checkMayTypeDice(table, person);
      const roller = fighter === undefined ? {} : { fighter: ownFighter(table, person, fighter) };
      table.match.check(check, { ...details, ...roller });
    },
  }),
  playRoute({
    name: 'control',
    summary: 'Hands a fighter to a bot, or back. A player may do so with their own.',
    details: [
      "Under `hideHp`, a player's bot sees only its own side's HP. The game master's bots see the party's too.",
    ],
    access: 'table',
    input: commands.control,
    change: handOver,
  }),
  playRoute({
    name: 'undo',
    summary: 'Returns the fight to an earlier revision, and discards every sealed pick.',
    access: 'gm',
    input: commands.undo,
    change(table, _person, input) {
      checkFresh(table, input);
      table.match.undo(input.to);
    },
  }),
  playRoute({
    name: 'edits',
    summary:
      'Changes the fight, and discards every sealed pick. A player may only `flee`, on their turn.',
    details: ["A player may flee while the view's `fight.mayFlee` names one of their fighters."],
    access: 'table',
    input: commands.edit,
    change(table, person, input) {
      if (person !== GAME_MASTER) {
        flee(table, person, input);
        return;
      }
      checkFresh(table, input);
      checkRoom(table.match);
      edit(table, input.edit, input.stored);
    },
  }),
];
