/** What a fight leaves behind in its campaign. */

import { valueIn } from '../core/described.ts';
import { within } from '../core/errors.ts';
import { fighterNamed, isStanding } from '../core/fighters.ts';
import { freeName, matchName, resolveName } from '../core/names.ts';
import { same } from '../core/same.ts';
import type { Sheet } from '../core/scenario.ts';
import { editsIn } from '../match/edits.ts';
import type { Match } from '../match/match.ts';
import {
  type Campaign,
  type Character,
  type Definitions,
  isPresent,
  type PastFight,
} from './campaign.ts';
import { sideAfter, without } from './party.ts';
import { isAlly } from './play.ts';
import { sheetsIn } from './sheets.ts';
import type { NewStep } from './steps.ts';

/** The definitions of `now` that `before` lacks, or has otherwise. */
export function newIn(now: Partial<Definitions>, before: Partial<Definitions>): Definitions {
  const of = (kind: keyof Definitions): Record<string, unknown> =>
    Object.fromEntries(
      Object.entries(now[kind] ?? {}).filter(
        ([name, one]) => !same(one, valueIn(before[kind], name)),
      ),
    );
  return { weapons: of('weapons'), abilities: of('abilities') };
}

/** A character as it was last seen in a fight: at its end, or just before it was removed. */
interface Survivor {
  readonly sheet: Sheet;
  readonly down: boolean;
  readonly removed: boolean;
}

function survivors(match: Match, { side, party }: Campaign): Survivor[] {
  const seenAt = (revision: number): Survivor[] =>
    sideAfter(match, side, revision).map((sheet) => ({
      sheet,
      down: fighterNamed(match.positionAt(revision).state.fighters, sheet.name).hp === 0,
      removed: revision < match.revision,
    }));
  const stayed = seenAt(match.revision).filter(({ sheet }) => !isAlly(sheet));
  const beforeEdits = match.line.flatMap((revision) =>
    match.steps[revision - 1]?.kind === 'edit' ? revision - 1 : [],
  );
  const removed = party.flatMap(({ id }) => {
    const isIt = (one: { id?: string }): boolean => one.id === id;
    if (stayed.some(({ sheet }) => isIt(sheet))) return [];
    if (!match.members().some(({ fighter }) => isIt(fighter))) return [];
    const last = beforeEdits.find((revision) =>
      match.positionAt(revision).state.fighters.some(isIt),
    );
    return last === undefined ? [] : seenAt(last).filter(({ sheet }) => isIt(sheet));
  });
  return [...stayed, ...removed];
}

const namesOfFallen = (seen: readonly Survivor[]): string[] =>
  seen.flatMap(({ sheet, down }) => (down ? sheet.name : []));

/** Those of the party who are down, or were as they left. Each either gets up or is dead. */
export const fallenIn = (campaign: Campaign, match: Match): string[] =>
  namesOfFallen(survivors(match, campaign));

/** The sides that the game master has withdrawn, and of which nobody has come back to fight. */
function retreatedIn(match: Match): string[] {
  const named = match.line
    .flatMap((revision) => {
      const step = match.steps[revision - 1];
      return step?.kind === 'edit' ? editsIn(step.edit) : [];
    })
    .flatMap(({ kind, side }) => (kind === 'retreat' ? String(side) : []));
  const { fighters } = match.position.state;
  return match.sides.filter(
    (side) =>
      matchName(side, named) !== undefined &&
      fighters.some((one) => one.side === side && one.fled) &&
      !fighters.some((one) => one.side === side && isStanding(one)),
  );
}

export function outcomeOf(match: Match, side: string): PastFight['outcome'] {
  const winner = match.result?.winner;
  if (winner === side) return 'won';
  if (retreatedIn(match).includes(side)) return 'retreated';
  if (winner === undefined) return 'left';
  return winner === null ? 'drawn' : 'lost';
}

/** Of two namesakes the later is numbered, or the hidden one, since a number would give it away. */
function namedApart(party: readonly Character[]): Character[] {
  const claimed = new Map<Character, string>();
  const isTaken = (name: string): boolean => matchName(name, [...claimed.values()]) !== undefined;
  for (const one of party.toSorted((a, b) => Number(!!a.hidden) - Number(!!b.hidden))) {
    claimed.set(one, freeName(one.name, isTaken));
  }
  return party.map((one) => ({ ...one, name: claimed.get(one) ?? one.name }));
}

interface Keeper extends Pick<PastFight, 'at' | 'record' | 'fightNumber'> {
  /** The id for a fighter that joins the party without one. */
  idFor(fighter: string): string;
  /** Those of the fallen who do not get up, by name. */
  readonly dead?: readonly string[] | undefined;
}

/**
 * The step that takes a campaign's current fight into its history. Whoever joined the party's side
 * joins the party, and a character who is no longer in the fight sits out from then on.
 */
export function resultOf(campaign: Campaign, match: Match, keeper: Keeper): NewStep {
  const { idFor, dead: named = [], ...kept } = keeper;
  const { party, side, current } = campaign;
  const seen = survivors(match, campaign);
  const down = namesOfFallen(seen);
  const meant = named.map((name, place) =>
    within(['dead', place], () => resolveName('fallen character', name, down)),
  );
  const dead = down.filter((name) => meant.includes(name));
  const routed = retreatedIn(match).filter((other) => other !== side);
  const characterOf = ({ sheet, down, removed }: Survivor): Character => ({
    ...without(sheet, ['side']),
    id: sheet.id ?? idFor(sheet.name),
    journal: party.find(({ id }) => id === sheet.id)?.journal,
    status: down && dead.includes(sheet.name) ? 'dead' : removed ? 'away' : undefined,
  });
  const after = seen.map(characterOf);
  const members = party.map(
    (one): Character =>
      after.find(({ id }) => id === one.id) ?? (isPresent(one) ? { ...one, status: 'away' } : one),
  );
  return {
    kind: 'result',
    party: namedApart([...members, ...after.filter((one) => !members.includes(one))]),
    fight: {
      ...kept,
      encounter: current?.encounter ?? '',
      outcome: outcomeOf(match, side),
      rounds: match.result?.rounds ?? match.position.state.round,
      down,
      ...(dead.length > 0 && { dead }),
      ...(routed.length > 0 && { routed }),
    },
    defines: newIn(sheetsIn(match), match.scenario),
  };
}
