/** What Stamina's views hold, for programs that read them over HTTP. */
import * as z from 'zod';
import type { Shown } from '../../combat/declaration.ts';

export function shown(): Shown {
  const object = z.looseObject;
  const names = z.array(z.string());
  const attack = object({ name: z.string(), table: object({}).describe('As in a scenario file.') });
  const amount = z.int().describe('0 until the amounts are revealed.');
  const exchange = object({
    attacker: z.string(),
    target: z.string(),
    attack,
    active: z.boolean().describe('Whether the defense is active.'),
    extra: amount,
    spend: amount,
    attackFace: z.int().describe('0 until it is rolled.'),
    defenseFace: z.int().optional().describe('Only while abilities are gone through.'),
  });
  const phase = z.union([
    object({ stage: z.enum(['bid', 'lot', 'over']) }),
    object({
      stage: z.literal('hold'),
      holder: z.string(),
      mustAttack: z.boolean().describe('It has won the bid, and must attack if it can.'),
      mustCede: z.literal(true).optional().describe('It has lost its turn.'),
    }),
    object({ stage: z.enum(['defense', 'commit', 'attack-roll', 'defense-roll']), exchange }),
  ]);
  return {
    fight: {
      phase,
      order: names.describe('The bid order. It is empty during a bid.'),
      ceded: names.describe('Those who have ceded since the last attack.'),
    },
    fighter: {
      stamina: z.int(),
      bid: z.int().nullable().describe('The result of its latest bid; null if none this round.'),
      build: object({
        reserve: z.int(),
        initiative: z.int(),
        attackBonus: z.int(),
        defenseBonus: z.int(),
        resist: z.record(z.string(), z.int()).describe('By type of damage.'),
        maxRecovery: z.int().nullable().describe('The most that a bid may recover; null for any.'),
        recoveryCost: z.int().optional(),
        attacks: z.array(attack),
      }),
    },
  };
}
