import { makeDice } from '../core/dice.ts';
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { type Game, indexOfPick, type Node, type Pick, type Ruleset } from '../core/ruleset.ts';
import type { Step } from './steps.ts';

export interface PickRequest<P extends Pick = Pick> {
  readonly type: 'pick';
  /** Never used again in this match. */
  readonly id: string;
  readonly fighter: string;
  readonly kind: string;
  /** What is asked, in a sentence or two for whoever plays the fighter. */
  readonly question: string;
  readonly options: readonly { readonly label: string; readonly pick: P }[];
  /** Whether the answer is sealed until the others are in. Until then it may be changed. */
  readonly secret: boolean;
  /** Whether a sealed answer is in. */
  readonly answered: boolean;
  /** The sealed option, shown only to the player who chose it. */
  readonly chosen: number | null;
}

/** Its one option has the dice rolled for you; real dice are answered with their faces. */
export interface RollRequest {
  readonly type: 'roll';
  readonly id: string;
  readonly fighter: string;
  readonly kind: 'roll';
  /** Such as "Maren rolls 2d6 to attack Osk." */
  readonly question: string;
  readonly options: readonly { readonly label: string }[];
  readonly purpose: string;
  /** The number of sides of each die. */
  readonly dice: readonly number[];
}

export type Request<P extends Pick = Pick> = PickRequest<P> | RollRequest;

export type Reply =
  | { readonly option: number; readonly note?: string | undefined }
  | { readonly faces: readonly number[] };

/** A pick that waits for the others. It is in neither the state nor the log. */
export interface SealedPick {
  readonly request: string;
  readonly option: number;
  /** Who chose it, in the host's own terms. */
  readonly player?: string | undefined;
  readonly bot?: boolean | undefined;
  /** Set if something else chose for a bot that was not ready in time. */
  readonly standIn?: boolean | undefined;
}

/** An answer to a request that is gone, other than the one that it already had. */
export class StaleRequestError extends InputError {
  override readonly name = 'StaleRequestError';

  constructor() {
    super('That request is no longer open. The fight has moved on.');
  }
}

const makeRequestId = (openedAt: number, place: number): string => `${openedAt}.${place}`;

export function parseRequestId(id: string): { openedAt: number; place: number } | null {
  const [, openedAt, place] = /^(0|[1-9]\d{0,8})\.(0|[1-9]\d{0,8})$/.exec(id) ?? [];
  return openedAt === undefined ? null : { openedAt: Number(openedAt), place: Number(place) };
}

/** The node of a state as requests, none of them answered. A lot is nobody's, so it makes no request. */
export function requestsOf<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  node: Node<G['pick']>,
  openedAt: number,
): Request<G['pick']>[] {
  if (node.kind === 'end') return [];
  const words = ruleset.wordsAt?.(state) ?? [];
  if (node.kind === 'roll') {
    const { fighter, purpose, dice } = node;
    if (fighter === null) return [];
    const id = makeRequestId(openedAt, 0);
    const rolled = makeDice({ sides: dice, modifier: 0 });
    const question = `${fighter} rolls ${rolled} ${words[0] ?? `for ${purpose}`}.`;
    const options = [{ label: `Roll ${rolled}` }];
    return [{ type: 'roll', id, fighter, kind: 'roll', question, options, purpose, dice }];
  }
  return node.asks.map(({ fighter, kind, options }, place) => ({
    type: 'pick',
    id: makeRequestId(openedAt, place),
    fighter,
    kind,
    question: words[place] ?? `What does ${fighter} do?`,
    options: options.map((pick) => ({ label: ruleset.label(pick), pick })),
    secret: node.kind === 'simultaneous',
    answered: false,
    chosen: null,
  }));
}

export function checkOption(request: Request, option: number): void {
  if (Number.isInteger(option) && option >= 0 && option < request.options.length) return;
  const last = request.options.length - 1;
  throw new InputError(`There is no option ${option}. Give one from 0 to ${last}.`);
}

/** Whether `reply` is the answer that `step` logged for a request. */
export function repeats(request: Request, reply: Reply, step: Step): boolean {
  if (request.type === 'roll') {
    if (step.kind !== 'roll') return false;
    if ('option' in reply) return reply.option === 0 && !step.typed;
    return step.typed === true && reply.faces.join() === step.faces.join();
  }
  if (step.kind !== 'picks' || !('option' in reply)) return false;
  const options = request.options.map(({ pick }) => pick);
  const place = step.picks.findIndex((pick) => pick.fighter === request.fighter);
  return indexOfPick(options, at(step.picks, place).pick) === reply.option;
}
