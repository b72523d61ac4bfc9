import { at } from '../../../core/lists.ts';
import { type BloodWeapon, FACES } from '../../../rulesets/blood/weapons.ts';
import { ALL_FACES } from '../armory.ts';
import { BLANK, isPair } from './cells.ts';
import type { Draft, Entry } from './drafts.ts';
import { agree, type Figure, numbersOf, type Reading, spreadSeries } from './entries.ts';
import { isDetail, isSecond, type Stat } from './labels.ts';
import { mapAll, quote, refusal, type Warn } from './report.ts';

/** A weapon's rows, each by face. */
type Rows = Record<'attack' | 'defense' | 'aim' | 'second', Map<number, Figure>>;

const ROW_NAMES = { attack: 'Attack', defense: 'Defense', aim: 'Aim', second: 'Defense or Aim' };

export function readBloodWeapon(name: string, draft: Draft, warn: Warn): Reading<BloodWeapon> {
  const rows: Rows = { attack: new Map(), defense: new Map(), aim: new Map(), second: new Map() };
  const entries = withFaces(name, draft, warn);
  const given = entries.filter(({ cell }) => cell !== BLANK);
  mapAll(given, (entry) => fileEntry(name, entry, rows, warn));
  const whole = (row: Map<number, Figure>, what: string): Figure[] => {
    const missing = ALL_FACES.filter((face) => !row.has(face));
    if (missing.length === 0) return ALL_FACES.flatMap((face) => row.get(face) ?? []);
    const blank = entries.find(
      (entry) =>
        entry.cell === BLANK &&
        facesOf(entry).includes(at(missing, 0)) &&
        (entry.stats.length !== 1 || what.includes(ROW_NAMES[rowOf(entry.stats[0])])),
    );
    const faces = `${missing.length > 1 ? 'faces' : 'face'} ${missing.join(', ')}`;
    const advice =
      row.size === 0
        ? `Give those numbers the heading ${what}.`
        : `A table needs every face from 1 to ${FACES}.`;
    const message = `${name} is missing its ${what} for ${faces}. ${advice}`;
    throw refusal(blank?.place ?? draft.place, message);
  };
  const attack = whole(rows.attack, 'Attack');
  const { stat, row } = secondRow(name, draft, rows, warn);
  const second = whole(row, row.size === 0 ? ROW_NAMES.second : ROW_NAMES[stat]);
  // The -0 that marked a row as Aim is plain 0 from here on.
  const values = (figures: readonly Figure[]): number[] => figures.map(({ value }) => value || 0);
  return {
    weapon:
      stat === 'aim'
        ? { attack: values(attack), aim: values(asDelays(name, second, warn)) }
        : { attack: values(attack), defense: values(second) },
    placeOf: (key, index) => (key === 'attack' ? attack : second)[Number(index)]?.place,
  };
}

const rowOf = (stat: Stat | undefined): keyof Rows =>
  stat === 'defense' || stat === 'aim' || stat === 'second' ? stat : 'attack';

const facesOf = ({ span }: Entry): number[] =>
  ALL_FACES.filter((face) => span?.some(({ low, high }) => face >= low && face <= high));

/** The entries that give results. Those that name no face are taken in order, six at a time. */
function withFaces(name: string, draft: Draft, warn: Warn): Entry[] {
  const results = draft.entries.filter(({ stats }) => !isDetail(stats[0])).flatMap(spreadSeries);
  const loose = results.filter(({ span, cell }) => !span && cell !== BLANK);
  const [first] = loose;
  if (!first) return results;
  if (results.some(({ span }) => span)) {
    throw refusal(first.place, `${name}: the face for ${quote(first.cell.text)} is missing.`);
  }
  warn(
    first.place,
    `${name} names no faces, so its results were read in order, from 1 to ${FACES}.`,
  );
  return [...new Set(loose.map(({ stats }) => stats.join()))].flatMap((stats) => {
    const row = loose.filter((entry) => entry.stats.join() === stats);
    if (row.length % FACES !== 0) {
      const message = `${name} has ${row.length} results, but needs one for each face from 1 to ${FACES}.`;
      throw refusal(at(row, 0).place, message);
    }
    return row.map((entry, index): Entry => {
      const face = (index % FACES) + 1;
      return { ...entry, span: [{ low: face, high: face }] };
    });
  });
}

