import { Crew } from '../src/cli/simulate/crew.ts';
import type { Order } from '../src/cli/simulate/order.ts';
import { perSecond } from './measure.ts';

const rulesetModule = new URL('../src/rulesets/index.js', import.meta.url).href;

/** The fights a second of the workers that `quillon simulate` uses, once they are warm. */
export async function crewRate(
  order: Omit<Order, 'rulesetModule'>,
  { workers, fights }: { workers: number; fights: number },
): Promise<number> {
  const crew = new Crew({ ...order, rulesetModule }, workers);
  try {
    return await perSecond(fights, () => crew.play(fights), { seconds: 4 });
  } finally {
    await crew.dismiss();
  }
}
