/** Turns drafts into an armory: one ruleset, one table for each name, every number checked. */
import { type InputError, restating } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { foldName } from '../../../core/names.ts';
import {
  type ArmoryFile,
  areUsualBands,
  bandNames,
  parseArmory,
  RULESET_NAMES,
  type RulesetId,
} from '../armory.ts';
import { readBloodWeapon } from './blood-weapon.ts';

import type { Draft, Entry } from './drafts.ts';
import type { Reading } from './entries.ts';
import { mapAll, quote, refusal, type Warn } from './report.ts';
import { readStaminaWeapon, type StaminaReading } from './stamina-weapon.ts';
import { rulesetsOf } from './which-ruleset.ts';

const STAND_IN_NAME = 'Unnamed weapon';

type Named = Draft & { readonly name: string };

export function readWeapons(
  drafts: readonly Draft[],
  source: string,
  wanted: RulesetId | undefined,
  warn: Warn,
): ArmoryFile {
  const joined = joinRepeats(drafts);
  const rulesets = rulesetsOf(joined);
  const ruleset = wanted ?? rulesets.find((id) => id !== undefined);
  const kept = joined.filter((_, index) => ruleset !== undefined && rulesets[index] === ruleset);
  if (!ruleset || kept.length === 0) throw nothingFound(source, wanted, joined[0]);

  const others = joined.filter(
    (_, index) => rulesets[index] !== undefined && rulesets[index] !== ruleset,
  );
  if (others[0] && !wanted) {
    const other = ruleset === 'blood' ? 'stamina' : 'blood';
    warn(
      others[0].place,
      `The ${RULESET_NAMES[other]} weapons here were skipped, since an armory has one ruleset. To read them instead, choose the ruleset ${other}.`,
    );
  }
  joined.forEach(({ name, place }, index) => {
    if (rulesets[index] === undefined)
      warn(
        place,
        `${name === undefined ? 'This' : quote(name)} was skipped: it is no weapon table of either ruleset.`,
      );
  });

  const named = mergeByName(nameAll(kept, warn));
  if (named.length > LIMITS.weapons)
    throw refusal(source, `There are more weapons than the limit of ${LIMITS.weapons}.`);
  if (ruleset === 'blood')
    return check(
      ruleset,
      named,
      mapAll(named, (draft) => readBloodWeapon(draft.name, draft, warn)),
    );
  const readings = mapAll(named, (draft) => readStaminaWeapon(draft.name, draft, warn));
  return check(ruleset, named, readings, { bands: sharedBands(named, readings, warn) });
}

function nothingFound(
  source: string,
  wanted: RulesetId | undefined,
  nearest: Draft | undefined,
): InputError {
  const none = `No ${wanted ? `${RULESET_NAMES[wanted]} ` : ''}weapon table was found.`;
  const blood = 'A Blood table gives Attack and Defense or Aim for each face, as in "1. 2/0".';
  const stamina = 'A Stamina table gives a damage for each band of margins, as in "1-3: 2".';
  const advice = wanted ? { blood, stamina }[wanted] : `${blood} ${stamina}`;
  return refusal(nearest?.place ?? source, `${none} ${advice}`);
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

function nameAll(drafts: readonly Draft[], warn: Warn): Named[] {
  const taken = new Set(drafts.map(({ name }) => foldName(name ?? '')));
  let count = 0;
  return drafts.map((draft) => {
    let { name } = draft;
    if (name !== undefined) {
      if (draft.doubtful)
        warn(draft.place, `${quote(name)} was taken for the name of the table below it.`);
      return { ...draft, name };
    }
    do name = ++count === 1 ? STAND_IN_NAME : `${STAND_IN_NAME} ${count}`;
    while (taken.has(foldName(name)));
    warn(draft.place, `This table has no name, so it was called "${name}".`);
    return { ...draft, name };
  });
}

function mergeByName(drafts: readonly Named[]): Named[] {
  const merged = new Map<string, Named>();
  for (const draft of drafts) {
    const first = merged.get(foldName(draft.name));
    if (first) for (const entry of draft.entries) first.entries.push(entry);
    else merged.set(foldName(draft.name), draft);
  }
  return [...merged.values()];
}

function sharedBands(
  drafts: readonly Named[],
  readings: readonly StaminaReading[],
  warn: Warn,
): readonly number[] {
  const { bands } = at(readings, 0);
  const first = at(drafts, 0);
  readings.forEach((reading, index) => {
    if (reading.bands.join() === bands.join()) return;
    const { name, place } = at(drafts, index);
    throw refusal(
      place,
      `${name} has the bands ${bandNames(reading.bands).join(', ')}, but ${first.name} has ${bandNames(bands).join(', ')}. The weapons of an armory share their bands.`,
    );
  });
  if (!areUsualBands(bands))
    warn(
      first.place,
      `These are not the usual bands. A scenario needs the option "bands: [${bands.join(', ')}]" to use them.`,
    );
  return bands;
}

/** Applies the ruleset's own checks, and places what they refuse at its cell. */
function check(
  ruleset: RulesetId,
  drafts: readonly Named[],
  readings: readonly Reading<unknown>[],
  options?: unknown,
): ArmoryFile {
  const weapons = Object.fromEntries(
    drafts.map(({ name }, index) => [name, at(readings, index).weapon]),
  );
  return restating(
    ({ message, path: [, name, stat, position] = [] }) => {
      const index = Math.max(
        0,
        drafts.findIndex((draft) => draft.name === name),
      );
      const draft = at(drafts, index);
      const what = stat === undefined ? quote(draft.name) : `The ${stat} of ${draft.name}`;
      return {
        place: at(readings, index).placeOf(stat, position) ?? draft.place,
        message: `${what}: ${message}`,
      };
    },
    () => parseArmory({ ruleset, options, weapons }),
  );
}
