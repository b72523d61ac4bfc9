import { rulesetOf } from '../../../content/scenario.ts';
import { secureRandom } from '../../../core/random.ts';
import { Match } from '../../../match/match.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { newId } from '../../browser/ids.ts';
import { navigate } from '../../shell/router.ts';
import { LocalSession, loadMatch } from './local-session.ts';
import { SavedFight } from './saved-fights.ts';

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
export function keep(match: Match, id = newId()): string {
  new LocalSession(new SavedFight(id), match).save();
  return id;
}

/** Null if there is no such fight. Throws an InputError if it cannot be read. */
export function openFight(id: string): LocalSession | null {
  const saved = new SavedFight(id);
  const match = loadMatch(saved);
  return match && new LocalSession(saved, match);
}
