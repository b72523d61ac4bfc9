/** An armory as tables of text and numbers, before any format's escaping. */
import { at } from '../../../core/lists.ts';
import { type BloodWeapon, isRanged } from '../../../rulesets/blood/weapons.ts';
import {
  type ArmoryFile,
  type BloodArmory,
  bandNames,
  bandsOf,
  type StaminaArmory,
} from '../armory.ts';

/** In a row, a string is a person's own text, and null an empty cell. */
export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number | null)[])[];
}

export const notationOf = (weapon: BloodWeapon): string =>
  isRanged(weapon) ? 'Attack/Aim' : 'Attack/Defense';

/** A weapon's results as the author writes them. An Aim of 0 keeps its minus, to mark it as Aim. */
export const pairsOf = (weapon: BloodWeapon): string[] =>
  weapon.attack.map((attack, face) =>
    isRanged(weapon)
      ? `${attack}/-${Math.abs(at(weapon.aim, face))}`
      : `${attack}/${at(weapon.defense, face)}`,
  );

/** One number a cell, and no heading such as `1-3`: nothing that a spreadsheet takes for a date. */
export const spreadsheetGrid = (armory: ArmoryFile): Grid =>
  armory.ruleset === 'blood' ? rowAFace(armory) : rowAWeapon(armory, (band) => `Damage ${band}`);

const rowAFace = ({ weapons }: BloodArmory): Grid => ({
  header: ['Weapon', 'Roll', 'Attack', 'Defense', 'Aim'],
  rows: Object.entries(weapons).flatMap(([name, weapon]) =>
    weapon.attack.map((attack, face) => [
      name,
      face + 1,
      attack,
      ...(isRanged(weapon) ? [null, at(weapon.aim, face)] : [at(weapon.defense, face), null]),
    ]),
  ),
});

export const rowAWeapon = (armory: StaminaArmory, heading: (band: string) => string): Grid => ({
  header: ['Weapon', 'Cost', 'Accuracy', ...bandNames(bandsOf(armory)).map(heading), 'Type'],
  rows: Object.entries(armory.weapons).map(([name, { cost, accuracy, damage, type }]) => [
    name,
    cost,
    accuracy,
    ...damage,
    type ?? null,
  ]),
});
