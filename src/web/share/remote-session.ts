import { batch, computed, type Signal, signal } from '@preact/signals';
import type * as z from 'zod';
import type { Edit } from '../../core/ruleset.ts';
import type { FightRecord } from '../../match/record.ts';
import type { Reply } from '../../match/requests.ts';
import type { Deeds } from '../../match/summary.ts';
import type * as commands from '../../protocol/commands.ts';
import { gmLinkOf } from '../../protocol/gm-link.ts';
import {
  type ArmoryReply,
  GAME_MASTER,
  type Invitation,
  type LogPage,
  type TableView,
  type Update,
} from '../../protocol/table-view.ts';
import { abilitiesIn } from '../table/abilities.ts';
import { Playback, type Told, toldUpTo } from '../table/playback.ts';
import type { CheckDetails, TableSession, TableSnapshot } from '../table/session.ts';
import { skinOf } from '../table/skins.ts';
import { isConcealed } from '../table/viewers.ts';
import { call, tablePath, Unreachable } from './api.ts';
import type { Link } from './link.ts';

const ENTRIES_AT_FIRST = 80;
const ENTRIES_A_LOAD = 250;
const RETRY_MS = 500;
/** An answer that takes longer than this to show its effect is said to be on its way. */
const SLOW_ANSWER_MS = 600;
/** A push that has not followed a command by now will not come on this connection. */
const PUSH_PATIENCE_MS = 3_000;

/** The body of each command that answers with a view, by its route. */
interface Commands {
  picks: z.input<typeof commands.pick>;
  checks: { check: string } & CheckDetails;
  edits: z.input<typeof commands.edit>;
  control: z.input<typeof commands.control>;
  undo: z.input<typeof commands.undo>;
  claims: z.input<typeof commands.claim>;
  seats: z.input<typeof commands.seat>;
  submissions: z.input<typeof commands.submission>;
  verdicts: z.input<typeof commands.verdict>;
  settings: z.input<typeof commands.settings>;
  fights: z.input<typeof commands.nextFight>;
  results: z.input<typeof commands.result>;
  steps: z.input<typeof commands.step>;
  errands: z.input<typeof commands.errand>;
  returns: z.input<typeof commands.comeback>;
  acknowledgements: z.input<typeof commands.empty>;
}

type Shown = Pick<Update, 'view' | 'log'>;

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/**
 * A fight that runs on a server. Commands go out over HTTP, and views are taken from the pushes
 * alone, since only they are sure to arrive in order.
 */
