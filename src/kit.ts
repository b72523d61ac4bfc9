/** Parts for writing a ruleset of your own: `import { ... } from 'quillon/kit'`. */
export {
  aim,
  attackerOf,
  declareAttack,
  outcomeOf,
  strike,
  targetOf,
} from './combat/blow.ts';
export { type Declaration, figure, type Trait } from './combat/declaration.ts';
export { defineGame, type GameOf } from './combat/define-game.ts';
export {
  data,
  fighter,
  fighters,
  flag,
  forShow,
  maybe,
  secret,
  whole,
  word,
  worth,
} from './combat/fields.ts';
export type { Fight, Fighter, Move, Question, Terms, Throw } from './combat/fight.ts';
export { action } from './combat/offers.ts';
export { ask, askTogether, offerFoes, roll } from './combat/requests.ts';
export { land, loose } from './combat/shots.ts';
export { reveal } from './combat/status.ts';
export { reading } from './combat/step.ts';
export { stepLater } from './combat/tasks.ts';
export { beginTurn, endRound, endTurn, nextRound, takeTurns } from './combat/turns.ts';
export { defineScenario } from './core/define-scenario.ts';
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
export { Roll } from './core/roll.ts';
export { facesOf, picksOf } from './core/ruleset.ts';
export { fields, oneOf, wholeNumber } from './core/shapes.ts';
export { checkConformance } from './match/conformance.ts';
