import { InputError } from '../core/errors.ts';
import { type Headway, headwayAt, headwayFrom } from '../core/headway.ts';
import { at, sum } from '../core/lists.ts';
import type { Game, Ruleset } from '../core/ruleset.ts';
import { BUDGETS, spend, withinBudget, workDone } from '../core/work.ts';
import { applyStep } from './apply-step.ts';
import { type CastHappening, cast } from './log.ts';
import { atTable, nodeAt, type Position, type Progress, startPosition } from './position.ts';
import { firstRoster, type Moment, nextRoster, type Roster } from './roster.ts';
import { closesRequests, isPersonal, type Step } from './steps.ts';

const STEPS_BETWEEN_SNAPSHOTS = 32;
/** A step of this much work gets a snapshot too, so that looking back never repeats it. */
const WORK_WORTH_A_SNAPSHOT = 500;

/** Roughly, the memory that each thing in a log takes. An edit may make every fighter anew. */
const BYTES = { step: 400, happening: 300, fighter: 200, editedFighter: 450, letter: 4 } as const;

/** A point on one line of play. An undo makes no new point: it returns to an old one. */
interface Point<G extends Game> {
  readonly revision: number;
  readonly from: {
    readonly point: Point<G>;
    readonly step: Exclude<Step, { kind: 'undo' }>;
  } | null;
  readonly depth: number;
  /** An earlier point on the way here. Leaps grow so that any such point is few leaps away. */
  readonly leap: Point<G> | null;
  /** The reveals of sealed picks on the way here. */
  readonly reveals: number;
  /** The revision just before the last decision that a person made on the way here. */
  readonly undoTo: number | null;
  /** Since that decision. */
  readonly headway: Headway;
  readonly roster: Roster;
  snapshot: Position<G> | null;
}

/** Two leaps of one length are joined into the next point's: lengths run 1, 1, 3, 1, 1, 3, 7... */
function leapAfter<G extends Game>(point: Point<G>): Point<G> {
  const { leap } = point;
  return leap?.leap && point.depth - leap.depth === leap.depth - leap.leap.depth
    ? leap.leap
    : point;
}

/** Works a step out within the budget of a live table, with the options that it leads to. */
function budgeted<G extends Game>(ruleset: Ruleset<G>, step: () => Progress<G>): Progress<G> {
  return withinBudget(BUDGETS.step, () => {
    const progress = step();
    const node = nodeAt(ruleset, progress.position);
    if ('asks' in node) spend(sum(node.asks.map(({ options }) => options.length)));
    return progress;
  });
}

/** The revisions that undos have left, latest first. */
interface Redo {
  readonly to: number;
  readonly next: Redo | null;
}

