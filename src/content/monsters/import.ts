/**
 * Reads a book's monsters in stages. Each of its `formats` becomes `rows`, which are given their
 * stats as `records`, `tables` or `lines`. The `entries` are found among those. Each entry's
 * `figures` are read in the book's terms, and a ruleset's conversion makes a fighter of them.
 */

import type { Abilities } from '../../core/ability.ts';
import { InputError, restating } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, range } from '../../core/lists.ts';
import type { Bestiary } from '../../core/monster.ts';
import { foldName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { counted, listed } from '../../core/wording.ts';
import { parseRulesetId, RULESET_NAMES } from '../tables/armory.ts';
import {
  type Contents,
  type Imported,
  type ImportSettings,
  importContents,
  isDocument,
} from '../tables/import.ts';
import { ONLY_MONSTERS, refusal } from '../tables/read/report.ts';
import { checkSize } from '../text.ts';
import type { Conversion, Converted } from './conversion.ts';
import { CONVERSIONS } from './conversions.ts';
import { descriptionOf, type Entry, findEntries, isMonster } from './entries.ts';
import { type Habits, habitsOf, readFigures } from './figures.ts';
import { readRows } from './formats.ts';
import { fromSheetRow } from './rows.ts';

interface InBook {
  /** Where a person finds it, such as `bestiary.txt:12`. */
  readonly place: string;
  /** The book's own text. */
  readonly text: string;
}

export interface ReadMonster extends InBook, Converted {
  /** The stats that were not converted. Its `notes` hold these, and then its description. */
  readonly leftOut: readonly string[];
  /** Each reason that its name or its figures may be wrong. If it has any, it is to be checked. */
  readonly doubts: readonly string[];
}

export interface UnreadMonster extends InBook {
  readonly name: string;
  readonly cause: string;
}

export interface ImportedMonsters extends Bestiary {
  /** How many of how many were read, and how many of those are to be checked, as a sentence. */
  readonly summary: string;
  /** For a preview: one for each of `monsters`, in their order. */
  readonly read: readonly ReadMonster[];
  readonly unread: readonly UnreadMonster[];
}

type Result = ReadMonster | UnreadMonster;

/** Monsters are checked this many to a scenario, since each scenario costs as much as several do. */
const BATCH = 50;
const NO_MONSTER =
  'No monster was found. Each needs a name, HP or Hit Dice, and an attack, as in "Imp: HD 2, AC 13, Att 1 × claw (1d6)".';
const NO_NAME = 'It has no name. Put one on the line above its stats.';

/**
 * Reads stat lines from text, or from what `openFile` gives. Throws an InputError if there are
 * none. A monster that cannot be read is in `unread`, even if that is all of them.
 */
export function importMonsters(
  contents: Contents,
  source = 'text',
  settings: ImportSettings = {},
): ImportedMonsters {
  return convertAll(entriesIn(contents, source), source, settings);
}

/** Reads weapons if the file has any, and otherwise monsters. */
export function importWeaponsOrMonsters(
  contents: Contents,
  source: string,
  settings: ImportSettings = {},
): Imported | ImportedMonsters {
  const isData = typeof contents === 'string' && isDocument(contents, source);
  // The fighters of a scenario or a rulebook have HP and damage too, but it names its ruleset.
  if (isData && /\bruleset"?:/i.test(contents)) return importContents(contents, source, settings);
  const entries = entriesIn(contents, source);
  const hasMonsters = entries.some(isMonster);
  if (isData && hasMonsters && !/^ {0,2}"?weapons"?:/m.test(contents))
    return convertAll(entries, source, settings);
  try {
    const weapons = importContents(contents, source, settings);
    const warning = `${source}  This holds monsters too. To read those instead, add --monsters.`;
    return hasMonsters ? { ...weapons, warnings: [...weapons.warnings, warning] } : weapons;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!hasMonsters && !error.message.endsWith(ONLY_MONSTERS)) throw error;
    return convertAll(entries, source, settings);
  }
}

function entriesIn(contents: Contents, source: string): Entry[] {
  if (typeof contents !== 'string')
    return contents.flatMap((sheet) => findEntries(sheet.map(fromSheetRow)));
  checkSize(source, contents.length, LIMITS.fileBytes);
  return findEntries(readRows(contents, source));
}

function conversionFor({ ruleset }: ImportSettings, source: string): Conversion {
  if (ruleset === undefined) return at(CONVERSIONS, 0);
  const id = parseRulesetId(ruleset);
  const conversion = CONVERSIONS.find((one) => one.ruleset.id === id);
  if (conversion) return conversion;
  const others = listed(CONVERSIONS.map((one) => RULESET_NAMES[parseRulesetId(one.ruleset.id)]));
  throw refusal(
    source,
    `These are monsters, which convert only to ${others}. For ${RULESET_NAMES[id]}, make them by hand.`,
  );
}

function convertAll(
  entries: readonly Entry[],
  source: string,
  settings: ImportSettings,
): ImportedMonsters {
  if (!entries.some(isMonster)) throw refusal(source, NO_MONSTER);
  const conversion = conversionFor(settings, source);
  const claim = nameClaims();
  const habits = habitsOf(entries);
  const seen = new Set<string>();
  const converted = entries.flatMap((entry, index): Result | [] => {
    // An adventure prints a monster again wherever it is met.
    const identity = JSON.stringify([entry.name, entry.stats[0] ? entry.stats : entry.place]);
    if (seen.has(identity)) return [];
    seen.add(identity);
    const inBook = {
      place: entry.place,
      text: entry.rows
        .map(({ written }) => written)
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    };
    try {
      return { ...inBook, ...convert(entry, at(habits, index), conversion, claim) };
    } catch (error) {
      const name = entry.name?.slice(0, LIMITS.nameLength) ?? 'A monster';
      return { ...inBook, name, cause: causeOf(error) };
    }
  });
  const results = range(0, Math.ceil(converted.length / BATCH) - 1).flatMap((batch) =>
    playable(converted.slice(batch * BATCH, (batch + 1) * BATCH), conversion.ruleset),
  );
  const read = results.filter(isRead);
  const doubtful = read.filter(({ doubts }) => doubts.length > 0).length;
  const toCheck = doubtful > 0 ? `, with ${doubtful} to check` : '';
  return {
    summary: `Read ${read.length} of ${counted(results.length, 'monster')}${toCheck}`,
    ruleset: conversion.ruleset.id,
    abilities: abilitiesOf(read),
    monsters: read.map(({ monster }) => monster),
    read,
    unread: results.filter((result) => 'cause' in result),
  };
}

function causeOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return [...new Set(error.problems.map(({ message }) => message))].join(' ');
}

