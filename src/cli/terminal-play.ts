import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { type BotOptions, playBotStep } from '../bots/play.ts';
import { numbersIn } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { sum } from '../core/lists.ts';
import type { Ruleset, SeenFighter, Viewer } from '../core/ruleset.ts';
import type { Match } from '../match/match.ts';
import type { Reply, Request } from '../match/requests.ts';
import { catchSignals } from './interruption.ts';
import { standingOf, tell } from './story.ts';

const BRIEF_MILLISECONDS = 50;

interface Seat extends BotOptions {
  readonly fighters: readonly string[];
  readonly output: NodeJS.WritableStream;
}

/**
 * Lets a person play by numbered menus, one line an answer, so that it works as well from a pipe
 * or a screen reader as from a keyboard. It stops at the end of the fight, the input or the output.
 */
export async function playAtTerminal(match: Match, seat: Seat): Promise<void> {
  const viewer: Viewer = { role: 'player', fighters: seat.fighters };
  const say = (lines: readonly string[]): void => {
    for (const line of lines) seat.output.write(`${line}\n`);
  };
  const terminal = createInterface({ input: process.stdin });
  const input = terminal[Symbol.asyncIterator]();
  // Ctrl-C ends the play, and not the program, so that the record is still saved.
  const interrupted = catchSignals('SIGINT', 'SIGTERM');
  interrupted.addEventListener('abort', () => terminal.close());
  let unread = false;
  seat.output.once('error', () => {
    unread = true;
    terminal.close();
  });
  let told = -1;
  for (;;) {
    const botsAreDone = playBotsBriefly(match, seat);
    say(tell(match.log(viewer, told + 1)));
    told = match.revision;
    // A signal is heard only between turns of the event loop.
    await setImmediate();
    if (interrupted.aborted || unread) break;
    if (!botsAreDone) continue;
    const request = match.requests().find((open) => open.type === 'roll' || !open.answered);
    if (request === undefined) break;
    say(menu(match.ruleset, request, match.view(viewer).fight.fighters));
    seat.output.write('> ');
    const line = await input.next();
    if (line.done || /^q(uit)?$/i.test(line.value.trim())) break;
    try {
      match.answer(request.id, parseReply(request, line.value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say([error.message]);
    }
  }
  terminal.close();
}

/** True once no bot has anything left to do. */
function playBotsBriefly(match: Match, options: BotOptions): boolean {
  const until = performance.now() + BRIEF_MILLISECONDS;
  while (playBotStep(match, options)) if (performance.now() > until) return false;
  return true;
}

function menu(ruleset: Ruleset, request: Request, fighters: readonly SeenFighter[]): string[] {
  if (request.type === 'roll') {
    return ['', `${request.question} Press Enter, or type your own dice.`];
  }
  const standing = fighters.filter((fighter) => !fighter.down && !fighter.fled);
  return [
    '',
    standing.map((fighter) => status(ruleset, fighter)).join(' | '),
    `${request.question} Choose${request.secret ? ' in secret' : ''}, or q to quit.`,
    ...request.options.map(({ label }, index) => `  ${index + 1}) ${label}`),
  ];
}

function status({ description }: Ruleset, fighter: SeenFighter): string {
  const figures = (description?.status ?? []).map(({ phrase, keys }) =>
    phrase.replace('#', `${sum(keys.flatMap((key) => numbersIn(fighter, key)))}`),
  );
  return [`${fighter.name} ${fighter.hp} HP`, ...figures, ...standingOf(fighter)].join(', ');
}

function parseReply(request: Request, line: string): Reply {
  const numbers = line
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  if (request.type === 'roll') {
    if (numbers.some(Number.isNaN)) throw new InputError('Type the faces as numbers, such as 3 6.');
    return numbers.length === 0 ? { option: 0 } : { faces: numbers };
  }
  const option = (numbers[0] ?? 0) - 1;
  if (numbers.length === 1 && request.options[option]) return { option };
  throw new InputError(`Type a number from 1 to ${request.options.length}.`);
}