/** The append-only log of a fight. Revision n is the fight after its first n steps. */
export class Timeline<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #steps: Step[] = [];
  /** By revision, as is `#happenings`. */
  readonly #points: Point<G>[];
  readonly #happenings: (readonly CastHappening<G>[])[];
  readonly #sides = new Set<string>();
  #position: Position<G>;
  #requestsOpenedAt = 0;
  #bytes: number;
  #redo: Redo | null = null;

  constructor(ruleset: Ruleset<G>, scenario: G['scenario'], hasBudget = false) {
    const start = (): Progress<G> => startPosition(ruleset, scenario);
    const { position, happenings } = hasBudget ? budgeted(ruleset, start) : start();
    this.#ruleset = ruleset;
    this.#position = position;
    this.#bytes = BYTES.letter * JSON.stringify(scenario).length;
    const first = { state: position.state, roster: firstRoster(position.state) };
    this.#happenings = [cast(happenings, first, first)];
    this.#noteFighters(position);
    this.#points = [
      {
        revision: 0,
        from: null,
        depth: 0,
        leap: null,
        reveals: 0,
        undoTo: null,
        headway: headwayFrom(),
        roster: first.roster,
        snapshot: position,
      },
    ];
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** Roughly, the memory that the scenario and the log take. */
  get bytes(): number {
    return this.#bytes;
  }

  get position(): Position<G> {
    return this.#position;
  }

  get roster(): Roster {
    return this.#here.roster;
  }

  /** Every side that has been in the fight, on any line of play. */
  get sides(): ReadonlySet<string> {
    return this.#sides;
  }

  /** The revision at which the requests that are open now were first put. */
  get requestsOpenedAt(): number {
    return this.#requestsOpenedAt;
  }

  get undoTo(): number | null {
    return this.#here.undoTo;
  }

  get headway(): Headway {
    return this.#here.headway;
  }

  get redoTo(): number | null {
    return this.#redo?.to ?? null;
  }

  get #here(): Point<G> {
    return at(this.#points, this.#steps.length);
  }

  /** Logs a step. One that does not fit, or is over budget, throws an InputError and changes nothing. */
  append(step: Step, hasBudget = false): void {
    const before = this.#position;
    const here = this.#here;
    const then = { state: before.state, roster: here.roster };
    if (step.kind === 'undo') {
      const point = this.#pointAt(step.to);
      point.snapshot ??= this.positionAt(step.to);
      const pastReveal = here.reveals > point.reveals;
      const undo = atTable({ kind: 'undo', to: step.to, pastReveal });
      this.#position = point.snapshot;
      this.#points.push(point);
      this.#happenings.push(cast([undo], then, then));
      this.#redo =
        this.#redo?.to === point.revision
          ? this.#redo.next
          : { to: here.revision, next: this.#redo };
    } else {
      const workBefore = workDone();
      const take = (): Progress<G> => applyStep(this.#ruleset, before, step);
      const progress = hasBudget ? budgeted(this.#ruleset, take) : take();
      const isCostly = workDone() - workBefore >= WORK_WORTH_A_SNAPSHOT;
      const { position } = progress;
      const depth = here.depth + 1;
      const revision = this.#steps.length + 1;
      const { roster, happenings } = this.#follow(then, progress, revision);
      this.#position = position;
      this.#points.push({
        revision,
        from: { point: here, step },
        depth,
        leap: leapAfter(here),
        reveals: here.reveals + Number(step.kind === 'picks' && step.picks.length > 1),
        undoTo: isPersonal(step) ? here.revision : here.undoTo,
        headway: isPersonal(step)
          ? headwayFrom(position.state.round)
          : headwayAt(here.headway, position.state),
        roster,
        snapshot: isCostly || depth % STEPS_BETWEEN_SNAPSHOTS === 0 ? position : null,
      });
      this.#happenings.push(happenings);
      this.#redo = null;
    }
    this.#steps.push(step);
    this.#bytes += this.#bytesOfLatest(step);
    if (closesRequests(step)) this.#requestsOpenedAt = this.#steps.length;
  }

  positionAt(revision: number): Position<G> {
    const point = this.#pointAt(revision);
    return point === this.#here ? this.#position : this.#derive(point);
  }

  momentAt(revision: number): Moment & Position<G> {
    return { roster: this.#pointAt(revision).roster, ...this.positionAt(revision) };
  }

  happeningsAt(revision: number): readonly CastHappening<G>[] {
    return at(this.#happenings, revision);
  }

  /** The revisions from `earliest` to `latest` that lead to the fight as it stands. */
  line(earliest: number, latest: number): number[] {
    const revisions: number[] = [];
    let point: Point<G> | undefined = this.#here;
    while (point !== undefined && point.revision > latest) {
      point = point.leap && point.leap.revision > latest ? point.leap : point.from?.point;
    }
    for (; point !== undefined && point.revision >= earliest; point = point.from?.point) {
      revisions.push(point.revision);
    }
    return revisions;
  }

  /** A batch is followed edit by edit, since a fighter may join, appear or leave within it. */
  #follow(
    before: Moment,
    progress: Progress<G>,
    revision: number,
  ): { roster: Roster; happenings: CastHappening<G>[] } {
    let moment = before;
    const happenings: CastHappening<G>[] = [];
    for (const part of progress.parts ?? [progress]) {
      const { state } = part.position;
      const next = { state, roster: nextRoster(moment, state, revision) };
      happenings.push(...cast(part.happenings, moment, next));
      this.#noteFighters(part.position);
      moment = next;
    }
    return { roster: moment.roster, happenings };
  }

  #bytesOfLatest(step: Step): number {
    const snapshot = this.#here.snapshot === null ? 0 : BYTES.fighter;
    const fighter = step.kind === 'edit' ? BYTES.editedFighter : snapshot;
    const written = step.kind === 'edit' || step.kind === 'check' || 'note' in step;
    return (
      BYTES.step +
      BYTES.happening * at(this.#happenings, this.#steps.length).length +
      fighter * this.#position.state.fighters.length +
      (written ? BYTES.letter * JSON.stringify(step).length : 0)
    );
  }

  #noteFighters({ state }: Position<G>): void {
    for (const { side } of state.fighters) this.#sides.add(side);
  }

  #pointAt(revision: number): Point<G> {
    const point = this.#points[revision];
    if (point !== undefined) return point;
    throw new InputError(`There is no step ${revision}. Give one from 0 to ${this.#steps.length}.`);
  }

  #derive({ snapshot, from }: Point<G>): Position<G> {
    if (snapshot !== null) return snapshot;
    if (from === null) throw new TypeError('The start of a fight must have a snapshot.');
    return applyStep(this.#ruleset, this.#derive(from.point), from.step).position;
  }
}
