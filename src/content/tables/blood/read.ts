import { range } from '../../../core/lists.ts';
import { FACES, MOST_FACES } from '../../../rulesets/blood/weapons.ts';
import { isBlank, isPair } from '../read/cells.ts';
import type { Entry } from '../read/drafts.ts';
import { isSecond, type Stat } from '../read/labels.ts';
import type { Range } from '../read/notation.ts';
import { rangeOf } from '../read/range.ts';
import type { Figure, Named, TableReader } from '../read/reader.ts';
import {
  agreed,
  areCounted,
  figuresOf,
  headedResults,
  isTable,
  resultsOf,
} from '../read/reader.ts';
import { quote, refusal, type Warn } from '../read/report.ts';

const ROW_NAMES = { attack: 'Attack', defense: 'Defense', aim: 'Aim', second: 'Defense or Aim' };
const FORMULA = /^\s*1? ?d ?(\d+)\s*(?:\+ ?0|\[.*\])?$/i;
/** A table that ends on one of these is taken to be whole. Any other has to give its sides. */
const COMMON_DICE = [4, FACES, 8, 10, 12, 20];

function headingsFor(sides: number): Parameters<typeof headedResults>[1] {
  const ranges = range(1, sides).map((face) => ({ low: face, high: face }));
  return { noun: 'face', ranges, text: `read in order, from 1 to ${sides}` };
}

/** A weapon's rows, each indexed by face. */
type Rows = Record<keyof typeof ROW_NAMES, Figure[]>;

export const bloodReader: TableReader = {
  id: 'blood',
  advice: 'A Blood table gives Attack and Defense or Aim for each face, as in "1. 2/0".',
  keys: ['attack'],
  standIns: {},
  claim(draft) {
    const results = resultsOf(draft);
    const guards = ({ cell, stats }: Entry): boolean =>
      isPair(cell) || (stats.length === 1 && isSecond(stats[0]));
    if (results.some(guards) && isTable(results)) return 'sure';
    const faces = areCounted(results) ? results.length : 0;
    const isHalf = results.some(
      ({ span, stats, cell }) => span && !isBlank(cell) && (stats[0] ?? cell.date),
    );
    return isHalf && faces <= FACES ? 'damaged' : faces >= FACES && 'possible';
  },
  read(draft, warn) {
    const stated = statedSides(draft);
    const results = headedResults(draft, headingsFor(stated ?? FACES), warn);
    const sides = stated ?? sidesShown(draft, results, warn);
    const rows = rowsOf(draft, results, sides, warn);
    const whole = (stat: keyof Rows): Figure[] => {
      const missing = range(1, sides).filter((face) => !rows[stat][face]);
      // The -0 that marked a row as Aim is plain 0 from here on.
      if (!missing[0]) return rows[stat].slice(1).map((one) => ({ ...one, value: one.value || 0 }));
      const blank = results.find(
        ({ cell, low, stats }) =>
          isBlank(cell) &&
          low === missing[0] &&
          (stats[1] || isSecond(stats[0]) === isSecond(stat) || !stats[0]),
      );
      const message = `${draft.name} is missing its ${ROW_NAMES[stat]} for face ${missing.join(', ')}. A table needs every face from 1 to ${sides}.${stated ? '' : OTHER_DIE}`;
      throw refusal((blank ?? draft).place, message);
    };
    const attack = whole('attack');
    const { headed, ranged } = secondRow(draft, rows, warn);
    const second = whole(headed);
    const { reach } = rangeOf(draft) ?? {};
    return ranged
      ? { attack, aim: asDelays(draft.name, second, warn), reach }
      : { attack, defense: second, reach };
  },
};

const OTHER_DIE = ' For another die, give its sides, as in "Sides: 5".';

/** The size of die that a table names, by its formula or by its sides. */
function statedSides({ name, place, formula, entries }: Named): number | undefined {
  const given = entries
    .filter(({ stats, cell }) => stats[0] === 'sides' && !isBlank(cell))
    .flatMap((entry) => figuresOf(entry, 1, `The sides of ${name}`));
  const said = formula ? [{ value: Number(FORMULA.exec(formula)?.[1]), place }, ...given] : given;
  const odd = said.find(({ value }) => !(value >= 2 && value <= MOST_FACES));
  if (odd) {
    const what = formula ? `the formula ${quote(formula)}` : `${odd.value} sides`;
    const message = `${name} has ${what}, but a Blood table is read on one die of 2 to ${MOST_FACES} sides.`;
    throw refusal(odd.place, message);
  }
  return said.reduce<Figure | undefined>(
    (first, next) => agreed(first, next, name, 'the number of sides'),
    undefined,
  )?.value;
}

/** The common die on which a table ends, or else the usual one. */
function sidesShown(
  { name, place }: Named,
  results: readonly (Entry & Range)[],
  warn: Warn,
): number {
  const top = (some: readonly Range[]): number =>
    some.reduce(
      (most, { low, high }) => Math.max(most, high < Infinity ? high : Math.max(low, FACES)),
      0,
    );
  const filled = top(results.filter(({ cell }) => !isBlank(cell)));
  // An empty cell under a face of the usual die is a result that is missing.
  const last = filled < FACES ? top(results) : filled;
  if (last !== filled || !COMMON_DICE.includes(last)) return FACES;
  if (last !== FACES) warn(place, `${name} ends at face ${last}, so it was read on a d${last}.`);
  return last;
}

