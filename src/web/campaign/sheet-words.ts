import { descriptionOf, fighterInBrief, numbersIn, valueIn } from '../../core/described.ts';
import { sum } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';

export const namesIn = (sheet: object, key: string): string[] =>
  [valueIn(sheet, key) ?? []].flat().map(String);

/** Such as `6 of 10 HP · Spear · Rage`. */
export function sheetInBrief(ruleset: Ruleset, sheet: object): string {
  const [hp, maxHp] = [valueIn(sheet, 'hp'), valueIn(sheet, 'maxHp')];
  const shown = {
    ...sheet,
    hp: maxHp === undefined ? hp : `${hp} of ${maxHp}`,
    weapons: namesIn(sheet, 'weapons'),
  };
  return [
    ...fighterInBrief(descriptionOf(ruleset), shown),
    ...namesIn(sheet, 'abilities'),
    ...(valueIn(sheet, 'hidden') ? ['hidden'] : []),
  ].join(' · ');
}

/** One thing that fights have left on a sheet: the key that holds it, its name, and its words. */
export interface AfterEffect {
  readonly key: string;
  readonly name: string;
  readonly text: string;
}

export function afterEffectsOf(sheet: object): AfterEffect[] {
  const conditions = ['conditions', 'labels'].flatMap((key) =>
    namesIn(sheet, key).map((name) => ({ key, name, text: name })),
  );
  const uses = ['spent', 'spentAttacks'].flatMap((key) => {
    const spent = valueIn(sheet, key);
    return Object.keys(Object(spent)).map((name) => ({
      key,
      name,
      text: `${name}: ${sum(numbersIn(spent, name))} used`,
    }));
  });
  return [...conditions, ...uses];
}

/** The keys of a sheet that hold these. */
export function keysFor(sheet: object, effects: readonly AfterEffect[]): Record<string, unknown> {
  return Object.fromEntries(
    effects.map(({ key }) => {
      const names = effects.filter((other) => other.key === key).map(({ name }) => name);
      const held = valueIn(sheet, key);
      const isList = Array.isArray(held) || typeof held === 'string';
      return [
        key,
        isList ? names : Object.fromEntries(names.map((one) => [one, valueIn(held, one)])),
      ];
    }),
  );
}
