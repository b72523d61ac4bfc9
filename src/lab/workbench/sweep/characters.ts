/** The settings of characters: a fighter's class, level and stats, and what a level gives. */
import { unsettled } from '../../../combat/characters/settle.ts';
import { overlaid } from '../../../content/rulebook.ts';
import type { Numbers } from '../../../core/character.ts';
import { descriptionOf, valueIn } from '../../../core/described.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at, range, sum } from '../../../core/lists.ts';
import type { Sheet } from '../../../core/scenario.ts';
import type { Fight } from '../arena.ts';
import { careerOf, classNamed, parseCareer, wieldedBy } from '../classes/careers.ts';
import { numbersOf } from '../classes/numbers.ts';
import { groupsOf } from '../encounters/groups.ts';
import { around, checked, ownedBy, type Setting, type Variant, withMembers } from './setting.ts';

const numbersAt = (fighter: object, key: 'class' | 'stats'): Numbers =>
  Object(valueIn(fighter, key));

const classesOf = (fighter: object): string[] => Object.keys(numbersAt(fighter, 'class'));

/** The scenario with its fighters as a file would write them, before levels and amounts are worked in. */
export const asWrittenIn = ({ ruleset, scenario }: Fight): Variant => ({
  ...scenario,
  fighters: scenario.fighters.map((sheet) => ({
    ...unsettled(descriptionOf(ruleset), sheet),
    // A class that the baseline gave can then be changed for one fighter alone.
    ...(sheet.class && { class: sheet.class }),
    name: sheet.name,
  })),
});

function classSetting(
  { scenario }: Fight,
  owner: string | null,
  chosen: readonly Sheet[],
): Setting {
  const members = chosen.map(({ name }) => name);
  return {
    ...ownedBy(owner, 'class', 'class'),
    values: Object.keys(scenario.classes ?? {}),
    stage: 'class',
    set: (variant, value) =>
      withMembers(variant, members, (fighter) => {
        const { name, level } = parseCareer(String(value), variant);
        const held = sum(Object.values(numbersAt(fighter, 'class')));
        const [present] = at(chosen, members.indexOf(fighter.name)).weapons;
        // Weapons that came with its class go with it, unless the new one would leave it unarmed.
        const arms = present !== undefined && { weapons: wieldedBy(name, variant, present) };
        return { ...arms, ...fighter, class: { [name]: level ?? Math.max(1, held) } };
      }),
  };
}

/** Only a fighter of just one class has a level that can be told from its class. */
function levelSettings(
  { scenario }: Fight,
  owner: string | null,
  chosen: readonly Sheet[],
): Setting[] {
  const classed = chosen.filter((sheet) => classesOf(sheet).length === 1);
  if (classed.length === 0) return [];
  const lasts = classed.flatMap(classesOf).map((name) => classNamed(name, scenario).levels.length);
  const members = classed.map(({ name }) => name);
  return [
    {
      ...ownedBy(owner, 'level', 'level'),
      values: range(1, Math.min(...lasts)),
      stage: 'character',
      set: (variant, value) =>
        withMembers(variant, members, (fighter) => {
          const wanted = checked(value, 1, LIMITS.levels);
          const { name, level } = careerOf(at(classesOf(fighter), 0), wanted, variant);
          return { ...fighter, class: { [name]: level } };
        }),
    },
  ];
}

function statSettings(fight: Fight, owner: string | null, chosen: readonly Sheet[]): Setting[] {
  const { stats = {}, baseline = {} } = fight.scenario;
  const members = chosen.map(({ name }) => name);
  const before = chosen.some((sheet) => sheet.class) ? ' before any levels' : '';
  const statsOf = (fighter: object): Numbers =>
    numbersAt(valueIn(fighter, 'stats') ? fighter : baseline, 'stats');
  const present = statsOf(unsettled(descriptionOf(fight.ruleset), at(chosen, 0)));
  return Object.entries(stats).map(([stat, usual]) => ({
    ...ownedBy(owner, stat, stat + before),
    values: around(present[stat] ?? usual, Math.min(0, present[stat] ?? usual)),
    stage: 'character',
    set: (variant, value) =>
      withMembers(variant, members, (fighter) => ({
        ...fighter,
        stats: overlaid(statsOf(fighter), { [stat]: checked(value) }),
      })),
  }));
}

/** Such as `Knight.2.hp`, for each class that somebody has. */
function gainSettings({ ruleset, scenario }: Fight): Setting[] {
  return [...new Set(scenario.fighters.flatMap(classesOf))].flatMap((name) =>
    classNamed(name, scenario).levels.flatMap((level, place) =>
      numbersOf(descriptionOf(ruleset), level).map(
        (number): Setting => ({
          setting: `${name}.${place + 1}.${number.key}`,
          group: 'Classes',
          label: `${name}'s ${number.noun} from level ${place + 1}`,
          values: around(number.value, Math.min(0, number.value)),
          stage: 'character',
          set(variant, value) {
            const { levels } = classNamed(name, variant);
            const changed = levels.with(place, number.set(at(levels, place), checked(value)));
            return { ...variant, classes: { ...variant.classes, [name]: changed } };
          },
        }),
      ),
    ),
  );
}

export function characterSettings(fight: Fight): Setting[] {
  const sheets: readonly Sheet[] = fight.scenario.fighters;
  const owners = [{ name: null, members: sheets.map(({ name }) => name) }, ...groupsOf(sheets)];
  return [
    ...owners.flatMap(({ name: owner, members }) => {
      const chosen = sheets.filter(({ name }) => members.includes(name));
      return [
        ...(fight.scenario.classes ? [classSetting(fight, owner, chosen)] : []),
        ...levelSettings(fight, owner, chosen),
        ...statSettings(fight, owner, chosen),
      ];
    }),
    ...gainSettings(fight),
  ];
}
