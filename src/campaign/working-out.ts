/** A step holds all that it needs, so whatever takes the rules is worked out once, as it is taken. */
import { InputError, restating, unlessRefused } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { same } from '../core/same.ts';
import { type Campaign, type Character, characterRulesIn, type Rest } from './campaign.ts';
import { characterOf, musterOf, settledSheet } from './characters.ts';
import { followed, writtenOf } from './growth.ts';
import { mended, rested } from './party.ts';
import { applyStep, checkBetweenFights, defining, type NewStep } from './steps.ts';

/** Those whom a rest leaves otherwise than it would if nothing had a `refill`. */
function restedApart(ruleset: Ruleset, campaign: Campaign, rest: Rest): Character[] {
  return campaign.party.flatMap((one) => {
    if (one.status === 'dead' || (one.spent ?? one.counted ?? one.pools) === undefined) return [];
    const muster = musterOf(ruleset, campaign, [one]);
    const sheet = at(muster.fighters, 0);
    const after = rested(sheet, rest, muster);
    return same(after, mended(sheet, rest)) ? [] : characterOf(after, one);
  });
}

/** A sheet with nothing to settle stays as it was written. */
function settled(ruleset: Ruleset, campaign: Campaign, character: Character): Character {
  const sheet = settledSheet(ruleset, campaign, character);
  return sheet.written === undefined ? character : characterOf(sheet, character);
}

/** The party of `after`, once it has followed that campaign's stats, classes and baseline. */
function following(ruleset: Ruleset, before: Campaign, after: Campaign): Character[] {
  return after.party.map((one) => {
    const last = before.party.find(({ id }) => id === one.id);
    const isBroken =
      last && unlessRefused(() => musterOf(ruleset, before, [last])) instanceof InputError;
    // One that the old rules refused holds nothing up, and is left for the game master to mend.
    if (isBroken) return one;
    if (last === undefined || one.written === undefined) return settled(ruleset, after, one);
    const next = { plan: after, character: writtenOf(ruleset, one) };
    return characterOf(followed(ruleset, { plan: before, character: last }, next).sheet, one);
  });
}

/** A step that a game master has chosen, as the log takes it. */
export function workedOut(ruleset: Ruleset, campaign: Campaign, step: NewStep): NewStep {
  switch (step.kind) {
    case 'rest': {
      checkBetweenFights(campaign);
      const characters = restedApart(ruleset, campaign, step.rest);
      return { ...step, characters: characters.length > 0 ? characters : undefined };
    }
    case 'character': {
      const character = restating(
        ({ path = [], ...problem }) => ({
          ...problem,
          path: path[0] === step.character.name ? ['character', ...path.slice(1)] : path,
        }),
        () => settled(ruleset, defining(campaign, step.defines), step.character),
      );
      return { ...step, character };
    }
    case 'set': {
      const after = applyStep(campaign, step);
      if (same(characterRulesIn(campaign), characterRulesIn(after))) return step;
      checkBetweenFights(campaign);
      return { ...step, party: following(ruleset, campaign, after) };
    }
    default:
      return step;
  }
}
