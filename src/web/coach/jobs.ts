import { GM } from '../../core/fighters.ts';
import { seededRandom } from '../../core/random.ts';
import { rulesetNamed, type View } from '../../core/ruleset.ts';
import type { Advice } from '../../lab/coach/advice.ts';
import { Coach } from '../../lab/coach/coach.ts';
import { type Review, reviewDuel } from '../../lab/coach/review.ts';
import { onlooker } from '../../match/party.ts';
import { type FightRecord, parseRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import type { Report } from '../jobs/messages.ts';

/** By ruleset. Each remembers the duel that it has solved, for as long as the worker lives. */
const coaches = new Map<string, Coach>();

function coachOf(ruleset: string): Coach {
  const coach = coaches.get(ruleset) ?? new Coach(rulesetNamed(ruleset, rulesets));
  coaches.set(ruleset, coach);
  return coach;
}

export const coachJobs = {
  advise({ view, fighter }: { view: View; fighter?: string }, report: Report<Advice>): Advice {
    return coachOf(view.ruleset).advise(view, { fighter, onProgress: report });
  },
  review(
    { record, concealed }: { record: FightRecord; concealed: boolean },
    onProgress: Report,
  ): Review | null {
    const match = parseRecord(record, rulesets, seededRandom(0));
    const viewer = concealed ? onlooker(match, false) : GM;
    return reviewDuel(match, viewer, { coach: coachOf(match.ruleset.id), onProgress });
  },
};
