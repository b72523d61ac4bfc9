/** What a fight leaves behind in its campaign. */

import { valueIn } from '../core/described.ts';
import { fighterNamed } from '../core/fighters.ts';
import { freeName, matchName } from '../core/names.ts';
import { same } from '../core/same.ts';
import type { Sheet } from '../core/scenario.ts';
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
}

/**
 * The step that takes a campaign's current fight into its history. Whoever joined the party's side
 * joins the party, and a character who is no longer in the fight sits out from then on.
 */
export function resultOf(campaign: Campaign, match: Match, { idFor, ...kept }: Keeper): NewStep {
  const { party, side, current } = campaign;
  const seen = survivors(match, campaign);
  const characterOf = ({ sheet, removed }: Survivor): Character => ({
    ...without(sheet, ['side']),
    id: sheet.id ?? idFor(sheet.name),
    status: removed ? 'away' : undefined,
  });
  const after = seen.map(characterOf);
  const members = party.map(
    (one): Character =>
      after.find(({ id }) => id === one.id) ?? (isPresent(one) ? { ...one, status: 'away' } : one),
  );
  const winner = match.result?.winner;
  return {
    kind: 'result',
    party: namedApart([...members, ...after.filter((one) => !members.includes(one))]),
    fight: {
      ...kept,
      encounter: current?.encounter ?? '',
      outcome:
        winner === undefined
          ? 'left'
          : winner === null
            ? 'drawn'
            : winner === side
              ? 'won'
              : 'lost',
      rounds: match.result?.rounds ?? match.position.state.round,
      down: seen.flatMap(({ sheet, down }) => (down ? sheet.name : [])),
    },
    defines: newIn(sheetsIn(match), match.scenario),
  };
}
