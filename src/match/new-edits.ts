import { makeDice, parseDice } from '../core/dice.ts';
import { within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Edit, Game, Ruleset } from '../core/ruleset.ts';
import { applyEdit, editsOfBatch } from './edits.ts';
import { isGroupEdit, withDiceRolled } from './group-edits.ts';
import { rewriteDice, survivesMigration } from './migration.ts';
import { numberNewcomers } from './newcomers.ts';
import { nodeAt, type Position } from './position.ts';

const spellOut = (dice: string): string =>
  survivesMigration(dice) ? dice : makeDice(parseDice(dice));

/** An edit in which each fighter that is given by its `id` is given by its name. An exact name comes first. */
function withNames({ state: { fighters } }: Position, edit: Edit): Edit {
  const nameOf = (given: unknown): unknown =>
    fighters.some(({ name }) => name === given)
      ? given
      : (fighters.find(({ id }) => id === given)?.name ?? given);
  const { kind, fighter, fighters: several } = edit;
  return {
    ...edit,
    ...(fighter !== undefined && { fighter: nameOf(fighter) }),
    ...(kind === 'rank' && edit.with !== undefined && { with: nameOf(edit.with) }),
    ...(kind !== 'add' &&
      several !== undefined && {
        fighters: Array.isArray(several) ? several.map(nameOf) : nameOf(several),
      }),
  };
}

/**
 * What to log for an edit that is being made now. A logged edit keeps its meaning for ever, so
 * whatever is worked out for the game master is spelt out in it: names, dice, the abilities of a
 * library, a result that stands.
 */
export function editToLog<G extends Game>(
  ruleset: Ruleset<G>,
  start: Position<G>,
  edit: Edit,
  random: Random,
  stored: boolean,
): Edit {
  let position = start;
  const edits = (edit.kind === 'batch' ? editsOfBatch(edit) : [edit]).flatMap((given, index) =>
    within(edit.kind === 'batch' ? ['edits', index] : [], () => {
      const one = withNames(position, given);
      const spelt =
        one.kind === 'add'
          ? numberNewcomers(ruleset, position.state, rewriteDice(ruleset.schema, one, spellOut))
          : [isGroupEdit(one) ? withDiceRolled(one, random) : one];
      return spelt.map((each) => {
        const whole = ruleset.completeEdit?.(position.state, each, stored) ?? each;
        position = applyEdit(ruleset, position, whole).position;
        return whole;
      });
    }),
  );
  const [before, after] = [nodeAt(ruleset, start), nodeAt(ruleset, position)];
  // Alone, the removal of the winner would leave a draw. In a batch, the result stands.
  const overturns = before.kind === 'end' && after.kind === 'end' && before.winner !== after.winner;
  return edits.length > 1 || overturns ? { kind: 'batch', edits } : at(edits, 0);
}
