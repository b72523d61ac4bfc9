/** Sets what people did beside what good play does in the same positions. */
import { at, spread, sum } from '../../core/lists.ts';
import { type Ruleset, rulesetNamed } from '../../core/ruleset.ts';
import { rulesets as builtIns } from '../../rulesets/index.ts';
import { EFFORT } from '../../solve/budgets.ts';
import { Coach } from '../coach/coach.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Host, Terms } from '../workbench/jobs.ts';
import { absentFrom } from './cast.ts';
import { choiceUses } from './choice-use.ts';
import { costliest, isUnlikeBot, look, suspectsAmong, type Weighed } from './costly.ts';
import { admit, type PlayedFight, picksIn } from './fights.ts';
import { type Judged, judge } from './good-play.ts';
import { toStudy } from './lineups.ts';
import { isPredictable, type Observation, observe, predictionsFrom } from './predictions.ts';
import type { Playtest } from './results.ts';

export interface PlaytestJob {
  readonly terms: Terms;
  /** Records of fights, as JSON. */
  readonly records: readonly unknown[];
}

/** The picks that get a first look, times the fighters in each, who make a look dearer. */
const FIRST_LOOKS = 480;
/** The share of the work that is done once the records are read, and once the lineups are studied. */
const PROGRESS = { read: 0.05, studied: 0.85 };

/** What one lineup's fights show. */
interface Study {
  /** A list for each fight. */
  readonly judged: readonly (readonly Judged[])[];
  readonly glanced: readonly Weighed[];
  readonly observations: readonly Observation[];
}

/** `all` are the fights of every lineup, among which the budgets are shared. */
function study(
  ruleset: Ruleset,
  fights: readonly PlayedFight[],
  all: readonly PlayedFight[],
  onProgress: (done: number) => void,
): Study {
  const share = picksIn(fights) / picksIn(all);
  const coach = new Coach(ruleset, EFFORT.job);
  let seed = 0;
  const judged = fights.map(({ decisions }, done) => {
    onProgress((0.4 * done) / fights.length);
    return decisions.flatMap((decision) => judge(ruleset, coach, decision, seed++) ?? []);
  });
  const fighters = at(fights, 0).match.scenario.fighters.length;
  const unlike = spread(
    judged.flat().filter(isUnlikeBot),
    Math.ceil((FIRST_LOOKS * share) / fighters),
  );
  const glanced = unlike.flatMap((decision, done) => {
    onProgress(0.4 + (0.4 * done) / unlike.length);
    return look(coach, decision, 'first');
  });
  const among = all.filter(isPredictable).length;
  return { judged, glanced, observations: observe(ruleset, fights.filter(isPredictable), among) };
}

export function playtest({ terms, records }: PlaytestJob, host: Host = {}): Playtest {
  const { rulesets = builtIns, onProgress } = host;
  const ruleset = rulesetNamed(terms.ruleset, rulesets);
  toolsFor(ruleset.id, 'read a playtest');
  const { fights, counts, changes } = admit(terms, records);
  const lineups = toStudy(fights);
  const studied = lineups.flat();
  const studies = lineups.map((some, place) =>
    study(ruleset, some, studied, (done) =>
      onProgress?.(
        PROGRESS.read + ((PROGRESS.studied - PROGRESS.read) * (place + done)) / lineups.length,
      ),
    ),
  );

  const suspects = suspectsAmong(studies.flatMap(({ glanced }) => glanced));
  const confirmed = suspects.flatMap((decision, done) => {
    onProgress?.(PROGRESS.studied + ((1 - PROGRESS.studied) * done) / suspects.length);
    return look(new Coach(ruleset), decision, 'second');
  });
  const byFight = studies.flatMap(({ judged }) => judged);
  const judged = byFight.flat();
  const solved = judged.flatMap((decision) =>
    decision.loss ? { decision, loss: decision.loss } : [],
  );
  const decisions = fights.flatMap((fight) => fight.decisions);
  return {
    fights: counts,
    changes,
    picks: {
      made: decisions.length,
      solved: solved.length,
      sampled: judged.length - solved.length,
      unlike: judged.filter(isUnlikeBot).length,
      playedOut: sum(studies.map(({ glanced }) => glanced.length)),
    },
    choices: choiceUses(ruleset, decisions, byFight),
    costly: costliest(ruleset, [...solved, ...confirmed]),
    absent: absentFrom(terms, ruleset, fights),
    predictions: predictionsFrom(studies.flatMap(({ observations }) => observations)),
  };
}
