import { seededRandom } from '../../core/random.ts';
import { rulesetNamed, type View, type Viewer } from '../../core/ruleset.ts';
import type { Advice } from '../../lab/coach/advice.ts';
import { Coach } from '../../lab/coach/coach.ts';
import { type Review, reviewDuel } from '../../lab/coach/review.ts';
import { type FightRecord, parseRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import type { Report } from '../jobs/messages.ts';

/** By ruleset. Each remembers the duel that it has solved, for as long as the worker lives. */
const coaches = new Map<string, Coach>();

export const coachJobs = {
  advise({ view, fighter }: { view: View; fighter?: string }, report: Report<Advice>): Advice {
    const coach = coaches.get(view.ruleset) ?? new Coach(rulesetNamed(view.ruleset, rulesets));
    coaches.set(view.ruleset, coach);
    return coach.advise(view, { fighter, onProgress: report });
  },
  review: ({ record, viewer }: { record: FightRecord; viewer: Viewer }): Review | null =>
    reviewDuel(parseRecord(record, rulesets, seededRandom(0)), viewer),
};
