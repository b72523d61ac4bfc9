import * as z from 'zod';
import { campaign as campaignShape } from '../campaign/campaign.ts';
import { STATUS_OF } from './refusal.ts';

// The replies, as the OpenAPI document describes them. Later releases may add keys.
const object = z.looseObject;

const hp = z.int().nullable().describe('Null where the game master hides it.');
const fighters = z.array(
  object({ name: z.string(), side: z.string(), hp, id: z.string().optional() }),
);
const result = object({
  winner: z
    .string()
    .nullable()
    .describe('A side, null for a draw, or "an unseen side" if all of it is hidden.'),
  rounds: z.int(),
  fighters: z.array(object({ name: z.string(), hp })),
})
  .nullable()
  .describe('Null until the end.');

const request = object({
  id: z.string(),
  type: z.enum(['pick', 'roll']),
  fighter: z.string(),
  kind: z.string(),
  question: z.string().describe('What is asked, in a sentence or two.'),
  purpose: z.string().optional().describe('Of a roll, what it is for, in a word.'),
  options: z.array(object({ label: z.string(), pick: object({ kind: z.string() }).optional() })),
  dice: z.array(z.int()).optional().describe('Of a roll, the number of sides of each die.'),
  secret: z.boolean().optional().describe('Whether the pick is sealed until the others are in.'),
  answered: z.boolean().optional().describe('Whether a sealed pick is in.'),
  chosen: z.int().nullable().optional().describe('The option that this token sealed.'),
});

const pack = object({
  id: z.string(),
  stats: z.record(z.string(), z.int()),
  pools: z.array(object({ name: z.string(), now: z.int(), max: z.int() })),
  items: z.array(
    object({
      name: z.string(),
      count: z.int(),
      text: z.string().optional().describe('What it does, if it names an ability.'),
      uses: z
        .array(object({ rule: z.int(), text: z.string(), picks: z.int(), spends: z.int() }))
        .describe(
          'Its actions that work between fights, with the most that each picks and spends.',
        ),
      own: z.literal(true).optional().describe('An ability that it cannot give away.'),
    }),
  ),
  weapons: z.record(z.string(), object({})).describe('The table of each that it may wield.'),
  bands: z.array(z.int()).optional(),
  friends: z.array(object({ id: z.string(), name: z.string(), health: z.string() })),
});

