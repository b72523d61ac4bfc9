import { namesAt } from '../../campaign/party.ts';
import { characterTraits } from '../../combat/characters/keys.ts';
import type { Numbers } from '../../core/character.ts';
import { numbersInWords } from '../../core/character-words.ts';
import {
  asWritten,
  descriptionOf,
  fighterInBrief,
  isKeyed,
  numbersIn,
  valueIn,
} from '../../core/described.ts';
import { sum } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';

export const numbersAt = (sheet: object, key: string): Numbers => Object(valueIn(sheet, key));

/** A monster is kept as it was written, where a name alone counts 1. */
export const countsAt = (sheet: object, key: 'class' | 'items'): Numbers | undefined =>
  characterTraits[key].safeParse(valueIn(sheet, key)).data;

/** Such as `Fighter 2 · 6 of 10 HP · Spear · Rage`, or `Fighter 2 · dead · Spear`. */
export function sheetInBrief(ruleset: Ruleset, sheet: object): string {
  const levels = numbersInWords(countsAt(sheet, 'class'));
  if (valueIn(sheet, 'status') === 'dead')
    return [...levels, 'dead', ...namesAt(sheet, 'weapons')].join(' · ');
  const [hp, maxHp] = [valueIn(sheet, 'hp'), valueIn(sheet, 'maxHp')];
  const shown = {
    ...sheet,
    hp: maxHp === undefined ? hp : `${hp} of ${maxHp}`,
    weapons: namesAt(sheet, 'weapons'),
  };
  return [
    ...levels,
    ...fighterInBrief(descriptionOf(ruleset), shown),
    ...namesAt(sheet, 'abilities'),
    ...(valueIn(sheet, 'rank') === 'back' ? ['back rank'] : []),
    ...(valueIn(sheet, 'hidden') ? ['hidden'] : []),
    ...namesAt(sheet, 'bot').map((bot) => `played by the ${bot} bot`),
  ].join(' · ');
}

/** The figures that `sheetInBrief` has no phrase for, such as `Base Defense 1 · Resists fire 2`. */
export function figuresOf(ruleset: Ruleset, sheet: object): string {
  const description = descriptionOf(ruleset);
  const written = asWritten(description, sheet);
  const figures = description.fighter.flatMap(({ key, label, phrase }) => {
    const value = written[key];
    const words = isKeyed(value)
      ? Object.entries(value).map((pair) => pair.join(' '))
      : namesAt(written, key);
    return phrase || words.length === 0 ? [] : `${label} ${words.join(', ')}`;
  });
  return [...numbersInWords(numbersAt(sheet, 'stats')), ...figures].join(' · ');
}

export const CONDITION_KEYS = ['conditions', 'labels'];

/** What fights have left on a sheet, besides its wounds. */
export const afterEffectsOf = (sheet: object): string[] => [
  ...CONDITION_KEYS.flatMap((key) => namesAt(sheet, key)),
  ...['spent', 'spentAttacks'].flatMap((key) => {
    const spent = valueIn(sheet, key);
    return Object.keys(Object(spent)).map((name) => `${name}: ${sum(numbersIn(spent, name))} used`);
  }),
];
