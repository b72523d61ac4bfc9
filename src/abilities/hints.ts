import type { DuelHints } from '../core/hints.ts';
import { awaitsHp } from './key.ts';
import type { WithAbilities } from './state.ts';
import { wordsInPlay } from './summary.ts';

/** How abilities use HP in a duel. None if it has yet to be rolled, or a third may be raised. */
export function hpHints(from: WithAbilities): Pick<DuelHints, 'thresholds'> | undefined {
  const { fighters } = from;
  const raises = fighters.length > 2 && wordsInPlay(from).effects.has('heal');
  if (raises || awaitsHp(from)) return undefined;
  const isTested = (name: string): boolean =>
    fighters.some((owner) =>
      wordsInPlay(from, owner.name).tests.has(owner.name === name ? 'bloodied' : 'foe-bloodied'),
    );
  return { thresholds: ({ name, maxHp }) => (isTested(name) ? [Math.floor(maxHp / 2)] : []) };
}
