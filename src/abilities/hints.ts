import type { DuelHints } from '../core/hints.ts';
import { holdingsOf } from './holdings.ts';
import { awaitsHp, readsMaxHp } from './key.ts';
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

/** What abilities add to the terms of a duel: all of theirs that no key holds. */
export const abilityTerms = (from: WithAbilities): unknown =>
  from.abilities && [
    from.abilities.book,
    from.abilities.houseRules,
    from.fighters.map((fighter) => [holdingsOf(fighter).own, readsMaxHp(from) && fighter.maxHp]),
  ];

/** A hinted key, with whatever abilities and the like add to it. */
export const withExtra = (digits: number | string, extra: string): number | string =>
  extra === '' ? digits : `${digits}|${extra}`;
