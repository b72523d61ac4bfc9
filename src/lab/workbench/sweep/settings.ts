import { LIMITS } from '../../../core/limits.ts';
import { at, range } from '../../../core/lists.ts';
import { type Armory, carry, type Sheet } from '../../../core/scenario.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import { capitalized } from '../../../core/wording.ts';
import { type LabScenario, parseFight } from '../arena.ts';
import { groupsOf, withCount } from '../encounters/groups.ts';
import type { SettingValue, SweepJob, Weapon } from '../jobs.ts';
import type { Parameter } from '../results.ts';
import { bandsIn, onBands } from '../stamina/bands.ts';
import { cellsOf, valuesOf, withValues } from '../weapons/cells.ts';
import { weaponNamed } from '../weapons/entrants.ts';
import { withWeapons } from '../weapons/with-weapons.ts';
import { parseLoadouts } from './values.ts';

/** A scenario with settings changed, which is yet to be checked. */
export interface Variant {
  readonly ruleset: string;
  readonly options: object;
  readonly weapons: Armory<Weapon>;
  readonly fighters: readonly { readonly name: string }[];
}

export interface Setting extends Parameter {
  /** A change of headcount renames fighters, so it must be made after any other. */
  readonly renames?: true;
  /** Reads a list of values, where they are not plain numbers or words. */
  readonly parse?: ((text: string) => SettingValue[]) | undefined;
  set(variant: Variant, value: SettingValue): Variant;
}

const OPTION_VALUES = new Map<string, readonly SettingValue[]>([
  ['dualWield', ['each', 'drop-middle']],
  ['shotSpoiledBy', [null, 'hurt', 'moved', ['hurt', 'moved']]],
  ['activeDefenseBonus', range(0, 5)],
  ['maxRecovery', [0, 1, 2, 3, null]],
  ['bidding', ['each-round', 'once']],
  ['breath', [2, 4, 6, 8, 'full']],
  ['opening', ['attack', 'free']],
  ['cedeTo', ['next', 'chosen']],
  ['die', [6, 8, 10, 12, 20]],
]);

const WORDS = new Map([
  ['hp', 'HP'],
  ['baseDefense', 'base Defense'],
  ['attackBonus', 'attack bonus'],
  ['defenseBonus', 'defense bonus'],
  ['maxRecovery', 'cap on recovery'],
  ['activeDefenseBonus', 'active defense bonus'],
  ['dualWield', 'roll for two weapons'],
  ['shotSpoiledBy', 'what spoils a shot'],
  ['cedeTo', 'who is ceded to'],
]);

const NUMBER_TRAITS = {
  blood: ['hp', 'initiative', 'baseDefense'],
  stamina: ['hp', 'stamina', 'initiative', 'attackBonus', 'defenseBonus'],
};

const MONSTER_DICE = ['1d4', '1d6', '1d8', '1d10', '2d6'];
const MOST_WEAPONS_OFFERED = 12;

const around = (value: number, least: number, most = Infinity): number[] =>
  range(Math.max(least, value - 3), Math.min(most, value + 3));

export function sweptScenario({ scenario, armory }: Omit<SweepJob, 'axes'>): LabScenario {
  const given = parseFight(scenario).scenario;
  return armory ? parseFight(withWeapons(given, armory)).scenario : given;
}

/** The settings that a sweep of this scenario can vary. */
export const parametersOf = (scenario: unknown, armory?: SweepJob['armory']): Parameter[] =>
  settingsOf(sweptScenario({ scenario, armory })).map(({ setting, group, label, values }) => ({
    setting,
    group,
    label,
    values,
  }));

export const settingsOf = (scenario: LabScenario): Setting[] => [
  ...fighterSettings(scenario),
  ...weaponSettings(scenario),
  ...optionSettings(scenario),
];

