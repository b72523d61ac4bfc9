/** The fights that this browser keeps, or can fetch from the tables that it runs. */
import type { Campaign } from '../../campaign/campaign.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { counted } from '../../core/wording.ts';
import { anonymousMatch } from '../../lab/playtest/anonymous.ts';
import { isOfAnotherRuleset, isPlayedUnder } from '../../lab/playtest/edition.ts';
import { withoutRepeats } from '../../lab/playtest/fights.ts';
import { type FightRecord, makeRecord } from '../../match/record.ts';
import { allCampaigns } from '../campaign/saved-campaigns.ts';
import { recordsAtTable } from '../share/export-table.ts';
import { passes } from '../share/passes.ts';
import { savedFights } from '../table/local/saved-fights.ts';

export interface Gathered {
  /** Without names or notes. */
  readonly records: readonly FightRecord[];
  /** What could not be had, a sentence each. */
  readonly missed: readonly string[];
}

export const historyOf = ({ history }: Campaign, since = 0): unknown[] =>
  history.flatMap(({ at, record }) =>
    record === undefined || at < since ? [] : JSON.parse(record),
  );

/** An InputError stands for one that cannot be read. */
const onThisScreen = (since: number): unknown[] =>
  savedFights().flatMap(({ fight, head }) =>
    head.status === 'read' && head.value.savedAt >= since
      ? [unlessRefused(() => fight.load()?.record)]
      : [],
  );

/** Only a game master's pass opens a table's records. */
async function atTables(since: number): Promise<{ records: FightRecord[]; missed: string[] }> {
  const [records, missed]: [FightRecord[], string[]] = [[], []];
  for (const { key, pass } of passes()) {
    if (key.role !== 'gm' || pass.status !== 'read' || pass.value.seenAt < since) continue;
    try {
      records.push(...(await recordsAtTable(key.table, pass.value)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      missed.push(`The table ${pass.value.title} was left out. ${error.message}`);
    }
  }
  return { records, missed };
}

/** Every fight played since some time under any version of a game. The latest version comes first. */
export async function fightsUnder(versions: readonly Rulebook[], since = 0): Promise<Gathered> {
  const tables = await atTables(since);
  const whole = [...allCampaigns().flatMap((one) => historyOf(one, since)), ...tables.records];
  const latest = at(versions, 0);
  const read = [...onThisScreen(since), ...whole].flatMap((record) => {
    if (record instanceof InputError) return record;
    return isOfAnotherRuleset(latest, record)
      ? []
      : unlessRefused(() => anonymousMatch(record, latest));
  });
  const matches = read.flatMap((match) => (match instanceof InputError ? [] : match));
  const damaged = read.length - matches.length;
  const ours = matches.filter(({ scenario }) =>
    versions.some((rulebook) => isPlayedUnder(rulebook, scenario)),
  );
  return {
    records: withoutRepeats(ours).map(makeRecord),
    missed: [
      ...tables.missed,
      ...(damaged > 0 ? [`${counted(damaged, 'fight')} could not be read.`] : []),
    ],
  };
}