function rowsOf({ name, place }: Named, all: (Entry & Range)[], sides: number, warn: Warn): Rows {
  const results = all.filter(({ cell }) => !isBlank(cell));
  if (results.every(({ cell, stats }) => cell.result && !isPair(cell) && !stats.some(isSecond))) {
    const message = `${name} is missing its Defense or Aim: this table has no Defense row. Give those numbers the heading Defense or Aim, or write pairs such as 2/1.`;
    throw refusal(place, message);
  }
  const rows: Rows = { attack: [], defense: [], aim: [], second: [] };
  for (const result of results) {
    const { cell, place, low, high } = result;
    const beyond = [low, high].find((face) => face < 1 || (face > sides && face < Infinity));
    const fault = `${name} has a result for ${beyond}, but the faces run from 1 to ${sides}.${OTHER_DIE}`;
    if (beyond !== undefined) throw refusal(place, fault);
    const faces = range(1, sides).filter((face) => face >= low && face <= high);
    const what = `${name}, face ${faces.join(', ')}`;
    const said = cell.label?.stats ?? result.stats;
    const isExact = said.length === 2 || (said.length === 1 && !isPair(cell));
    const stats: readonly Stat[] = isExact ? said : ['attack', said.find(isSecond) ?? 'second'];
    figuresOf(result, stats.length, what).forEach((figure, index) => {
      const stat = stats[index];
      for (const face of faces) file(name, rows, isSecond(stat) ? stat : 'attack', face, figure);
    });
    const remark = cell.result?.words;
    if (remark) warn(place, `${what}: the remark ${quote(remark)} was left out.`);
  }
  return rows;
}

function file(name: string, rows: Rows, stat: keyof Rows, face: number, figure: Figure): void {
  const what = `the ${ROW_NAMES[stat]} for face ${face}`;
  rows[stat][face] = agreed(rows[stat][face], figure, name, what);
}

/** The row that goes with Attack is Aim if it is headed so, has a minus sign, or is a ranged weapon's zeros. */
function secondRow(draft: Named, rows: Rows, warn: Warn): { headed: keyof Rows; ranged: boolean } {
  const { name, place, entries } = draft;
  const isListed =
    rangeOf(draft)?.ranged !== undefined ||
    entries.some(({ reach, cell }) => (cell.label?.reach ?? reach) === 'ranged');
  const isUsed = (stat: keyof Rows): boolean => rows[stat].some(({ value }) => value !== 0);
  const both = `${name} has both Defense and Aim. A weapon has one or the other: if these are two different tables with one name, rename one.`;
  if (isUsed('aim') && isUsed('defense')) throw refusal(place, both);
  // A sheet with both columns may fill the one that does not apply with zeros.
  const given = (['defense', 'aim'] as const).filter((stat) => rows[stat].length > 0);
  const headed = given.find(isUsed) ?? given.at(isListed ? -1 : 0) ?? 'second';
  const zeros = `${name} has only zeros for both Defense and Aim, and was read as a melee weapon.`;
  if (given.length > 1 && !isUsed(headed) && !isListed) warn(place, zeros);
  for (const [face, figure] of rows.second.entries())
    if (figure) file(name, rows, headed, face, figure);
  const [minus] = rows[headed].filter(({ value }) => value < 0 || Object.is(value, -0));
  // Defense may be below 0, where a table leaves no doubt that it is Defense.
  const isMelee =
    rows[headed].some(({ value }) => value > 0) ||
    entries.some(
      ({ reach, cell, stats }) =>
        (cell.label?.reach ?? reach) === 'melee' || stats.join() === 'aim',
    );
  if (headed === 'defense' && isMelee && !isListed) return { headed, ranged: false };
  const signed = `${name} has a minus sign under Defense, so that row was read as Aim. If it is Defense, head the table "Melee".`;
  if (minus && headed === 'defense') warn(minus.place, signed);
  if (minus || headed !== 'second') return { headed, ranged: Boolean(minus) || headed === 'aim' };
  const unsigned = `${name} is listed as ranged, but has no minus sign and no heading "Aim", so it was read as a melee weapon.`;
  if (isListed && isUsed(headed)) warn(place, unsigned);
  return { headed, ranged: isListed && !isUsed(headed) };
}

/** Aim is 0 or less, but an "aiming time" may be written without its sign. */
function asDelays(name: string, aim: readonly Figure[], warn: Warn): readonly Figure[] {
  const { value, place } = aim.find((figure) => figure.value > 0) ?? {};
  if (place === undefined) return aim;
  const fault = `${name} has ${value} here and a minus sign elsewhere in the row. Aim is 0 or less. If it is Defense, give it that heading.`;
  if (aim.some((figure) => figure.value < 0)) throw refusal(place, fault);
  const turned = `${name} is ranged, so its Aim of ${value} was read as -${value}, and the rest likewise.`;
  warn(place, turned);
  return aim.map((figure) => ({ ...figure, value: 0 - figure.value }));
}
