/** Parts for writing a ruleset of your own: `import { ... } from 'quillon/kit'`. */
export {
  canSee,
  canTarget,
  fighterNamed,
  imagineFighter,
  isOver,
  isStanding,
  seeFighter,
  winnerAmong,
} from './core/fighters.ts';
export type { DuelHints, Hints } from './core/hints.ts';
export { facesOf, picksOf } from './core/ruleset.ts';
export { defineScenario } from './core/scenario.ts';
export { fields, oneOf, wholeNumber } from './core/shapes.ts';
export { checkConformance } from './solve/conformance.ts';
