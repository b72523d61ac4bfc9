import { solveFrom } from '../../src/solve/solve.ts';

/** Solves by the plain route, which is the check on the quick one. */
export const solvePlainly = (ruleset, state, bots?) =>
  solveFrom({ ...ruleset, hints: undefined, engine: undefined }, state, bots);
