import { counted, percentTo, uncertain } from '../core/wording.ts';
import { calledOffNote } from './called-off.ts';
import type { EncounterOdds, Estimate, EveningOdds } from './evening.ts';
import type { OddsBothWays } from './prospects.ts';

/** A figure, and the interval that it is likely to lie in. */
export interface Worded {
  readonly figure: string;
  readonly range: string;
}

function worded(estimate: Estimate | null, word: (value: number) => string): Worded {
  if (estimate === null) return { figure: '–', range: 'never reached' };
  return { figure: word(estimate.value), range: estimate.interval.map(word).join(' to ') };
}

export function wordChance(estimate: Estimate | null): Worded {
  const to = (digits: number) => (chance: number) => percentTo(digits, uncertain(chance));
  const rough = worded(estimate, to(0));
  // An interval whose ends read alike would say nothing.
  const alike = new Set(estimate?.interval.map(to(0))).size === 1;
  return alike ? { ...rough, range: worded(estimate, to(1)).range } : rough;
}

export const wordHp = (estimate: Estimate | null): Worded =>
  worded(estimate, (hp) => hp.toFixed(1));

/** The odds under one way of playing the foes. It has no name if it is the only one. */
export interface Way {
  readonly foes: 'Ruthless' | 'Careless' | null;
  readonly odds: EveningOdds;
}

export const waysOf = (odds: OddsBothWays): Way[] =>
  odds.careless
    ? [
        { foes: 'Ruthless', odds },
        { foes: 'Careless', odds: odds.careless },
      ]
    : [{ foes: null, odds }];

/** A sentence about one way, with that way's name before it. */
export const against = ({ foes }: Way, sentence: string): string =>
  foes ? `${foes} foes: ${sentence}` : sentence;

/** What the figures rest on. `unit` is what was played: a fight or an evening. */
export function methodOf({ evenings, careless }: OddsBothWays, unit: string): string {
  const sample = `From ${counted(evenings, unit)} ${careless ? 'each way ' : ''}among bots, with 95% intervals.`;
  return careless ? `${sample} Careless foes pick their targets at random.` : sample;
}

/** A sentence if any of an encounter's fights were called off. */
export const calledOffIn = ({ calledOff, fights }: EncounterOdds): string[] =>
  fights === 0 ? [] : calledOffNote(calledOff / fights);

/** A sentence for each encounter in which fights were called off. */
export const calledOffOn = ({ encounters }: EveningOdds): string[] =>
  encounters.flatMap((odds) => calledOffIn(odds).map((note) => `${odds.encounter}: ${note}`));

/** Where an evening is likely to go wrong, as a sentence. */
export function weakestOf({ encounters, weakest }: EveningOdds): string {
  const worst = encounters[weakest ?? -1];
  if (weakest === null || worst === undefined) return 'The party won every evening played.';
  const share = wordChance(worst.endsHere).figure;
  return `It most often goes wrong at encounter ${weakest + 1}, ${worst.encounter}: ${share} of evenings end there.`;
}
