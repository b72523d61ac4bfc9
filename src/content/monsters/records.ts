/** Reads JSON and YAML as rows with labels: a monster's keys are the headings of a spreadsheet. */
import { isKeyed } from '../../core/described.ts';
import { InputError, restating } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { capitalized } from '../../core/wording.ts';
import { type Keyed, readDocument } from '../document.ts';
import { columnKey, isOffence, isUsed, isVital } from './labels.ts';
import { attackList, diceOf, fieldOf, wordsOf } from './record-values.ts';
import { type Row, rowOf, type Stat } from './rows.ts';

/** Keys that only group a monster's stats. */
const GROUP =
  /^(?:system|data|fields|attributes|details|stat(?:s|istics|_?block)|combat|(?:de|of)fen[cs]es?)$/i;
const BOOKKEEPING =
  /^(?:_|(?:prototype)?token|img|image|flags|ownership|effects|folder|sort|layout|obsidian)/i;
const ACTIONS = /^(?:actions?(?:_json)?|items|strikes)$/i;
const PROSE = /^(?:desc|biography|traits?$|special_?abil|(?:legendary|bonus|lair|re)_?actions?)/i;
/** In order of trust, the keys at which an object such as `hp: {value: 3, max: 9}` has its figure. */
const FIGURES = [
  'max',
  'average',
  'ascending',
  'flat',
  'value',
  'ac',
  'total',
  'formula',
  'special',
];

const LONGEST_RECORD = 50_000;

type Field = readonly [label: string, value: unknown];

/** The rows of a text that holds data. If it is not valid, there are none, unless it `must` be. */
export function recordRows(
  text: string,
  source: string,
  firstLine: number,
  must = false,
): Row[] | undefined {
  let [offset, line] = [0, firstLine];
  // A parser of JSON gives no places, so each name is looked for from the last one on.
  const placeOf = (name: string): string => {
    const near = text.slice(offset, name === '' ? offset : offset + LONGEST_RECORD);
    const passed =
      [`"${name}"`, `: ${name}\n`, `${name}:`]
        .map((form) => near.indexOf(form))
        .find((index) => index >= 0) ?? 0;
    line += near.slice(0, passed).split('\n').length - 1;
    offset += passed;
    return `${source}:${line}`;
  };
  try {
    return rowsIn(documentsIn(text, source), '', placeOf, 0);
  } catch (error) {
    if (must || !(error instanceof InputError)) throw error;
    return undefined;
  }
}