export const view = object({
  revision: z.int().describe('The steps logged in this fight. An undo is one more.'),
  fightNumber: z.int().describe('From 1.'),
  you: z
    .int()
    .describe('The number of this token at the table, up to 2^48; 0 for the game master.'),
  fighters,
  requests: z.array(request).describe('Those that this token may answer now.'),
  result,
  fight: object({ ruleset: z.string(), round: z.int() }).meta({
    $ref: '#/components/schemas/Fight',
  }),
  rules: object({
    bots: z.array(z.string()).describe('Those that can play a fighter.'),
    hasEdits: z.boolean().describe('Whether the ruleset has edits of its own, such as of HP.'),
  }),
  waiting: z.array(object({ fighter: z.string(), kind: z.string(), answered: z.boolean() })),
  bots: z.array(object({ fighter: z.string(), bot: z.string() })),
  conditions: z.array(
    object({
      fighter: z.string(),
      name: z.string(),
      lastRound: z.int().nullable(),
      lastTurn: z
        .enum(['next', 'this'])
        .optional()
        .describe("It lasts until this turn of its fighter's ends."),
    }),
  ),
  undoTo: z.int().nullable().describe('For the game master, the `to` that undoes.'),
  redoTo: z.int().nullable().describe('For the game master, the `to` that redoes.'),
  settings: object({ locked: z.boolean(), hideHp: z.boolean(), typedDice: z.boolean() }),
  people: z.array(object({ id: z.int(), name: z.string().nullable(), connected: z.boolean() })),
  seats: z.array(
    object({
      fighter: z.string(),
      open: z.boolean(),
      player: z.int().nullable(),
      standIn: z.boolean().describe('The game master plays it until its player claims it back.'),
      rollsItself: z.literal(true).optional().describe('Its dice are rolled without asking.'),
      dead: z.literal(true).optional().describe('Between fights: its character has died.'),
    }),
  ),
  submissions: z.array(
    object({
      player: z.int(),
      sheet: object({ name: z.string() }),
      admitted: z.literal(true).optional().describe('Set if it is to join the next fight.'),
    }),
  ),
  sheets: z
    .array(object({ name: z.string() }))
    .optional()
    .describe("This player's own characters: all between fights, and else those who sit out."),
  packs: z
    .array(pack)
    .optional()
    .describe('Between fights, for each of `sheets`: what it has, and can do with that.'),
  errands: z
    .array(
      object({
        told: z.array(z.string()),
        place: z.int().optional().describe('For the game master, the `errand` that takes it back.'),
      }),
    )
    .optional()
    .describe('Those since the last fight or rest. A player gets the ones that touch `sheets`.'),
  campaign: object({
    name: z.string().describe('Empty if it was never named.'),
    stage: z
      .enum(['fight', 'between', 'home'])
      .describe('Unless it is `fight`, the fight in this view is closed, and takes no command.'),
    revision: z.int().nullable().describe('For the game master, the steps in its log.'),
    side: z.string().optional().describe("For the game master, the party's side."),
    fallen: z
      .array(z.string())
      .optional()
      .describe(
        'For the game master, once the fight is over: those whom its result may name as `dead`.',
      ),
  }),
  returns: z
    .array(object({ player: z.int(), was: z.int() }))
    .describe('Who asks for whose seats, from a new device. A player sees only their own.'),
  notices: z
    .array(
      object({
        kind: z.string().describe('pick-discarded or seat-freed.'),
        fighter: z.string().nullable().describe('Null if it is out of sight.'),
      }),
    )
    .optional()
    .describe('What has been taken from this player since their last command, if anything.'),
});

export const newTable = object({
  id: z.string(),
  code: z.string().describe('The join code.'),
  gmToken: z.string(),
  seats: z
    .array(object({ fighter: z.string(), token: z.string() }))
    .describe('One for each fighter with no bot.'),
});

export const campaign = object({
  revision: z.int().describe('The steps in its log. An undo is one more.'),
  undoTo: z.int().nullable().describe('The `to` that undoes.'),
  redoTo: z.int().nullable().describe('The `to` that redoes.'),
  campaign: campaignShape.loose(),
});

export const pass = object({ gmToken: z.string() });

export const admission = object({ id: z.string(), token: z.string() });

export const invitation = object({
  code: z.string(),
  addresses: z
    .array(z.string())
    .describe("The server's own. Only a caller on its machine is told."),
  publicUrl: z
    .string()
    .optional()
    .describe('The address to give players, if the host has named one.'),
  keptUntil: z.string().optional().describe('When the table will be deleted, unless it changes.'),
});

export const logPage = object({
  fightNumber: z.int(),
  entries: z.array(
    object({
      revision: z.int(),
      undone: z.boolean(),
      lines: z.array(object({ text: z.string(), event: object({ kind: z.string() }) })),
    }),
  ),
});

export const record = object({
  format: z.int(),
  scenario: object({ ruleset: z.string() }),
  steps: z.array(object({ kind: z.string() })),
  result,
});

export const deeds = object({
  deeds: z.array(
    object({
      name: z.string(),
      attacks: z.int(),
      dealt: z.int(),
      taken: z.int(),
      bestBlow: z.int(),
      felled: z.int(),
    }),
  ),
});

export const armory = object({
  weapons: z.record(z.string(), object({})),
  classes: z
    .record(z.string(), z.array(object({})))
    .optional()
    .describe('Those that a submitted fighter may have. Of a level, only its `weapons` are told.'),
});

export const done = object({ ok: z.literal(true) });

export const error = object({
  error: object({ code: z.enum(Object.keys(STATUS_OF)), message: z.string() }),
});
