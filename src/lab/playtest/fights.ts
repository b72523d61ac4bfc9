/** Which records count, and which picks in them. */
import type { Rulebook } from '../../content/rulebook.ts';
import { within } from '../../core/errors.ts';
import { indexOfFighter } from '../../core/fighters.ts';
import { at, sum } from '../../core/lists.ts';
import { type Ask, indexOfPick, type View } from '../../core/ruleset.ts';
import { editsIn } from '../../match/edits.ts';
import type { Match } from '../../match/match.ts';
import type { Step } from '../../match/steps.ts';
import type { Result } from '../../match/view.ts';
import { anonymousMatch } from './anonymous.ts';
import { changesSince, isOfAnotherGame, isOfAnotherRuleset } from './edition.ts';
import type { FightCounts } from './results.ts';

/** A pick that a person made among several options, and that was not undone. */
export interface Decision {
  readonly ask: Ask;
  /** The fighter's place in the fight. */
  readonly place: number;
  /** The place of the option that was taken. */
  readonly option: number;
  readonly isSecret: boolean;
  /** What a player of that fighter could see. */
  view(): View;
}

export interface PlayedFight {
  /** Its fighters and sides have lost their names. */
  readonly match: Match;
  readonly decisions: readonly Decision[];
  /** Null unless it was played to its end. One that was called off was not. */
  readonly result: Result | null;
  /** Whether anyone changed its course by hand, which no prediction allows for. */
  readonly isEdited: boolean;
}

export interface Admitted {
  readonly fights: readonly PlayedFight[];
  readonly counts: FightCounts;
  readonly changes: readonly string[];
}

/** These edits change only what the table shows. */
const COSMETIC = new Set(['note', 'rename', 'condition']);

const changesCourse = (step: Step): boolean =>
  step.kind === 'edit' && editsIn(step.edit).some(({ kind }) => !COSMETIC.has(kind));

function playedFightOf(match: Match): PlayedFight {
  const standing = match.line.map((revision) => revision - 1).reverse();
  const steps = standing.map((revision) => at(match.steps, revision));
  return {
    match,
    result: steps.some(({ kind }) => kind === 'call-off') ? null : match.result,
    decisions: standing.flatMap((revision) => decisionsAt(match, revision)),
    isEdited: steps.some(changesCourse),
  };
}

function decisionsAt(match: Match, revision: number): Decision[] {
  const step = at(match.steps, revision);
  if (step.kind !== 'picks' || step.picks.every(({ bot }) => bot)) return [];
  const { ruleset } = match;
  const { state, bots } = match.positionAt(revision);
  const node = ruleset.node(state);
  return ('asks' in node ? node.asks : []).flatMap((ask, index) => {
    const { fighter, pick, bot, standIn } = at(step.picks, index);
    if (bot || standIn || bots.has(fighter) || ask.options.length < 2) return [];
    return {
      ask,
      place: indexOfFighter(state.fighters, fighter),
      option: indexOfPick(ask.options, pick),
      isSecret: node.kind === 'simultaneous',
      view: () => ruleset.view(state, { role: 'player', fighters: [fighter] }),
    };
  });
}

/** A log only grows, so a fight that begins with all of another is that fight, saved later. */
export function withoutRepeats(matches: readonly Match[]): Match[] {
  const told = matches.map((match) => ({
    match,
    log: [match.scenario, ...match.steps].map((part) => JSON.stringify(part)).join('\n'),
  }));
  const kept: typeof told = [];
  for (const one of told.toSorted((first, second) => second.log.length - first.log.length)) {
    if (!kept.some(({ log }) => log.startsWith(one.log))) kept.push(one);
  }
  return told.filter((one) => kept.includes(one)).map(({ match }) => match);
}

export function admit(rulebook: Rulebook, records: readonly unknown[]): Admitted {
  const ofRuleset = records.flatMap((record, place) =>
    isOfAnotherRuleset(rulebook, record)
      ? []
      : within(['records', place], () => anonymousMatch(record, rulebook)),
  );
  const different = withoutRepeats(ofRuleset);
  const ofGame = different.filter(({ scenario }) => !isOfAnotherGame(rulebook, scenario));
  const fights = ofGame.map(playedFightOf).filter(({ decisions }) => decisions.length > 0);
  const changes = fights.map(({ match }) => changesSince(rulebook, match.scenario));
  return {
    fights,
    changes: [...new Set(changes.flat())],
    counts: {
      counted: fights.length,
      unfinished: fights.filter(({ result }) => result === null).length,
      edited: fights.filter(({ isEdited }) => isEdited).length,
      outdated: changes.filter(({ length }) => length > 0).length,
      leftOut: {
        repeated: ofRuleset.length - different.length,
        otherRuleset: records.length - ofRuleset.length,
        otherGame: different.length - ofGame.length,
        noPerson: ofGame.length - fights.length,
      },
    },
  };
}

export const picksIn = (fights: readonly PlayedFight[]): number =>
  sum(fights.map(({ decisions }) => decisions.length));
