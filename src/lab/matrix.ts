import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { solveMatrixGame } from '../core/matrix-game.ts';
import { type Arena, openArena } from './workbench/arena.ts';
import { careersAt } from './workbench/classes/careers.ts';
import type { Host, Terms } from './workbench/jobs.ts';
import {
  classEntrant,
  type Entrant,
  entrantNamed,
  pairsOf,
  singlesOf,
} from './workbench/weapons/entrants.ts';

const MOST_LOADOUTS = 600;

export interface MatrixJob {
  readonly terms: Terms;
  /** Such as `Axe`, `Axe + Shield` or `Knight 2`. By default every single weapon, then every pair. */
  readonly loadouts?: readonly string[] | undefined;
  /** Every class that has this level takes part, beside the `loadouts` and in place of that default. */
  readonly level?: number | undefined;
  /** False leaves the pairs out of the default. */
  readonly pairs?: boolean | undefined;
}

export interface Matrix {
  readonly loadouts: readonly string[];
  /** `score[row][column]` is the row's score against the column, under best play. */
  readonly score: readonly (readonly number[])[];
  /** How often to carry each, unseen, so that no loadout scores above 0.5 against you. */
  readonly meta: readonly number[];
  /** Such as `best play at 10 HP, with the default options`. */
  readonly assumes: string;
}

/** Every entrant against every other. */
export function matrix(job: MatrixJob, host: Host = {}): Matrix {
  const arena = openArena(job.terms, host);
  const entrants = entrantsOf(job, arena);
  const score = entrants.map(() => entrants.map(() => 0.5));
  const duels = (entrants.length * (entrants.length - 1)) / 2;
  arena.size(entrants, entrants, duels);
  let done = 0;
  for (const [row, entrant] of entrants.entries()) {
    for (let column = 0; column < row; column++) {
      // Neither place in a duel has an edge, so one duel gives both scores.
      const result = arena.duel(entrant, at(entrants, column));
      at(score, row)[column] = result;
      at(score, column)[row] = 1 - result;
      host.onProgress?.(++done / duels);
    }
  }
  const loadouts = entrants.map(({ name }) => name);
  return { loadouts, score, meta: solveMatrixGame(score).rowMix, assumes: arena.conditions };
}

function entrantsOf({ loadouts = [], level, pairs = true }: MatrixJob, arena: Arena): Entrant[] {
  const careers = level === undefined ? [] : careersAt(level, arena.characters);
  if (level !== undefined && careers.length === 0) {
    throw new InputError(`No class has a level ${level}. A rulebook defines the classes.`);
  }
  const named = [
    ...careers.map((career) => classEntrant(career, arena)),
    ...loadouts.map((name) => entrantNamed(name, arena)),
  ];
  const entrants =
    named.length > 0
      ? [...new Map(named.map((entrant) => [entrant.name, entrant])).values()]
      : [...singlesOf(arena.weapons), ...(pairs ? pairsOf(arena) : [])];
  if (entrants.length <= MOST_LOADOUTS) return entrants;
  throw new InputError(
    `A matrix of ${entrants.length.toLocaleString('en-US')} loadouts is past the limit of ` +
      `${MOST_LOADOUTS}. Leave out the pairs, or name the loadouts to compare.`,
  );
}
