import { InputError, within } from '../../../core/errors.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import { counted } from '../../../core/wording.ts';
import { solveDuel } from '../../../solve/solve.ts';
import { parseFight } from '../arena.ts';
import type { Study } from '../game.ts';
import { type BestPlay, toolsFor } from '../games.ts';
import { baselineInWords, rulesInWords, unusualRules } from '../house-rules.ts';
import type { BestPlayJob, Host } from '../jobs.ts';
import { situationsIn } from './situations.ts';

const USUAL_FIGHTS = 2_000;
const MOST_FIGHTS = 1_000_000;

/** What one fighter does under the solver's strategy, in a form that a player can learn from. */
export function bestPlay(job: BestPlayJob, { onProgress, rulesets }: Host = {}): BestPlay {
  const { ruleset, scenario } = parseFight(job.scenario, rulesets);
  const tools = toolsFor(ruleset.id, 'chart best play');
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
      `${counted(fights, 'fight')}, with ${rulesInWords([...unusualRules(ruleset, scenario), ...baselineInWords(job)])}.`,
  };
  const study: Study = (rules) => {
    const setup = rules.schema.parse(duel);
    const solved = solveDuel(rules, setup);
    return { solved, situations: situationsIn(rules, setup, solved, sampling) };
  };
  return tools.bestPlay(study, lesson);
}
