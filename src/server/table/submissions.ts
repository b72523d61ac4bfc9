import type * as z from 'zod';
import { namesIn } from '../../content/references.ts';
import { reachedFrom } from '../../content/tables/abilities.ts';
import { InputError, restating } from '../../core/errors.ts';
import { at, mapValues } from '../../core/lists.ts';
import { partySide } from '../../match/party.ts';
import type * as commands from '../../protocol/commands.ts';
import type { ArmoryReply } from '../../protocol/table-view.ts';
import { checkUnlocked, edit, joinedPlayer, letReturn, seatPlayer } from './seats.ts';
import { abilitiesSeenBy, armorySeenBy, characterKeysSeenBy, fightersSeenBy } from './sight.ts';
import { changePlayer, stageOf, type Table } from './table.ts';

/** What a person may make a fighter of. */
export function offeredTo(table: Table, person: number): ArmoryReply {
  const classes = mapValues(characterKeysSeenBy(table, person).classes ?? {}, (levels) =>
    levels.map(({ weapons }) => ({ ...(weapons && { weapons }) })),
  );
  return {
    weapons: armorySeenBy(table, person),
    ...(Object.keys(classes).length > 0 && { classes }),
  };
}

/**
 * Puts a player's own fighter before the game master. It is checked against what that player can
 * see, or a clash of names, or a suggestion for a misspelt ability, would give a hidden fighter away.
 */
export function submit(table: Table, person: number, fighter: object): void {
  joinedPlayer(table, person);
  checkUnlocked(table);
  const { ruleset, scenario } = table.match;
  const entry = {
    ...fighter,
    side: partySide(table.match),
    count: 1,
    hidden: false,
    bot: undefined,
    pools: undefined,
    written: undefined,
  };
  const keys = characterKeysSeenBy(table, person);
  const known = {
    options: scenario.options,
    houseRules: scenario.houseRules,
    ...keys,
    abilities: {
      ...reachedFrom(namesIn(keys, 'abilities'), scenario.abilities ?? {}),
      ...abilitiesSeenBy(table, person),
    },
    weapons: armorySeenBy(table, person),
    fighters: fightersSeenBy(table, person),
  };
  const { fighters } = restating(
    (problem) => ({ ...problem, path: problem.path?.slice(2) }),
    () => ruleset.schema.parseNewcomers({ fighters: [entry] }, known),
  );
  changePlayer(table, person, { submission: at(fighters, 0), admitted: false });
}

/**
 * Brings a submitted fighter in, with its player in its seat, or turns it away. Unless it may
 * `reopen` a fight that is over, it waits for the next. A request to return is answered first.
 */
export function judge(
  table: Table,
  { player, admit, reopen }: z.output<typeof commands.verdict>,
): void {
  const { match } = table;
  const { submission, was } = joinedPlayer(table, player);
  if (was !== undefined) {
    if (admit) letReturn(table, player, was);
    else changePlayer(table, player, { was: undefined });
    return;
  }
  if (submission === null) throw new InputError('That player has no fighter waiting.');
  if (admit && (stageOf(table) !== 'fight' || (!reopen && match.result !== null))) {
    changePlayer(table, player, { admitted: true });
    return;
  }
  if (admit) {
    // With the id of one who sits out, it would take that character's place.
    const isTaken = table.log.campaign.party.some(({ id }) => id === submission.id);
    edit(table, {
      kind: 'add',
      fighters: [isTaken ? { ...submission, id: undefined } : submission],
    });
    // The newcomer is last. It has been given a number if its name was taken.
    const { fighters } = match.position.state;
    seatPlayer(table, at(fighters, fighters.length - 1).name, player);
  }
  changePlayer(table, player, { submission: null, admitted: false });
}
