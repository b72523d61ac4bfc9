/** All that can happen to a campaign. A logged step never changes its meaning. */
import * as z from 'zod';
import { valueIn } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { matchName } from '../core/names.ts';
import { byName, fields, listOf, name, oneOf } from '../core/shapes.ts';
import {
  type Campaign,
  type Character,
  character,
  characterRules,
  encounter,
  errand,
  fightKey,
  frontage,
  id,
  pastFight,
  RESTS,
  stage,
} from './campaign.ts';
import { withEncounter, withoutEncounter } from './encounters.ts';
import { takenBack, withErrand, withNoErrands } from './errand-list.ts';
import { beside } from './meeting.ts';
import { mended } from './party.ts';

const values = byName(z.unknown()).optional();
const DEFINED = {
  weapons: values,
  abilities: values,
  stats: values,
  pools: values,
  classes: values,
};
export const defines = fields(DEFINED)
  .optional()
  .describe("Definitions that come with it, and replace the campaign's namesakes.");
export type Defined = NonNullable<z.output<typeof defines>>;
const at = z.number().default(0).describe('When it was taken, in milliseconds since 1970.');

const kind = <Kind extends string, Shape extends z.ZodRawShape>(
  word: Kind,
  description: string,
  shape: Shape,
) => fields({ kind: z.literal(word), at, ...shape }).describe(description);

const settable = {
  name: name.optional(),
  options: values,
  houseRules: listOf(name).optional(),
  weapons: values,
  abilities: values,
  ...characterRules,
  frontage: frontage.nullable().describe('That of each encounter that gives none. Null lifts it.'),
  party: z.array(character).optional(),
  encounters: z.array(encounter).optional(),
  evening: z.array(stage).optional(),
};

const chosen = [
  kind('set', 'Replaces each part that is given.', settable),
  kind('character', 'Adds a character, or replaces the one with its id.', {
    character,
    defines,
  }),
  kind('delete-character', 'Deletes a character.', { id }),
  kind('rest', 'All but the dead rest, even those who sit out.', {
    rest: oneOf('rest', RESTS),
    characters: z
      .array(character)
      .optional()
      .describe('Worked out as it is taken: those for whom a `refill` decides what comes back.'),
  }),
  kind('take-back', 'Takes back one of its `errands`, and leaves the later ones.', {
    errand: z.int().min(0).describe('Its place in the list, from 0.'),
  }),
  kind('encounter', 'Adds an encounter, or replaces the one named `was`.', {
    was: name.optional(),
    encounter,
    defines,
  }),
  kind('delete-encounter', 'Deletes an encounter, and its place in the evening.', { name }),
  kind('drop', 'Leaves the current fight uncounted.', {}),
  kind('undo', 'Returns to a revision since the last start or move.', { to: z.int() }),
] as const;

const UNKNOWN = { error: 'This is not a kind of step that a campaign takes here.' };

/** Those that a game master writes. The rest are worked out by whoever holds the fight. */
export const chosenStep = z.discriminatedUnion('kind', chosen, UNKNOWN);

export const step = z.discriminatedUnion(
  'kind',
  [
    ...chosen,
    kind('start', 'Starts a fight.', {
      encounter: name,
      fight: fightKey,
      rules: fields({
        ruleset: name,
        side: name,
        options: byName(z.unknown()),
        houseRules: listOf(name),
        ...characterRules,
      })
        .optional()
        .describe('Those of its scenario, which hold from here on.'),
      defines,
    }),
    kind('result', 'Takes the current fight into the history.', {
      party: z.array(character),
      fight: pastFight,
      defines,
    }),
    kind('errand', 'Changes some characters between fights.', { errand, defines }),
    kind('move', 'Moves the campaign, and any current fight, to a server or to a browser.', {
      shared: z.boolean(),
      fight: fightKey.optional(),
    }),
  ],
  UNKNOWN,
);

export type Step = z.output<typeof step>;

type Unstamped<S> = S extends Step ? Omit<S, 'at'> : never;
/** A step that is yet to be taken, and so has no time. */
export type NewStep = Unstamped<Step>;

/** The campaign with some definitions in place of its own of the same names. */
export function defining(campaign: Campaign, defined: Defined = {}): Campaign {
  const parts = Object.entries(defined).flatMap(([key, part = {}]) =>
    Object.hasOwn(DEFINED, key) && Object.keys(part).length > 0
      ? [[key, beside(part, valueIn(campaign, key) ?? {})]]
      : [],
  );
  return { ...campaign, ...Object.fromEntries(parts) };
}

/** The campaign after a step. Throws an InputError if the step does not fit it. */
export function applyStep(before: Campaign, step: Exclude<NewStep, { kind: 'undo' }>): Campaign {
  const campaign = 'defines' in step ? defining(before, step.defines) : before;
  const { party, current } = campaign;
  switch (step.kind) {
    case 'set': {
      const parts = Object.entries(step)
        .filter(([key, part]) => key in settable && part !== undefined)
        .map(([key, part]) => [key, part ?? undefined]);
      return { ...(step.party ? withNoErrands(campaign) : campaign), ...Object.fromEntries(parts) };
    }
    case 'character': {
      checkBetweenFights(campaign);
      const { character } = step;
      const others = party.flatMap(({ id, name }) => (id === character.id ? [] : name));
      const twin = matchName(character.name, others);
      if (twin !== undefined) throw new InputError(`There is already a character named ${twin}.`);
      const place = party.findIndex(({ id }) => id === character.id);
      return {
        ...campaign,
        party: place < 0 ? [...party, character] : party.with(place, character),
      };
    }
    case 'delete-character':
      return { ...campaign, party: party.filter(({ id }) => id !== step.id) };
    case 'rest': {
      checkBetweenFights(campaign);
      const after = (one: Character): Character =>
        step.characters?.find(({ id }) => id === one.id) ??
        (one.status === 'dead' ? one : mended(one, step.rest));
      return { ...withNoErrands(campaign), party: party.map(after) };
    }
    case 'errand':
      checkBetweenFights(campaign);
      return withErrand(campaign, step.errand);
    case 'take-back':
      return takenBack(campaign, step.errand);
    case 'encounter':
      return { ...campaign, ...withEncounter(campaign, step.was, step.encounter) };
    case 'delete-encounter':
      return { ...campaign, ...withoutEncounter(campaign, step.name) };
    case 'start':
      checkBetweenFights(campaign);
      return {
        ...withNoErrands(campaign),
        ...step.rules,
        current: { encounter: step.encounter, fight: step.fight },
      };
    case 'result':
      checkInFight(campaign);
      return {
        ...campaign,
        party: step.party,
        history: [...campaign.history, step.fight],
        current: null,
      };
    case 'drop':
      checkInFight(campaign);
      return { ...campaign, current: null };
    case 'move': {
      const { shared, fight } = step;
      return { ...campaign, shared, current: current && fight ? { ...current, fight } : null };
    }
  }
}

/** A fight's result would write over whatever was changed while it lasted. */
export function checkBetweenFights({ current }: Campaign): void {
  if (current === null) return;
  throw new InputError(`The party is in a fight: ${current.encounter}. Finish it first.`);
}

function checkInFight({ current }: Campaign): void {
  if (current === null) throw new InputError('The party is no longer in that fight.');
}
