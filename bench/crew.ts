import { Crew } from '../src/cli/simulate/crew.ts';
import type { Order } from '../src/cli/simulate/order.ts';

const rulesetModule = new URL('../src/rulesets/index.js', import.meta.url).href;

/** The workers that `quillon simulate` uses. */
export const crewOf = (order: Omit<Order, 'rulesetModule'>, workers: number): Crew =>
  new Crew({ ...order, rulesetModule }, workers);
