import type { Bestiary } from '../core/monster.ts';

const MODULES = new Map([
  ['blood', () => import('./blood/monsters.ts')],
  ['stamina', () => import('./stamina/monsters.ts')],
]);

/** The monsters that come with a ruleset, from the weakest to the deadliest. It may have none. */
export async function loadStarterMonsters(ruleset: string): Promise<Bestiary> {
  const loaded = await MODULES.get(ruleset)?.();
  return loaded?.starterMonsters ?? { ruleset, abilities: {}, monsters: [] };
}