function fileEntry(name: string, entry: Entry, rows: Rows, warn: Warn): void {
  const { cell, place, span } = entry;
  const beyond = span?.find(({ low, high }) => low < 1 || (high === Infinity ? low : high) > FACES);
  if (beyond) {
    const face = beyond.low < 1 || beyond.high === Infinity ? beyond.low : beyond.high;
    throw refusal(place, `${name} has a result for ${face}, but the faces run from 1 to ${FACES}.`);
  }
  const faces = facesOf(entry);
  const stats = cell.label?.stats ?? entry.stats;
  const isSingle = stats.length === 1 && !isPair(cell);
  const what = `${name}, face ${faces.join(', ')}`;
  const like = isSingle ? 'a whole number' : 'two whole numbers such as 2/1';
  const numbers = numbersOf(entry, what, like);
  if (numbers.length === 1 && !isSingle)
    throw refusal(place, `${what}: expected ${like}, not ${quote(cell.text)}.`);
  if (cell.result?.words)
    warn(place, `${what}: the remark ${quote(cell.result.words)} was left out.`);
  const order: readonly Stat[] =
    isSingle || stats.length === 2 ? stats : ['attack', stats.find(isSecond) ?? 'second'];
  numbers.forEach((value, index) => {
    const row = rowOf(order[index]);
    for (const face of faces) {
      agree(rows[row], face, { value, place }, name, `the ${ROW_NAMES[row]} for face ${face}`);
    }
  });
}

const hasMinus = ({ value }: Figure): boolean => value < 0 || Object.is(value, -0);

/** The row that goes with Attack: Aim if it is headed so, has a minus sign, or is a ranged weapon's zeros. */
function secondRow(
  name: string,
  draft: Draft,
  rows: Rows,
  warn: Warn,
): { stat: 'defense' | 'aim'; row: Map<number, Figure> } {
  const isRanged = draft.entries.some(
    ({ reach, cell }) => (cell.label?.reach ?? reach) === 'ranged',
  );
  const isUsed = (row: Map<number, Figure>): boolean =>
    [...row.values()].some(({ value }) => value !== 0);
  if (rows.aim.size > 0 && rows.defense.size > 0) {
    // A sheet with both columns may fill the one that does not apply with zeros.
    if (isUsed(rows.aim) && isUsed(rows.defense)) {
      const message = `${name} has both Defense and Aim. A weapon has one or the other: if these are two different tables with one name, rename one.`;
      throw refusal(draft.place, message);
    }
    const aims = isUsed(rows.aim) || (!isUsed(rows.defense) && isRanged);
    if (!aims && !isUsed(rows.defense))
      warn(
        draft.place,
        `${name} has only zeros for both Defense and Aim, and was read as a melee weapon.`,
      );
    rows[aims ? 'defense' : 'aim'].clear();
  }
  const headed = rows.aim.size > 0 ? 'aim' : rows.defense.size > 0 ? 'defense' : undefined;
  const row = rows[headed ?? 'second'];
  for (const [face, figure] of rows.second)
    agree(row, face, figure, name, `the ${ROW_NAMES.second} for face ${face}`);
  const minus = [...row.values()].find(hasMinus);
  if (minus && headed === 'defense')
    warn(minus.place, `${name} has a minus sign under Defense, so that row was read as Aim.`);
  if (minus || headed) return { stat: minus || headed === 'aim' ? 'aim' : 'defense', row };
  if (isRanged && isUsed(row)) {
    warn(
      draft.place,
      `${name} is listed as ranged, but has no minus sign and no heading "Aim", so it was read as a melee weapon.`,
    );
  }
  return { stat: isRanged && !isUsed(row) ? 'aim' : 'defense', row };
}

/** Aim is 0 or less, but an "aiming time" may be written without its sign. */
function asDelays(name: string, aim: readonly Figure[], warn: Warn): readonly Figure[] {
  const positive = aim.find(({ value }) => value > 0);
  if (!positive) return aim;
  if (aim.some(({ value }) => value < 0)) {
    const message = `${name} has ${positive.value} here and a minus sign elsewhere in the row. Aim is 0 or less, and Defense is 0 or more.`;
    throw refusal(positive.place, message);
  }
  warn(
    positive.place,
    `${name} is ranged, so its Aim of ${positive.value} was read as -${positive.value}, and the rest likewise.`,
  );
  return aim.map(({ value, place }) => ({ value: -value, place }));
}
