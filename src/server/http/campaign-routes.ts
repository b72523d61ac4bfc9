import { logShape } from '../../campaign/log.ts';
import * as commands from '../../protocol/commands.ts';
import * as replies from '../../protocol/replies.ts';
import { checkOver, moveOut, replaceParty, takeChosen, takeResult } from '../table/campaign.ts';
import { runErrand } from '../table/errands.ts';
import { startNextFight } from '../table/next-fight.ts';
import { checkFresh } from '../table/play.ts';
import { commandRoute, type Route, readingRoute, route, TABLE } from './route.ts';

/** What lasts from one of a table's fights to the next. */
export const campaignRoutes: readonly Route[] = [
  readingRoute({
    name: 'campaign',
    summary: 'The campaign as it stands: its rules, party, encounters and history.',
    access: 'gm',
    input: commands.nothing,
    reply: replies.campaign,
    read: ({ log: { revision, undoTo, redoTo, campaign } }) => ({
      revision,
      undoTo,
      redoTo,
      campaign,
    }),
  }),
  route({
    name: 'campaignLog',
    method: 'GET',
    url: `${TABLE}/steps`,
    summary: "The campaign's whole log.",
    access: 'gm',
    input: commands.nothing,
    reply: logShape,
    handle: ({ host, pass }) => host.transact(pass, ({ log }) => log.toJSON()),
  }),
  commandRoute({
    name: 'steps',
    summary: 'Changes the campaign by one step, or undoes some.',
    details: [
      'An `undo` reaches back to the start of the latest fight.',
      'After a `set` of `stats`, `pools`, `classes` or `baseline`, the characters follow the new rules, and keep their wounds and the HP that they rolled.',
    ],
    access: 'gm',
    input: commands.step,
    change: (table, _person, input) => takeChosen(table, input),
  }),
  commandRoute({
    name: 'results',
    summary: 'Takes a finished fight into the campaign, and closes it. Again, it changes nothing.',
    access: 'gm',
    input: commands.result,
    change(table, _person, input) {
      checkFresh(table, input);
      checkOver(table);
      takeResult(table, input.dead);
    },
  }),
  commandRoute({
    name: 'errands',
    summary: 'Does something for a character between fights, such as using or giving an item.',
    details: [
      "An item can be used if its action needs no foe and has an effect that lasts. The server rolls its dice. An item with a weapon's name can be wielded as that weapon.",
      'A player may run 200 errands for a character between two fights or rests.',
    ],
    access: 'table',
    input: commands.errand,
    change: runErrand,
  }),
  route({
    name: 'fights',
    method: 'POST',
    url: `${TABLE}/fights`,
    summary:
      "Takes this fight's result, and starts the next with the same party in the same seats.",
    details: [
      'With an `encounter`, an unfinished fight gets 409. Otherwise its result is taken even if it is unfinished. With neither an `encounter` nor a `scenario`, the party meets the same foes again, with any second wave.',
      "A `scenario` is played under the table's `options`, `houseRules` and `baseline`, unless it has its own, which then stay. Its stats, pools and classes join the table's. Only a table with no name can change its ruleset, and its party then stays behind.",
      "A scenario's fighters on the party's side join the party, or replace the member with the same `id` or name. A foe with a member's name is numbered.",
      "A member that has no `id` is given one. Its seat follows that id through renaming and absence, and never passes to a foe. A foe's seat follows its name, but never to a hidden foe, nor to another side under `hideHp`.",
    ],
    access: 'gm',
    input: commands.nextFight,
    reply: replies.view,
    handle: ({ host, pass, input }) =>
      host.command(pass, (table) => startNextFight(table, input, host.rulesets)),
  }),
  commandRoute({
    name: 'sheets',
    summary: "Replaces the party's sheets, after taking the result of a finished fight.",
    access: 'gm',
    input: commands.sheets,
    change: (table, _person, input) => replaceParty(table, input),
  }),
  commandRoute({
    name: 'withdrawals',
    summary:
      'Takes the campaign home. Its log and fights can still be read, and its seats are kept.',
    access: 'gm',
    input: commands.empty,
    change: moveOut,
  }),
  route({
    name: 'arrivals',
    method: 'POST',
    url: `${TABLE}/arrivals`,
    summary: 'Brings a campaign back to its table, with the record of any fight that it is in.',
    access: 'gm',
    input: commands.arrival,
    reply: replies.view,
    takesRecord: true,
    handle: ({ host, pass, input }) => host.moveIn(pass, input),
  }),
];
