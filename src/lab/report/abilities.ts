/** Abilities that are too strong or too weak. */
import { namesIn } from '../../content/references.ts';
import { givenBy } from '../../content/tables/abilities.ts';
import { median, sum } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { listed, percent, points } from '../../core/wording.ts';
import { CROWD, teachersOf } from '../abilities/settings.ts';
import { type Appraisal, abilitiesOf, helpsInCrowd } from './appraisal.ts';
import { type Chapter, type Found, found, someOf } from './chapter.ts';
import { gainOf, isExact, marginOf } from './figure.ts';
import type { GameUnderStudy } from './game.ts';
import { areLinked } from './links.ts';
import { STRONG_GAIN, WEAK_GAIN } from './thresholds.ts';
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
  const size = gain >= 0.005 && gain < WEAK_GAIN.duel ? 'under 1 point' : points(Math.abs(gain));
  const worth = isDuel
    ? `it ${gain <= -0.005 ? 'costs' : 'gains'} its holder ${size} against a like fighter, each with ${loadout}`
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
    const others = inDuels.filter((other) => other !== appraisal);
    const usual = median(others.map((other) => gainOf(other.result.score).value)) || 0;
    const inDuel = Math.min(STRONG_GAIN.most, Math.max(STRONG_GAIN.least, 2 * usual));
    const winsAnyway = !inCrowd && !appraisal.setting.career && sure >= STRONG_GAIN.overwhelming;
    if (sure < (inCrowd ? STRONG_GAIN.overwhelming : inDuel)) return [];
    if (isPaidFor(appraisal) && !winsAnyway) return [];
    const remark =
      !inCrowd && others.length > 1 ? `, where the median of the others is ${points(usual)}` : '';
    const grave = sure >= STRONG_GAIN.most;
    return findingOn('strong', appraisal, inCrowd ?? result, { grave, weight: sure, remark });
  });
}

/** One that gains nothing alone is not weak if it adds to another, in a combination that was `watched`. */
export function weakAbilities(
  game: GameUnderStudy,
  appraisals: readonly Appraisal[],
  watched: readonly Result[],
): Chapter {
  const tried = appraisals.length;
  // A sample cannot show that a duel's gain is under a point, so then the crowd must show that it is small.
  const isIdle = (appraisal: Appraisal): boolean => {
    const { result, inCrowd } = appraisal;
    if (inCrowd === undefined || helpsInCrowd(appraisal, tried)) return false;
    const most = gainOf(inCrowd.score).value + marginOf(inCrowd.score, tried);
    return isExact(result.score) || most < CROWD * WEAK_GAIN.crowd;
  };
  const gains = new Map(appraisals.map(({ name, result }) => [name, gainOf(result.score).value]));
  const helpsOthers = ({ name }: Appraisal): boolean =>
    watched.some(({ pairing: { reserved = [] }, score }) => {
      const apart = sum(reserved.map((part) => gains.get(part) ?? 0));
      const isPart = reserved.length > 1 && reserved.includes(name);
      return isPart && gainOf(score).value - apart >= WEAK_GAIN.duel;
    });
  const idle = appraisals.filter((appraisal) => isIdle(appraisal) && !helpsOthers(appraisal));

  const { classes, weapons, baseline, houseRules, monsters } = game.terms;
  const obtainable = [
    ...namesIn([classes, weapons, baseline, { houseRules }, monsters], 'abilities'),
    ...Object.values(game.known).flatMap(givenBy),
    ...appraisals.map(({ name }) => name),
  ];
  const lackOf = ({ traits }: Appraisal): string | undefined =>
    traits.needs.find((need) => !matchName(need, obtainable));
  const isLinked = (one: Appraisal): boolean =>
    appraisals.some((other) => other !== one && areLinked(one.traits, other.traits));
  const isUnproven = (one: Appraisal): boolean =>
    (one.traits.isSituational || isLinked(one)) && lackOf(one) === undefined;
  const findings = idle
    .filter((appraisal) => !isUnproven(appraisal) && game.known[appraisal.name]?.length)
    .map((appraisal) => {
      const lack = lackOf(appraisal);
      const inCrowd = appraisal.setting.isCrowd ? '' : ', and shows no gain in a crowd';
      const remark = lack ? `, since it needs ${lack}, which nothing gives` : inCrowd;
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
