import type { Character } from '../../campaign/campaign.ts';
import { without } from '../../campaign/party.ts';
import { fallenIn } from '../../campaign/result.ts';
import { unsettled } from '../../combat/characters/settle.ts';
import type { Scene } from '../../combat/scene.ts';
import { namesIn } from '../../content/references.ts';
import type { Abilities } from '../../core/ability.ts';
import { type CharacterKeys, characterKeysOf } from '../../core/character.ts';
import { canSee, GM } from '../../core/fighters.ts';
import { matchName, resolveName } from '../../core/names.ts';
import type { Fighter, SeenFighter, View, Viewer } from '../../core/ruleset.ts';
import type { Armory, Sheet } from '../../core/scenario.ts';
import { armoryOf } from '../../match/armory.ts';
import { partySide, playerOf } from '../../match/party.ts';
import { outlineOf } from '../../protocol/outline.ts';
import {
  GAME_MASTER,
  type SeenPerson,
  type Submission,
  type TableView,
} from '../../protocol/table-view.ts';
import { seenBetweenFights } from './between-fights.ts';
import { requestsFor } from './play.ts';
import {
  fightersOf,
  findPlayer,
  SITS_OUT,
  seatOf,
  seatOfCharacter,
  stageOf,
  type Table,
} from './table.ts';

/** With `conceal`, the game master sees no more than somebody who only watches. */
export function viewerOf(table: Table, person: number, conceal = false): Viewer {
  if (person === GAME_MASTER && !conceal) return GM;
  const fighters = person === GAME_MASTER ? [] : fightersOf(table, person);
  const { hideHp } = table.seating.settings;
  return playerOf(table.match, fighters, { hideHp, seesParty: fighters.length === 0 });
}

/**
 * A bot that plays for a player sees no more than that player, or its picks would tell them the
 * rest. One of the game master's also sees the party's HP, as anyone who watches does.
 */
export function botViewer(table: Table, fighter: string): Viewer {
  const { player, delegated } = seatOf(table, fighter);
  const seesParty = !(delegated || findPlayer(table, player)?.joined);
  return playerOf(table.match, [fighter], { hideHp: table.seating.settings.hideHp, seesParty });
}

export function fightersSeenBy(table: Table, person: number): Fighter[] {
  const viewer = viewerOf(table, person);
  return table.match.position.state.fighters.filter((fighter) => canSee(viewer, fighter));
}

/** The fighter that a person means. An error never suggests one that is hidden from them. */
export function resolveSeen(table: Table, person: number, name: string): string {
  const seen = fightersSeenBy(table, person).map((fighter) => fighter.name);
  return resolveName('fighter', name, seen);
}

/** Players are not shown a weapon unless a fighter in their sight, or a class that they know, brings it. */
export function armorySeenBy(table: Table, person: number): Armory {
  const { scenario, ruleset } = table.match;
  if (person === GAME_MASTER) return armoryOf(table.match);
  const seen = new Set(fightersSeenBy(table, person).map(({ name }) => name));
  const inSight = scenario.fighters.filter(
    ({ name }) => seen.has(name) && table.match.arrivalOf(name) === 0,
  );
  const known = [
    ...Object.keys(ruleset.schema.starterWeapons),
    ...inSight.flatMap(({ weapons }) => weapons),
    ...namesIn(characterKeysSeenBy(table, person), 'weapons'),
  ];
  return Object.fromEntries(
    Object.entries(scenario.weapons).filter(([name]) => matchName(name, known)),
  );
}

/** The abilities that a person's view defines. */
export function abilitiesSeenBy(table: Table, person: number): Abilities | undefined {
  const fight: View & Pick<Scene, 'abilities'> = table.match.view(viewerOf(table, person)).fight;
  return fight.abilities?.defined;
}

/** Of its classes, only those with a member in sight: any other may be written for a hidden foe. */
export function characterKeysSeenBy(table: Table, person: number): CharacterKeys {
  const { classes, ...keys } = characterKeysOf(table.match.scenario);
  if (classes === undefined) return keys;
  const { fighters } = table.match.view(viewerOf(table, person)).fight;
  const seen = fighters.flatMap((fighter) => Object.keys(fighter.class ?? {}));
  const shown = Object.entries(classes).filter(([name]) => seen.includes(name));
  return { ...keys, classes: Object.fromEntries(shown) };
}

/** A player gets their own back as they wrote it: settled, it would tell of HP that may be hidden. */
function submissionFor({ match }: Table, isGm: boolean, sheet: Sheet): Submission['sheet'] {
  if (isGm || sheet.written === undefined) return sheet;
  const { description } = match.ruleset;
  return { ...(description && unsettled(description, sheet)), name: sheet.name };
}

/** Only a closed fight can show the dead. */
function isDead(table: Table, fighter: string): boolean {
  if (stageOf(table) === 'fight') return false;
  const { character } = seatOf(table, fighter);
  return table.log.campaign.party.some(({ id, status }) => id === character && status === 'dead');
}

