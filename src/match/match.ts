import { makeCheck, parseCheck } from '../core/check.ts';
import { rollDice } from '../core/dice.ts';
import { InputError, within } from '../core/errors.ts';
import { checkExtent } from '../core/extent.ts';
import { GM } from '../core/fighters.ts';
import type { Headway } from '../core/headway.ts';
import { at, range } from '../core/lists.ts';
import { checkNew } from '../core/new-input.ts';
import type { Random } from '../core/random.ts';
import type { Edit, Game, Node, Ruleset, Viewer } from '../core/ruleset.ts';
import { BUDGETS, OverBudgetError, withinBudget } from '../core/work.ts';
import { abridge, type LogEntry, narrate } from './log.ts';
import { migrateStep, survivesMigration } from './migration.ts';
import { editToLog } from './new-edits.ts';
import { nodeAt, type Position, resolveFighter } from './position.ts';
import {
  checkOption,
  type PickRequest,
  parseRequestId,
  type Reply,
  type Request,
  type RollRequest,
  repeats,
  requestsOf,
  type SealedPick,
  StaleRequestError,
} from './requests.ts';
import { type Member, membersAt } from './roster.ts';
import { knowledgeOf } from './secrets.ts';
import { closesRequests, parseStep, type Step } from './steps.ts';
import { Timeline } from './timeline.ts';
import { type MatchView, type Result, viewOf } from './view.ts';

export interface MatchOptions {
  /** Rolls the dice that nobody types in, and draws lots. */
  readonly random: Random;
  /** The log so far, to go on from. With one, even empty, nothing is refused as new input. */
  readonly steps?: Iterable<unknown> | undefined;
  /** What `sealedPicks` gave when that log was saved. */
  readonly sealed?: readonly SealedPick[] | undefined;
  /**
   * For a live table: which steps must keep to `BUDGETS.step`. `new` spares the start and the log so
   * far, as a stored fight needs. A pick or a roll that is over budget calls the fight off, and
   * anything else is refused.
   * @internal
   */
  readonly budgeted?: 'all' | 'new' | undefined;
  /**
   * Leaves the log, and even the first lots, for `replay` to take at its own pace.
   * @internal
   */
  readonly unrestored?: true;
}

/**
 * One fight: a scenario, an append-only log of steps, and the sealed picks that wait outside it.
 * A method that refuses its input throws an InputError and changes nothing.
 */
export class Match<G extends Game = Game> {
  readonly ruleset: Ruleset<G>;
  readonly scenario: G['scenario'];
  readonly random: Random;
  readonly #hasBudget: boolean;
  readonly #timeline: Timeline<G>;
  /** By fighter. */
  readonly #sealed = new Map<string, SealedPick>();
  #requests: readonly Request<G['pick']>[] | null = null;

  /** `scenario` is written as in a scenario file. */
  constructor(ruleset: Ruleset<G>, scenario: unknown, options: MatchOptions) {
    this.ruleset = ruleset;
    this.scenario = ruleset.schema.parse(scenario);
    if (options.steps === undefined) checkNew(ruleset, this.scenario);
    this.random = options.random;
    this.#hasBudget = options.budgeted !== undefined;
    this.#timeline = new Timeline(ruleset, this.scenario, options.budgeted === 'all');
    if (!options.unrestored) for (const _pause of this.#restore(options));
  }

  /**
   * Builds a match as the constructor does, with a pause after each step for a busy host.
   * @internal
   */
  static *replay<G extends Game>(
    ruleset: Ruleset<G>,
    scenario: unknown,
    options: MatchOptions,
    afterStep?: (match: Match<G>) => void,
  ): Generator<void, Match<G>> {
    const match = new Match(ruleset, scenario, { ...options, unrestored: true });
    for (const _pause of match.#restore(options)) yield afterStep?.(match);
    return match;
  }

  *#restore({ steps = [], sealed = [], budgeted }: MatchOptions): Generator<void> {
    for (const step of steps) {
      within(['steps', this.revision], () =>
        this.#timeline.append(
          migrateStep(this.ruleset.schema, parseStep(step)),
          budgeted === 'all',
        ),
      );
      this.#requests = null;
      yield;
    }
    this.#drawLots();
    for (const pick of sealed) {
      const request = this.#open.find(({ id }) => id === pick.request);
      if (request?.type === 'pick') this.#pick(request, pick);
    }
  }

  get steps(): readonly Step[] {
    return this.#timeline.steps;
  }

  /** The number of steps logged. It never falls, since an undo is one more step. */
  get revision(): number {
    return this.steps.length;
  }

  /** The whole truth, for the host alone: show people a `view`. */
  get position(): Position<G> {
    return this.#timeline.position;
  }

