/**
 * `smart`, for every game on the kernel. It tries each option on the rules, and takes the one that an
 * evaluator likes best. It learns that evaluator for the lineup, and so knows no ability.
 */
import { remembering } from '../../core/remembering.ts';
import type { Fight, Roster } from '../fight.ts';
import { Foresight } from './foresight.ts';
import { learn } from './learning.ts';
import { type Picker, Weigher } from './picker.ts';
import type { Targeting } from './targetings.ts';
import { type Evaluator, Terms } from './terms.ts';

/** What it has learned of this many lineups is kept. */
const LINEUPS_KEPT = 4;

interface Brain {
  readonly foresight: Foresight;
  readonly evaluator: Evaluator;
}

const brainFor = remembering(
  LINEUPS_KEPT,
  (_key, roster: Roster, maxHp: readonly number[]): Brain => {
    const terms = new Terms(roster, maxHp);
    const foresight = new Foresight(roster, terms);
    return { foresight, evaluator: learn(roster, maxHp, terms, foresight) };
  },
);

/** It learns when it first has a choice, for the maximum HP that the fighters have now. */
export function smartAt(fight: Fight, targeting: Targeting): Picker {
  const { roster } = fight;
  const maxHp = fight.fighters.map((fighter) => fighter.maxHp);
  let weigher: Weigher | undefined;
  return (ask, options, random) => {
    if (options.length === 1) return 0;
    if (weigher === undefined) {
      const { foresight, evaluator } = brainFor(`${roster.id} ${maxHp}`, roster, maxHp);
      weigher = new Weigher(fight, foresight, evaluator);
    }
    return weigher.pick(ask, options, random, targeting);
  };
}