function fighterSettings(scenario: LabScenario): Setting[] {
  const sheets: readonly Sheet[] = scenario.fighters;
  const numbers = 'bands' in scenario.options ? NUMBER_TRAITS.stamina : NUMBER_TRAITS.blood;
  const bands = bandsIn(scenario.options) ?? [];
  // The designer's own come after the starters, so they are the last to be left out.
  const usable = Object.entries<Weapon>(scenario.weapons).flatMap(([name, table]) =>
    onBands({ table }, bands) ? [name] : [],
  );
  const traitSettings = (owner: string | null, members: readonly string[]): Setting[] => {
    const chosen = sheets.filter(({ name }) => members.includes(name));
    const present = new Map<string, unknown>(Object.entries(at(chosen, 0)));
    const traits = new Map<string, readonly SettingValue[]>(
      numbers.map((trait) => {
        const least = trait === 'hp' ? 1 : trait.endsWith('Bonus') ? -LIMITS.bonus : 0;
        return [trait, around(Number(present.get(trait) ?? 3), least)];
      }),
    );
    const armed = chosen.filter(({ weapons }) => weapons.length > 0).length;
    if (armed === 0) traits.set('damage', MONSTER_DICE);
    if (armed === chosen.length) {
      traits.set('weapons', usable.slice(-MOST_WEAPONS_OFFERED));
    }
    // For everyone at once, that is an option.
    if (owner !== null && present.has('stamina')) traits.set('maxRecovery', range(0, 4));
    return [...traits].map(([trait, values]) => ({
      setting: owner === null ? trait : `${owner}.${trait}`,
      group: owner === null ? 'Everyone' : 'Fighters',
      label: `${owner ?? 'Everyone'}'s ${WORDS.get(trait) ?? trait}`,
      values,
      parse: trait === 'weapons' ? (text) => parseLoadouts(text, usable) : undefined,
      set(variant, value) {
        // A fighter given new HP starts unhurt.
        const change = { [trait]: value ?? undefined, ...(trait === 'hp' && { maxHp: undefined }) };
        const fighters = variant.fighters.map((fighter) =>
          members.includes(fighter.name) ? { ...fighter, ...change } : fighter,
        );
        return { ...variant, fighters };
      },
    }));
  };
  const everyone = sheets.map(({ name }) => name);
  return [
    ...traitSettings(null, everyone),
    ...groupsOf(sheets).flatMap((group): Setting[] => [
      {
        setting: `${group.name}.count`,
        group: 'Fighters',
        label: `Number of ${group.name}`,
        values: around(group.members.length, 1),
        renames: true,
        set: (variant, value) => ({
          ...variant,
          fighters: withCount(variant.fighters, group, checked(value, 1, LIMITS.fighters)),
        }),
      },
      ...traitSettings(group.name, group.members),
    ]),
  ];
}

function weaponSettings(scenario: LabScenario): Setting[] {
  const carried = [...new Set(scenario.fighters.flatMap(({ weapons }) => weapons))];
  return carry<Weapon>(carried, scenario.weapons).flatMap(({ name, table }) =>
    cellsOf(table).map((cell, index, cells): Setting => {
      // Stamina's damage may not fall along its row.
      const neighbour = (offset: number): number | undefined =>
        cells[index + offset]?.row === 'damage' ? cells[index + offset]?.value : undefined;
      const values = {
        attack: around(cell.value, 0),
        defense: around(cell.value, 0),
        aim: around(cell.value, -LIMITS.initiative, 0),
        cost: around(cell.value, 1),
        accuracy: around(cell.value, -LIMITS.bonus),
        damage: around(cell.value, neighbour(-1) ?? 0, neighbour(1)),
      }[cell.row];
      return {
        setting: `${name}.${cell.name}`,
        group: 'Weapons',
        label: `${name}'s ${cell.name.replace('.', cell.row === 'damage' ? ' in band ' : ' on a ')}`,
        values,
        set(variant, value) {
          const old = weaponNamed(name, variant.weapons).table;
          const changed = valuesOf(old).with(index, checked(value, -LIMITS.hp, LIMITS.hp));
          return { ...variant, weapons: { ...variant.weapons, [name]: withValues(old, changed) } };
        },
      };
    }),
  );
}

function optionSettings({ options }: LabScenario): Setting[] {
  return Object.entries(options).map(([option, present]) => ({
    setting: option,
    group: 'Options',
    label: capitalized(WORDS.get(option) ?? option),
    values: OPTION_VALUES.get(option) ?? [present],
    set: (variant, value) => ({
      ...variant,
      options: { ...variant.options, [option]: value ?? (Array.isArray(present) ? [] : null) },
    }),
  }));
}

const checked = (value: SettingValue, least: number, most: number): number =>
  parseShape(wholeNumber(least, most), value);
