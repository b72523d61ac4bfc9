import type * as z from 'zod';
import { CampaignLog } from '../campaign/log.ts';
import { parseNewScenario, parseScenario, refusesRuleset } from '../content/scenario.ts';
import { readScenario } from '../content/scenario-file.ts';
import { InputError, within } from '../core/errors.ts';
import { checkExtent } from '../core/extent.ts';
import { type Random, secureRandom } from '../core/random.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Match } from '../match/match.ts';
import { type FightRecord, makeRecord } from '../match/record.ts';
import type * as commands from '../protocol/commands.ts';
import { drawJoinCode, parseJoinCode } from '../protocol/join-code.ts';
import { Refusal } from '../protocol/refusal.ts';
import {
  type Admission,
  GAME_MASTER,
  type NewTable,
  type TableView,
} from '../protocol/table-view.ts';
import { Archive } from './archive.ts';
import { BotDriver } from './bot-driver.ts';
import { type Bots, botsAreDue } from './bots.ts';
import { Expiry } from './expiry.ts';
import { Publisher } from './publisher.ts';
import type { Pushes } from './pushes.ts';
import { runInSlices } from './slices.ts';
import type { Store } from './store.ts';
import { campaignAround, moveIn } from './table/campaign.ts';
import { seatCharacters } from './table/next-seating.ts';
import { withNotices } from './table/notices.ts';
import { firstSeating, join } from './table/seats.ts';
import { tableView } from './table/sight.ts';
import type { Table } from './table/table.ts';
import { TableCache } from './table-cache.ts';
import { drawId, drawToken, hashToken } from './tokens.ts';

const IDLE_MS = 60_000;
const SWEEPS_PER_IDLE_SPAN = 12;

/** What a request shows in order to act at a table. */
export interface Pass {
  readonly table: string;
  readonly token: string;
  /** Set for what only the game master may do. */
  readonly gmOnly?: boolean;
}

export interface HostOptions {
  readonly store: Store;
  readonly pushes: Pushes;
  readonly rulesets: readonly Ruleset[];
  /** It is closed with the host. */
  readonly bots: Bots;
  /** How long a table stays in memory after its last use: a minute by default. */
  readonly idleMs?: number | undefined;
  /** The address to give players. */
  readonly publicUrl?: string | undefined;
  /** For how many days of serving a table is kept after its last change: for ever by default. */
  readonly keepDays?: number | undefined;
  /** The platform's secure generator by default. */
  readonly random?: Random;
  /** Hears of what the host should know, such as a table that was deleted. */
  announce?(news: string): void;
  /** Hears of a failure that no request is there to be told of. */
  report(error: unknown): void;
}

function suggestModule(error: unknown): never {
  if (!refusesRuleset(error)) throw error;
  const message = 'For a ruleset of your own, start this server again with "--module FILE".';
  throw new InputError([...error.problems, { message }]);
}

const logFrom = (data: unknown): Promise<CampaignLog> =>
  runInSlices(CampaignLog.replay(data, checkExtent));

/** Shared tables, whatever carries the commands, the pushes and the stored data. */
export class Host {
  readonly rulesets: readonly Ruleset[];
  readonly publicUrl: string | undefined;
  readonly #tables: TableCache;
  readonly #store: Store;
  readonly #pushes: Pushes;
  readonly #random: Random;
  readonly #archive: Archive;
  readonly #bots: BotDriver;
  readonly #sweeper: NodeJS.Timeout;
  readonly #expiry: Expiry | undefined;

