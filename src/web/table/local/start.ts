import { rulesetOf } from '../../../content/scenario.ts';
import { secureRandom } from '../../../core/random.ts';
import { Match } from '../../../match/match.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { navigate } from '../../shell/router.ts';
import { LocalSession, loadMatch } from './local-session.ts';
import { SavedFight } from './saved-fights.ts';

/** Every fight opened since the page loaded that storage may not hold, as when it is full. */
const atRisk = new Map<string, LocalSession>();

/** The fights whose latest steps are only in this page. */
export const unsavedFights = (): LocalSession[] =>
  [...atRisk.values()].filter(({ unsaved }) => unsaved.peek() !== null);

/** Starts a fight from data written as in a scenario file, and goes to it. Throws an InputError. */
export function startFight(scenario: unknown): void {
  const match = new Match(rulesetOf(scenario, rulesets), scenario, {
    random: secureRandom(crypto),
    steps: [],
    budgeted: 'all',
  });
  navigate(`#/fight/${keep(match)}`);
}

/** Saves a match as a fight of its own, beside any others, and gives its id. */
export function keep(match: Match): string {
  const id = Date.now().toString(36) + match.random.below(36 ** 4).toString(36);
  const session = new LocalSession(new SavedFight(id), match);
  session.save();
  atRisk.set(id, session);
  return id;
}

/** Null if there is no such fight. Throws an InputError if it cannot be read. */
export function openFight(id: string): LocalSession | null {
  for (const [other, { unsaved }] of atRisk) if (unsaved.peek() === null) atRisk.delete(other);
  const unsaved = atRisk.get(id);
  if (unsaved) return unsaved;
  const saved = new SavedFight(id);
  const match = loadMatch(saved);
  if (match === null) return null;
  const session = new LocalSession(saved, match);
  atRisk.set(id, session);
  return session;
}
