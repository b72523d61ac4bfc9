/** What may be asked for a character between fights. Each becomes an errand. */
import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { fields, listOf, name, oneOf, wholeNumber } from '../core/shapes.ts';
import { id, journal } from './campaign.ts';
import { defines } from './steps.ts';

export const RANKS = ['front', 'back'] as const;

const count = wholeNumber(1, LIMITS.pool).default(1);
const had = (what: string): z.ZodOptional<z.ZodInt> =>
  z.int().optional().describe(`${what} that the sender saw. With it, a retry cannot count twice.`);

const kind = <Kind extends string, Shape extends z.ZodRawShape>(
  word: Kind,
  description: string,
  shape: Shape,
) => fields({ kind: z.literal(word), ...shape }).describe(description);

export const wish = z.discriminatedUnion(
  'kind',
  [
    kind('use', "Takes an item's action, by its rules.", {
      item: name,
      rule: z.int().min(0).optional().describe('By default, the first that works between fights.'),
      on: listOf(id).optional().describe('The ids of those whom it picks. By default, itself.'),
      spend: wholeNumber(1, LIMITS.spend).optional().describe('For `spend: any`. By default, 1.'),
      had: had('The count of it'),
    }),
    kind('give', 'Gives an item, or a spare weapon, to a friend.', {
      item: name,
      to: id,
      count,
      had: had('The count of it'),
    }),
    kind('wield', 'Takes in hand some of the weapons that it has.', { weapons: listOf(name) }),
    kind('rank', 'Sets the rank in which it starts a fight.', { rank: oneOf('rank', RANKS) }),
    kind('journal', "Sets its player's notes.", {
      text: journal,
      was: z
        .string()
        .optional()
        .describe('The notes that the sender saw, lest later ones be lost.'),
    }),
    kind('receive', 'For the game master: hands it an item.', { item: name, count, defines }),
    kind('level', 'For the game master: gives it the next level of a class.', {
      class: name,
      had: had('The levels in it'),
    }),
  ],
  { error: 'Give a "kind": use, give, wield, rank, journal, receive or level.' },
);

export type Wish = z.output<typeof wish>;
export type WishOf<Kind extends Wish['kind']> = Extract<Wish, { kind: Kind }>;

/** Whether dice may decide what comes of it. */
export const hasOutcome = ({ kind }: Wish): boolean => kind === 'use' || kind === 'level';

export const isGameMasters = ({ kind }: Wish): boolean => kind === 'receive' || kind === 'level';
