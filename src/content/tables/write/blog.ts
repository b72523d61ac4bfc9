/** Writes weapons as the lists of a blog post. */
import { at } from '../../../core/lists.ts';
import { type ArmoryFile, bandNames, bandsOf } from '../armory.ts';
import { readsAsItself } from '../read/fields.ts';
import { isPlainTitle } from '../read/titles.ts';
import { notationOf, pairsOf } from './grids.ts';

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A name is quoted if any of it could be taken for a description, a heading or markup. */
const titleOf = (name: string): string => (isPlainTitle(name) ? name : quoted(name));

const typeOf = (type: string): string =>
  /^[a-z]{1,30}$/.test(type) && readsAsItself(type) ? type : quoted(type);

export function writeBlog(armory: ArmoryFile): string {
  const lists =
    armory.ruleset === 'blood'
      ? Object.entries(armory.weapons).map(([name, weapon]) => [
          titleOf(name),
          notationOf(weapon).toLowerCase(),
          ...pairsOf(weapon).map((pair, face) => `${face + 1}. ${pair}`),
        ])
      : Object.entries(armory.weapons).map(([name, { cost, accuracy, damage, type }]) => [
          titleOf(name),
          `Cost: ${cost}`,
          `Accuracy: ${accuracy}`,
          ...(type === undefined ? [] : [`Type: ${typeOf(type)}`]),
          ...bandNames(bandsOf(armory)).map((band, index) => `${band}: ${at(damage, index)}`),
        ]);
  return lists.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
