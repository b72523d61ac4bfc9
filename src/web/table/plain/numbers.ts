import type { SceneFighter } from '../../../combat/scene.ts';
import { isScene } from '../../../combat/views.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import type { SeenFighter, View } from '../../../core/ruleset.ts';
import { spelledOut } from '../captions.ts';

const numbersIn = (record: object): string[] =>
  Object.entries(record).flatMap(([key, value]) =>
    typeof value === 'number' ? `${spelledOut(key)} ${value}` : [],
  );

/** The numbers that a view gives a fighter, its own and its parts': `mana 3 · to hit 4`. */
export function numbersOf(fighter: SeenFighter, fight: View): string {
  const { hp: _hp, maxHp: _maxHp, stats: _stats, class: _class, items: _items, ...rest } = fighter;
  if (isScene(fight)) {
    const { profile } = fighterNamed<SceneFighter>(fight.fighters, fighter.name);
    const weapons = profile.weapons.map(({ name }) => name);
    return [...weapons, ...[profile.sheet, rest].flatMap(numbersIn)].join(' · ');
  }
  const parts = Object.values<unknown>(rest).flatMap((value) =>
    value instanceof Object && !Array.isArray(value) ? [value] : [],
  );
  return [rest, ...parts].flatMap(numbersIn).join(' · ');
}
