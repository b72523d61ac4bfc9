import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import {
  byName,
  fields,
  line,
  listOf,
  name,
  oneOf,
  parseShape,
  wholeNumber,
} from '../core/shapes.ts';

export const PARTY = 'party';
export const FOES = 'foes';

export const RESTS = ['partial', 'full'] as const;
export type Rest = (typeof RESTS)[number];

export const id = line(LIMITS.idLength);

/** Its ruleset checks the other keys when a fight is made. */
const entry = z.looseObject({ name }).describe('A fighter, as in a scenario file.');
export type Entry = z.output<typeof entry>;

/** One of a plan's party. A file of an evening need give it no id. */
const member = entry.extend({
  id: id.optional(),
  status: oneOf('status', ['away', 'dead'])
    .optional()
    .describe('Left out for one who is with the party.'),
});
export type Member = z.output<typeof member>;

export const journal = z
  .string()
  .max(LIMITS.notesLength, `This is longer than the limit of ${LIMITS.notesLength} characters.`)
  .describe("Its player's own notes, which the game master can read too.");

export const character = member.extend({
  id: id.describe('What its seat and its fights know it by, whatever it is named.'),
  journal: journal.optional(),
});
export type Character = z.output<typeof character>;

export const frontage = wholeNumber(1, LIMITS.fighters)
  .optional()
  .describe('How many of each side can stand in front.');

export const encounter = fields({
  name,
  foes: z.array(entry).describe('One on the side "party" is an ally, for this fight alone.'),
  frontage,
  surprised: name.optional().describe('The side that loses the first round, such as "party".'),
});
export type Encounter = z.output<typeof encounter>;

/** One encounter of an evening, by name, and the rest that follows it. */
export const stage = z.preprocess(
  (input) => (typeof input === 'string' ? { encounter: input } : input),
  fields({ encounter: name, rest: oneOf('rest', RESTS).optional() }),
);
export type Stage = z.output<typeof stage>;

const values = byName(z.unknown()).optional();

/** As in a scenario file. Its ruleset checks them when a fight is made. */
export const characterRules = { stats: values, pools: values, classes: values, baseline: values };

const plan = fields({
  name: name.optional(),
  ruleset: name,
  options: byName(z.unknown()).default({}),
  houseRules: listOf(name).default([]),
  abilities: byName(z.unknown()).default({}),
  weapons: byName(z.unknown()).default({}),
  ...characterRules,
  frontage,
  party: z.array(member),
  encounters: z.array(encounter),
  evening: z.array(stage).default([]),
});

/** What a campaign holds of fights to come. It is all that a file of an evening needs. */
export type Plan = z.output<typeof plan>;
export type Definitions = Pick<Plan, 'weapons' | 'abilities'>;
export type CharacterRules = Pick<Plan, keyof typeof characterRules>;

/** The stats, pools, classes and baseline of a plan or a scenario, less any that are empty. */
export const characterRulesIn = (holder: object): CharacterRules =>
  Object.fromEntries(
    Object.entries(holder).filter(
      ([key, part]) => Object.hasOwn(characterRules, key) && Object.keys(part ?? {}).length > 0,
    ),
  );

export const fightKey = z
  .union([z.int().min(1), id])
  .describe("Its number at the campaign's table, or its id in a browser.");

export const pastFight = fields({
  encounter: name,
  at: z.number().describe('In milliseconds since 1970.'),
  outcome: z.enum(['won', 'lost', 'drawn', 'left', 'retreated']),
  rounds: z.int(),
  down: z
    .array(z.string())
    .describe('Those of the party who were down at the end, or as they left.'),
  dead: z.array(z.string()).optional().describe('Those of them who did not get up.'),
  routed: z.array(z.string()).optional().describe('The other sides that retreated.'),
  // As text it costs nothing to check until it is opened.
  record: z.string().optional().describe('The JSON of its record.'),
  fightNumber: z.int().optional().describe('Without `record`: its number at the table.'),
});
export type PastFight = z.output<typeof pastFight>;

const keys = z.record(z.string(), z.unknown());

/** Something done between fights, such as the drinking of a potion. */
export const errand = fields({
  told: z.array(z.string()).describe('What happened, in sentences.'),
  changes: z
    .array(fields({ id, from: keys, to: keys }))
    .describe(
      'The keys that it changed of each character. The first is the one whose errand it is.',
    ),
  hidden: z.literal(true).optional().describe('That one was hidden, so no other player is told.'),
});
export type Errand = z.output<typeof errand>;

export const campaign = plan.extend({
  id,
  name: z.union([z.literal(''), name]).describe('Empty for a table that was never named.'),
  party: z.array(character),
  side: name.default(PARTY).describe("What its fights call the party's side."),
  history: z.array(pastFight).default([]),
  errands: z.array(errand).optional().describe('Those since the last fight or rest.'),
  current: fields({ encounter: name, fight: fightKey })
    .nullable()
    .default(null)
    .describe('The fight that the party is in.'),
  shared: z.boolean().default(false).describe('Whether it lives on a server, or in a browser.'),
});
export type Campaign = z.output<typeof campaign>;

export const parsePlan = (data: unknown): Plan => parseShape(plan, data);

export const planOf = (campaign: Campaign): Plan => parseShape(plan.strip(), campaign);

export const newCampaign = (
  about: Pick<Campaign, 'id' | 'name' | 'ruleset'> & Record<string, unknown>,
): Campaign => parseShape(campaign, { party: [], encounters: [], ...about });

export const isPresent = ({ status }: Member): boolean => status === undefined;
