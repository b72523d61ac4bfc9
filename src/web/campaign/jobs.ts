import type { Plan } from '../../campaign/campaign.ts';
import { InputError } from '../../core/errors.ts';
import { sum } from '../../core/lists.ts';
import { FIRST_SAMPLE } from '../../lab/evening.ts';
import { type OddsBothWays, Prospects } from '../../lab/prospects.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { Report } from '../jobs/messages.ts';

/** Enough to place a chance within about two points. */
const WHOLE_SAMPLE = 2_000;

/** The odds, why there can be none, or null while there are too few fights to tell. */
export type Forecast = OddsBothWays | { readonly problem: string } | null;

function prepare(plan: Plan): Prospects | { problem: string } {
  try {
    return new Prospects(builtIn(plan.ruleset), plan);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.problems.map(({ message }) => message).join('\n') };
  }
}

export const campaignJobs = {
  /** Every evening gets its first sample before any is sharpened. */
  forecast(
    { plan, evenings }: { plan: Plan; evenings: readonly Plan['evening'][] },
    report: Report<Forecast[]>,
  ): Forecast[] {
    const all = evenings.map((evening) => prepare({ ...plan, evening }));
    const playable = all.filter((one) => one instanceof Prospects);
    const soFar = (): Forecast[] =>
      all.map((one) =>
        one instanceof Prospects ? (one.played < FIRST_SAMPLE ? null : one.odds()) : one,
      );
    for (let sample = FIRST_SAMPLE; sample <= WHOLE_SAMPLE; sample += FIRST_SAMPLE) {
      for (const evening of playable) {
        while (evening.played < sample) {
          evening.play();
          const played = sum(playable.map((one) => one.played));
          report(played / (WHOLE_SAMPLE * playable.length), soFar);
        }
      }
    }
    return soFar();
  },
};