export class RemoteSession implements TableSession {
  readonly showHidden: Signal<boolean> | undefined;
  readonly unsent = signal<{ request: string; reply: Reply } | null>(null);
  readonly table = computed(() => this.#shown.view);
  /** The table as anyone may see it, whatever this screen is showing. */
  readonly openTable = computed(() => (this.#concealed.value ?? this.#whole.value).view);
  readonly hideHp = computed(() => this.table.value.settings.hideHp);
  /** Those open to a player's own fighter. */
  readonly classes = computed(() => this.#armory.value.classes);
  readonly log = computed(() => this.#told.value.log);
  readonly #playback = new Playback();
  /** What the screen shows, which may be some moves behind `table`. */
  readonly #told = computed((): Told => {
    const place = this.#playback.place.value;
    if (place === null) return this.#shown;
    return toldUpTo(
      this.#shown,
      place,
      (fight, mover) => skinOf(fight).during?.(fight, mover) ?? fight,
    );
  });
  /** All that this token is sent, and for a game master the same without its secrets. */
  readonly #whole: Signal<Shown>;
  readonly #concealed = signal<Shown | null>(null);
  /** For a game master: the address, from its `#` on, that hands the table to another device. */
  readonly gmLink: string;
  readonly id: string;
  readonly #path: string;
  readonly #token: string;
  readonly #link: Link;
  readonly #armory = signal<ArmoryReply>({ weapons: {} });
  #entriesKept = ENTRIES_AT_FIRST;
  /** The last answer sent. The next waits for it, so a retry cannot overtake a change of mind. */
  #answering: Promise<unknown> = Promise.resolve();

  readonly snapshot = computed((): TableSnapshot => {
    const view = this.table.value;
    const own = view.seats
      .filter(({ player }) => player === view.you)
      .map(({ fighter }) => fighter);
    const isGm = view.you === GAME_MASTER;
    const behind = this.#playback.place.value !== null;
    return {
      role: isGm ? 'gm' : own.length > 0 ? 'player' : 'spectator',
      view: this.#told.value.view,
      behind,
      rules: view.rules,
      requests: behind ? [] : view.requests,
      own,
      undoTo: view.undoTo,
      redoTo: view.redoTo,
      weapons: this.#armory.value.weapons,
      abilities: abilitiesIn(this.#whole.value.view.fight)?.defined,
      mayTypeDice: isGm || view.settings.typedDice,
    };
  });

  constructor(id: string, token: string, link: Link, first: Update) {
    this.id = id;
    this.#path = tablePath(id);
    this.#token = token;
    this.gmLink = gmLinkOf(id, token);
    this.#link = link;
    this.#whole = signal({ view: first.view, log: [] });
    // Players crowd round the game master's screen to scan its code.
    this.showHidden = first.view.you === GAME_MASTER ? signal(false) : undefined;
    // What is being played back may hold a fighter who is now to be concealed.
    this.showHidden?.subscribe(() => this.catchUp());
    this.receive(first);
  }

  get fightId(): string {
    return `${this.#path} ${this.table.peek().fightNumber}`;
  }

  get #shown(): Shown {
    return (this.showHidden?.value ? null : this.#concealed.value) ?? this.#whole.value;
  }

  receive({ fresh, concealed, ...whole }: Update): void {
    const extend = (before: Shown | null, { view, log }: Shown): Shown => ({
      view,
      log: fresh || before === null ? log : [...before.log.slice(-this.#entriesKept), ...log],
    });
    batch(() => {
      const before = this.#shown.view;
      this.#whole.value = extend(this.#whole.peek(), whole);
      this.#concealed.value = concealed ? extend(this.#concealed.peek(), concealed) : null;
      if (fresh) this.catchUp();
      else this.#playback.follow(before, this.#shown);
    });
    // Weapons come with new fights and new fighters, and both make the log fresh.
    if (fresh) void this.#fetchArmory();
  }

  catchUp(): void {
    this.#playback.skip();
  }

  async send<Route extends keyof Commands>(route: Route, body: Commands[Route]): Promise<void> {
    this.catchUp();
    const before = this.#whole.peek().view;
    const after = await this.#call<TableView>(route, body);
    await this.#showing(before, after);
  }

  /** The same answer may safely be sent again, so it is, for as long as the page is open. */
  answer(request: string, reply: Reply): Promise<void> {
    const body = 'faces' in reply ? { request, faces: [...reply.faces] } : { request, ...reply };
    const unsent = { request, reply };
    const showUnsent = (): void => {
      this.unsent.value ??= unsent;
    };
    const slow = setTimeout(showUnsent, this.#link.state.peek() === 'lost' ? 0 : SLOW_ANSWER_MS);
    const sent = this.#answering.then(async () => {
      for (;;) {
        try {
          return await this.send('picks', body);
        } catch (error) {
          if (!(error instanceof Unreachable) || this.#link.closed) throw error;
          showUnsent();
          await pause(RETRY_MS);
        }
      }
    });
    this.#answering = Promise.allSettled([sent]).then(() => {
      clearTimeout(slow);
      if (this.unsent.peek() === unsent) this.unsent.value = null;
    });
    return sent;
  }

  check(check: string, details: CheckDetails): Promise<void> {
    return this.send('checks', { check, ...details });
  }

  flee(fighter: string): Promise<void> {
    const { revision, fightNumber } = this.table.peek();
    return this.send('edits', { edit: { kind: 'flee', fighter }, revision, fightNumber });
  }

  edit(edit: Edit): Promise<void> {
    return this.send('edits', { edit, stored: true, fightNumber: this.table.peek().fightNumber });
  }

  control(fighter: string, bot: string | null): Promise<void> {
    return this.send('control', { fighter, bot });
  }

  undo(to: number): Promise<void> {
    const { revision, fightNumber } = this.table.peek();
    return this.send('undo', { revision, fightNumber, to });
  }

  async loadEarlier(): Promise<void> {
    const shown = this.#shown === this.#whole.peek() ? this.#whole : this.#concealed;
    const [first] = this.log.peek();
    if (first === undefined || first.revision === 0) return;
    const from = Math.max(0, first.revision - ENTRIES_A_LOAD);
    this.#entriesKept += ENTRIES_A_LOAD;
    const { entries } = await this.#call<LogPage>(
      `log?from=${from}&limit=${first.revision - from}&conceal=${shown === this.#concealed}`,
    );
    const now = shown.peek();
    if (now?.log[0] === first) shown.value = { view: now.view, log: [...entries, ...now.log] };
  }

  async deeds(): Promise<readonly Deeds[]> {
    return (await this.#call<{ deeds: Deeds[] }>(`deeds?conceal=${isConcealed(this)}`)).deeds;
  }

  /** Of the current fight, unless an earlier one is named. */
  record(fight = this.table.peek().fightNumber): Promise<FightRecord> {
    return this.#call(`record?fight=${fight}`);
  }

  invitation(): Promise<Invitation> {
    return this.#call('invitation');
  }

  async renewPass(): Promise<string> {
    return (await this.#call<{ gmToken: string }>('passes', {})).gmToken;
  }

  async dismiss(player: number): Promise<void> {
    await this.#call('dismissals', { player });
  }

  #call<Reply>(route: string, body?: object): Promise<Reply> {
    return call(`${this.#path}/${route}`, { token: this.#token, body });
  }

  async #fetchArmory(): Promise<void> {
    try {
      this.#armory.value = await this.#call<ArmoryReply>('armory');
    } catch {
      // The link has failed as well, says so, and on its return brings this call round again.
    }
  }

  /** Resolves once a push has brought the view that a command led to, or a later one. */
  #showing(before: TableView, after: TableView): Promise<void> {
    const shows = (view: TableView): boolean =>
      view === before
        ? JSON.stringify(view) === JSON.stringify(after)
        : view.fightNumber > after.fightNumber ||
          (view.fightNumber === after.fightNumber && view.revision >= after.revision);
    if (shows(this.#whole.peek().view)) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        stop();
        resolve();
      };
      const timer = setTimeout(() => {
        this.#link.renewByPolling();
        finish();
      }, PUSH_PATIENCE_MS);
      const stop = this.#whole.subscribe(({ view }) => shows(view) && finish());
    });
  }
}