  /**
   * Every side that has been in the fight, even if its fighters were removed or their adding
   * undone. The log still tells of those, so take a viewer's `hpHiddenSides` from here.
   */
  get sides(): readonly string[] {
    return [...this.#timeline.sides];
  }

  /**
   * Who had been in the fight at a revision: those who had left, and then the rest.
   * @internal
   */
  members(revision = this.revision): Member[] {
    return membersAt(this.#timeline.momentAt(revision));
  }

  /** @internal */
  positionAt(revision: number): Position<G> {
    return this.#timeline.positionAt(revision);
  }

  /**
   * The revisions that lead to the fight as it stands, the latest first. The others were undone.
   * @internal
   */
  get line(): number[] {
    return this.#timeline.line(1, this.revision);
  }

  /**
   * The revision at which the fighter that now bears a name joined, if any does.
   * @internal
   */
  arrivalOf(fighter: string): number | undefined {
    return this.#timeline.roster.arrivals.get(fighter);
  }

  /**
   * Roughly, the memory that it takes.
   * @internal
   */
  get bytes(): number {
    return this.#timeline.bytes;
  }

  /**
   * How the fight has got on since the last decision that a person made.
   * @internal
   */
  get headway(): Headway {
    return this.#timeline.headway;
  }

  /** Null until the end. */
  get result(): Result | null {
    return this.#node.kind === 'end' ? this.view(GM).result : null;
  }

  /** Where `undo()` would go: just before the last decision that a person made. */
  get undoTo(): number | null {
    return this.#timeline.undoTo;
  }

  /** Where to `undo` to in order to take back the latest undo. */
  get redoTo(): number | null {
    return this.#timeline.redoTo;
  }

  /** For the host to store beside the log. They are secret: never show or export them. */
  get sealedPicks(): readonly SealedPick[] {
    return [...this.#sealed.values()];
  }

  get #node(): Node<G['pick']> {
    return nodeAt(this.ruleset, this.position);
  }

  get #open(): readonly Request<G['pick']>[] {
    this.#requests ??= requestsOf(
      this.ruleset,
      this.position.state,
      this.#node,
      this.#timeline.requestsOpenedAt,
    );
    return this.#requests;
  }

  /** The fight as a viewer may see it, now or at an earlier revision. */
  view(viewer: Viewer, revision = this.revision): MatchView<G> {
    const answered = new Set(revision === this.revision ? this.#sealed.keys() : []);
    return viewOf(this.ruleset, this.#timeline.momentAt(revision), viewer, {
      revision,
      answered,
    });
  }

  /** The narrated log, oldest first: one entry for each revision from `from` to `to`. */
  log(viewer: Viewer, from = 0, to = this.revision): LogEntry<G>[] {
    return [...this.entries(viewer, { from, to })];
  }

  /**
   * The entries of `log`, each narrated only when it is asked for. A screen takes them `abridged`.
   * @internal
   */
  *entries(
    viewer: Viewer,
    { from = 0, to = this.revision, abridged = false } = {},
  ): Generator<LogEntry<G>> {
    const live = new Set(this.#timeline.line(from, to));
    const knowledge = knowledgeOf(viewer, this.#timeline.momentAt(this.revision));
    for (const revision of range(Math.max(0, from), Math.min(to, this.revision))) {
      const happenings = this.#timeline.happeningsAt(revision);
      const shown = abridged ? abridge(knowledge, happenings) : happenings;
      yield {
        revision,
        undone: !live.has(revision) && this.steps[revision - 1]?.kind !== 'undo',
        lines: narrate(this.ruleset, knowledge, shown),
      };
    }
  }

  /** Every open request. `chosen` is filled in only where `player` sealed the pick. */
  requests(player?: string): Request<G['pick']>[] {
    return this.#open.map((request) => {
      const sealed = this.#sealed.get(request.fighter);
      if (sealed === undefined || request.type === 'roll') return request;
      const own = player !== undefined && sealed.player === player;
      return { ...request, answered: true, chosen: own ? sealed.option : null };
    });
  }

