import * as z from 'zod';
import { id, RESTS } from '../campaign/campaign.ts';
import { chosenStep } from '../campaign/steps.ts';
import { wish } from '../campaign/wishes.ts';
import { LIMITS } from '../core/limits.ts';
import { byName, fields, listOf, name, oneOf, wholeNumber } from '../core/shapes.ts';
import { note } from '../match/steps.ts';

const LONGEST_FILE_NAME = 255;
const MOST_LOG_ENTRIES = 500;
const USUAL_LOG_ENTRIES = 100;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const faces = z.array(z.int()).max(LIMITS.dice).describe('Real dice, one face for each die.');
const revision = count.describe('The revision that the sender saw. A stale one gets 409.');
const fightNumber = count.optional().describe('The fight that the sender saw.');
const scenario = z.unknown().meta({
  type: ['object', 'string'],
  description: 'As in a scenario file: an object, or its YAML or JSON text.',
});

/** A number in a path or a query, where everything is text. */
const written = (shape: z.ZodInt): z.ZodType<number> =>
  z.preprocess((text) => (/^\d+$/.test(String(text)) ? Number(text) : text), shape);

/** A body that has exactly one of two keys. The check is said again for the OpenAPI document. */
const eitherOf = <Shape extends z.ZodType<Record<string, unknown>>>(
  first: string,
  second: string,
  shape: Shape,
): Shape =>
  shape
    .refine(
      (body) => (body[first] === undefined) !== (body[second] === undefined),
      `Give either "${first}" or "${second}".`,
    )
    .meta({ oneOf: [{ required: [first] }, { required: [second] }] });

const stored = z
  .boolean()
  .optional()
  .describe('Its abilities were stored earlier, so they are not refused as new input.');

const dead = listOf(name)
  .optional()
  .describe("Those of the party's fallen who are dead, by name. The rest get up with 1 HP.");

const record = z
  .unknown()
  .optional()
  .meta({ type: 'object', description: 'A fight record, to go on from.' });

/** It may be long, so it is checked a step at a time. */
const log = z.looseObject({}).meta({ $ref: '#/components/schemas/CampaignLog' });

export const settings = fields({
  locked: z.boolean().optional().describe('Nobody new may join or take a seat. At first, false.'),
  hideHp: z.boolean().optional().describe("Players see only their own sides' HP. At first, false."),
  typedDice: z.boolean().optional().describe('Players may give real dice. At first, true.'),
});

export const createTable = eitherOf(
  'scenario',
  'record',
  fields({
    scenario: scenario.optional(),
    stored,
    record,
    campaign: log.optional().describe('The campaign that this is a fight of, to live here.'),
    fileName: z
      .string()
      .max(LONGEST_FILE_NAME)
      .optional()
      .describe("What errors call a scenario's text."),
    settings: settings.optional(),
  }),
);

export const join = fields({ code: z.string().max(LIMITS.nameLength), name: name.optional() });

export const pick = eitherOf(
  'option',
  'faces',
  fields({
    request: z.string().max(LIMITS.nameLength),
    option: count.optional().describe('The index of one of the options of the request.'),
    faces: faces.optional(),
    note: note.optional(),
  }),
);

export const undo = fields({
  revision,
  fightNumber,
  to: count.optional().describe('By default, just before the last decision that a person made.'),
});

export const edit = fields({
  edit: z.looseObject({ kind: z.string() }).meta({ $ref: '#/components/schemas/Edit' }),
  stored,
  revision: revision.optional().describe('With it, a retry cannot make the edit twice.'),
  fightNumber,
});

export const check = fields({
  check: z.string().describe('Such as 2d6+1>=8.'),
  fighter: name.optional().describe('A player may name only their own.'),
  note: note.optional(),
  faces: faces.optional(),
});

export const control = fields({
  fighter: name,
  bot: name.nullable().describe('Null hands the fighter back to a person.'),
});

export const nextFight = fields({
  fightNumber: count.describe('The fight that is being left. A stale one gets 409.'),
  revision: revision.optional(),
  scenario: scenario.optional(),
  encounter: name.optional().describe("One of the campaign's, in place of a scenario."),
  stored,
  dead,
  keepWounds: z.boolean().default(false).describe('The same as an empty `carry`.'),
  carry: fields({
    rest: oneOf('rest', RESTS).optional().describe('Without it, the party goes on as it is.'),
    party: name
      .optional()
      .describe(
        "The scenario's name for the party's side: by default its `party`, or else the table's.",
      ),
    replace: z.boolean().default(false).describe('The scenario has the whole party, as it is now.'),
  })
    .optional()
    .describe('Without it or `keepWounds`, the party has a full rest.'),
});

export const sheets = fields({
  fightNumber,
  fighters: z.array(z.unknown()).describe('The party, as in a scenario file.'),
  weapons: byName(z.unknown()).optional(),
  abilities: byName(z.unknown()).optional(),
});

export const step = fields({
  revision: count.describe("The campaign's revision that the sender saw. A stale one gets 409."),
  step: chosenStep,
});

export const result = fields({ fightNumber, revision: revision.optional(), dead });

export const errand = fields({
  character: id.describe('Its id. A player may name only their own.'),
  wish,
});

export const arrival = fields({
  campaign: log.describe("It must go on from the table's own log, if that has any step."),
  record,
});

export const comeback = fields({
  player: count.describe('Who the sender was, on another device.'),
});

export const claim = fields({ fighter: name });

export const seat = fields({
  fighter: name,
  player: count.nullable().optional().describe('Null frees the seat.'),
  open: z.boolean().optional().describe('Whether a player may claim it while it is free.'),
  standIn: z
    .boolean()
    .optional()
    .describe('The game master plays it until its player claims it back.'),
  rollsItself: z
    .boolean()
    .optional()
    .describe('Its dice are rolled without asking, until it changes hands.'),
});

export const submission = fields({
  fighter: z.looseObject({}).describe('One fighter, as in a scenario file.'),
});

export const verdict = fields({
  player: count,
  admit: z.boolean(),
  reopen: z
    .boolean()
    .default(true)
    .describe('If false, a fighter that is let in after the end waits for the next fight.'),
});

export const empty = fields({});

export const dismissal = fields({ player: count });

const conceal = z
  .stringbool()
  .default(false)
  .describe('Gives the game master no more than somebody who only watches.');

export const logQuery = fields({
  from: written(count)
    .optional()
    .describe('The first revision. By default, the log ends the page.'),
  limit: written(wholeNumber(1, MOST_LOG_ENTRIES)).default(USUAL_LOG_ENTRIES),
  conceal,
});

export const deedsQuery = z.object({ conceal });

export const recordQuery = fields({ fight: written(count).optional() });

/** Any query is ignored, such as one that only gets round a cache. */
export const nothing = z.object({});

/** The `auth` of a Socket.IO handshake. */
export const handshake = fields({ table: z.string(), token: z.string() });
