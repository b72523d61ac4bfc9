/** Abilities that are too strong or too weak. */
import { median } from '../../core/lists.ts';
import { listed, percent } from '../../core/wording.ts';
import { type Appraisal, abilitiesOf, CROWD, helpsInCrowd, teachersOf } from './appraisal.ts';
import { type Chapter, type Found, found, someOf } from './chapter.ts';
import { gainOf, isExact, marginOf } from './figure.ts';
import type { GameUnderStudy } from './game.ts';
import { areLinked, supplies, traitsOf } from './links.ts';
import { points, STRONG_GAIN, WEAK_GAIN } from './thresholds.ts';
import type { Result } from './tournament.ts';

/** What tuning aims at, for an ability that is too strong and for one that is too weak. */
const TUNED_GAIN = { strong: 0.2, weak: 0.08 };

function findingOn(
  kind: 'strong' | 'weak',
  { name, setting }: Appraisal,
  { score, scenario, pairing }: Result,
  { remark, ...rest }: Pick<Found, 'grave' | 'weight'> & { readonly remark: string },
): Found {
  const gain = gainOf(score).value;
  const loadout = setting.weapons.join(' + ');
  const isDuel = pairing.sides[0].length === 1;
  const worth = isDuel
    ? `it ${gain <= -0.005 ? 'costs' : 'gains'} its holder ${points(Math.abs(gain))} against a like fighter, each with ${loadout}`
    : `${CROWD} fighters who have it score ${percent(score.value)} against ${CROWD} who do not`;
  return found({
    kind,
    about: [name],
    subject: `ability ${name}`,
    headline: `${name} is too ${kind}`,
    detail: `${worth}${remark}.`,
    figure: isDuel ? points(gain) : percent(score.value),
    exact: isExact(score),
    showing: { screen: 'ability', name },
    fight: scenario,
    remedy: { tune: 'ability', name, target: TUNED_GAIN[kind], loadout },
    ...rest,
  });
}

/** `strongClasses` are those found too strong. An ability of any other class is paid for in its levels. */
export function strongAbilities(
  game: GameUnderStudy,
  appraisals: readonly Appraisal[],
  strongClasses: readonly string[],
): Found[] {
  const inDuels = appraisals.filter(({ inCrowd }) => inCrowd === undefined);
  const usual = median(inDuels.map(({ result }) => gainOf(result.score).value));
  const inDuel = Math.min(STRONG_GAIN.most, Math.max(STRONG_GAIN.least, 2 * usual));
  const isPaidFor = ({ name }: Appraisal): boolean => {
    const teachers = teachersOf(game, name);
    const hasRivals = Object.keys(game.classes).length > 1;
    return (
      hasRivals && teachers.length > 0 && !teachers.some(([one]) => strongClasses.includes(one))
    );
  };
  return appraisals.flatMap((appraisal) => {
    const { result, inCrowd } = appraisal;
    const { score } = inCrowd ?? result;
    const sure = gainOf(score).value - marginOf(score, appraisals.length);
    if (sure < (inCrowd ? STRONG_GAIN.inCrowd : inDuel) || isPaidFor(appraisal)) return [];
    const remark =
      !inCrowd && inDuels.length > 2 ? `, where the median ability gains ${points(usual)}` : '';
    const grave = sure >= STRONG_GAIN.most;
    return findingOn('strong', appraisal, inCrowd ?? result, { grave, weight: sure, remark });
  });
}

/** One that feeds another, or is fed by it, is judged as a part of that combination. */
export function weakAbilities(game: GameUnderStudy, appraisals: readonly Appraisal[]): Chapter {
  const tried = appraisals.length;
  // A sample cannot show that a duel's gain is under a point, so then the crowd must show that it is small.
  const isIdle = (appraisal: Appraisal): boolean => {
    const { result, inCrowd } = appraisal;
    if (inCrowd === undefined || helpsInCrowd(appraisal, tried)) return false;
    const most = gainOf(inCrowd.score).value + marginOf(inCrowd.score, tried);
    return isExact(result.score) || most < CROWD * WEAK_GAIN.crowd;
  };
  const isAlone = ({ name, traits }: Appraisal): boolean =>
    !appraisals.some((other) => other.name !== name && areLinked(traits, other.traits));
  const idle = appraisals.filter((appraisal) => isIdle(appraisal) && isAlone(appraisal));

  const givers = Object.values(game.known).map((rules) => traitsOf('', rules));
  const lackOf = ({ traits }: Appraisal): string | undefined =>
    traits.needs.find((need) => !givers.some((giver) => supplies(giver, need)));
  const isUnproven = (appraisal: Appraisal): boolean =>
    appraisal.traits.isSituational && lackOf(appraisal) === undefined;
  const findings = idle
    .filter((appraisal) => !isUnproven(appraisal) && game.known[appraisal.name]?.length)
    .map((appraisal) => {
      const lack = lackOf(appraisal);
      const inCrowd = appraisal.setting.isCrowd ? '' : ', and shows no gain in a crowd';
      const remark = lack ? `, since it needs ${lack}, which no ability gives` : inCrowd;
      return findingOn('weak', appraisal, appraisal.result, { grave: false, weight: 0.08, remark });
    });

  const unproven = idle.filter(isUnproven).map(({ name }) => name);
  const { monstrous } = abilitiesOf(game);
  const untried = [
    unproven.length > 0 &&
      `These abilities gained nothing here, but may need a foe or a holder that was not tried: ${listed(someOf(unproven))}.`,
    monstrous.length > 0 &&
      `Abilities that only monsters have were not tried: ${listed(someOf(monstrous))}.`,
  ];
  return { findings, untried };
}