  /** The request that has, or once had, this id. */
  findRequest(id: string): Request<G['pick']> | undefined {
    const { openedAt = Infinity, place = 0 } = parseRequestId(id) ?? {};
    if (openedAt === this.#timeline.requestsOpenedAt) return this.#open[place];
    const opener = this.steps[openedAt - 1];
    if (openedAt > 0 && (opener === undefined || !closesRequests(opener))) return undefined;
    const position = this.#timeline.positionAt(openedAt);
    return requestsOf(this.ruleset, position.state, nodeAt(this.ruleset, position), openedAt)[
      place
    ];
  }

  /**
   * Answers a request. The same answer again changes nothing; any other answer to a request that
   * is gone throws a StaleRequestError.
   */
  answer(id: string, reply: Reply, by: Omit<SealedPick, 'request' | 'option'> = {}): void {
    const request = this.findRequest(id);
    if (request === undefined) throw new StaleRequestError();
    if (!this.#open.includes(request)) {
      if (!repeats(request, reply, this.#stepThatClosed(id))) throw new StaleRequestError();
    } else if (request.type === 'roll') {
      this.#roll(request, reply);
    } else if ('option' in reply) {
      if (request.secret && reply.note !== undefined) {
        throw new InputError('A secret pick cannot carry a note.');
      }
      this.#pick(request, { request: id, option: reply.option, ...by }, reply.note);
    } else {
      throw new InputError(`${request.fighter} must pick an option here, not roll dice.`);
    }
  }

  /**
   * Makes one of the game master's edits. Every sealed pick is discarded. `stored` says that any
   * abilities in it were stored earlier, so they are not refused as new input.
   */
  edit(edit: Edit, { stored = false } = {}): void {
    checkExtent(edit);
    // The log keeps its own copy, as it will be when read back from a record.
    const copy: Edit = JSON.parse(JSON.stringify(edit));
    parseStep({ kind: 'edit', edit: copy });
    const logged = withinBudget(this.#hasBudget ? BUDGETS.step : Infinity, () =>
      editToLog(this.ruleset, this.position, copy, this.random, stored),
    );
    this.#take({ kind: 'edit', edit: logged });
  }

  /** Rolls and logs a check such as `2d6+1>=8`, or logs real dice given as `faces`. */
  check(
    check: string,
    details: { fighter?: string; note?: string; faces?: readonly number[] } = {},
  ): void {
    const logged = survivesMigration(check) ? check : makeCheck(parseCheck(check));
    const faces = details.faces ?? rollDice(parseCheck(logged).dice.sides, this.random);
    this.#take({ kind: 'check', check: logged, ...details, faces });
  }

  /** Hands a fighter to a bot, or with null back to a person. Its sealed pick is discarded. */
  control(fighter: string, bot: string | null): void {
    this.#take({ kind: 'control', fighter, bot });
    this.discardSealed(fighter);
  }

  /** Discards a fighter's sealed pick unseen, as when its seat changes hands. */
  discardSealed(fighter: string): void {
    this.#sealed.delete(resolveFighter(this.position, fighter));
  }

  /** Ends a fight among bots as a draw. The round that has just begun is not counted. */
  callOff(): void {
    this.#take({ kind: 'call-off' });
  }

  /** Returns to any revision, undone or not. Every sealed pick is discarded. */
  undo(to = this.undoTo): void {
    if (to === null) throw new InputError('There is nothing to undo.');
    this.#take({ kind: 'undo', to });
  }

  #roll(request: RollRequest, reply: Reply): void {
    if ('option' in reply) {
      checkOption(request, reply.option);
      this.#take({ kind: 'roll', faces: rollDice(request.dice, this.random) });
    } else {
      this.#take({ kind: 'roll', faces: reply.faces, typed: true });
    }
  }

  #pick(request: PickRequest<G['pick']>, answer: SealedPick, note?: string): void {
    checkOption(request, answer.option);
    const waiting = this.#sealed.size - Number(this.#sealed.has(request.fighter));
    if (waiting + 1 < this.#open.length) {
      this.#sealed.set(request.fighter, answer);
      return;
    }
    const picks = this.#open.flatMap((open) => {
      const given = open === request ? answer : this.#sealed.get(open.fighter);
      if (open.type === 'roll' || given === undefined) return [];
      const { pick } = at(open.options, given.option);
      return {
        fighter: open.fighter,
        pick,
        ...(given.bot ? { bot: given.bot } : {}),
        ...(given.standIn ? { standIn: given.standIn } : {}),
      };
    });
    this.#take({ kind: 'picks', picks, ...(note === undefined ? {} : { note }) });
  }

  #stepThatClosed(id: string): Step {
    let index = parseRequestId(id)?.openedAt ?? 0;
    while (!closesRequests(at(this.steps, index))) index++;
    return at(this.steps, index);
  }

  /** Steps pass the same check here as in a record, so whatever is logged can be read back. */
  #take(step: Step): void {
    this.#append(parseStep(step));
    if (!closesRequests(step)) return;
    this.#sealed.clear();
    this.#drawLots();
  }

  #append(step: Step): void {
    const playsOn = step.kind === 'picks' || step.kind === 'roll';
    try {
      this.#timeline.append(step, this.#hasBudget && (playsOn || step.kind === 'edit'));
    } catch (error) {
      // To refuse a pick or a roll would leave the fight waiting for it for ever.
      if (!(playsOn && error instanceof OverBudgetError)) throw error;
      this.#timeline.append({ kind: 'call-off', overBudget: true });
    }
  }

  #drawLots(): void {
    for (let node = this.#node; node.kind === 'roll' && node.fighter === null; node = this.#node) {
      this.#append({ kind: 'roll', faces: rollDice(node.dice, this.random) });
    }
    this.#requests = null;
  }
}
