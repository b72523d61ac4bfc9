/** All that can happen to a campaign. A logged step never changes its meaning. */
import * as z from 'zod';
import { InputError } from '../core/errors.ts';
import { matchName } from '../core/names.ts';
import { byName, fields, listOf, name, oneOf } from '../core/shapes.ts';
import {
  type Campaign,
  character,
  type Definitions,
  encounter,
  fightKey,
  id,
  pastFight,
  RESTS,
  stage,
} from './campaign.ts';
import { withEncounter, withoutEncounter } from './encounters.ts';
import { beside } from './meeting.ts';
import { rested } from './party.ts';

const values = byName(z.unknown()).optional();
const defines = fields({ weapons: values, abilities: values })
  .optional()
  .describe("Weapons and abilities that come with it, and replace the campaign's namesakes.");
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
  kind('rest', 'All but the dead rest, even those who sit out.', { rest: oneOf('rest', RESTS) }),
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
export const defining = (campaign: Campaign, defined: Partial<Definitions> = {}): Campaign => ({
  ...campaign,
  weapons: beside(defined.weapons ?? {}, campaign.weapons),
  abilities: beside(defined.abilities ?? {}, campaign.abilities),
});

/** The campaign after a step. Throws an InputError if the step does not fit it. */
export function applyStep(before: Campaign, step: Exclude<NewStep, { kind: 'undo' }>): Campaign {
  const campaign = 'defines' in step ? defining(before, step.defines) : before;
  const { party, current } = campaign;
  switch (step.kind) {
    case 'set': {
      const parts = Object.entries(step).filter(
        ([key, part]) => key in settable && part !== undefined,
      );
      return { ...campaign, ...Object.fromEntries(parts) };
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
    case 'rest':
      checkBetweenFights(campaign);
      return {
        ...campaign,
        party: party.map((one) => (one.status === 'dead' ? one : rested(one, step.rest))),
      };
    case 'encounter':
      return { ...campaign, ...withEncounter(campaign, step.was, step.encounter) };
    case 'delete-encounter':
      return { ...campaign, ...withoutEncounter(campaign, step.name) };
    case 'start':
      checkBetweenFights(campaign);
      return {
        ...campaign,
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
function checkBetweenFights({ current }: Campaign): void {
  if (current === null) return;
  throw new InputError(`The party is in a fight: ${current.encounter}. Finish it first.`);
}

function checkInFight({ current }: Campaign): void {
  if (current === null) throw new InputError('The party is no longer in that fight.');
}
