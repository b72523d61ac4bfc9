/** Invented games for the report's benchmark: 8 weapons, four classes of four levels, and many abilities. */
import { at, range } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';

/** Makes an ability from a number of 1 to 3, and the name of a condition that others may give or test. */
type Pattern = (size: number, mark: string) => object;

const IN_BOTH: readonly Pattern[] = [
  (size) => ({ when: 'attack', if: 'doubles', then: { attack: size } }),
  (size) => ({ when: 'struck', uses: size, then: { damage: -1 } }),
  (size) => ({ when: 'hit', if: 'foe-bloodied', then: { damage: size } }),
  (size) => ({ when: 'hit', uses: 1, optional: true, then: { damage: size } }),
  (_size, mark) => ({ when: 'hit', if: 'doubles', then: { give: mark, to: 'foe' } }),
  (size, mark) => ({ when: 'attack', if: { foeHas: mark }, then: { attack: size } }),
  (size) => ({ when: 'attacked', if: 'bloodied', uses: size, then: { defense: 1 } }),
  (size) => ({ when: 'down', uses: 1, check: `1d6>${size + 2}`, then: { heal: 1 } }),
  (size) => ({ when: 'hit', every: size + 1, then: { damage: 1 } }),
  (size) => ({ when: 'kill', then: { heal: size } }),
];

const GAMES = {
  blood: {
    weapons: {},
    wielded: ['Shortsword', 'Axe', 'Longbow', 'Dagger'],
    patterns: [
      ...IN_BOTH,
      (size) => ({ when: 'action', uses: 1, then: { heal: `1d${2 + 2 * size}`, to: 'friend' } }),
      (size) => ({ when: 'action', uses: 1, then: { harm: `1d4+${size}`, to: 'foe' } }),
      (size) => ({ when: 'attack', uses: size, then: { pierce: 1 } }),
    ] satisfies Pattern[],
  },
  stamina: {
    weapons: {
      Mace: { cost: 3, damage: [3, 5, 8, 12] },
      Rapier: { cost: 2, accuracy: 1, damage: [1, 2, 5, 9] },
      Maul: { cost: 4, accuracy: -1, damage: [5, 8, 12, 18] },
    },
    wielded: ['Arming Sword', 'Maul', 'Bow', 'Rapier'],
    patterns: [
      ...IN_BOTH,
      (size) => ({ when: 'action', uses: 1, cost: 3, then: { heal: `1d4+${size}`, to: 'friend' } }),
      (size) => ({ when: 'hit', then: { stamina: -size, to: 'foe' } }),
      (size) => [
        { when: 'defense', then: { defense: -1 } },
        { when: 'struck', then: { damage: -size } },
      ],
    ] satisfies Pattern[],
  },
};

/** As a file would give it. The classes teach the first 16 abilities. */
export function largeGame(
  ruleset: keyof typeof GAMES,
  count: number,
): Record<string, object | string> {
  const { weapons, wielded, patterns } = GAMES[ruleset];
  const random = seededRandom(count);
  const marks = range(1, Math.ceil(count / 15)).map((number) => `Mark ${number}`);
  const names = range(1, count).map((number) => `Knack ${number}`);
  const abilities = names.map((name, place) => {
    const pattern: Pattern = at(patterns, place % patterns.length);
    return [name, pattern(1 + random.below(3), at(marks, random.below(marks.length)))];
  });
  const classes = ['Guard', 'Brute', 'Archer', 'Rogue'].map((name, place) => [
    name,
    range(0, 3).map((level) => ({
      hp: 1 + random.below(3),
      abilities: [at(names, 4 * level + place)],
      ...(level === 0 && { weapons: [at(wielded, place)] }),
    })),
  ]);
  return {
    ruleset,
    weapons,
    abilities: Object.fromEntries([...abilities, ...marks.map((mark) => [mark, []])]),
    classes: Object.fromEntries(classes),
  };
}
