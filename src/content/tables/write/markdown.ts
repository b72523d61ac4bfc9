import { ALL_FACES, type ArmoryFile, type BloodArmory } from '../armory.ts';
import { readsAsItself } from '../read/fields.ts';
import { type Grid, notationOf, pairsOf, rowAWeapon } from './grids.ts';

const reference = (character: string): string => `&#${character.codePointAt(0)};`;

/** Character references keep a name as text in every renderer, and mark it as literal for `import`. */
function asText(text: string): string {
  const escaped = text.replace(/[\\`*_[\]<>&|~$│]|^[=+@#-]/g, reference);
  return escaped !== text || readsAsItself(text) ? escaped : text.replace(/^./u, reference);
}

export function writeMarkdown(armory: ArmoryFile): string {
  if (armory.ruleset === 'blood') return bloodTables(armory).join('\n');
  const { header, rows } = rowAWeapon(armory, (band) => band);
  return table(header, rows.map(textsOf));
}

const textsOf = (row: Grid['rows'][number]): string[] =>
  row.map((cell) => (typeof cell === 'string' ? asText(cell) : String(cell ?? '')));

/** One table for the melee weapons, and one for the ranged. */
function bloodTables({ weapons }: BloodArmory): string[] {
  const all = Object.entries(weapons);
  return [...new Set(all.map(([, weapon]) => notationOf(weapon)))].map((notation) =>
    table(
      [`Weapon, ${notation}`, ...ALL_FACES.map(String)],
      all
        .filter(([, weapon]) => notationOf(weapon) === notation)
        .map(([name, weapon]) => [asText(name), ...pairsOf(weapon)]),
    ),
  );
}

const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
