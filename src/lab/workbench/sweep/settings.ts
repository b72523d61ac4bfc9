import { Banding } from '../../../content/bands.ts';
import { namesIn } from '../../../content/references.ts';
import { descriptionOf, nounOf, numbersIn, presetNamed, valueIn } from '../../../core/described.ts';
import type { Field } from '../../../core/description.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { carry, type Sheet } from '../../../core/scenario.ts';
import { capitalized } from '../../../core/wording.ts';
import { type Fight, parseFight } from '../arena.ts';
import { groupsOf, withCount } from '../encounters/groups.ts';
import type { Host, SettingValue, SweepJob } from '../jobs.ts';
import type { Parameter } from '../results.ts';
import { cellsOf, usualLeast, withValues } from '../weapons/cells.ts';
import { weaponNamed } from '../weapons/entrants.ts';
import { withWeapons } from '../weapons/with-weapons.ts';
import { characterSettings } from './characters.ts';
import { around, checked, ownedBy, type Setting, type Variant, withMembers } from './setting.ts';
import { asWrittenFor, parseLoadouts } from './values.ts';

const MOST_WEAPONS_OFFERED = 12;

/** The values worth trying for a field, if it is one that a sweep can vary. */
function valuesFor(field: Field, present: unknown): readonly SettingValue[] | undefined {
  if (field.tries) return field.tries;
  switch (field.kind) {
    case 'number':
      return around(Number(present ?? field.usual ?? 3), field.least, field.most);
    case 'choice':
      return field.choices.map(({ value }) => value);
    case 'choices': {
      const each = field.choices.map(({ value }) => value);
      return [null, ...each, each];
    }
    case 'toggle':
      return [false, true];
    case 'numbers':
      return [[present].flat().map(Number)];
    default:
      return undefined;
  }
}

export function sweptFight({ scenario, armory }: Omit<SweepJob, 'axes'>, host: Host): Fight {
  const given = parseFight(scenario, host.rulesets);
  if (!armory) return given;
  const carried = namesIn(given.scenario.fighters, 'weapons');
  return parseFight(withWeapons(given.scenario, armory, carried), host.rulesets);
}

/** The settings that a sweep of this scenario can vary. */
export const parametersOf = (
  scenario: unknown,
  armory?: SweepJob['armory'],
  host: Host = {},
): Parameter[] =>
  settingsOf(sweptFight({ scenario, armory }, host)).map(({ setting, group, label, values }) => ({
    setting,
    group,
    label,
    values,
  }));

export const settingsOf = (fight: Fight): Setting[] => [
  ...fighterSettings(fight),
  ...characterSettings(fight),
  ...weaponSettings(fight),
  ...optionSettings(fight),
];

function fighterSettings({ ruleset, scenario }: Fight): Setting[] {
  const sheets: readonly Sheet[] = scenario.fighters;
  const description = descriptionOf(ruleset);
  const banding = new Banding(ruleset);
  // The designer's own come after the starters, so they are the last to be left out.
  const usable = Object.entries(scenario.weapons).flatMap(([name, table]) =>
    banding.onBands({ table }, numbersIn(scenario.options, 'bands')) ? [name] : [],
  );
  const weapons: Field = {
    key: 'weapons',
    label: 'Weapons',
    help: 'Those in hand.',
    kind: 'weapons',
    armed: true,
    tries: usable.slice(-MOST_WEAPONS_OFFERED),
  };
  const traitSettings = (owner: string | null, members: readonly string[]): Setting[] => {
    const chosen = sheets.filter(({ name }) => members.includes(name));
    const armed = chosen.filter(({ weapons }) => weapons.length > 0).length;
    const applies = (field: Field): boolean =>
      (field.armed ? armed === chosen.length : field.kind !== 'attacks' || armed === 0) &&
      // For everyone at once, the option of the same name serves.
      (owner !== null || description.options.every(({ key }) => key !== field.key));
    return [...description.fighter, weapons].filter(applies).flatMap((field): Setting[] => {
      const { key, parsedAs } = field;
      const values = valuesFor(field, valueIn(at(chosen, 0), key));
      // A fighter given new HP starts unhurt.
      const stale = [parsedAs, key === 'hp' && 'maxHp'];
      const changed = (fighter: object, value: SettingValue): object => ({
        ...Object.fromEntries(Object.entries(fighter).filter(([old]) => !stale.includes(old))),
        [key]: value ?? undefined,
      });
      if (!values) return [];
      return [
        {
          ...ownedBy(owner, key, nounOf(field)),
          values,
          parse: field === weapons ? (text) => parseLoadouts(text, usable) : undefined,
          set: (variant, value) => withMembers(variant, members, (one) => changed(one, value)),
        },
      ];
    });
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
        stage: 'headcount',
        set: (variant, value) => ({
          ...variant,
          fighters: withCount(variant.fighters, group, checked(value, 1, LIMITS.fighters)),
        }),
      },
      ...traitSettings(group.name, group.members),
    ]),
  ];
}

function weaponSettings({ ruleset, scenario }: Fight): Setting[] {
  const description = descriptionOf(ruleset);
  const carried = [...new Set(scenario.fighters.flatMap(({ weapons }) => weapons))];
  return carry(carried, scenario.weapons).flatMap(({ name, table }) =>
    cellsOf(description, table).map(({ row, value, ...cell }, index, cells): Setting => {
      const neighbour = (offset: number): number | undefined =>
        row.rises && cells[index + offset]?.row === row ? cells[index + offset]?.value : undefined;
      const least = Math.min(value, usualLeast(row)) < 0 ? row.least : usualLeast(row);
      return {
        setting: `${name}.${cell.name}`,
        group: 'Weapons',
        label: `${name}'s ${cell.label.replace(row.label, nounOf(row))}`,
        values: around(value, neighbour(-1) ?? least, neighbour(1) ?? row.most),
        set(variant, value) {
          const old = weaponNamed(name, variant.weapons).table;
          const values = cellsOf(description, old).map((each) => each.value);
          const changed = values.with(index, checked(value));
          const weapons = { ...variant.weapons, [name]: withValues(description, old, changed) };
          return { ...variant, weapons };
        },
      };
    }),
  );
}

function optionSettings({ ruleset, scenario }: Fight): Setting[] {
  const { options, presets = [] } = descriptionOf(ruleset);
  const withOptions = (variant: Variant, changes: object): Variant => ({
    ...variant,
    options: Object.assign({}, variant.options, changes),
  });
  const preset: Setting = {
    setting: 'preset',
    group: 'Options',
    label: 'Preset',
    values: [null, ...presets.map(({ key }) => key)],
    set: (variant, name) => withOptions(variant, presetNamed(ruleset, name?.toString())),
  };
  const settings = options.map(
    (field): Setting => ({
      setting: field.key,
      group: 'Options',
      label: capitalized(nounOf(field)),
      values: valuesFor(field, valueIn(scenario.options, field.key)) ?? [],
      set: (variant, value) => withOptions(variant, { [field.key]: asWrittenFor(field, value) }),
    }),
  );
  return [
    ...settings.filter(({ values }) => values.length > 0),
    ...(presets.length ? [preset] : []),
  ];
}
