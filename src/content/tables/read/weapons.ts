/** Turns drafts into an armory: one ruleset, one table for each name, every number checked. */
import { InputError, type Problem, restating } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { foldName } from '../../../core/names.ts';
import { counted } from '../../../core/wording.ts';
import { type ArmoryFile, parseArmory, RULESET_NAMES } from '../armory.ts';
import { READERS } from '../layouts.ts';
import type { Draft, Entry } from './drafts.ts';
import type { Claim, Figures, Named, TableReader } from './reader.ts';
import { quote, type Reading, refusal, type Warn } from './report.ts';

const STAND_IN_NAME = 'Unnamed weapon';

type Read = Named & { readonly weapon: Figures };

/** Gives nothing if no draft is a weapon of the ruleset that is wanted. */
export function readWeapons(found: readonly Draft[], reading: Reading): ArmoryFile | undefined {
  const { source, wanted, warn } = reading;
  const drafts = joinRepeats(found);
  const readers = READERS.filter(({ id }) => id === (wanted ?? id));
  const isWanted = (reader?: TableReader): boolean => readers.some((one) => one === reader);
  let owners = ownersOf(drafts);
  if (!owners.some(isWanted)) owners = drafts.map((draft) => claimant(draft, 'possible', readers));
  const reader = owners.find(isWanted);
  if (!reader) return undefined;
  drafts.forEach(({ name, place }, index) => {
    const { id } = owners[index] ?? {};
    const what = name === undefined ? 'This' : quote(name);
    if (!id) warn(place, `${what} was skipped: it is no weapon table of either ruleset.`);
    else if (!wanted && id !== reader.id && owners.indexOf(owners[index]) === index) {
      const message = `The ${RULESET_NAMES[id]} weapons here were skipped, since an armory has one ruleset. To read them instead, choose the ruleset ${id}.`;
      warn(place, message);
    }
  });
  const owned = drafts.filter((_, index) => owners[index] === reader);
  const named = byName(owned, warn);
  const tooMany = `There are more weapons than the limit of ${LIMITS.weapons}.`;
  if (named.length > LIMITS.weapons) throw refusal(source, tooMany);
  return check(reader, readEach(reader, named, warn), warn);
}

const claimant = (draft: Draft, claim: Claim, readers = READERS): TableReader | undefined =>
  readers.find((reader) => reader.claim(draft) === claim);

/** Whose each draft is. One table may give a weapon's cost, and another its damage. */
function ownersOf(drafts: readonly Draft[]): (TableReader | undefined)[] {
  const named = new Map<string, TableReader>();
  const sure = drafts.map((draft) => {
    const owner = claimant(draft, 'sure');
    if (owner && draft.name !== undefined) named.set(foldName(draft.name), owner);
    return owner;
  });
  return drafts.map(
    (draft, index) =>
      sure[index] ?? named.get(foldName(draft.name ?? '')) ?? claimant(draft, 'damaged'),
  );
}

/** Joins to a draft the unnamed rows after it, where they only say again what it says or go on from it. */
function joinRepeats(drafts: readonly Draft[]): Draft[] {
  const slotOf = ({ stats, span }: Entry): string =>
    `${stats.length === 1 ? stats : ''} ${span?.[0].low}`;
  const gistOf = ({ cell }: Entry): string => String(cell.result?.numbers ?? cell.text);
  const joined: Draft[] = [];
  let said = new Map<string, string>();
  for (const draft of drafts) {
    const last = joined.at(-1);
    const [first] = draft.entries;
    const repeats =
      draft.follows &&
      first &&
      said.has(slotOf(first)) &&
      draft.entries.every((entry) => (said.get(slotOf(entry)) ?? gistOf(entry)) === gistOf(entry));
    if (last && repeats) for (const entry of draft.entries) last.entries.push(entry);
    else {
      joined.push(draft);
      said = new Map();
    }
    for (const entry of draft.entries) said.set(slotOf(entry), gistOf(entry));
  }
  return joined;
}

/** One draft for each name, with a stand-in for a name that is missing. */
function byName(drafts: readonly Draft[], warn: Warn): Named[] {
  const taken = new Set(drafts.map(({ name }) => foldName(name ?? '')));
  const merged = new Map<string, Named>();
  let count = 0;
  for (const draft of drafts) {
    let { name, place, doubtful } = draft;
    if (name === undefined) {
      do name = ++count === 1 ? STAND_IN_NAME : `${STAND_IN_NAME} ${count}`;
      while (taken.has(foldName(name)));
      warn(place, `This table has no name, so it was called "${name}".`);
    }
    if (doubtful) warn(place, `${quote(name)} was taken for the name of the table below it.`);
    const first = merged.get(foldName(name));
    if (first) for (const entry of draft.entries) first.entries.push(entry);
    else merged.set(foldName(name), { ...draft, name });
  }
  return [...merged.values()];
}

/** Reads every weapon. A cause for which several are refused is told once. */
function readEach(reader: TableReader, drafts: readonly Named[], warn: Warn): Read[] {
  const causes = new Map<string, Set<Problem>>();
  const read = drafts.flatMap((draft) => {
    try {
      return { ...draft, weapon: reader.read(draft, warn) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = draft.badHeading ?? at(error.problems, 0);
      const cause = draft.badHeading?.message ?? problem.message.replace(draft.name, '');
      causes.set(cause, (causes.get(cause) ?? new Set()).add(problem));
      return [];
    }
  });
  const problems = [...causes.values()].map((alike) => {
    const first = at([...alike], 0);
    const more = ` The same goes for ${counted(alike.size - 1, 'more weapon')}.`;
    return alike.size === 1 ? first : { ...first, message: first.message + more };
  });
  if (problems.length > 0) throw new InputError(problems);
  return read;
}

/** A weapon's keys, with the reader's stand-ins for those that it lacks. */
export function withStandIns(
  { standIns }: TableReader,
  weapon: Readonly<Record<string, unknown>>,
  warn: (fault: string) => void,
): object {
  const lacking = Object.entries(standIns).filter(([key]) => (weapon[key] ?? null) === null);
  for (const [key, value] of lacking)
    warn(`has no ${key}, so it was given ${value} as a stand-in.`);
  return { ...weapon, ...Object.fromEntries(lacking) };
}

/** Applies the ruleset's own checks, and places what they refuse at its cell. */
function check(reader: TableReader, read: readonly Read[], warn: Warn): ArmoryFile {
  const options = reader.options?.(read, warn);
  const weapons = read.map(({ name, place, weapon }) => {
    const values: Record<string, unknown> = {};
    for (const [key, said] of Object.entries(weapon)) {
      if (said) values[key] = 'value' in said ? said.value : said.map(({ value }) => value);
    }
    return [name, withStandIns(reader, values, (fault) => warn(place, `${name} ${fault}`))];
  });
  return restating(
    ({ message, path: [, name, key, index = 0] = [] }) => {
      const draft = read.find((one) => one.name === name) ?? at(read, 0);
      const { place } = [draft.weapon[String(key)] ?? []].flat()[Number(index)] ?? draft;
      const what = key === undefined ? quote(draft.name) : `The ${key} of ${draft.name}`;
      return { place, message: `${what}: ${message}` };
    },
    () => parseArmory({ ruleset: reader.id, options, weapons: Object.fromEntries(weapons) }),
  );
}
