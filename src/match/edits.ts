import * as z from 'zod';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName, resolveName } from '../core/names.ts';
import type { Edit, Game, Ruleset } from '../core/ruleset.ts';
import { fields, name, parseShape, wholeNumber } from '../core/shapes.ts';
import {
  atTable,
  follow,
  nodeAt,
  type Position,
  type Progress,
  resolveFighter,
} from './position.ts';
import { note } from './steps.ts';

const LONGEST_CONDITION = 1_000;

const conditionEdit = fields({
  kind: z.literal('condition'),
  fighter: name,
  name,
  /** Counting the round in progress. Without it, the condition lasts until it is cured. */
  rounds: wholeNumber(1, LONGEST_CONDITION).optional(),
});
const cureEdit = fields({ kind: z.literal('cure'), fighter: name, name });
const endEdit = fields({ kind: z.literal('end'), winner: name.nullable().default(null) });
const noteEdit = fields({ kind: z.literal('note'), text: note });

/** The edits that a match makes itself, under any ruleset. */
export type TableEdit = z.output<
  typeof conditionEdit | typeof cureEdit | typeof endEdit | typeof noteEdit
>;

export function applyEdit<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  edit: Edit,
): Progress<G> {
  switch (edit.kind) {
    case 'condition':
      return afflict(position, parseShape(conditionEdit, edit));
    case 'cure':
      return cure(position, parseShape(cureEdit, edit));
    case 'end':
      if (nodeAt(ruleset, position).kind === 'end') throw new InputError('The fight is over.');
      return stop(position, parseShape(endEdit, edit).winner);
    case 'note':
      return { position, happenings: [atTable(parseShape(noteEdit, edit))] };
    default:
      if (ruleset.edit) return follow(position, ruleset.edit(position.state, edit));
      throw new InputError(`The ${ruleset.id} ruleset has no edit of the kind "${edit.kind}".`);
  }
}

/** A condition that a fighter already has starts afresh. */
function afflict<G extends Game>(
  position: Position<G>,
  { name, rounds, ...edit }: z.output<typeof conditionEdit>,
): Progress<G> {
  const fighter = resolveFighter(position, edit.fighter);
  const others = position.conditions.filter(
    (other) => other.fighter !== fighter || foldName(other.name) !== foldName(name),
  );
  if (others.filter((other) => other.fighter === fighter).length >= LIMITS.conditions) {
    throw new InputError(`${fighter} is at the limit of ${LIMITS.conditions} conditions.`);
  }
  const lastRound = rounds === undefined ? null : Math.max(1, position.state.round) + rounds - 1;
  return {
    position: { ...position, conditions: [...others, { fighter, name, lastRound }] },
    happenings: [atTable({ kind: 'condition', fighter, name, rounds: rounds ?? null })],
  };
}

function cure<G extends Game>(position: Position<G>, edit: z.output<typeof cureEdit>): Progress<G> {
  const fighter = resolveFighter(position, edit.fighter);
  const own = position.conditions.filter((condition) => condition.fighter === fighter);
  const name = resolveName(
    'condition',
    edit.name,
    own.map((condition) => condition.name),
  );
  const conditions = position.conditions.filter(
    (other) => other.fighter !== fighter || other.name !== name,
  );
  return {
    position: { ...position, conditions },
    happenings: [atTable({ kind: 'condition-ended', fighter, name })],
  };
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
