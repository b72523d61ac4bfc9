import { at } from '../../../core/lists.ts';
import { foldName } from '../../../core/names.ts';
import type { StaminaWeapon } from '../../../rulesets/stamina/weapons.ts';
import { bandNames, USUAL_BANDS } from '../armory.ts';
import { BLANK } from './cells.ts';
import type { Draft, Entry } from './drafts.ts';
import { agree, type Figure, numbersOf, type Reading, spreadSeries } from './entries.ts';
import { type Detail, isDetail, isMoney } from './labels.ts';
import { plainText, type Range } from './notation.ts';
import { mapAll, quote, refusal, type Warn } from './report.ts';

/** The Arming Sword's: a middling price. */
const STAND_IN_COST = 3;

export function standInCost(name: string, warn: (message: string) => void): number {
  warn(`${name} has no cost, so it was given ${STAND_IN_COST} as a stand-in.`);
  return STAND_IN_COST;
}

type Band = Figure & Range;

export interface StaminaReading extends Reading<StaminaWeapon> {
  readonly bands: readonly number[];
}

export function readStaminaWeapon(name: string, draft: Draft, warn: Warn): StaminaReading {
  const given = (detail: Detail): Entry[] =>
    draft.entries.filter(({ stats, cell }) => stats[0] === detail && cell !== BLANK);
  const details = new Map<unknown, Figure>();
  for (const detail of ['cost', 'accuracy'] as const) {
    for (const entry of given(detail)) {
      if (isMoney(plainText(entry.cell.text))) {
        warn(entry.place, `${quote(entry.cell.text)} was skipped: it is a price, not stamina.`);
        continue;
      }
      agree(details, detail, figureOf(entry, `The ${detail} of ${name}`), name, `the ${detail}`);
    }
  }

  const results = withBands(name, draft, warn);
  const damage = damageOf(name, results);
  const type = typeOf(name, given('type'), results);
  return {
    weapon: {
      cost:
        details.get('cost')?.value ?? standInCost(name, (message) => warn(draft.place, message)),
      accuracy: details.get('accuracy')?.value ?? 0,
      damage: damage.map(({ value }) => value),
      ...(type === undefined ? {} : { type }),
    },
    bands: bandsOf(name, damage, warn),
    placeOf: (stat, index) =>
      (stat === 'damage' ? damage[Number(index ?? 0)] : details.get(stat))?.place,
  };
}

function figureOf(entry: Entry, what: string): Figure {
  const [value = 0, second] = numbersOf(entry, what, 'a whole number');
  if (second === undefined) return { value: value || 0, place: entry.place };
  throw refusal(entry.place, `${what}: expected a whole number, not ${quote(entry.cell.text)}.`);
}

/** The entries that give damage. Four that name no margins are taken for the usual bands. */
function withBands(name: string, draft: Draft, warn: Warn): (Entry & Range)[] {
  const results = draft.entries.filter(({ stats }) => !isDetail(stats[0])).flatMap(spreadSeries);
  const banded = results.flatMap(
    (entry) => entry.span?.map((range) => ({ ...entry, ...range })) ?? [],
  );
  const loose = results.filter(({ span, cell }) => !span && cell !== BLANK);
  if (loose.length === 0 && banded.length > 0) return banded.filter(({ high }) => high > 0);
  if (banded.length > 0 || loose.length !== USUAL_BANDS.length) {
    const message = `${name} is missing its bands. Head each damage number with its margins, such as 1-3 or 10+.`;
    throw refusal(loose[0]?.place ?? draft.place, message);
  }
  warn(draft.place, usualBandsTaken(name));
  return loose.map((entry, band) => ({
    ...entry,
    low: at(USUAL_BANDS, band),
    high: (USUAL_BANDS[band + 1] ?? Infinity) - 1,
  }));
}

const usualBandsTaken = (name: string): string =>
  `${name} names no margins, so its damage was read as ${bandNames(USUAL_BANDS).join(', ')}.`;

function damageOf(name: string, results: readonly (Entry & Range)[]): Band[] {
  const bands = new Map<number, Band>();
  mapAll(results, ({ low, high, ...entry }) => {
    const what = `the damage at margin ${low}`;
    const figure = figureOf(entry, `${name}: ${what}`);
    agree(bands, low, { ...figure, low, high }, name, what);
  });
  return [...bands.values()].sort((a, b) => a.low - b.low);
}

/** The lowest margin of each band. They are written as ranges, or each by its lowest margin. */
function bandsOf(name: string, damage: readonly Band[], warn: Warn): readonly number[] {
  const lows = damage.map(({ low }) => low);
  const hasRanges = damage.some(({ low, high }) => high > low && high < Infinity);
  damage.forEach(({ low, place }, band) => {
    const next = (damage[band - 1]?.high ?? 0) + 1;
    if (low < next) throw refusal(place, `${name} has bands that overlap at margin ${low}.`);
    if (low > next && (hasRanges || band === 0))
      throw refusal(place, `${name} is missing its damage for margin ${next}.`);
  });
  const last = damage.at(-1);
  if (!last || last.high === Infinity) return lows;
  if (lows.join() === '1,2,3,4' && !hasRanges) {
    warn(last.place, usualBandsTaken(name));
    return USUAL_BANDS;
  }
  if (hasRanges)
    warn(
      last.place,
      `The last band of ${name} ends at ${last.high}, and was read as ${last.low}+.`,
    );
  return lows;
}

/** The type is in a cell of its own, or follows the damage as in `6 slashing damage`. */
function typeOf(
  name: string,
  given: readonly Entry[],
  results: readonly Entry[],
): string | undefined {
  const said = [
    ...given.map(({ cell, place }) => ({ value: foldName(cell.text), place })),
    ...results.map(({ cell, place }) => ({
      value: foldName(cell.result?.words?.replace(/\b(?:damage|dmg|hp)\b/g, '') ?? ''),
      place,
    })),
  ].filter(({ value }) => value !== '');
  const [first] = said;
  const other = said.find(({ value }) => value !== first?.value);
  if (!first || !other) return first?.value;
  const message = `${name} has the type ${quote(other.value)} here, but ${quote(first.value)} at ${first.place}. A weapon has one type.`;
  throw refusal(other.place, message);
}
