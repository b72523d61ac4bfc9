/** Abilities that are worth much more together than apart. */
import { at, sum } from '../../core/lists.ts';
import { counted, listed, points } from '../../core/wording.ts';
import { BUDGETS } from '../../solve/budgets.ts';
import type { Setting } from '../abilities/settings.ts';
import { type Appraisal, holding } from './appraisal.ts';
import { effortIn } from './bout.ts';
import { type Chapter, type Found, found } from './chapter.ts';
import { combined, type Figure, gainOf, isExact, marginOf } from './figure.ts';
import { showingOf } from './game.ts';
import { areLinked } from './links.ts';
import { BOTS_ERROR, EXCESS } from './thresholds.ts';
import type { Result, Tournament } from './tournament.ts';

/** In all, in the unit of `sizeDuel`: in a quick game, and in a slow one. */
const WORK = { quick: 2.5e8, slow: 2.5e9 };
/** What any bout costs, and what one costs that has to be sampled. */
const LEAST_WORK = 1e5;
const SAMPLED_WORK = { quick: 6e6, slow: 3e7 };

/** What looks like a combination is measured again, and the solver gets this many times its usual effort. */
const SECOND_LOOK = 4;

type Parts = readonly Appraisal[];

const gainAlone = ({ result }: Appraisal): number => gainOf(result.score).value;

/** No score is above 1, so parts that are strong enough alone leave no room to be a combination. */
const hasRoom = (parts: Parts): boolean => sum(parts.map(gainAlone)) <= 0.5 - EXCESS.least;

const pairsAmong = (all: Parts): Parts[] =>
  all.flatMap((first, place) => all.slice(place + 1).map((second) => [first, second]));

const isLinked = (pair: Parts): boolean => areLinked(at(pair, 0).traits, at(pair, 1).traits);

/** Three abilities, of which one is linked to both of the others. */
function chainsAmong(all: Parts): Parts[] {
  const chains = all.flatMap((middle) =>
    pairsAmong(all.filter((other) => other !== middle && isLinked([middle, other]))).map((ends) =>
      all.filter((one) => one === middle || ends.includes(one)),
    ),
  );
  return [...new Map(chains.map((chain) => [namesOf(chain).join('\n'), chain])).values()];
}

const namesOf = (parts: Parts): string[] => parts.map(({ name }) => name);

/** One in which each of the parts can do its work. */
function settingFor(tournament: Tournament, parts: Parts): Setting {
  const settings = parts.map(({ setting }) => setting);
  const careers = settings.flatMap(({ career = {} }) => Object.entries(career));
  const unusual = settings.find(({ weapons }) => weapons.join() !== tournament.game.firstWeapon);
  return {
    career:
      careers.length > 0 ? Object.fromEntries(careers.sort(([, a], [, b]) => a - b)) : undefined,
    weapons: (unusual ?? at(settings, 0)).weapons,
    ...(settings.some(({ isCrowd }) => isCrowd) && { isCrowd: true }),
  };
}

/** What some parts gain together beyond their sum. A part that does harm alone counts as nothing. */
export function excessOf(together: Figure, apart: readonly Figure[]): Figure {
  const gains = apart.map(gainOf).filter(({ value }) => value > 0);
  return combined([[1, gainOf(together)], ...gains.map((gain) => [-1, gain] as const)]);
}

interface Candidate {
  readonly parts: Parts;
  readonly isLinked: boolean;
  readonly isSolvable: boolean;
  readonly work: number;
}

/** `plainWork` is that of a duel with no abilities, which each ability multiplies. */
function candidateOf(
  tournament: Tournament,
  parts: Parts,
  linked: boolean,
  plainWork: number,
): Candidate {
  const solving = parts.reduce(
    (work, { result }) => (work * (result.course.work ?? Infinity)) / plainWork,
    plainWork,
  );
  const sampling = SAMPLED_WORK[tournament.game.tools.slow ? 'slow' : 'quick'];
  const isSolvable = solving <= effortIn(tournament.game.terms.ruleset) * BUDGETS.work;
  return {
    parts,
    isLinked: linked,
    isSolvable,
    work: LEAST_WORK + (isSolvable ? solving : sampling),
  };
}

interface Measure {
  readonly together: Result;
  readonly apart: readonly Figure[];
  readonly excess: Figure;
}

/**
 * The parts together and each alone, all against a rival who has none of them. If bots must play the
 * whole, they play the parts too, so that the dice's luck and the bots' faults are common to all.
 */
