/** What is refilled between fights. */
import { type AbilityKeys, REFILLS, type Refill, type Rule } from '../../core/ability.ts';
import type { CharacterKeys, CharacterTraits } from '../../core/character.ts';
import type { LastingTraits, Spent } from '../lasting.ts';

type Sheet = CharacterTraits &
  LastingTraits & { readonly abilities?: readonly string[] | undefined };

const ifAny = <Value>(
  entries: readonly (readonly [string, Value])[],
): Record<string, Value> | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

/**
 * What is left of a sheet's `pools`, `spent` and `counted` as a fight starts, once it has ended, or after
 * a rest. Each time but the first also refills whatever is refilled more often.
 */
export function refilled(
  sheet: Sheet,
  time: 'start' | Extract<Refill, 'fight' | 'partial' | 'full'>,
  { pools = {}, abilities = {}, houseRules = [] }: CharacterKeys & AbilityKeys,
): Pick<Sheet, 'pools' | 'spent' | 'counted'> {
  const isDue = (when: Refill): boolean =>
    time === 'start' ? when === 'fight' : REFILLS.indexOf(when) <= REFILLS.indexOf(time);
  const isItem = (name: string): boolean =>
    (sheet.items?.[name] ?? 0) > 0 && ![...houseRules, ...(sheet.abilities ?? [])].includes(name);
  const left = (counts: Spent = {}, usual: Refill): Spent | undefined => {
    const keeps = (name: string, rule: Rule | undefined): boolean =>
      (isItem(name) && (usual === 'full' || rule?.refill !== undefined)) ||
      !isDue(rule?.refill ?? usual);
    const kept = Object.entries(counts).map(
      ([name, numbers]) =>
        [
          name,
          numbers.map((count, rule) => (keeps(name, abilities[name]?.[rule]) ? count : 0)),
        ] as const,
    );
    return ifAny(kept.filter(([, numbers]) => numbers.some((count) => count > 0)));
  };
  return {
    pools: ifAny(
      Object.entries(sheet.pools ?? {}).filter(([name]) => !isDue(pools[name]?.refill ?? 'full')),
    ),
    spent: left(sheet.spent, 'full'),
    counted: left(sheet.counted, 'fight'),
  };
}
