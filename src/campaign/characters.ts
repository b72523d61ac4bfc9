/** A campaign's characters as its rules read them, with no fight at hand. */
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { freeName, matchName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Scenario, Sheet } from '../core/scenario.ts';
import { type Character, FOES, isPresent, type Member, type Plan } from './campaign.ts';
import { without } from './party.ts';
import { entryOf, rulesOf } from './play.ts';

/**
 * The scenario of some characters, in their order. A scenario needs two sides, so a double of the
 * first is listed last, as their foe. An error in a sheet is placed under the character's name.
 */
export function musterOf(ruleset: Ruleset, plan: Plan, members: readonly Member[]): Scenario {
  const names = members.map(({ name }) => name);
  const name = freeName('Double', (wanted) => matchName(wanted, names) !== undefined);
  const double = { ...entryOf(at(members, 0), FOES), name, id: undefined };
  const { weapons, abilities } = plan;
  try {
    return ruleset.schema.parse({
      ...rulesOf(plan),
      weapons,
      ...(Object.keys(abilities).length > 0 && { abilities }),
      fighters: [...members.map((one) => entryOf(one)), double],
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.problems.flatMap(({ path = [], ...problem }) => {
      const [key, place, ...rest] = path;
      if (key !== 'fighters' || typeof place !== 'number') return { ...problem, path };
      return place < names.length ? { ...problem, path: [at(names, place), ...rest] } : [];
    });
    throw problems.length > 0 ? new InputError(problems) : error;
  }
}

/** A sheet, with the keys of a character that no scenario knows of. */
export const characterOf = (sheet: Sheet, { id, status, journal }: Character): Character => ({
  ...without(sheet, ['side']),
  id,
  status,
  journal,
});

/** With its defaults filled in, and its baseline, levels and amounts worked into its numbers. */
export const settledSheet = (ruleset: Ruleset, plan: Plan, member: Member): Sheet =>
  at(musterOf(ruleset, plan, [member]).fighters, 0);

/** Those whom a character can reach between fights. To offer a hidden one would give it away. */
export const friendsOf = (party: readonly Character[], { id }: Character): Character[] =>
  party.filter((one) => one.id !== id && isPresent(one) && !one.hidden);
