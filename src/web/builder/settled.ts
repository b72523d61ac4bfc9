/** A form edits a fighter as it is written. These say what that comes to. */
import { scenarioOf } from '../../content/rulebook.ts';
import type { Abilities } from '../../core/ability.ts';
import type { CharacterKeys, CharacterTraits } from '../../core/character.ts';
import { itemsInWords, numbersInWords } from '../../core/character-words.ts';
import {
  descriptionOf,
  fighterInBrief,
  type Values,
  valueIn,
  type Weapon,
} from '../../core/described.ts';
import { type InputError, unlessRefused } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import type { Armory, Sheet } from '../../core/scenario.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import type { DraftFighter } from './draft-fighter.ts';

/** All that a fighter may name. */
export interface Setting extends CharacterKeys {
  readonly options: object;
  readonly weapons: Armory<Weapon>;
  readonly abilities?: Abilities | undefined;
}

/** Only the weapons and abilities that it comes to name are read, so no other can be at fault. */
export function settledIn(
  ruleset: Ruleset,
  { weapons, abilities, ...rules }: Setting,
  fighter: object,
): Sheet | InputError {
  return unlessRefused(() => {
    const one = { ...fighter, name: valueIn(fighter, 'name') || 'This fighter', count: 1 };
    const fight = scenarioOf(
      { ruleset: ruleset.id, options: { ...rules.options }, weapons, abilities },
      { ...rules, fighters: [one] },
    );
    return at(checkNewcomers(ruleset, fight, [one]), 0);
  });
}

/** The weapons of its first class, if that names any. */
export function classWeaponsOf(
  { classes = {} }: CharacterKeys,
  levels: DraftFighter['class'] = {},
): readonly string[] | undefined {
  const [first = ''] = Object.keys(levels);
  return classes[matchName(first, Object.keys(classes)) ?? '']?.[0]?.weapons;
}

/** The figures of a fighter that gives none, such as its HP. */
export function usualFigures(ruleset: Ruleset): Values {
  const weapons = Object.keys(ruleset.schema.starterWeapons).slice(0, 1);
  const sheet = at(checkNewcomers(ruleset, {}, [{ name: 'Anyone', weapons }]), 0);
  const keys = descriptionOf(ruleset).fighter.map(({ key }) => key);
  return Object.fromEntries(Object.entries(sheet).filter(([key]) => keys.includes(key)));
}

/** A fighter without the keys that only say what would hold anyway. */
export function withoutDefaults(
  ruleset: Ruleset,
  keys: CharacterKeys,
  fighter: DraftFighter,
): DraftFighter {
  const usual = new Map(Object.entries(usualFigures(ruleset)));
  if (classWeaponsOf(keys, fighter.class) === undefined) usual.set('weapons', []);
  const lean = { ...fighter };
  for (const [key, value] of usual) {
    if (same(valueIn(keys.baseline, key) ?? value, value) && same(lean[key], value))
      delete lean[key];
  }
  return lean;
}

interface Character extends CharacterTraits {
  readonly weapons?: readonly string[] | undefined;
  readonly abilities?: readonly string[] | undefined;
}

/** Such as `Wizard 2`, `11 HP`, `Dagger`, `Missile`, `Potion ×2` and `back rank`. */
export const characterInBrief = (ruleset: Ruleset, sheet: Character): string[] =>
  [
    numbersInWords(sheet.class).join(', '),
    ...fighterInBrief(descriptionOf(ruleset), { ...sheet, weapons: sheet.weapons ?? [] }),
    sheet.abilities?.join(', ') ?? '',
    itemsInWords(sheet.items).join(', '),
    sheet.rank === 'back' ? 'back rank' : '',
  ].filter(Boolean);