function parsedJson(text: string): unknown {
  try {
    return /^\s*(?:[[{]|null$)/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON, JSON with a record to a line, or YAML with one document or several. */
function documentsIn(text: string, source: string): unknown {
  const whole = parsedJson(text);
  if (whole) return whole;
  const lines = text.trim().split(/\n+/);
  if (lines.every(parsedJson)) return lines.map(parsedJson);
  let line = 0;
  return text.split(/^(?=--- *$)/m).map((part) => {
    const above = line;
    line += part.split('\n').length - 1;
    // Each part is parsed alone, so its lines are counted on from the parts above.
    return restating(
      (problem) => ({
        ...problem,
        place: problem.place?.replace(/\d+(?=:\d+$)/, (own) => `${above + Number(own)}`) ?? source,
      }),
      () => readDocument(part, source, refuseCycles),
    );
  });
}

function refuseCycles(data: unknown): unknown {
  try {
    JSON.stringify(data);
    return data;
  } catch {
    throw new InputError('An alias here stands for something that holds it.');
  }
}

const holdsVitals = (data: Keyed): boolean =>
  Object.keys(data).some((label) => isVital(columnKey(label)));

/** A record's labels and values, with those of its groups after its own. */
function fieldsOf(data: Keyed, depth: number): Field[] {
  const fields = Object.entries(data)
    .filter(([label]) => !BOOKKEEPING.test(label))
    .map(
      ([label, value]): Field => [
        label,
        typeof value === 'string' ? (parsedJson(value) ?? value) : value,
      ],
    );
  const groups = fields.filter(
    ([label, value]) =>
      isKeyed(value) &&
      depth < 4 &&
      (GROUP.test(label) ||
        ('name' in data && !('name' in value) && !columnKey(label) && holdsVitals(value))),
  );
  const grouped = groups.flatMap(([, value]) => (isKeyed(value) ? fieldsOf(value, depth + 1) : []));
  return [...fields.filter((field) => !groups.includes(field)), ...grouped];
}

/** The monsters in data, however deep. Text that is in none of them is read as text. */
function rowsIn(
  data: unknown,
  label: string,
  placeOf: (name: string) => string,
  depth: number,
): Row[] {
  if (depth > LIMITS.nesting)
    throw new InputError(`This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  if (Array.isArray(data)) return data.flatMap((item) => rowsIn(item, '', placeOf, depth + 1));
  if (typeof data === 'string') {
    const lines = `${label}${label && (data.includes('\n') ? '\n' : ': ')}${data}`.split('\n');
    const place = placeOf('');
    if (columnKey(label) === 'name') return [{ ...rowOf(data, place), depth: 1 }];
    return lines.map((line) => rowOf(line.replace(/^(?:text|stat\w*|desc\w*):? ?/, ''), place));
  }
  if (!isKeyed(data)) return [];
  const fields = fieldsOf(data, 0);
  const keys = fields.map(([heading]) => columnKey(heading));
  const named = fields.find(([heading]) => /^name$/i.test(heading)) ?? fields[keys.indexOf('name')];
  if (!keys.some(isVital) && !(named && keys.some(isOffence) && keys.includes('morale'))) {
    return Object.entries(data).flatMap(([key, value]) => rowsIn(value, key, placeOf, depth + 1));
  }
  const name = wordsOf(named?.[1]) || label;
  const rest = fields.filter((field) => field !== named && wordsOf(field[1]) !== '');
  return monsterRows(name, rest, placeOf(name.slice(0, LIMITS.nameLength)));
}

function monsterRows(name: string, fields: readonly Field[], place: string): Row[] {
  const stats: Stat[] = [];
  const actions: string[] = [];
  const prose: string[] = [];
  for (const [label, value] of fields) {
    const key = columnKey(label);
    const text = `${label}: ${wordsOf(value)}`;
    if (typeof value === 'string' && ACTIONS.test(label))
      actions.push(...value.split(/<\/p>|\n/).map((line) => wordsOf(line)));
    else if (typeof value === 'object' && (key === 'attacks' || ACTIONS.test(label))) {
      const list = attackList(value, Object.fromEntries(fields));
      actions.push(...list.sentences);
      if (list.stat) stats.push({ ...list.stat, key: key === 'attacks' ? key : undefined });
    } else if (PROSE.test(label))
      prose.push(
        `${capitalized(label.replace(/_json$/, '').replaceAll('_', ' '))}: ${wordsOf(value)}`,
      );
    else if (!isUsed(key)) stats.push({ key: key === 'score' ? key : 'other', value: text, text });
    else if (key !== 'damage') stats.push({ key, value: figureOf(value), text });
    else
      stats.push({
        key,
        value: [value]
          .flat()
          .map((blow) => diceOf(blow, 1) || wordsOf(blow))
          .join('/'),
        text,
      });
  }
  // What is converted is shown first, so that it can be checked at a glance.
  const textsOf = (isConverted: boolean): string[] =>
    stats.filter(({ key }) => isUsed(key) === isConverted).map(({ text }) => text);
  const written = [name, ...textsOf(true), ...actions, ...textsOf(false), ...prose].join('\n');
  const described = [...actions, ...prose].map((text) => ({ written: '', text, place, stats: [] }));
  return [{ written, text: name, place, name, stats, cells: [] }, ...described];
}

function figureOf(value: unknown): string {
  if (Array.isArray(value)) return figureOf([value[0]].flat().find((item) => !Array.isArray(item)));
  if (isKeyed(value) && Number(value.min) > 0) return `${wordsOf(value.min)}-${wordsOf(value.max)}`;
  // Foundry works out any other Armor Class from what the actor wears.
  if (!isKeyed(value) || /^(?!flat|natural)./.test(wordsOf(fieldOf(value, 'calc'))))
    return wordsOf(value);
  return (
    FIGURES.map((key) => wordsOf(fieldOf(value, key))).find(
      (text) => text !== '' && text !== '0',
    ) ?? wordsOf(value)
  );
}
