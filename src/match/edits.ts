import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import { matchName, resolveName } from '../core/names.ts';
import type { Edit, Game, Ruleset } from '../core/ruleset.ts';
import { fields, fighterMeant, name, parseShape } from '../core/shapes.ts';
import { afflict, conditionEdit, cure, cureEdit } from './conditions.ts';
import { groupEdit, isGroupEdit, type Part, partsOf } from './group-edits.ts';
import { labelsBrought } from './newcomers.ts';
import {
  atTable,
  follow,
  nodeAt,
  type Position,
  type Progress,
  resolveFighter,
} from './position.ts';
import { note } from './steps.ts';

const MOST_IN_A_BATCH = 1_000;

const endEdit = fields({ kind: z.literal('end'), winner: name.nullable().default(null) });
const noteEdit = fields({ kind: z.literal('note'), text: note });
const renameEdit = fields({ kind: z.literal('rename'), fighter: fighterMeant, name });
const batchEdit = fields({
  kind: z.literal('batch'),
  edits: z
    .array(
      z.looseObject({
        kind: z.string().refine((kind) => kind !== 'batch', 'A batch cannot hold a batch.'),
      }),
    )
    .min(1, 'A batch needs at least one edit.')
    .max(MOST_IN_A_BATCH, `There are more edits than the limit of ${MOST_IN_A_BATCH}.`),
});

/** The edits that a match makes itself, under any ruleset. */
export const matchEdits = (): z.ZodType[] => [
  ...groupEdit.options,
  conditionEdit.describe('Gives it a label. With no `rounds` or `until`, that lasts until cured.'),
  cureEdit.describe('Ends a label or a condition.'),
  renameEdit.describe('Gives it a new name.'),
  endEdit.describe('Stops the fight, with a side as its winner or as a draw.'),
  noteEdit.describe('Puts a line in the log.'),
  batchEdit.describe('Makes other edits as one step: all of them, or none.'),
];

export const editsOfBatch = (batch: Edit): Edit[] => parseShape(batchEdit, batch).edits;

/** The edits of a logged batch, or else the one edit. */
export const editsIn = (edit: Edit): Edit[] => batchEdit.safeParse(edit).data?.edits ?? [edit];

/** Makes an edit as the log holds it. A match makes some kinds itself, under any ruleset. */
export function applyEdit<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  edit: Edit,
): Progress<G> {
  switch (edit.kind) {
    case 'batch':
      return inOrder(
        ruleset,
        position,
        editsOfBatch(edit).map(
          (one, index) => (now) => within(['edits', index], () => applyEdit(ruleset, now, one)),
        ),
      );
    case 'condition':
      return afflict(ruleset, position, parseShape(conditionEdit, edit));
    case 'cure':
      return cure(ruleset, position, parseShape(cureEdit, edit));
    case 'end':
      if (nodeAt(ruleset, position).kind === 'end') throw new InputError('The fight is over.');
      return stop(position, parseShape(endEdit, edit).winner);
    case 'note':
      return { position, happenings: [atTable(parseShape(noteEdit, edit))] };
  }
  if (isGroupEdit(edit)) return inOrder(ruleset, position, partsOf(ruleset, position, edit));
  if (edit.kind === 'rename' && ruleset.rename) {
    return rename(position, parseShape(renameEdit, edit), ruleset.rename);
  }
  if (!ruleset.edit) {
    throw new InputError(`The ${ruleset.id} ruleset has no edit of the kind "${edit.kind}".`);
  }
  const change = ruleset.edit(position.state, edit);
  const conditions = [...position.conditions, ...(edit.kind === 'add' ? labelsBrought(edit) : [])];
  return follow(ruleset, { ...position, conditions }, change);
}

/** Once the fight is over, its result stands unless a later part reopens it. */
function inOrder<G extends Game>(
  ruleset: Ruleset<G>,
  start: Position<G>,
  toMake: readonly Part<G>[],
): Progress<G> {
  let position = start;
  const parts = toMake.flatMap((make) => {
    const before = nodeAt(ruleset, position);
    const made = make(position);
    position = made.position;
    if (before.kind === 'end' && nodeAt(ruleset, position).kind === 'end') {
      position = { ...position, verdict: { winner: before.winner } };
    }
    return made.parts ?? made;
  });
  return { position, happenings: parts.flatMap(({ happenings }) => happenings), parts };
}

function stop<G extends Game>(position: Position<G>, side: string | null): Progress<G> {
  const { fighters, round } = position.state;
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  const winner = side === null ? null : resolveName('side', side, sides);
  return {
    position: { ...position, ending: { winner, rounds: round } },
    happenings: [atTable({ kind: 'stopped', winner })],
  };
}

function rename<G extends Game>(
  position: Position<G>,
  edit: z.output<typeof renameEdit>,
  renameInState: NonNullable<Ruleset<G>['rename']>,
): Progress<G> {
  const { fighters } = position.state;
  const was = resolveFighter(position, edit.fighter);
  const names = fighters.flatMap((fighter) => (fighter.name === was ? [] : fighter.name));
  if (matchName(edit.name, names)) throw new InputError(`The name "${edit.name}" is taken.`);
  if (edit.name === was) throw new InputError(`${was} already has that name.`);
  const named = (fighter: string): string => (fighter === was ? edit.name : fighter);
  return {
    position: {
      ...position,
      state: renameInState(position.state, named),
      bots: new Map([...position.bots].map(([fighter, bot]) => [named(fighter), bot])),
      conditions: position.conditions.map((one) => ({ ...one, fighter: named(one.fighter) })),
    },
    happenings: [atTable({ kind: 'renamed', fighter: edit.name, was })],
  };
}
