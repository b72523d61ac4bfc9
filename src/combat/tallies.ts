/** The cells that count something, which is all that a bot knows of uses, pools, items and ranks. */
import type { Refill } from '../core/ability.ts';
import type { Lineup, LiveItem, LivePool, LiveRule, Tally } from './fight.ts';
import { FIGHTER_FIELDS } from './state.ts';

const RANK = Object.keys(FIGHTER_FIELDS).indexOf('rank');

const tally = (offset: number, doubt: number, worth = 0): Tally => ({
  offset,
  worth,
  doubt,
  isKept: worth < 0,
});

/** What it is worth to keep what some rules spend. What comes back within the fight is worth no saving. */
function worthOfKeeping(rules: readonly LiveRule[], refill: Refill | undefined): number {
  if (refill === 'turn' || refill === 'round') return 0;
  return rules.some(({ chosen }) => chosen) ? 2.5 : rules.some(({ asked }) => asked) ? 1.2 : 0;
}

export function talliesOf(
  { isRanked }: Lineup,
  rules: readonly LiveRule[],
  pools: readonly LivePool[],
  items: readonly LiveItem[],
): Tally[] {
  const ofRules = rules.flatMap((rule) => [
    tally(rule.used, 1.5, -worthOfKeeping([rule], rule.written.refill)),
    tally(rule.counted, 1),
  ]);
  const ofPools = pools.map((pool) => {
    const worth =
      worthOfKeeping(
        rules.filter(({ spend }) => spend?.pool === pool),
        pool.refill,
      ) / 2;
    return tally(pool.offset, 1.5, pool.startsFull ? -worth : worth);
  });
  const ofItems = [...new Set(items.map(({ offset }) => offset))].map((offset) => {
    const given = items.flatMap((item) => (item.offset === offset ? item.ability.rules : []));
    return tally(offset, 1.5, -worthOfKeeping(given, 'never'));
  });
  return [...ofRules, ...ofPools, ...ofItems, ...(isRanked ? [tally(RANK, 1)] : [])].filter(
    ({ offset }) => offset >= 0,
  );
}
