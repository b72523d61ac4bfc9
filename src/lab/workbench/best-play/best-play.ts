import { InputError, within } from '../../../core/errors.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import { counted } from '../../../core/wording.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import { stamina } from '../../../rulesets/stamina/index.ts';
import { solveDuel } from '../../../solve/solve.ts';
import { parseFight } from '../arena.ts';
import { bloodHabits } from '../blood/habits.ts';
import { houseRules, rulesInWords } from '../house-rules.ts';
import type { BestPlayJob, Host } from '../jobs.ts';
import type { BestPlay } from '../results.ts';
import { staminaHabits } from '../stamina/habits.ts';
import { situationsIn } from './situations.ts';

const USUAL_FIGHTS = 2_000;
const MOST_FIGHTS = 1_000_000;

/** What one fighter does under the solver's strategy, in a form that a player can learn from. */
export function bestPlay(job: BestPlayJob, { onProgress }: Host = {}): BestPlay {
  const { ruleset, scenario } = parseFight(job.scenario);
  const sheets: readonly Sheet[] = scenario.fighters;
  const names = sheets.map(({ name }) => name);
  if (names.length !== 2) {
    throw new InputError(`Best play is charted for a duel, and this has ${names.length} fighters.`);
  }
  const fighter = resolveName('fighter', job.fighter ?? at(names, 0), names);
  const foe = at(names, 1 - names.indexOf(fighter));
  const fights = within(['fights'], () =>
    parseShape(wholeNumber(1, MOST_FIGHTS), job.fights ?? USUAL_FIGHTS),
  );
  // The fighter comes first, so that scores are its own, and it is the solver's to play.
  const fighters = [{ ...fighterNamed(sheets, fighter), bot: 'best' }, fighterNamed(sheets, foe)];
  const duel = { ...scenario, fighters };
  const sampling = { fights, seed: job.seed ?? 0, onProgress };
  const lesson = {
    fighter,
    foe,
    assumes:
      `The solved strategy, weighted by how often each situation came up in ` +
      `${counted(fights, 'fight')}, with ${rulesInWords(houseRules(scenario.options))}.`,
  };
  if (ruleset === blood) {
    const setup = blood.schema.parse(duel);
    const solved = solveDuel(blood, setup);
    const habits = bloodHabits(solved, situationsIn(blood, setup, solved, sampling), fighter, foe);
    return { ruleset: 'blood', ...lesson, score: solved.score, ...habits };
  }
  const setup = stamina.schema.parse(duel);
  const solved = solveDuel(stamina, setup);
  const habits = staminaHabits(solved, situationsIn(stamina, setup, solved, sampling), fighter);
  return { ruleset: 'stamina', ...lesson, score: solved.score, ...habits };
}
