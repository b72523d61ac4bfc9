/** What a form does to a fighter as it is written, so that nothing is written that nobody chose. */
import type { CharacterKeys } from '../../core/character.ts';
import { valueIn } from '../../core/described.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import { firstWeapons } from './draft.ts';
import type { DraftFighter } from './draft-fighter.ts';
import { classWeaponsOf, withoutDefaults } from './settled.ts';
import { isArmed } from './traits.tsx';

/** How a fighter says that it has none of something which the baseline has. */
const NONE = { class: {}, stats: {}, items: {}, rank: 'front' };

/** A key that is changed to undefined means none, and is left out unless the baseline has it. */
export function withChange(
  { baseline = {} }: CharacterKeys,
  before: DraftFighter,
  change: Partial<DraftFighter>,
): DraftFighter {
  const refused = Object.entries(NONE).filter(
    ([key]) => key in change && change[key] === undefined && key in baseline,
  );
  const fighter = { ...before, ...change, ...Object.fromEntries(refused) };
  if (!('hp' in change)) return fighter;
  const { hp, maxHp } = fighter;
  // Rolled HP has no other maximum.
  const isWounded = typeof hp === 'number' && typeof maxHp === 'number';
  return { ...fighter, maxHp: isWounded ? Math.max(hp, maxHp) : undefined };
}

/**
 * A fighter with other levels. The figures and the weapon that a form starts everyone with give way
 * to its class's, unless it `keepsWeapons`. One whose class has no weapons is never left without.
 */
export function withClass(
  ruleset: Ruleset,
  keys: CharacterKeys,
  before: DraftFighter,
  levels: DraftFighter['class'],
  keepsWeapons = false,
): DraftFighter {
  const lean = before.class ? before : withoutDefaults(ruleset, keys, before);
  const fighter = withChange(keys, lean, { class: levels });
  const handedOut = firstWeapons(ruleset);
  const isPicked = ![[], ...handedOut].some((weapons) => same(weapons, before.weapons ?? []));
  if (keepsWeapons || isPicked || !isArmed(ruleset, before)) return fighter;
  const provided = classWeaponsOf(keys, levels) ?? valueIn(keys.baseline, 'weapons');
  return { ...fighter, weapons: provided ? undefined : (before.weapons ?? handedOut[0]) };
}