export function isOpen(table: Table, { name, side, hidden }: Fighter | SeenFighter): boolean {
  if (hidden || isDead(table, name)) return false;
  const usually = side === partySide(table.match) && !table.match.position.bots.has(name);
  return seatOf(table, name).open ?? usually;
}

/** Those of the party who are down in a finished fight, until its result is taken. */
function fallenSeenBy(table: Table, viewer: Viewer): string[] {
  const { match, log } = table;
  if (match.result === null || stageOf(table) !== 'fight') return [];
  return fallenIn(log.campaign, match).filter((name) =>
    match.members().some(({ fighter }) => fighter.name === name && canSee(viewer, fighter)),
  );
}

/**
 * The characters that a player has a seat for, and that the table's fight does not show. A dead one
 * is among them until the next fight starts.
 */
function outOfFight(table: Table): { character: Character; player: number }[] {
  const { party } = table.log.campaign;
  const isClosed = stageOf(table) !== 'fight';
  if (!isClosed && !table.seating.seats.some(({ arrival }) => arrival === SITS_OUT)) return [];
  return party.flatMap((character) => {
    const { player = null, arrival } = seatOfCharacter(table, character.id) ?? {};
    const sitsOut = arrival === SITS_OUT;
    const isOut = character.status === 'dead' ? isClosed && !sitsOut : isClosed || sitsOut;
    return isOut && player !== null ? { character, player } : [];
  });
}

/** The table as one person may see it. Like a ruleset's view, it is built up, not filtered down. */
export function tableView(
  table: Table,
  person: number,
  connected: ReadonlySet<number>,
  viewer = viewerOf(table, person),
): TableView {
  const { match, seating } = table;
  const isGm = person === GAME_MASTER;
  const view = match.view(viewer);
  const seats = view.fight.fighters.map((fighter) => {
    const { player, standIn, rollsItself } = seatOf(table, fighter.name);
    const held = findPlayer(table, player);
    const present =
      held !== undefined && (held.joined || held.id === person || connected.has(held.id));
    return {
      fighter: fighter.name,
      open: isOpen(table, fighter),
      player: present ? player : null,
      standIn,
      ...(rollsItself && { rollsItself }),
      ...(isDead(table, fighter.name) && { dead: true as const }),
    };
  });
  const out = outOfFight(table);
  const waiting = out.filter(
    ({ character, player }) => !character.hidden && findPlayer(table, player)?.joined,
  );
  const seated = new Set([...seats, ...waiting].map(({ player }) => player));
  const people: SeenPerson[] = seating.players
    .filter(
      ({ id, joined, submission, was }) =>
        seated.has(id) ||
        (joined &&
          (id === person || connected.has(id) || submission !== null || was !== undefined)),
    )
    .map(({ id, name }) => ({ id, name, connected: connected.has(id) }));
  const notices = (findPlayer(table, person)?.notices ?? []).map(({ kind, fighter }) => ({
    kind,
    fighter: seats.some((seat) => seat.fighter === fighter) ? fighter : null,
  }));
  const { name, side } = table.log.campaign;
  const fallen = isGm ? fallenSeenBy(table, viewer) : [];
  const sheets = out
    .filter(({ player }) => player === person)
    .map(({ character }) => ({ ...without(character, ['notes']), side }));
  return {
    fightNumber: table.fightNumber,
    // Not first: V8 gives each object that grows from a spread a hidden class of its own.
    ...view,
    // A module that borrows another ruleset's `view` must not be shown, or coached, as that one.
    fight: { ...view.fight, ruleset: match.ruleset.id },
    you: person,
    rules: outlineOf(match.ruleset),
    fighters: view.fight.fighters.map(({ name, side, hp, id }) => ({
      name,
      side,
      hp,
      ...(id !== undefined && { id }),
    })),
    requests: requestsFor(table, person),
    undoTo: isGm ? match.undoTo : null,
    redoTo: isGm ? match.redoTo : null,
    settings: seating.settings,
    people: [{ id: GAME_MASTER, name: null, connected: connected.has(GAME_MASTER) }, ...people],
    seats,
    submissions: seating.players.flatMap(({ id, submission, admitted }) =>
      submission !== null && (isGm || id === person)
        ? [
            {
              player: id,
              sheet: submissionFor(table, isGm, submission),
              ...(admitted && { admitted }),
            },
          ]
        : [],
    ),
    campaign: {
      name,
      stage: stageOf(table),
      revision: isGm ? table.log.revision : null,
      ...(isGm && { side }),
      ...(fallen.length > 0 && { fallen }),
    },
    returns: seating.players.flatMap(({ id, was }) =>
      was !== undefined && (isGm || id === person) ? { player: id, was } : [],
    ),
    ...(notices.length > 0 && { notices }),
    ...(sheets.length > 0 && { sheets }),
    ...(stageOf(table) === 'between' && seenBetweenFights(table, { isGm, viewer }, sheets)),
  };
}
