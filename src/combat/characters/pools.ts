/** Pools. A cell holds how far its pool is from the start, so a blank one is at the start. */
import { parseAmount } from '../../core/amount.ts';
import type { CharacterKeys, CharacterTraits, SeenPool } from '../../core/character.ts';
import { foldName } from '../../core/names.ts';
import type { Fighter, LivePool, Profile } from '../fight.ts';
import { numberFor } from './figures.ts';

/** A settled sheet's pools whose `max` is above 0, as its profile holds them. */
export function poolTerms(
  { pools = {}, stats }: CharacterKeys,
  sheet: CharacterTraits,
): NonNullable<Profile['pools']> {
  const character = { stats: { ...stats, ...sheet.stats }, class: sheet.class };
  return Object.entries(pools)
    .map(([name, pool]) => ({
      name,
      ...pool,
      max: numberFor(character, parseAmount(String(pool.max))),
    }))
    .filter(({ max }) => max > 0);
}

/** A settled sheet's pools whose `max` is above 0. */
export function poolsOf(keys: CharacterKeys, sheet: CharacterTraits): SeenPool[] {
  const given = new Map(Object.entries(sheet.pools ?? {}));
  return poolTerms(keys, sheet).map(({ name, max, start }) => ({
    name,
    now: Math.min(max, given.get(name) ?? (start === 'full' ? max : 0)),
    max,
  }));
}

/** The pools that anybody has, by their folded names. */
export function compilePools(
  profiles: readonly Profile[],
  claim: () => number,
): Map<string, LivePool> {
  const pools = new Map<string, LivePool>();
  for (const { name, start, refill } of profiles.flatMap((profile) => profile.pools ?? [])) {
    if (pools.has(foldName(name))) continue;
    const most = profiles.map(
      (profile) => profile.pools?.find((one) => one.name === name)?.max ?? 0,
    );
    pools.set(foldName(name), {
      name,
      refill,
      startsFull: start === 'full',
      most,
      offset: claim(),
    });
  }
  return pools;
}

export const mostIn = ({ place }: Fighter, { most }: LivePool): number => most[place] ?? 0;

export function leftIn(fighter: Fighter, pool: LivePool | undefined): number {
  if (pool === undefined || mostIn(fighter, pool) === 0) return 0;
  const distance = fighter.cells.get(fighter.base + pool.offset);
  return pool.startsFull ? mostIn(fighter, pool) - distance : distance;
}

/** It stays from 0 to its `max`. Returns what is now there. */
export function setPool(fighter: Fighter, pool: LivePool, value: number): number {
  const most = mostIn(fighter, pool);
  const now = Math.max(0, Math.min(most, value));
  if (most > 0) fighter.cells.set(fighter.base + pool.offset, pool.startsFull ? most - now : now);
  return now;
}

export const refillPool = (fighter: Fighter, pool: LivePool): number =>
  setPool(fighter, pool, pool.startsFull ? Infinity : 0);
