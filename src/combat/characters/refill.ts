import type { Fighter, Refills } from '../fight.ts';
import { hasAbility, isOnlyAnItem, setCounts } from '../holdings.ts';
import { refillPool } from './pools.ts';

export function refill(fighter: Fighter, { rules, pools }: Refills): void {
  for (const pool of pools) refillPool(fighter, pool);
  for (const rule of rules) {
    if (hasAbility(fighter, rule.ability) && !isOnlyAnItem(fighter, rule.ability))
      setCounts(fighter, rule, 0, 0);
  }
}
