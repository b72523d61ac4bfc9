import { within } from '../../../core/errors.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import { counted, listed } from '../../../core/wording.ts';
import { unlessUnsolvable } from '../../../solve/duel.ts';
import { calledOffNote } from '../../called-off.ts';
import { type Fight, parseFight } from '../arena.ts';
import { solveToStudy } from '../duel-methods.ts';
import { type Group, groupNamed, groupsOf } from '../encounters/groups.ts';
import type { Study } from '../game.ts';
import { type BestPlay, toolsFor } from '../games.ts';
import { baselineInWords, rulesInWords, unusualRules } from '../house-rules.ts';
import type { BestPlayJob, Host } from '../jobs.ts';
import type { FighterHabits } from '../results.ts';
import { ChoiceStudy } from './choice-study.ts';
import { watchBots } from './sampled.ts';
import { type Playing, situationsIn, watched } from './situations.ts';
import { adviceOn } from './words.ts';

const USUAL_FIGHTS = 2_000;
const MOST_FIGHTS = 1_000_000;

/** A fight, with the one whose play is asked for. */
interface Subject extends Fight {
  readonly own: Group;
  readonly playing: Playing;
  /** Such as `with the default options`. */
  readonly rules: string;
}

/**
 * What a fighter does under the solver's strategy, in a form that a player can learn from. Where a
 * fight cannot be solved, it is what the smart bot does.
 */
export function bestPlay(job: BestPlayJob, { onProgress, rulesets }: Host = {}): BestPlay {
  const { ruleset, scenario } = parseFight(job.scenario, rulesets);
  const sheets: readonly Sheet[] = scenario.fighters;
  const own = job.fighter === undefined ? at(groupsOf(sheets), 0) : groupNamed(job.fighter, sheets);
  const fights = within(['fights'], () =>
    parseShape(wholeNumber(1, MOST_FIGHTS), job.fights ?? USUAL_FIGHTS),
  );
  // It is played as well as it can be, whatever bot the scenario gives it.
  const fighters = sheets.map((one) =>
    own.members.includes(one.name) ? { ...one, bot: 'best' } : one,
  );
  const subject = {
    ruleset,
    scenario: { ...scenario, fighters },
    own,
    playing: { fights, seed: job.seed ?? 0, onProgress },
    rules: `with ${rulesInWords([...unusualRules(ruleset, scenario), ...baselineInWords(job)])}`,
  };
  const canSolve = sheets.length === 2 && !job.botsOnly;
  const play =
    (canSolve ? unlessUnsolvable(() => solvedPlay(subject)) : undefined) ??
    sampledPlay(subject, job.fighter === undefined);
  return { ...play, advice: [...play.habits.flatMap(adviceOn), ...play.advice] };
}

/** A foe that some other bot plays has habits that say nothing of good play. */
const playsWell = ({ bot = 'best' }: Sheet): boolean => bot === 'best' || bot === 'smart';

/** The one asked about, and its foe in a duel. */
function shownInDuel({ scenario: { fighters }, own }: Subject): Group[] {
  const others = groupsOf(fighters).filter(({ name }) => name !== own.name);
  return [own, ...others.filter(({ name }) => playsWell(fighterNamed(fighters, name)))];
}

function habitsIn(study: ChoiceStudy, shown: readonly Group[], subject: Subject): FighterHabits[] {
  return shown.map((group) => ({
    fighter: group.name,
    weapons: fighterNamed(subject.scenario.fighters, at(group.members, 0)).weapons,
    choices: study.habitsOf(group, subject.playing.fights),
  }));
}

function solvedPlay(subject: Subject): BestPlay {
  const { ruleset, scenario, own, playing, rules } = subject;
  const tools = toolsFor(ruleset.id, 'chart best play');
  // The fighter comes first, so that scores are its own.
  const fighters =
    at(scenario.fighters, 0).name === own.name ? scenario.fighters : scenario.fighters.toReversed();
  const shown = shownInDuel(subject);
  const choices = new ChoiceStudy(ruleset, tools.naming, shown);
  const study: Study = (game) => {
    const setup = game.schema.parse({ ...scenario, fighters });
    const solved = solveToStudy(game, setup);
    const situations = situationsIn(game, setup, solved, playing);
    return { solved, situations: watched(game, solved, situations, choices) };
  };
  const play = tools.bestPlay(study, {
    fighter: own.name,
    foe: at(fighters, 1).name,
    assumes:
      `The solved strategy, weighted by how often each situation came up in ` +
      `${counted(playing.fights, 'fight')}, ${rules}.`,
  });
  return { ...play, exact: true, habits: habitsIn(choices, shown, subject) };
}

/** In a crowd, `withFriends` shows the rest of its side too. */
function sampledPlay(subject: Subject, withFriends: boolean): BestPlay {
  const { ruleset, scenario, own, playing, rules } = subject;
  const { naming } = toolsFor(ruleset.id, 'chart best play');
  const isDuel = scenario.fighters.length === 2;
  const groups = groupsOf(scenario.fighters);
  const friends = withFriends ? groups.filter(({ side }) => side === own.side) : [own];
  const shown = isDuel ? shownInDuel(subject) : friends;
  const choices = new ChoiceStudy(ruleset, naming, shown, groups);
  const { score, calledOff } = watchBots(subject, own.side, choices, playing);
  const cause = isDuel ? 'This duel is too large to solve' : 'Only a duel can be solved';
  const method = `${cause}, so this is what smart bots did in ${counted(playing.fights, 'fight')}, ${rules}. They make mistakes that best play would not.`;
  return {
    ruleset: ruleset.id,
    exact: false,
    fighter: own.name,
    foe: listed(groups.filter(({ side }) => side !== own.side).map(({ name }) => name)),
    score,
    advice: [],
    habits: habitsIn(choices, shown, subject),
    assumes: [method, ...calledOffNote(calledOff)].join(' '),
  };
}