  constructor(options: HostOptions) {
    const { store, pushes, rulesets, bots, idleMs = IDLE_MS, keepDays, random, report } = options;
    const { announce = () => {} } = options;
    this.publicUrl = options.publicUrl;
    this.#random = random ?? secureRandom(crypto);
    this.rulesets = rulesets;
    this.#store = store;
    this.#pushes = pushes;
    this.#archive = new Archive(store, rulesets, this.#random);
    this.#tables = new TableCache(store, this.#archive, new Publisher(pushes));
    this.#bots = new BotDriver(this.#tables, bots, report);
    if (keepDays !== undefined)
      this.#expiry = new Expiry({
        store,
        pushes,
        tables: this.#tables,
        keepDays,
        announce,
        report,
      });
    this.#sweeper = setInterval(
      () => this.#tables.sweep(idleMs),
      idleMs / SWEEPS_PER_IDLE_SPAN,
    ).unref();
  }

  /** Sets going again the bots that were playing when the server last stopped. */
  async resume(): Promise<void> {
    for (const id of await this.#store.tablesWithBotsDue()) void this.#bots.wake(id);
  }

  async create(given: z.output<typeof commands.createTable>): Promise<NewTable> {
    const match = await this.#matchFrom(given).catch(suggestModule);
    const { seating, seats } = firstSeating(match, given.settings);
    const [id, gmToken] = [drawId(), drawToken()];
    let code = drawJoinCode(this.#random);
    while ((await this.#store.tableWithCode(code)) !== null) code = drawJoinCode(this.#random);
    const log = new CampaignLog(campaignAround(id, 1, match));
    const table = { id, code, fightNumber: 1, match, seating, log };
    seatCharacters(table);
    if (given.campaign) moveIn(table, await logFrom(given.campaign), match);
    await this.#tables.open(table, hashToken(gmToken));
    if (botsAreDue(table)) await this.#bots.wake(id);
    return { id, code, gmToken, seats };
  }

  /** The id of the table that a join code opens. */
  async find(code: string): Promise<string> {
    const id = await this.#store.tableWithCode(parseJoinCode(code));
    if (id !== null) return id;
    throw new Refusal('not-found', 'No table has that code. Check it with the game master.');
  }

  async join(id: string, name: string | null): Promise<Admission> {
    const token = await this.#tables.transact(id, (table) =>
      join(table, name, this.#pushes.connected(id)),
    );
    return { id, token };
  }

  /** Reads or changes a table as the person whose pass it is. */
  transact<T>(pass: Pass, work: (table: Table, person: number) => T | Promise<T>): Promise<T> {
    return this.#tables.transact(pass.table, async (table) => {
      const hash = hashToken(pass.token);
      const player = table.seating.players.find(({ tokenHash }) => tokenHash === hash);
      if (player === undefined && !(await this.isGameMasters(pass))) {
        throw new Refusal('unauthorized', 'This token does not open this table. Join it again.');
      }
      const person = player?.id ?? GAME_MASTER;
      if (pass.gmOnly && person !== GAME_MASTER) {
        throw new Refusal('forbidden', 'Only the game master may do that.');
      }
      return work(table, person);
    });
  }

  async isGameMasters({ table, token }: Pass): Promise<boolean> {
    return hashToken(token) === (await this.#store.gmTokenHash(table));
  }

  /** Gives the game master a new token, and cuts off every device that has the old one. */
  renewPass(pass: Pass): Promise<string> {
    return this.transact(pass, async ({ id }) => {
      const token = drawToken();
      await this.#store.setGmTokenHash(id, hashToken(token));
      this.#pushes.dismiss(id, GAME_MASTER);
      return token;
    });
  }

  view(pass: Pass): Promise<TableView> {
    return this.transact(pass, (table, person) => this.#viewOf(table, person));
  }

  /** Makes a change, lets the bots reply to it, and gives the view that follows. */
  async command(pass: Pass, change: (table: Table, person: number) => void): Promise<TableView> {
    const view = await this.transact(pass, async (table, person) => {
      withNotices(table, person, () => change(table, person));
      await this.#bots.playBatch(table);
      return botsAreDue(table) ? null : this.#viewOf(table, person);
    });
    if (view !== null) return view;
    await this.#bots.wake(pass.table);
    return this.view(pass);
  }

  async moveIn(
    pass: Pass,
    { campaign, record }: z.output<typeof commands.arrival>,
  ): Promise<TableView> {
    const match = record === undefined ? undefined : await this.#archive.replayRecord(record);
    const log = await logFrom(campaign);
    return this.command(pass, (table) => moveIn(table, log, match));
  }

  /** The record of one of a table's fights, by default the current one. */
  record(pass: Pass, fight?: number): Promise<FightRecord> {
    return this.transact(pass, async ({ id, match, fightNumber }) => {
      const current = fight === undefined || fight === fightNumber;
      return makeRecord(current ? match : await this.#archive.loadFight(id, fight));
    });
  }

  async remove(pass: Pass): Promise<void> {
    await this.transact(pass, () => {});
    await this.#tables.remove(pass.table);
    for (const person of this.#pushes.connected(pass.table))
      this.#pushes.dismiss(pass.table, person);
  }

  /** Tells a table who is connected now. A `newcomer` is sent their view in any case. */
  publishPresence(id: string, newcomer?: number): Promise<void> {
    return this.#tables.publishPresence(id, newcomer);
  }

  /** When a table will be deleted unless it changes, if ever. */
  async keptUntil(id: string): Promise<string | undefined> {
    return this.#expiry?.keptUntil(id);
  }

  checkHealth(): Promise<void> {
    return this.#store.checkHealth();
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#expiry?.stop();
    await this.#bots.stop();
    await this.#tables.drain();
  }

  #viewOf(table: Table, person: number): TableView {
    return tableView(table, person, this.#pushes.connected(table.id));
  }

  async #matchFrom({
    scenario: given,
    record,
    fileName,
    stored,
  }: z.output<typeof commands.createTable>): Promise<Match> {
    if (record !== undefined) return this.#archive.replayRecord(record);
    const parse = stored ? parseScenario : parseNewScenario;
    const setup =
      typeof given === 'string'
        ? readScenario(given, this.rulesets, fileName)
        : within(['scenario'], () => parse(given, this.rulesets));
    return new Match(setup.ruleset, setup.scenario, {
      random: this.#random,
      steps: [],
      budgeted: 'all',
    });
  }
}
