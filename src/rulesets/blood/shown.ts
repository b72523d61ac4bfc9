/** What Blood's views hold, for programs that read them over HTTP. */
import * as z from 'zod';
import type { Shown } from '../../combat/declaration.ts';

export function shown(): Shown {
  const object = z.looseObject;
  const names = z.array(z.string());
  const dice = object({
    sides: z.array(z.int()),
    modifier: z.int(),
    pools: z.array(object({})).optional().describe('Where only some dice are kept.'),
  });
  const blow = object({
    dice,
    name: z.string().optional(),
    type: z.string().optional(),
    abilities: names.optional(),
  });
  const weapons = z.array(
    object({ name: z.string(), table: object({}).describe('As in a scenario file.') }),
  );
  const turn = object({
    fighter: z.string(),
    stage: z.enum(['choose', 'roll', 'assign']),
    target: z.string().optional().describe('Once an attack is declared.'),
    faces: z.array(z.int()).optional().describe('The dice that wait to be assigned.'),
    struck: z.int().optional().describe('The blows that a monster has struck in this turn.'),
  });
  const shot = object({
    shooter: z.string(),
    target: z.string(),
    attack: z.int(),
    count: z.int().describe('It lands after every turn at this count or higher.'),
  });
  const kit = object({
    weapons,
    held: z.array(z.int()).describe('The places in `weapons` of those in hand.'),
    usesLeft: z.array(z.int().nullable()).describe('For each weapon; null for no limit.'),
    dice: z.int().describe('How many it rolls for a weapon.'),
  });
  return {
    fight: {
      order: names.describe('Highest initiative first.'),
      toAct: names.describe('Those whose turn in this round is still to begin.'),
      turn: turn.nullable().describe('Null between turns, and in that of somebody unseen.'),
      marker: z.string().nullable().describe('The last to begin a turn in sight.'),
      shots: z.array(shot).describe('Those in flight, in the order that they will land.'),
    },
    fighter: {
      initiative: z.int().nullable().describe('Null until it is rolled.'),
      initiativeDice: dice.optional().describe('If they are not 1d6, or are rolled again.'),
      defense: z.int().describe('From its last attack. `baseDefense` comes on top.'),
      baseDefense: z.int(),
      loadout: object({
        weapons: weapons.describe('Those in hand. A simple monster has none.'),
        dice: dice.describe('What it rolls to attack.'),
        attacks: z.array(blow).optional().describe("A monster's several blows."),
        pooled: z.literal(true).optional().describe('Only the highest and the lowest die count.'),
      }),
      kit: kit.optional().describe('If it has ammunition, spare weapons or more dice than usual.'),
    },
  };
}
