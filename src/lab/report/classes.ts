/** Classes that are too strong or too weak, by their duels and by what each adds to a party. */
import { namesIn } from '../../content/references.ts';
import { at, groupBy, indexOfBest } from '../../core/lists.ts';
import { listed, percent } from '../../core/wording.ts';
import { rulesUnder } from '../abilities/needs.ts';
import { type Chapter, type Found, found } from './chapter.ts';
import { isExact } from './figure.ts';
import type { GameUnderStudy } from './game.ts';
import { distanceOf, leadOf, type Standing, typical } from './standings.ts';
import { LOPSIDED } from './thresholds.ts';

import {
  classesAt,
  highestLevel,
  levelsTried,
  MOST_MET,
  ofClass,
  type Tier,
  triedIn,
} from './tiers.ts';

/** Whether an ability does anything for its holder's friends, or to several foes. */
export const servesParty = ({ terms }: GameUnderStudy, ability: string): boolean =>
  rulesUnder(terms, ability).some(
    ({ when, then }) =>
      when === 'friend-down' ||
      when === 'kill' ||
      then.some(({ to = 'self', guard }) => guard || (to !== 'self' && to !== 'foe')),
  );

function needsParty(game: GameUnderStudy, name: string, level: number): boolean {
  const taught = namesIn(game.classes[name]?.slice(0, level), 'abilities');
  return (
    game.rankOf(ofClass(name, level)) === 'back' || taught.some((one) => servesParty(game, one))
  );
}

const HEADLINES = {
  strong: 'is too strong',
  weak: 'is too weak',
  specialist: 'fares differently alone and in a party',
  doubt: 'may be too weak',
};

const isFault = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'strong' || kind === 'weak';

/** How one class fares at one level. */
interface Verdict {
  readonly kind: keyof typeof HEADLINES;
  readonly level: number;
  readonly duel: Standing;
  readonly party: Standing;
  /** The one of those that decides, and how far from even it surely is. */
  readonly decider: Standing;
  readonly lead: number;
  /** It is grave only if a party surely feels it too. */
  readonly isGrave: boolean;
  /** Tuning sees only duels, so it can cure only what they show. */
  readonly showsInDuels: boolean;
}

function verdictsOn(game: GameUnderStudy, { level, duels, parties }: Tier): Verdict[] {
  const tried = triedIn(game);
  const isSpecialist = (name: string): boolean => needsParty(game, name, level);
  return duels.flatMap((duel) => {
    const party = parties.find(({ name }) => name === duel.name);
    if (party === undefined) return [];
    const inParty = leadOf(party, parties, tried);
    const inDuels = leadOf(duel, duels, tried, isSpecialist);
    // To lose duels is no fault in a class that needs a party, and to beat only such classes is none either.
    const isExcused =
      inDuels < 0
        ? isSpecialist(duel.name)
        : inParty <= 0 && duel.meetings.every(({ foe }) => isSpecialist(foe));
    const duelsCount = !isExcused && (inDuels * inParty >= 0 || inDuels > LOPSIDED.overwhelmingly);
    const [decider, lead] =
      duelsCount && Math.abs(inDuels) > Math.abs(inParty) ? [duel, inDuels] : [party, inParty];
    const showsInDuels = duelsCount && Math.abs(inDuels) > LOPSIDED.by;
    const isFar = (one: Standing): boolean => distanceOf(one) > LOPSIDED.gravely;
    const isGrave =
      (Math.abs(inParty) > LOPSIDED.by && isFar(party)) ||
      (showsInDuels && inDuels * inParty > 0 && isFar(duel));
    const verdict = { level, duel, party, decider, lead: Math.abs(lead), isGrave, showsInDuels };
    if (Math.abs(lead) > LOPSIDED.by) return { ...verdict, kind: lead > 0 ? 'strong' : 'weak' };
    if (Math.abs(inDuels) <= LOPSIDED.by) return [];
    const seemsWeak = inDuels < 0 && party.score.value < 0.5 - LOPSIDED.by;
    return { ...verdict, kind: seemsWeak ? 'doubt' : 'specialist' };
  });
}

/** One finding for all the levels at which a class has the same verdict. */
function findingOf(verdicts: readonly Verdict[]): Found {
  const worst = at(
    verdicts,
    indexOfBest(verdicts, ({ lead, isGrave }) => lead + Number(isGrave)),
  );
  const { kind, decider, lead } = worst;
  const { name } = decider;
  const levels = verdicts.map(({ level }) => level);
  const where = `at level${levels.length > 1 ? 's' : ''} ${listed(levels.map(String))}`;
  const scores = (ground: 'duel' | 'party'): string =>
    listed(verdicts.map((verdict) => percent(verdict[ground].score.value)));
  const inParty = `a party with it scores ${scores('party')} against the same party with another class in its place`;
  return found({
    kind,
    about: [name],
    subject: `class ${name}`,
    grave: verdicts.some(({ isGrave }) => isGrave),
    weight: 0.5 + lead,
    headline: `${name} ${HEADLINES[kind]} ${where}`,
    detail:
      decider === worst.party && isFault(worst)
        ? `${inParty}. In duels with the other classes, it scores ${scores('duel')}.`
        : `it scores ${scores('duel')} in duels with the other classes. In sampled fights, ${inParty}.`,
    figure: percent(decider.score.value),
    exact: isExact(decider.score),
    showing: { screen: 'class', name, level: worst.level },
    fight: typical(decider).scenario,
    ...(isFault(worst) &&
      verdicts.every(({ showsInDuels }) => showsInDuels) && {
        remedy: { tune: 'class', name, levels },
      }),
  });
}

export function judgeClasses(game: GameUnderStudy, tiers: readonly Tier[]): Chapter {
  const verdicts = tiers.flatMap((tier) => verdictsOn(game, tier));
  const all = [...groupBy(verdicts, ({ kind, duel }) => `${kind} ${duel.name}`).values()].map(
    findingOf,
  );
  const levels = levelsTried(game);
  const lonely = levels.filter((level) => classesAt(game, level).length < 2).map(String);
  const unarmed = Object.keys(game.classes).filter(
    (name) => namesIn([game.classes[name], game.terms.baseline], 'weapons').length === 0,
  );
  const untried = [
    unarmed.length > 0 &&
      `${listed(unarmed)} ${unarmed.length > 1 ? 'were' : 'was'} given ${game.firstWeapon}, for want of any weapon.`,
    levels.length < highestLevel(game) &&
      `Classes were compared only at levels ${listed(levels.map(String))}.`,
    lonely.length > 0 && `No class has another to be compared with at level ${listed(lonely)}.`,
    classesAt(game, 1).length > MOST_MET && `Each class met only the first ${MOST_MET}.`,
  ];
  return {
    findings: all.filter(isFault),
    notes: all.filter((one) => !isFault(one)),
    untried,
  };
}
