import * as z from 'zod';
import { refuse } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { byName, fields, line, listOf, name, oneOf, parseShape } from '../core/shapes.ts';

export const CAMPAIGN_VERSION = 2;

export const RESTS = ['partial', 'full'] as const;
export type Rest = (typeof RESTS)[number];

const id = line(LIMITS.idLength);

/** A fighter as a scenario takes it. Its ruleset checks the other keys when a fight is made. */
const entry = z.looseObject({ name });
export type Entry = z.output<typeof entry>;

const character = entry.extend({
  /** Tells a character from a namesake, and follows it through a change of name. */
  id: id.optional(),
  /** Left out for one who is with the party. */
  status: oneOf('status', ['away', 'dead']).optional(),
});
export type Character = z.output<typeof character>;

/** Foes alone, so that any party can meet them. */
const encounter = fields({ name, foes: z.array(entry) });
export type Encounter = z.output<typeof encounter>;

/** One encounter of an evening, by name, and the rest that follows it. */
const stage = z.preprocess(
  (input) => (typeof input === 'string' ? { encounter: input } : input),
  fields({ encounter: name, rest: oneOf('rest', RESTS).optional() }),
);
export type Stage = z.output<typeof stage>;

const plan = fields({
  name: name.optional(),
  ruleset: name,
  options: byName(z.unknown()).default({}),
  houseRules: listOf(name).default([]),
  abilities: byName(z.unknown()).default({}),
  weapons: byName(z.unknown()).default({}),
  party: z.array(character),
  encounters: z.array(encounter),
  evening: z.array(stage).default([]),
});

/** What a campaign holds of fights to come. It is all that a file of an evening needs. */
export type Plan = z.output<typeof plan>;

/** Where a fight is played: in this browser under an id, or at a shared table. */
const venue = z.union([fields({ fight: id }), fields({ table: id, fightNumber: z.int().min(1) })]);
export type Venue = z.output<typeof venue>;

const pastFight = fields({
  encounter: name,
  /** In milliseconds since 1970. */
  at: z.number(),
  outcome: z.enum(['won', 'lost', 'drawn']),
  rounds: z.int(),
  /** Those of the party who were down at the end. */
  down: z.array(z.string()),
  /** The JSON of its record. As text it costs nothing to check until it is opened. */
  record: z.string(),
});
export type PastFight = z.output<typeof pastFight>;

const idsByName = z.record(z.string(), z.string());

const campaign = plan.extend({
  version: z.int(),
  id,
  name,
  history: z.array(pastFight),
  /** The fight that the party is in. */
  current: fields({ encounter: name, venue }).nullable(),
  /** The shared table at which its players have their seats. */
  table: id.nullable(),
  /** The rulebook that its rules are a copy of. */
  rulebook: fields({
    id,
    /** What that said when it was last looked at. */
    seen: z.record(z.string(), z.unknown()),
    /** What that calls each weapon and ability for good, whatever it is renamed. */
    ids: fields({ weapons: idsByName, abilities: idsByName }).optional(),
  }).optional(),
});
export type Campaign = z.output<typeof campaign>;

const heading = z.looseObject({ version: z.int().min(1) }, { error: 'This is not a campaign.' });

/** Checks the form of a stored campaign. One that cannot be played still opens, to be mended. */
export function parseCampaign(data: unknown): Campaign {
  if (parseShape(heading, data).version > CAMPAIGN_VERSION) {
    refuse([], 'This campaign was saved by a newer Quillon. Update Quillon to open it.');
  }
  return parseShape(campaign, data);
}

export const parsePlan = (data: unknown): Plan => parseShape(plan, data);

export function planOf({
  version,
  id,
  history,
  current,
  table,
  rulebook,
  ...rest
}: Campaign): Plan {
  return rest;
}

export const newCampaign = (
  about: Pick<Campaign, 'id' | 'name' | 'ruleset'> & Partial<Plan>,
): Campaign =>
  parseCampaign({
    version: CAMPAIGN_VERSION,
    ...about,
    party: [],
    encounters: [],
    history: [],
    current: null,
    table: null,
  });
