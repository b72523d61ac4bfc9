import { withFormerLibrary } from '../campaign/former-library.ts';
import { CampaignLog } from '../campaign/log.ts';
import { within } from '../core/errors.ts';
import { sum } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Match, type MatchOptions } from '../match/match.ts';
import { makeRecord, openRecord } from '../match/record.ts';
import type { SealedPick } from '../match/requests.ts';
import { Refusal } from '../protocol/refusal.ts';
import { botsAreDue } from './bots.ts';
import { allowForStored, checkRoom, MemoryPool } from './memory.ts';
import { upgradeTable } from './migrations/tables.ts';
import { runInSlices } from './slices.ts';
import type { Store, StoredFight, TableChange } from './store.ts';
import type { Seating, Table } from './table/table.ts';

/** A long log is stored in runs, each small enough to be read or written within one slice. */
const MOST_STEPS_IN_A_RUN = 200;
/** Each holds its parsed record while it waits. */
const MOST_RECORDS_WAITING = 16;

/** How much of a table the store already has. */
interface Saved {
  readonly match: Match;
  readonly revision: number;
  readonly seating: Seating;
  readonly sealed: string;
  readonly log: CampaignLog;
  /** Set if the store has the table in an older form, which the next change replaces. */
  readonly outdated?: boolean;
}

const progressOf = ({ match, seating, log }: Table): Saved => ({
  match,
  log,
  revision: match.revision,
  seating,
  sealed: JSON.stringify(match.sealedPicks),
});

/** `log` is null if there are no entries, as for a table that an early release stored. */
export async function logFromEntries(
  entries: readonly string[],
): Promise<{ log: CampaignLog | null; outdated: boolean }> {
  const [first, ...steps] = entries.map((entry) => JSON.parse(entry));
  if (first === undefined) return { log: null, outdated: true };
  // The database's migration leaves this mark on each campaign that it finds.
  const { formerLibrary: outdated = false, ...start } = first;
  const log = await runInSlices(CampaignLog.replay({ start, steps }));
  return { log: outdated ? withFormerLibrary(log) : log, outdated };
}

/** Turns tables into what a store keeps, and logs back into fights. */
export class Archive {
  readonly #store: Store;
  readonly #rulesets: readonly Ruleset[];
  readonly #random: Random;
  readonly #replays = new MemoryPool();
  readonly #saved = new WeakMap<Table, Saved>();

  constructor(store: Store, rulesets: readonly Ruleset[], random: Random) {
    this.#store = store;
    this.#rulesets = rulesets;
    this.#random = random;
  }

  async load(id: string): Promise<Table> {
    const stored = await this.#store.table(id);
    if (stored === null)
      throw new Refusal('not-found', 'There is no such table. It may have been deleted.');
    const match = await this.loadFight(id, stored.fight, JSON.parse(stored.sealed));
    const fight = { id, code: stored.code, fightNumber: stored.fight, match };
    const seating = JSON.parse(stored.seating);
    const { log, outdated } = await logFromEntries(await this.#store.campaign(id));
    const table = log ? { ...fight, seating, log } : upgradeTable(fight, seating);
    this.#saved.set(table, { ...progressOf(table), outdated });
    return table;
  }

  loadFight(id: string, number: number, sealed: readonly SealedPick[] = []): Promise<Match> {
    return this.#replays.run(async (hold) => {
      const stored = await this.#store.fight(id, number);
      if (stored === null) throw new Refusal('not-found', `This table has had no fight ${number}.`);
      const letters = sum(stored.runs.map(({ length }) => length));
      const { ruleset, scenario } = openRecord(JSON.parse(stored.heading), this.#rulesets);
      const steps = stepsOf(stored);
      const options: MatchOptions = { random: this.#random, steps, sealed, budgeted: 'new' };
      const match = await runInSlices(
        Match.replay(ruleset, scenario, options, ({ bytes }) => hold(letters + bytes)),
      );
      allowForStored(match);
      return match;
    });
  }

  /** The fight in a record that somebody has sent. */
  replayRecord(record: unknown): Promise<Match> {
    const { ruleset, scenario, steps } = within(['record'], () =>
      openRecord(record, this.#rulesets),
    );
    const options: MatchOptions = { random: this.#random, steps, budgeted: 'all' };
    return this.#replays.run(
      (hold) =>
        runInSlices(
          Match.replay(ruleset, scenario, options, (match) => {
            hold(match.bytes);
            checkRoom(match);
          }),
        ),
      MOST_RECORDS_WAITING,
    );
  }

  /** Stores whatever has changed, and says whether anything had. */
  async save(table: Table, gmTokenHash: string | null = null): Promise<boolean> {
    const { id, code, match, seating, log } = table;
    const before = this.#saved.get(table);
    const now = progressOf(table);
    const begun = before?.match !== match;
    const reseated = before?.seating !== seating;
    const after = begun ? 0 : before.revision;
    const isSame = !begun && !reseated && after === now.revision && before.sealed === now.sealed;
    if (isSame && before.log === log) return false;
    await this.#store.save({
      id,
      code,
      fight: table.fightNumber,
      sealed: now.sealed,
      botsDue: botsAreDue(table),
      gmTokenHash,
      seating: reseated || before?.outdated ? JSON.stringify(seating) : null,
      heading: begun ? JSON.stringify({ ...makeRecord(match), steps: [], result: null }) : null,
      campaign: entriesAfter(before?.outdated ? undefined : before?.log, log),
      runs: await runInSlices(runsOf(match, after)),
    });
    this.#saved.set(table, now);
    return true;
  }
}

/** What a store lacks of a campaign: the steps after those that it has, or else the whole log. */
function entriesAfter(had: CampaignLog | undefined, log: CampaignLog): TableChange['campaign'] {
  if (had === log) return null;
  const from = had?.start === log.start ? had.revision + 1 : 0;
  return { from, entries: [log.start, ...log.steps].slice(from).map((one) => JSON.stringify(one)) };
}

function* stepsOf({ runs }: StoredFight): Generator<unknown> {
  for (const run of runs) yield* JSON.parse(run);
}

function* runsOf({ steps }: Match, saved: number): Generator<void, TableChange['runs']> {
  const runs = [];
  for (let after = saved; after < steps.length; after += MOST_STEPS_IN_A_RUN) {
    runs.push({ after, steps: JSON.stringify(steps.slice(after, after + MOST_STEPS_IN_A_RUN)) });
    yield;
  }
  return runs;
}
