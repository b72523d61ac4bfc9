/** Choices that good play never takes, or always does. */
import { at, groupBy, indexOfBest, sum } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { counted, finePercent } from '../../core/wording.ts';
import { type ChoiceCount, choiceKey } from '../choices.ts';
import { wilsonInterval } from '../interval.ts';
import { type Appraisal, helpsInCrowd } from './appraisal.ts';
import { type Found, found } from './chapter.ts';
import { servesParty } from './classes.ts';
import { isExact, luckAmong } from './figure.ts';
import { type GameUnderStudy, showingOf } from './game.ts';
import { RARE } from './thresholds.ts';
import type { Watched } from './tournament.ts';
import { designedAmong } from './watch.ts';

/** Fewer offers than this in one match say nothing of it. */
const FEWEST_OFFERS = 50;

/** One fighter's use of a choice, in one pairing. */
interface Use extends ChoiceCount {
  readonly result: Watched;
}

const isDuel = ({ result }: Use): boolean => result.pairing.sides[0].length === 1;

function judge(
  game: GameUnderStudy,
  all: readonly Use[],
  tried: number,
  forCrowds: readonly string[],
): Found[] {
  const { kind, name } = at(all, 0);
  const ability = kind === 'attack' ? undefined : matchName(name, Object.keys(game.known));
  // In a crowd, a bot with nothing to do may take anything, so crowds count only for what needs one.
  const needsCrowd =
    !all.some(isDuel) ||
    forCrowds.includes(name) ||
    (ability !== undefined && servesParty(game, ability));
  const uses = needsCrowd ? all : all.filter(isDuel);
  const solved = uses.filter(({ result }) => isExact(result.score));

  return (['never', 'always'] as const).flatMap((when) => {
    const exceptions = ({ offered, taken }: Use): number =>
      when === 'never' ? taken : offered - taken;
    const holdsIn = (some: readonly Use[]): boolean => {
      const offered = sum(some.map((use) => use.offered));
      const share = sum(some.map(exceptions)) / offered;
      const [, most] = wilsonInterval(share, offered, luckAmong(tried));
      return share <= RARE.share && most <= RARE.ruledOut;
    };
    const evidence = [solved, uses].find(holdsIn);
    const isChoiceSomewhere = uses.some(
      (use) => use.offered >= FEWEST_OFFERS && exceptions(use) > RARE.inAnyOneMatch * use.offered,
    );
    if (evidence === undefined || isChoiceSomewhere) return [];
    const offered = sum(evidence.map((use) => use.offered));
    const taken = Math.round(sum(evidence.map((use) => use.taken)));
    const player = evidence === solved ? 'best play' : 'the smart bot';
    const times = taken === 0 ? 'none' : taken === offered ? 'all' : taken.toLocaleString('en-US');
    const shown = at(
      evidence,
      indexOfBest(evidence, (use) => use.offered),
    );
    return found({
      kind: `${when}-taken`,
      about: [name],
      grave: false,
      weight: when === 'never' ? 0.09 : 0.05,
      headline: `${name} is ${when} taken, so it is no choice`,
      detail: `${player} took it in ${times} of the ${counted(offered, 'case')} where it could.`,
      figure: finePercent(taken / offered),
      exact: false,
      showing: showingOf(shown.result.pairing),
      fight: shown.result.scenario,
      ...(kind === 'optional' && when === 'always' && { remedy: { tune: 'optional', name } }),
    });
  });
}

export function judgeChoices(
  game: GameUnderStudy,
  watched: readonly Watched[],
  appraisals: readonly Appraisal[],
): Found[] {
  const forCrowds = appraisals.flatMap((one) =>
    helpsInCrowd(one, appraisals.length) ? one.name : [],
  );
  const uses = watched.flatMap((result) =>
    result.course.habits.choices.flatMap(designedAmong).map((count) => ({ ...count, result })),
  );
  const choices = [...groupBy(uses, choiceKey).values()];
  const findings = choices.flatMap((all) => judge(game, all, choices.length, forCrowds));
  // That an attack or a plain defense is always taken only says again that the other one never is.
  const kindOf = ({ about: [name] }: Found): string | undefined =>
    uses.find((use) => use.name === name)?.kind;
  const isEcho = (one: Found): boolean =>
    one.kind === 'always-taken' &&
    !one.about.some((name) => matchName(name, Object.keys(game.known))) &&
    findings.some((other) => other.kind === 'never-taken' && kindOf(other) === kindOf(one));
  return findings.filter((one) => !isEcho(one));
}
