import { GM } from '../core/fighters.ts';
import { isGoingNowhere } from '../core/headway.ts';
import { MOST_STEPS_IN_A_ROUND, STALLED_ROUNDS } from '../core/limits.ts';
import type { Ask, Bot, Game, Viewer } from '../core/ruleset.ts';
import type { Match } from '../match/match.ts';
import type { Request } from '../match/requests.ts';
import { botNamed } from './named.ts';

/** All that a bot is told, as JSON, so that it can think on a worker. */
export interface BotQuestion<G extends Game = Game> {
  readonly request: string;
  readonly bot: string;
  readonly view: G['view'];
  readonly ask: Ask<G['pick']>;
}

export interface BotOptions<G extends Game = Game> {
  /** Bots of your own, by the name of the fighter that each plays. */
  readonly bots?: Readonly<Record<string, Bot<G>>> | undefined;
  /** Fighters that people play, but whose dice are rolled without asking. */
  readonly rollFor?: readonly string[] | undefined;
  /** Calls a fight off after this many rounds with no person's decision, and not once it is going nowhere. */
  readonly maxRounds?: number | undefined;
}

const OWN_BOT = 'own';

/** Plays every bot until the fight needs a person, or is over. */
export function playBots<G extends Game>(match: Match<G>, options: BotOptions<G> = {}): void {
  while (playBotStep(match, options));
}

/** Plays the one next thing that a bot has to do. False if there is none. */
export function playBotStep<G extends Game>(match: Match<G>, options: BotOptions<G>): boolean {
  const step = nextBotStep(match, options);
  if (step === null) return false;
  if (step.kind === 'chore') {
    step.take();
  } else {
    const { bots = {} } = options;
    const own = Object.hasOwn(bots, step.ask.fighter) ? bots[step.ask.fighter] : undefined;
    const bot = own ?? botNamed(match.ruleset, step.bot);
    const option = bot.choose(step.view, step.ask, match.random);
    match.answer(step.request, { option }, { bot: true });
  }
  return true;
}

export type BotStep<G extends Game = Game> =
  /** The host answers its request, with `{ bot: true }`. */
  | ({ readonly kind: 'question' } & BotQuestion<G>)
  /** A roll, or the calling off of the fight: it needs no thought. */
  | { readonly kind: 'chore'; take(): void };

/**
 * The one next thing for a bot to do, for a host that paces its bots. It changes nothing. A host
 * that hides HP says in `viewerFor` what the bot of each fighter may see.
 */
export function nextBotStep<G extends Game>(
  match: Match<G>,
  { bots = {}, rollFor = [], maxRounds }: BotOptions<G> = {},
  viewerFor = (fighter: string): Viewer => ({ role: 'player', fighters: [fighter] }),
): BotStep<G> | null {
  const { state } = match.position;
  const botOf = (fighter: string): string | undefined =>
    Object.hasOwn(bots, fighter) ? OWN_BOT : match.position.bots.get(fighter);
  const isBots = (request: Request): boolean =>
    request.type === 'roll'
      ? botOf(request.fighter) !== undefined || rollFor.includes(request.fighter)
      : botOf(request.fighter) !== undefined && !request.answered;
  const request = match.requests().find(isBots);
  if (request === undefined) return null;
  const { id, fighter, kind } = request;
  const tooLong =
    maxRounds === undefined
      ? isGoingNowhere(match.headway)
      : state.round > maxRounds && state.round > roundOfLastDecision(match) + maxRounds;
  if (tooLong || isRoundEndless(match) || makesNoProgress(match, maxRounds)) {
    return { kind: 'chore', take: () => match.callOff() };
  }
  if (request.type === 'roll') {
    return { kind: 'chore', take: () => match.answer(id, { option: 0 }) };
  }
  return {
    kind: 'question',
    request: id,
    bot: botOf(fighter) ?? OWN_BOT,
    view: match.ruleset.view(state, viewerFor(fighter)),
    ask: { fighter, kind, options: request.options.map((option) => option.pick) },
  };
}

/** A person who is standing but never asked, as when hidden, must not keep bots going for ever. */
const roundOfLastDecision = <G extends Game>(match: Match<G>): number =>
  match.undoTo === null ? 0 : match.view(GM, match.undoTo).fight.round;

/** Looking back replays some steps, so it is done once in this many. */
const STEPS_BETWEEN_LOOKS = 250;

/** With abilities, bots may trade the initiative for ever within one round. */
function isRoundEndless<G extends Game>(match: Match<G>): boolean {
  const { round, fighters } = match.position.state;
  const since = match.revision - MOST_STEPS_IN_A_ROUND * fighters.length;
  if (since <= (match.undoTo ?? 0) || since % STEPS_BETWEEN_LOOKS !== 0) return false;
  return match.view(GM, since).fight.round === round;
}

/** The steps that a round allowed counts as. In a crowd each is dearer, so there are fewer. */
const stepsARound = (fighters: number): number => Math.min(100, Math.ceil(1000 / fighters));

/** Whether bots have played many rounds' worth of steps, and nobody's HP is any different. */
function makesNoProgress<G extends Game>(match: Match<G>, maxRounds = 0): boolean {
  const { fighters } = match.position.state;
  const since = match.revision - stepsARound(fighters.length) * Math.max(maxRounds, STALLED_ROUNDS);
  if (since <= (match.undoTo ?? 0) || since % STEPS_BETWEEN_LOOKS !== 0) return false;
  return match.view(GM, since).fight.fighters.every(({ hp }, place) => hp === fighters[place]?.hp);
}
