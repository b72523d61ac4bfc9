import type { Armory } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import type { ArmoryFile } from './armory.ts';
import { EXPORT_FORMATS, type ExportFormat } from './formats.ts';
import { layoutOf } from './layouts.ts';
import type { WeaponDetails } from './print/abilities.ts';

/** These are not bound to a table's columns. */
const WHOLE: readonly ExportFormat[] = ['yaml', 'json', 'cards', 'rules', 'sheet', 'tracker'];
const MOST_NAMED = 6;

const some = (names: readonly string[]): string =>
  listed(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names,
  );

/** What of an armory a format cannot hold, as a warning. Nothing if it holds it all. */
export function leftOutOf(armory: ArmoryFile, format: ExportFormat): string | undefined {
  if (WHOLE.includes(format)) return undefined;
  const weapons: Armory<WeaponDetails> = armory.weapons;
  const having = (key: keyof WeaponDetails): string[] =>
    Object.entries(weapons).flatMap(([name, table]) =>
      [table[key] ?? []].flat().length ? name : [],
    );
  const parts = Object.entries({
    'the rules of': Object.keys(armory.abilities ?? {}),
    'the abilities on': having('abilities'),
    'the uses of': having('uses'),
    'the type of': layoutOf(armory).typed ? [] : having('type'),
  }).flatMap(([what, names]) => (names.length > 0 ? `${what} ${some(names)}` : []));
  if (parts.length === 0) return undefined;
  return `Left out of the ${EXPORT_FORMATS[format].label} file: ${parts.join('; ')}. YAML and JSON keep everything.`;
}
