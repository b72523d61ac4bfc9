import * as z from 'zod';
import { checkExtent } from '../core/extent.ts';
import { LIMITS } from '../core/limits.ts';
import type { Edit, Pick } from '../core/ruleset.ts';
import { fields, line, name, parseShape } from '../core/shapes.ts';

export interface LoggedPick<P extends Pick = Pick> {
  readonly fighter: string;
  readonly pick: P;
  /** Set if a bot chose it. */
  readonly bot?: true;
  /** Set if something else chose for a bot that was not ready in time. */
  readonly standIn?: true;
}

/** One entry in the log of a fight. The scenario and the steps are all that a fight is. */
export type Step<P extends Pick = Pick> =
  /** A decision, or sealed picks at the moment that they are revealed together. */
  | { readonly kind: 'picks'; readonly picks: readonly LoggedPick<P>[]; readonly note?: string }
  /** `typed` is set for real dice. */
  | { readonly kind: 'roll'; readonly faces: readonly number[]; readonly typed?: true }
  | { readonly kind: 'edit'; readonly edit: Edit }
  | {
      readonly kind: 'check';
      readonly check: string;
      readonly faces: readonly number[];
      readonly fighter?: string;
      readonly note?: string;
    }
  /** Hands a fighter to a bot, or back to a person if `bot` is null. */
  | { readonly kind: 'control'; readonly fighter: string; readonly bot: string | null }
  /**
   * Ends a fight among bots as a draw, as a round past the last allowed begins. With `overBudget`,
   * it stands in place of a step that was too much work for a live table.
   */
  | { readonly kind: 'call-off'; readonly overBudget?: true }
  /** Returns to the fight as it stood after `to` steps, which may redo what an undo took back. */
  | { readonly kind: 'undo'; readonly to: number };

export const note: z.ZodType<string> = line(LIMITS.noteLength);

const faces = z.array(z.int());
const kinded = z.looseObject({ kind: z.string() });

const stepShape: z.ZodType<Step> = z.discriminatedUnion(
  'kind',
  [
    fields({
      kind: z.literal('picks'),
      picks: z.array(
        fields({
          fighter: z.string(),
          pick: kinded,
          bot: z.literal(true).optional(),
          standIn: z.literal(true).optional(),
        }),
      ),
      note: note.optional(),
    }),
    fields({ kind: z.literal('roll'), faces, typed: z.literal(true).optional() }),
    fields({ kind: z.literal('edit'), edit: kinded }),
    fields({
      kind: z.literal('check'),
      check: z.string(),
      faces,
      fighter: name.optional(),
      note: note.optional(),
    }),
    fields({ kind: z.literal('control'), fighter: name, bot: name.nullable() }),
    fields({ kind: z.literal('call-off'), overBudget: z.literal(true).optional() }),
    fields({ kind: z.literal('undo'), to: z.int() }),
  ],
  { error: 'This is not a kind of step that Quillon knows.' },
);

/** Checks the form of a step. Whether it fits the fight is for `applyStep` to say. */
export function parseStep(data: unknown): Step {
  checkExtent(data);
  return parseShape(stepShape, data);
}

/** Whether a person decided something in this step, which is where an undo stops by default. */
export function isPersonal(step: Step): boolean {
  switch (step.kind) {
    case 'picks':
      return step.picks.some((pick) => !pick.bot);
    case 'roll':
      return step.typed === true;
    case 'edit':
    case 'check':
    case 'control':
      return true;
    case 'call-off':
    case 'undo':
      return false;
  }
}

/** A check or a change of player leaves the open requests, and their ids, as they were. */
export const closesRequests = (step: Step): boolean =>
  step.kind !== 'check' && step.kind !== 'control';
