import { capitalized, listed } from '../../../core/wording.ts';
import type { Matchup, WeaponReport } from '../results.ts';

/** A weapon this near to par is fair. */
export const FAIR_MARGIN = 0.05;
/** A duel this near to 0.5 is even. */
const EVEN_MARGIN = 0.02;
const MOST_NAMED = 4;

export const standingOf = (score: number, par: number): WeaponReport['standing'] =>
  Math.abs(score - par) <= FAIR_MARGIN ? 'fair' : score > par ? 'too strong' : 'too weak';

const beats = ({ score }: Matchup): boolean => score > 0.5 + EVEN_MARGIN;
const losesTo = ({ score }: Matchup): boolean => score < 0.5 - EVEN_MARGIN;
const isEven = (matchup: Matchup): boolean => !beats(matchup) && !losesTo(matchup);

/**
 * Some duels in a sentence, such as `Beats every single weapon; loses only to Axe + Shield.`
 * `chosen` says that the opponents are not the whole armory.
 */
export function duelVerdict(matchups: readonly Matchup[], chosen: boolean): string {
  const singles = chosen ? matchups : matchups.filter(({ pair }) => !pair);
  const pairs = chosen ? [] : matchups.filter(({ pair }) => pair);
  const noun = chosen ? 'opponent' : 'single weapon';
  const clauses = (
    [
      ['beats', beats],
      ['is even with', isEven],
      ['loses to', losesTo],
    ] as const
  ).flatMap(([verb, test]) => {
    const met = singles.filter(test);
    return met.length === 0 ? [] : [`${verb} ${among(met, singles, noun)}`];
  });
  const lost = pairs.filter(losesTo);
  if (lost.length > 0) {
    const only = lost.length <= MOST_NAMED && !singles.some(losesTo) ? 'only ' : '';
    clauses.push(`loses ${only}to ${among(lost, pairs, 'pair')}`);
  } else if (pairs.length > 0) {
    clauses.push('loses to no pair');
  }
  return `${capitalized(clauses.join('; ') || 'has no other weapon to meet')}.`;
}

function among(some: readonly Matchup[], all: readonly Matchup[], noun: string): string {
  if (some.length === all.length && all.length > 1) return `every ${noun}`;
  if (some.length > MOST_NAMED) return `${some.length} of ${all.length} ${noun}s`;
  return listed(some.map(({ opponent }) => opponent));
}
