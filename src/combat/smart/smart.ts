/**
 * `smart`, for every game on the kernel. It tries each option on the rules, and takes the one that an
 * evaluator likes best. It learns that evaluator for the lineup, and so knows no ability.
 */
import { remembering } from '../../core/remembering.ts';
import type { Fight, Roster } from '../fight.ts';
import { Foresight, type Pace } from './foresight.ts';
import { learn } from './learning.ts';
import { type Picker, Weigher } from './picker.ts';
import type { Targeting } from './targetings.ts';
import { TermList } from './terms.ts';

/**
 * For how many lineups each is kept. Trials take much memory and are quick to make again. Weights are
 * small and slow to learn, and a server plays many tables by turns.
 */
const LINEUPS_KEPT = { trials: 4, weights: 64 };

/** A hasty bot compares sides that are much alike, so neither may be luckier in what it learns. */
const termsAt = (roster: Roster, maxHp: readonly number[], pace: Pace): TermList =>
  new TermList(roster, maxHp, pace === 'hasty');

const foresightFor = remembering(
  LINEUPS_KEPT.trials,
  (_key, roster: Roster, maxHp: readonly number[], pace: Pace) =>
    new Foresight(roster, termsAt(roster, maxHp, pace), pace),
);

const evaluatorFor = remembering(
  LINEUPS_KEPT.weights,
  (_key, roster: Roster, maxHp: readonly number[], pace: Pace, foresight: Foresight) =>
    learn(roster, maxHp, termsAt(roster, maxHp, pace), foresight),
);

/** It learns when it first has a choice, for the maximum HP that the fighters have now. */
export function smartAt(fight: Fight, targeting: Targeting, pace: Pace = 'usual'): Picker {
  const { roster } = fight;
  const maxHp = fight.fighters.map((fighter) => fighter.maxHp);
  let weigher: Weigher | undefined;
  return (ask, options, random) => {
    if (options.length === 1) return 0;
    if (weigher === undefined) {
      const key = `${roster.id} ${maxHp} ${pace}`;
      const foresight = foresightFor(key, roster, maxHp, pace);
      weigher = new Weigher(fight, foresight, evaluatorFor(key, roster, maxHp, pace, foresight));
    }
    return weigher.pick(ask, options, random, targeting);
  };
}
