import { belongingsInWords } from '../core/character-words.ts';
import { GM } from '../core/fighters.ts';
import type { SeenFighter, View } from '../core/ruleset.ts';
import type { LogEntry } from '../match/log.ts';
import type { Match } from '../match/match.ts';
import { summarize } from '../match/summary.ts';
import { columns } from './output.ts';

/** A log as lines of text, with a heading for each round. */
export const tell = (log: readonly LogEntry[]): string[] =>
  log.flatMap(({ lines }) =>
    lines.map(({ event, text }) => (event.kind === 'round' ? `\n${text}` : `  ${text}`)),
  );

const RANKS = { front: 'front rank', back: 'back rank', waiting: 'waiting' };

/** A fighter's rank, pools and items, as far as it has any. */
export const standingOf = (fighter: SeenFighter): string[] => [
  ...(fighter.rank ? [RANKS[fighter.rank]] : []),
  ...belongingsInWords(fighter),
];

/** A line for each fighter that `describe` has anything to say of, under a heading. */
function listing(
  heading: string,
  { fighters }: View,
  describe: (fighter: SeenFighter) => string[],
): string[] {
  const lines = fighters.flatMap((fighter) => {
    const words = describe(fighter);
    return words.length > 0 ? `  ${fighter.name}: ${words.join(', ')}` : [];
  });
  return lines.length > 0 ? [heading, ...lines] : [];
}

/** A whole fight: how everyone stood at first, and then its log. */
export function story(match: Match): string {
  const lineup = listing('At the start:', match.view(GM, 0).fight, standingOf);
  return [...lineup, ...tell(match.log(GM))].join('\n').replace(/^\n/, '');
}

/** The outcome, what each fighter did, and what is left of its pools and items. */
export function epilogue(match: Match): string {
  const { result, fight } = match.view(GM);
  if (result === null) return '\nThe fight is not over.';
  const { winner, rounds, fighters } = result;
  const deeds = summarize(
    match.log(GM),
    fighters.map(({ name }) => name),
  );
  const rows = deeds.map(({ name, attacks, dealt, taken }, index) => [
    name,
    fighters[index]?.hp ?? '?',
    attacks,
    dealt,
    taken,
  ]);
  const outcome = winner === null ? 'A draw' : `Winner: ${winner},`;
  const table = columns([['Fighter', 'HP', 'Attacks', 'Dealt', 'Taken'], ...rows]);
  const left = listing('\nLeft at the end:', fight, belongingsInWords);
  return [`\n${outcome} after ${rounds} round${rounds === 1 ? '' : 's'}.\n`, table, ...left].join(
    '\n',
  );
}
