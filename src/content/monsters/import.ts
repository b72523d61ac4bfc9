/**
 * Reads a book's monsters in stages. A file becomes `rows`; rows become `lines` of stats or prose,
 * by their `labels` or as `tables`; lines are gathered into `entries`; an entry's `figures` are read
 * in the book's terms; and a ruleset's conversion makes a fighter of those.
 */
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import type { Bestiary } from '../../core/monster.ts';
import { foldName } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import { parseRulesetId, RULESET_NAMES } from '../tables/armory.ts';
import {
  type Contents,
  type Imported,
  type ImportSettings,
  importContents,
  isDocument,
} from '../tables/import.ts';
import { refusal } from '../tables/read/report.ts';
import { checkSize } from '../text.ts';
import type { Conversion, Converted } from './conversion.ts';
import { CONVERSIONS } from './conversions.ts';
import { descriptionOf, type Entry, isMonster, readEntries, writtenText } from './entries.ts';
import { readFigures } from './figures.ts';
import { fromSheetRow, readRows } from './rows.ts';

interface InBook {
  /** Where a person finds it, such as `bestiary.txt:12`. */
  readonly place: string;
  /** The book's own text. */
  readonly text: string;
}

export interface ReadMonster extends InBook, Converted {
  /** The stats that were not converted. Its `notes` hold these, and then its description. */
  readonly leftOut: readonly string[];
}

export interface UnreadMonster extends InBook {
  readonly name: string;
  readonly cause: string;
}

export interface ImportedMonsters extends Bestiary {
  /** For a preview: one for each of `monsters`, in their order. */
  readonly read: readonly ReadMonster[];
  readonly unread: readonly UnreadMonster[];
}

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
  const entries = entriesIn(contents, source);
  if (entries.some(isMonster)) return convertAll(entries, conversionFor(settings, source));
  throw refusal(
    source,
    'No monster was found. Each needs a name, HP or Hit Dice, and an attack, as in "Imp: HD 2, AC 13, Att 1 × claw (1d6)".',
  );
}

/** Reads weapons if the file has any, and otherwise monsters. */
export function importWeaponsOrMonsters(
  contents: Contents,
  source: string,
  settings: ImportSettings = {},
): Imported | ImportedMonsters {
  const isData = typeof contents === 'string' && isDocument(contents, source);
  const entries = isData ? [] : entriesIn(contents, source);
  if (!entries.some(isMonster)) return importContents(contents, source, settings);
  try {
    const weapons = importContents(contents, source, settings);
    const warning = `${source}  This holds monsters too. To read those instead, add --monsters.`;
    return { ...weapons, warnings: [...weapons.warnings, warning] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return convertAll(entries, conversionFor(settings, source));
  }
}

function entriesIn(contents: Contents, source: string): Entry[] {
  if (typeof contents !== 'string')
    return contents.flatMap((sheet) => readEntries(sheet.map(fromSheetRow)));
  checkSize(source, contents.length, LIMITS.fileBytes);
  return readEntries(readRows(contents, source));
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

function convertAll(entries: readonly Entry[], conversion: Conversion): ImportedMonsters {
  const read: ReadMonster[] = [];
  const unread: UnreadMonster[] = [];
  const seen = new Set<string>();
  const claim = nameClaims();
  for (const entry of entries) {
    const inBook = { place: entry.place, text: writtenText(entry) };
    // An adventure prints a monster again wherever it is met.
    const identity = JSON.stringify([entry.name, entry.stats]);
    if (seen.has(identity)) continue;
    seen.add(identity);
    try {
      read.push({ ...inBook, ...convert(entry, conversion, claim) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error.problems.map(({ message }) => message).join(' ');
      unread.push({
        ...inBook,
        name: entry.name?.slice(0, LIMITS.nameLength) ?? 'A monster',
        cause,
      });
    }
  }
  return {
    ruleset: conversion.ruleset.id,
    abilities: Object.fromEntries(read.flatMap(({ abilities }) => Object.entries(abilities))),
    monsters: read.map(({ monster }) => monster),
    read,
    unread,
  };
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
  conversion: Conversion,
  claim: (name: string) => string,
): Omit<ReadMonster, keyof InBook> {
  const fault = entry.lines.find((line) => line.fault)?.fault;
  if (fault) throw new InputError(fault);
  if (entry.name === undefined) throw new InputError(NO_NAME);
  if (entry.name.length > LIMITS.nameLength) {
    throw new InputError(`Its name is longer than the limit of ${LIMITS.nameLength} characters.`);
  }
  const figures = readFigures(entry);
  const name = claim(entry.name);
  const { monster, abilities, summary, remarks } = conversion.convert(name, figures);
  const whole = [figures.leftOut.join('; '), ...descriptionOf(entry)].join('\n').trim();
  const notes = whole.slice(0, LIMITS.notesLength);
  const noted = notes === '' ? monster : { ...monster, notes };
  // Whatever comes out must be playable, and a scenario needs two sides.
  const { id, schema } = conversion.ruleset;
  schema.parse({
    ruleset: id,
    abilities,
    fighters: [noted, { ...monster, name: foldName(name) === 'foe' ? 'Rival' : 'Foe' }],
  });
  const changes = [
    name !== entry.name && `Another monster is named ${entry.name}.`,
    notes !== whole && `Its notes are cut at the limit of ${LIMITS.notesLength} characters.`,
  ].filter((change) => change !== false);
  return {
    monster: noted,
    abilities,
    summary,
    leftOut: figures.leftOut,
    remarks: [...figures.remarks, ...remarks, ...changes],
  };
}
