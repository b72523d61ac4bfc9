import { bandNames, bandRanges } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import { foldName } from '../../../core/names.ts';
import { isMissile } from '../../missiles.ts';
import { isBlank, isValue } from '../read/cells.ts';
import type { Draft, Entry } from '../read/drafts.ts';
import { type Detail, isMoney } from '../read/labels.ts';
import { plainText, type Range, USUAL_DIE } from '../read/notation.ts';
import { rangeOf } from '../read/range.ts';
import type { Figure, Figures, Named, TableReader } from '../read/reader.ts';
import {
  agreed,
  areCounted,
  figuresOf,
  headedResults,
  isTable,
  resultsOf,
} from '../read/reader.ts';
import { quote, refusal, type Warn } from '../read/report.ts';
import { areUsualBands, USUAL_BANDS } from './armory.ts';

type Band = Figure & Range;

const text = `read as ${bandNames(USUAL_BANDS).join(', ')}`;
const USUAL = { noun: 'margin', ranges: bandRanges(USUAL_BANDS), text };

export const staminaReader: TableReader<{ readonly damage: readonly Band[] }> = {
  id: 'stamina',
  advice: 'A Stamina table gives a damage for each band of margins, as in "1-3: 2".',
  keys: ['damage', 'cost'],
  // The Arming Sword's: a middling price.
  standIns: { cost: 3 },
  claim(draft) {
    const results = resultsOf(draft);
    const isPriced = given(draft, 'cost')[0] ?? given(draft, 'accuracy')[0];
    if (isPriced && (isTable(results) || results.some(({ span }) => span))) return 'sure';
    if (results.length >= USUAL_DIE && areCounted(results)) return 'possible';
    const values = results.filter(({ cell }) => isValue(cell));
    const lows = values.flatMap(({ span }) => span?.[0].low ?? []);
    if (areUsualBands(lows) || values.some(isBand)) return 'sure';
    return values.some(({ cell, stats }) => cell.series && stats[0] === 'damage') && 'damaged';
  },
  read(draft, warn) {
    const results = headedResults(draft, USUAL, warn).filter(({ high }) => high > 0);
    const bands = new Map<number, Band>();
    for (const { low, high, ...entry } of results) {
      const what = `the damage at margin ${low}`;
      const band = { ...numberIn(entry, `${draft.name}: ${what}`), low, high };
      bands.set(low, agreed(bands.get(low), band, draft.name, what));
    }
    const damage = [...bands.values()].sort((a, b) => a.low - b.low);
    checkBands(draft, damage);
    const [cost, accuracy] = [detailOf(draft, 'cost', warn), detailOf(draft, 'accuracy', warn)];
    const range = rangeOf(draft) ?? impliedRange(draft, warn);
    return { cost, accuracy, damage, type: typeOf(draft, results), ...range };
  },
  options(read, warn) {
    const all = read.map((one) => ({ ...one, bands: bandsOf(one.name, one.weapon.damage, warn) }));
    const { name, place, bands } = at(all, 0);
    for (const other of all) {
      const message = `${other.name} has the bands ${bandNames(other.bands).join(', ')}, but ${name} has ${bandNames(bands).join(', ')}. The weapons of an armory share their bands.`;
      if (other.bands.join() !== bands.join()) throw refusal(other.place, message);
    }
    const unusual = `These are not the usual bands. A scenario needs the option "bands: [${bands.join(', ')}]" to use them.`;
    if (!areUsualBands(bands)) warn(place, unusual);
    return { bands };
  },
};

/** Whether an entry is headed as only a margin is. `5+` under Attack is a d6's two highest faces. */
function isBand({ span, stats: [stat] }: Entry): boolean {
  const { low = 0, high } = span?.[0] ?? {};
  if (low > USUAL_DIE) return high === Infinity || stat === 'damage';
  return high === Infinity && stat !== 'attack';
}

const given = ({ entries }: Draft, detail: Detail): Entry[] =>
  entries.filter(({ stats, cell }) => stats[0] === detail && !isBlank(cell));

function numberIn(entry: Entry, what: string): Figure {
  return { value: at(figuresOf(entry, 1, what), 0).value || 0, place: entry.place };
}

function detailOf(draft: Named, key: Detail, warn: Warn): Figure | undefined {
  const { name } = draft;
  let figure: Figure | undefined;
  for (const entry of given(draft, key)) {
    const price = `${quote(entry.cell.text)} was skipped: it is a price, not stamina.`;
    if (isMoney(plainText(entry.cell.text))) warn(entry.place, price);
    else figure = agreed(figure, numberIn(entry, `The ${key} of ${name}`), name, `the ${key}`);
  }
  return figure;
}

/** Without an answer of its own, a weapon is ranged by a heading above it, or else by its name. */
function impliedRange({ name, place, entries }: Named, warn: Warn): Figures {
  const listed = entries.find(({ reach }) => reach)?.reach;
  if (listed === undefined && isMissile(name)) {
    warn(place, `${name} was taken to be ranged, by its name. If it is not, give "Range: melee".`);
  } else if (listed !== 'ranged') return {};
  return { ranged: { value: true, place } };
}

/** Bands are written as ranges, or each by its lowest margin. */
const areRanges = (damage: readonly Band[]): boolean =>
  damage.some(({ low, high }) => high > low && high < Infinity);

function checkBands({ name, place }: Named, damage: readonly Band[]): void {
  if (damage.length === 0) throw refusal(place, `${name} is missing its damage.`);
  const ranged = areRanges(damage);
  damage.forEach(({ low, place }, band) => {
    const next = (damage[band - 1]?.high ?? 0) + 1;
    if (low < next) throw refusal(place, `${name} has bands that overlap at margin ${low}.`);
    const skips = low > next && (ranged || band === 0);
    if (skips) throw refusal(place, `${name} is missing its damage for margin ${next}.`);
  });
}

/** The lowest margin of each band. */
function bandsOf(name: string, damage: readonly Band[], warn: Warn): readonly number[] {
  const lows = damage.map(({ low }) => low);
  const { low, high, place } = at(damage, damage.length - 1);
  if (high === Infinity) return lows;
  const opened = `The last band of ${name} ends at ${high}, and was read as ${low}+.`;
  if (areRanges(damage)) warn(place, opened);
  if (areRanges(damage) || lows.join() !== '1,2,3,4') return lows;
  warn(place, `${name} names no margins, so its damage was ${USUAL.text}.`);
  return USUAL_BANDS;
}

/** The type is in a cell of its own, or follows the damage as in `6 slashing damage`. */
function typeOf(draft: Named, results: readonly Entry[]): Figure<string> | undefined {
  const said = [...given(draft, 'type'), ...results].flatMap(({ stats, cell, place }) => {
    const words = cell.result?.words?.replace(/\b(?:damage|dmg|hp)\b/g, '') ?? '';
    const value = foldName(stats[0] === 'type' ? cell.text : words);
    return value === '' ? [] : [{ value, place }];
  });
  const [first] = said;
  const other = said.find(({ value }) => value !== first?.value);
  if (!first || !other) return first;
  const message = `${draft.name} has the type ${quote(other.value)} here, but ${quote(first.value)} at ${first.place}. A weapon has one type.`;
  throw refusal(other.place, message);
}