async function measure(
  tournament: Tournament,
  about: readonly string[],
  setting: Setting,
): Promise<Measure | undefined> {
  const { game } = tournament;
  const scoreWith = (held: readonly string[], effort: number): Promise<Result | undefined> =>
    tournament.score(holding(game, held, setting, about), { effort });
  const effort = SECOND_LOOK * effortIn(game.terms.ruleset);
  const together = await scoreWith(about, effort);
  if (together === undefined) return undefined;
  const alone = await Promise.all(
    about.map((name) => scoreWith([name], isExact(together.score) ? effort : 0)),
  );
  const apart = alone.flatMap((result) => result?.score ?? []);
  if (apart.length < about.length) return undefined;
  return { together, apart, excess: excessOf(together.score, apart) };
}

async function tryOut(
  tournament: Tournament,
  candidate: Candidate,
  tried: number,
): Promise<Found[]> {
  const { game } = tournament;
  const about = namesOf(candidate.parts);
  const setting = settingFor(tournament, candidate.parts);
  const pairing = holding(game, about, setting);
  // A part may be taken only beside the others, so what is linked is watched, and solved if at all possible.
  const firstLook = await (candidate.isLinked
    ? tournament.watch(pairing)
    : tournament.score(pairing, candidate.isSolvable ? {} : { effort: 0 }));
  const parts = candidate.parts.map(({ result }) => result.score);
  if (firstLook === undefined) return [];
  const seeming = excessOf(firstLook.score, parts);
  if (seeming.value - marginOf(seeming, 1) < EXCESS.least / 2) return [];

  const measured = await measure(tournament, about, setting);
  if (measured === undefined) return [];
  const { together, apart, excess } = measured;
  const sure = excess.value - (isExact(excess) ? 0 : marginOf(excess, tried) + BOTS_ERROR);
  if (sure < EXCESS.least) return [];
  if (!candidate.isLinked) await tournament.watch(pairing);
  const gain = points(gainOf(together.score).value);
  const each = listed(apart.map(({ value }) => String(Math.round(100 * (value - 0.5)) || 0)));
  return [
    found({
      kind: 'combination',
      about,
      grave: sure >= EXCESS.grave,
      weight: 0.3 + excess.value,
      headline: `${listed(about)} are worth much more together than apart`,
      detail: `against like fighters, they gain ${gain} together, and ${each} alone.`,
      figure: gain,
      exact: isExact(excess),
      showing: showingOf(pairing),
      fight: together.scenario,
      remedy: { tune: 'combination', names: about },
    }),
  ];
}

/** Those that are linked come first, and then the quickest, until the work allowed is spent. */
export async function studyCombinations(
  tournament: Tournament,
  appraisals: Parts,
  plainWork: number,
): Promise<Chapter> {
  const pairs = pairsAmong(appraisals).filter(hasRoom);
  const meetInDuels = (pair: Parts): boolean => pair.every(({ setting }) => !setting.isCrowd);
  const byWork = (sets: readonly Parts[], linked: boolean): Candidate[] =>
    sets
      .map((parts) => candidateOf(tournament, parts, linked, plainWork))
      .sort((a, b) => a.work - b.work);
  const candidates = [
    ...byWork(pairs.filter(isLinked), true),
    ...byWork(chainsAmong(appraisals).filter(hasRoom), true),
    ...byWork(
      pairs.filter((pair) => !isLinked(pair) && meetInDuels(pair)),
      false,
    ),
  ];
  let left = WORK[tournament.game.tools.slow ? 'slow' : 'quick'];
  const chosen = candidates.filter(({ work }) => {
    left -= work;
    return left >= 0;
  });
  const all = (
    await Promise.all(chosen.map((one) => tryOut(tournament, one, chosen.length)))
  ).flat();
  const isPartOf = (small: Found, large: Found): boolean =>
    small !== large && small.about.every((name) => large.about.includes(name));
  const passed = candidates.length - chosen.length;
  const untried = [
    passed > 0 &&
      `Of ${counted(candidates.length, 'combination')} of abilities, ${passed.toLocaleString('en-US')} would have taken too long. Those in which one feeds another were tried first.`,
    appraisals.length > 2 &&
      'Abilities were combined in pairs, and in threes only where one feeds another. They were not combined with each weapon.',
  ];
  return {
    findings: all.filter((finding) => !all.some((other) => isPartOf(other, finding))),
    untried,
  };
}