const isRead = (result: Result): result is ReadMonster => 'monster' in result;

const abilitiesOf = (read: readonly ReadMonster[]): Abilities =>
  Object.fromEntries(read.flatMap(({ abilities }) => Object.entries(abilities)));

/** The results, in which each monster that a scenario refuses has become unread. */
function playable(results: readonly Result[], ruleset: Ruleset): readonly Result[] {
  const read = results.filter(isRead);
  const [first] = read;
  if (!first) return results;
  // A scenario needs a second side, and a name of its own for whoever stands on it.
  const fighters = [...read, first].map(({ monster }, index) => ({ ...monster, name: `${index}` }));
  try {
    ruleset.schema.parse({ ruleset: ruleset.id, abilities: abilitiesOf(read), fighters });
    return results;
  } catch (error) {
    if (results.length > 1) return results.flatMap((result) => playable([result], ruleset));
    const { place, text, monster } = first;
    return [{ place, text, name: monster.name, cause: causeOf(error) }];
  }
}

/** Gives each name once: a second Goblin is `Goblin (2)`. */
function nameClaims(): (name: string) => string {
  const counts = new Map<string, number>();
  return function claim(name): string {
    const count = (counts.get(foldName(name)) ?? 0) + 1;
    counts.set(foldName(name), count);
    return count === 1 ? name : claim(`${name} (${count})`);
  };
}

function convert(
  entry: Entry,
  habits: Habits,
  conversion: Conversion,
  claim: (name: string) => string,
): Omit<ReadMonster, keyof InBook> {
  const fault = entry.rows.find((row) => row.fault)?.fault;
  if (fault) throw new InputError(fault);
  const { name: given } = entry;
  if (given === undefined) throw new InputError(NO_NAME);
  const figures = readFigures(entry, habits);
  const name = restating(
    ({ message }) => ({ message: `Its name cannot be used. ${message}` }),
    () => parseShape(nameShape, claim(given)),
  );
  const { monster, abilities, summary, remarks } = conversion.convert(name, figures);
  const whole = [
    ...figures.doubts.map((doubt) => `Check this: ${doubt}`),
    figures.leftOut.join('; '),
    ...descriptionOf(entry).filter((line) => !figures.leftOut.includes(line)),
  ]
    .join('\n')
    .trim();
  const notes = whole.slice(0, LIMITS.notesLength);
  const noted = notes === '' ? monster : { ...monster, notes };
  const changes = [
    figures.morale === undefined &&
      entry.stats.some(({ key }) => key === 'morale') &&
      'Its Morale is no number from 1 to 12, so it never flees.',
    name !== given && `Another monster is named ${given}.`,
    notes !== whole && `Its notes are cut at the limit of ${LIMITS.notesLength} characters.`,
  ].filter((change) => change !== false);
  return {
    monster: noted,
    abilities,
    summary,
    leftOut: figures.leftOut,
    doubts: figures.doubts,
    remarks: [...remarks, ...changes],
  };
}
