/** Checks a whole game, and says what is wrong with it. */
import { median } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import type { Terms } from '../workbench/jobs.ts';
import { strongAbilities, weakAbilities } from './abilities.ts';
import { appraiseAbilities } from './appraisal.ts';
import { bestBuild } from './builds.ts';
import { type Chapter, type Found, someOf } from './chapter.ts';
import { judgeClasses } from './classes.ts';
import { studyCombinations } from './combinations.ts';
import type { Finding, Report } from './findings.ts';
import { judgeDefenses } from './futile-defenses.ts';
import { GameUnderStudy } from './game.ts';
import { judgeChoices } from './no-choice.ts';
import { judgeStalls, paceOf } from './stalls.ts';
import { METHOD } from './thresholds.ts';
import { levelsTried, studyTier, type Tier } from './tiers.ts';
import { type ReportHost, Tournament } from './tournament.ts';
import { studyLoadouts, studyWeapons, watchWeapons } from './weapons.ts';

/** In the order of their notes. */
const TOPICS = [
  'weapons',
  'loadouts',
  'classes',
  'builds',
  'strong abilities',
  'weak abilities',
  'combinations',
  'stalls',
  'defenses',
  'choices',
] as const;
type Topic = (typeof TOPICS)[number];

const ALWAYS_UNTRIED =
  'Monsters, hiding, surprise and several fights in one day were not tried. No finding comes from people playing.';

export async function checkGame(terms: Terms, host: ReportHost = {}): Promise<Report> {
  const told = new Map<Topic, Chapter>();
  const publish = (): void => {
    if (!host.signal?.aborted) host.onPart?.(tournament.done, reportOf(tournament, told, false));
  };
  const tournament = new Tournament(new GameUnderStudy(terms), host, publish);
  try {
    const examined = examine(tournament, (topic, chapter) => {
      told.set(topic, chapter);
      publish();
    });
    // An abort does not wait for the bouts in hand.
    const aborted = new Promise((resolve) => host.signal?.addEventListener('abort', resolve));
    await Promise.race([examined, aborted]);
    return reportOf(tournament, told, !host.signal?.aborted);
  } catch (error) {
    if (host.signal?.aborted) return reportOf(tournament, told, false);
    throw error;
  }
}

/** The quickest work comes first. Each round says how much of the whole is done once it is over. */
async function examine(
  tournament: Tournament,
  tell: (topic: Topic, chapter: Chapter) => void,
): Promise<void> {
  const { game } = tournament;
  const judgePlay = (pace: number): void => {
    tell('stalls', { findings: judgeStalls(game, tournament.watched, pace) });
    tell('defenses', judgeDefenses(game, tournament.watched));
  };

  tournament.beginRound(0.01);
  const weapons = await studyWeapons(tournament);
  tell('weapons', weapons);

  tournament.beginRound(0.05);
  await watchWeapons(tournament, weapons.standings);
  const pace = paceOf(game, tournament.watched);
  const plainWork = median(tournament.watched.flatMap(({ course }) => course.work ?? []));
  judgePlay(pace);

  tournament.beginRound(0.2);
  const [loadouts, appraisals] = await Promise.all([
    studyLoadouts(tournament, weapons.standings),
    appraiseAbilities(tournament),
  ]);
  tell('loadouts', loadouts);
  tell('strong abilities', { findings: strongAbilities(game, appraisals, []) });

  tournament.beginRound(0.65);
  const tiers: Tier[] = [];
  await Promise.all(
    levelsTried(game).map(async (level) => {
      tiers.push(await studyTier(tournament, level));
      tiers.sort((a, b) => a.level - b.level);
      tell('classes', judgeClasses(game, tiers));
    }),
  );
  const { findings = [] } = judgeClasses(game, tiers);
  const strong = findings.flatMap(({ kind, about }) => (kind === 'strong' ? about : []));
  tell('strong abilities', { findings: strongAbilities(game, appraisals, strong) });
  judgePlay(pace);

  tournament.beginRound(1);
  const [combinations, ...builds] = await Promise.all([
    studyCombinations(tournament, appraisals, plainWork),
    ...tiers.map((tier) => bestBuild(tournament, tier, loadouts.best)),
  ]);
  tell('combinations', combinations);
  tell('builds', { notes: builds.flat() });
  judgePlay(pace);
  // A choice that is never taken alone may be taken in a combination, so choices are judged last.
  tell('choices', { findings: judgeChoices(game, tournament.watched, appraisals) });
  tell('weak abilities', weakAbilities(game, appraisals, tournament.watched));
}

/**
 * An ability is not also called weak if it is never taken or is part of a combination, and one that
 * does nothing is not also said to be always taken.
 */
function withoutEchoes(all: readonly Found[]): Found[] {
  const has = (kind: Finding['kind'], { about }: Found): boolean =>
    all.some((other) => other.kind === kind && about.every((name) => other.about.includes(name)));
  return all.filter(
    (one) =>
      !(
        one.kind === 'weak' &&
        one.showing.screen === 'ability' &&
        (has('never-taken', one) || has('combination', one))
      ) && !(one.kind === 'always-taken' && has('weak', one)),
  );
}

function reportOf(
  tournament: Tournament,
  told: ReadonlyMap<Topic, Chapter>,
  complete: boolean,
): Report {
  const { name, ruleset } = tournament.game.terms;
  const chapters = TOPICS.flatMap((topic) => told.get(topic) ?? []);
  const findings = withoutEchoes(chapters.flatMap((chapter) => chapter.findings ?? [])).sort(
    (a, b) => Number(b.grave) - Number(a.grave) || b.weight - a.weight,
  );
  const refusals = [...tournament.refusals].map(
    ([reason, titles]) => `The rules refuse ${listed(someOf(titles.toSorted()))}. ${reason}`,
  );
  return {
    name: name ?? descriptionFor(ruleset).title,
    ruleset,
    findings: findings.map(withoutWeight),
    notes: chapters.flatMap(({ notes = [] }) => notes).map(withoutWeight),
    untried: [
      ...chapters.flatMap(({ untried = [] }) => untried.filter((one) => one !== false)),
      ...refusals.sort(),
      ALWAYS_UNTRIED,
    ],
    method: METHOD,
    complete,
    bouts: tournament.bouts,
  };
}

const withoutWeight = ({ weight: _weight, ...finding }: Found): Finding => finding;
