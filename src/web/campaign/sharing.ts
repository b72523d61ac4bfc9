/** Takes a campaign to its shared table and home again, and keeps this browser's copy up to date. */
import type { ErrandRequest } from '../../campaign/errands.ts';
import { CampaignLog } from '../../campaign/log.ts';
import type { NewStep, Step } from '../../campaign/steps.ts';
import { InputError } from '../../core/errors.ts';
import { freeName } from '../../core/names.ts';
import { secureRandom } from '../../core/random.ts';
import { type FightRecord, parseRecord } from '../../match/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { rulesets } from '../../rulesets/index.ts';
import { newId } from '../browser/ids.ts';
import { notify } from '../kit/notices.tsx';
import { call, isClosed, tablePath } from '../share/api.ts';
import { createTable, type Shared } from '../share/new-table.ts';
import { addressOf, readPass } from '../share/passes.ts';
import { keep } from '../table/local/start.ts';
import {
  allCampaigns,
  campaignStore,
  type OpenCampaign,
  opened,
  setApart,
  updateSaved,
} from './saved-campaigns.ts';

const isStale = (error: unknown): boolean => error instanceof Refusal && error.code === 'stale';

/** Calls one of a table's routes as its game master. */
export async function callTable<Reply>(
  table: string | null,
  route: string,
  body?: object,
): Promise<Reply> {
  const pass = table === null ? null : readPass({ table, role: 'gm' });
  if (table === null || pass?.status !== 'read') {
    throw new Refusal('unauthorized', 'This browser has no pass to the campaign’s table.');
  }
  return call(tablePath(table) + route, { token: pass.value.token, body });
}

let lastJob: Promise<unknown> = Promise.resolve();

/** One job at a time, so that an earlier log never arrives after a later one. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const done = lastJob.then(job);
  lastJob = Promise.allSettled([done]);
  return done;
}

/** A table's log only numbers its fights. A copy holds their records, so that it stands alone. */
async function withRecord(table: string, step: Step): Promise<Step> {
  if (step.kind !== 'result' || step.fight.record !== undefined) return step;
  const record = await callTable<FightRecord>(table, `/record?fight=${step.fight.fightNumber}`);
  return { ...step, fight: { ...step.fight, record: JSON.stringify(record) } };
}

async function fetchCopy(table: string): Promise<void> {
  // Taken first, since another tab may store a later log while this one waits for the server.
  const all = allCampaigns();
  const theirs = CampaignLog.parse(await callTable(table, '/steps'));
  const { id, name } = theirs.campaign;
  const seated = all.filter((one) => one.table === table);
  if (theirs.revision === 0) {
    // An earlier release left its campaigns in the browser. The furthest on of them moves in now.
    const [arriving] = seated
      .filter(({ copy }) => copy)
      .sort((a, b) => b.history.length - a.history.length);
    if (arriving === undefined) return;
    await callTable(table, '/arrivals', { campaign: arriving.log });
    return fetchCopy(table);
  }
  for (const other of seated) if (other.id !== id) keepApart(other, false);
  const mine = all.find((one) => one.id === id);
  if (name === '' || (mine?.copy === false && mine.log.continues(theirs))) return;
  const known = mine && theirs.continues(mine.log) ? mine.log : null;
  const steps = [...(known?.steps ?? [])];
  for (const step of theirs.steps.slice(steps.length)) steps.push(await withRecord(table, step));
  if (mine && known === null) keepApart(mine, true);
  const log = new CampaignLog(theirs.start, steps);
  await campaignStore.update(id, (now) =>
    known && now?.log.continues(log) ? now : { ...now, log, table, copy: true },
  );
}

/** As after a restore of the server, or play in two places: neither version is given up. */
function keepApart(mine: OpenCampaign, isReplaced: boolean): void {
  const names = allCampaigns().map(({ name }) => name);
  const name = isReplaced ? freeName(mine.name, (wanted) => names.includes(wanted)) : mine.name;
  const id = isReplaced ? newId() : mine.id;
  void campaignStore.put(id, setApart(mine, name, id));
  notify(
    `The table has gone another way. What this browser had is now a campaign apart, ${name}.`,
    'warning',
  );
}

/** Brings this browser's copy of a table's campaign up to date, or makes one. */
export const refreshCopy = (table: string): Promise<void> => inTurn(() => fetchCopy(table));

/** If another device has taken a step meanwhile, `change` runs again on what that left. */
export function sendStep(
  id: string,
  table: string,
  change: (now: OpenCampaign) => NewStep,
): Promise<void> {
  return inTurn(async function send(): Promise<void> {
    // With no step, it has yet to move in.
    if (campaignStore.get(id)?.log.revision === 0) await fetchCopy(table);
    const now = opened(campaignStore.get(id));
    try {
      await callTable(table, '/steps', { revision: now.log.revision, step: change(now) });
    } catch (error) {
      if (!isStale(error)) throw error;
      await fetchCopy(table);
      if (campaignStore.get(id)?.log.revision === now.log.revision) throw error;
      return send();
    }
    await fetchCopy(table);
  });
}

export const sendErrand = (table: string, request: ErrandRequest): Promise<void> =>
  inTurn(async () => {
    // It may have yet to move in.
    await fetchCopy(table);
    await callTable(table, '/errands', request);
    await fetchCopy(table);
  });

/** Moves a campaign that is in a fight to its own table, where its players are seated, or to a new one. */
export async function share(
  campaign: OpenCampaign,
  log: CampaignLog,
  record: FightRecord,
): Promise<Shared> {
  const { id, table, name } = campaign;
  const body = { campaign: log.toJSON(), record };
  if (table !== null) {
    try {
      await callTable(table, '/arrivals', body);
      await refreshCopy(table);
      return { id: table, invitation: addressOf({ table, role: 'gm' }), kept: true };
    } catch (error) {
      if (isStale(error)) await refreshCopy(table);
      if (!isClosed(error)) throw error;
      notify('The campaign’s table is closed to you, so players must join a new one.', 'warning');
    }
  }
  const shared = await createTable(body, name);
  if (!shared.kept) return shared;
  await updateSaved(id, () => ({ table: shared.id }));
  await refreshCopy(shared.id);
  return shared;
}

/** Makes this browser's copy the campaign itself. `fight` is where its current fight now is. */
export const keepAtHome = ({ id }: OpenCampaign, fight?: string): Promise<boolean> =>
  updateSaved(id, ({ log }) => ({
    log: log.with({ kind: 'move', shared: false, fight }, Date.now()),
    copy: false,
  }));

/** The table keeps its seats, and stands still until the campaign is shared again. */
export function takeHome(campaign: OpenCampaign): Promise<boolean> {
  const { id, table } = campaign;
  return inTurn(async () => {
    if (table === null || !opened(campaignStore.get(id)).copy) {
      throw new InputError('This campaign is in this browser already.');
    }
    await fetchCopy(table);
    await callTable(table, '/withdrawals', {});
    await fetchCopy(table);
    const { current } = opened(campaignStore.get(id));
    const record = current && (await callTable(table, `/record?fight=${current.fight}`));
    return keepAtHome(
      campaign,
      record ? keep(parseRecord(record, rulesets, secureRandom(crypto))) : undefined,
    );
  });
}
