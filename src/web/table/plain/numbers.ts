import type { SeenFighter } from '../../../core/ruleset.ts';
import { spelledOut } from '../captions.ts';

const numbersIn = (record: object): string[] =>
  Object.entries(record).flatMap(([key, value]) =>
    typeof value === 'number' ? `${spelledOut(key)} ${value}` : [],
  );

/** The numbers that a view gives a fighter, its own and its parts': `mana 3 · to hit 4`. */
export function numbersOf({ hp: _hp, maxHp: _maxHp, ...rest }: SeenFighter): string {
  const parts = Object.values<unknown>(rest).flatMap((value) =>
    value instanceof Object && !Array.isArray(value) ? [value] : [],
  );
  return [rest, ...parts].flatMap(numbersIn).join(' · ');
}
