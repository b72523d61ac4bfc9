import * as z from 'zod';
import { renameHoldings } from '../abilities/rename.ts';
import { InputError } from '../core/errors.ts';
import { fighterNamed } from '../core/fighters.ts';
import { LIMITS } from '../core/limits.ts';
import { resolveName, unknownName } from '../core/names.ts';
import type { Edit, Fighter } from '../core/ruleset.ts';
import { fields, listOf, name, parseShape, wholeNumber } from '../core/shapes.ts';
import { type Combatant, type Draft, type Field, reveal, revise } from './draft.ts';

const statusEdit = fields({
  kind: z.literal(['hide', 'reveal', 'flee', 'return', 'remove']),
  fighter: name,
});
const hpEdit = fields({
  kind: z.literal('hp'),
  fighter: name,
  hp: wholeNumber(0, LIMITS.hp),
  /** Without it, HP past the maximum raises the maximum. */
  maxHp: wholeNumber(1, LIMITS.hp).optional(),
}).refine(({ hp, maxHp = hp }) => hp <= maxHp, {
  path: ['maxHp'],
  error: '"maxHp" cannot be less than "hp".',
});

/** The edits that both rulesets take. */
export const sharedEdits = [
  statusEdit,
  hpEdit,
  fields({
    kind: z.literal('initiative'),
    fighter: name,
    initiative: wholeNumber(0, LIMITS.initiative),
  }),
  fields({ kind: z.literal('weapons'), fighter: name, weapons: listOf(name) }),
  /** `fighters` and `weapons` are written as in a scenario. */
  fields({
    kind: z.literal('add'),
    fighters: z.array(z.unknown()).min(1, 'Add at least one fighter.'),
    weapons: z.unknown().optional(),
    abilities: z.unknown().optional(),
  }),
] as const;

/** Checks an edit, and spells the name of its fighter as the fight does. */
export function parseEdit<E extends { kind: string; fighter?: string }>(
  shapes: readonly (z.ZodType<E> & { shape: { kind: z.ZodLiteral<string> } })[],
  edit: Edit,
  fighters: readonly Fighter[],
): E {
  const shape = shapes.find((candidate) => candidate.shape.kind.values.has(edit.kind));
  if (shape === undefined) {
    const kinds = shapes.flatMap((candidate) => [...candidate.shape.kind.values]);
    throw new InputError(unknownName('edit', edit.kind, kinds));
  }
  const parsed = parseShape(shape, edit);
  if (parsed.fighter === undefined) return parsed;
  const names = fighters.map((fighter) => fighter.name);
  return { ...parsed, fighter: resolveName('fighter', parsed.fighter, names) };
}

/** Makes the edits that mean the same to a fighter under both rulesets. */
export function editStatus<F extends Combatant>(
  field: Field<F>,
  edit: z.output<typeof statusEdit | typeof hpEdit>,
): void {
  const before = fighterNamed(field.state.fighters, edit.fighter);
  const fighter: Draft<Combatant> = revise(field, edit.fighter);
  const refuse = (reason: string): never => {
    throw new InputError(`${fighter.name} ${reason}.`);
  };
  switch (edit.kind) {
    case 'hp':
      fighter.hp = edit.hp;
      fighter.maxHp = edit.maxHp ?? Math.max(fighter.maxHp, edit.hp);
      field.events.push({ kind: 'hp-set', fighter: fighter.name, hp: edit.hp });
      if (edit.hp === 0 && before.hp > 0) field.events.push({ kind: 'down', fighter: before.name });
      return;
    case 'hide':
      if (fighter.hidden) refuse('is already hidden');
      fighter.hidden = true;
      field.events.push({ kind: 'hidden', fighter: fighter.name });
      return;
    case 'reveal':
      if (!fighter.hidden) refuse('is not hidden');
      reveal(field, fighter.name);
      return;
    case 'flee':
      if (fighter.fled) refuse('has already fled');
      fighter.fled = true;
      field.events.push({ kind: 'fled', fighter: fighter.name });
      return;
    case 'return':
      if (!fighter.fled) refuse('has not fled');
      fighter.fled = false;
      field.events.push({ kind: 'returned', fighter: fighter.name });
      return;
    case 'remove':
      field.state.fighters = field.state.fighters.filter((other) => other !== fighter);
      // Its name is free now, and whether it showed would tell if a hidden fighter had taken it.
      for (const other of field.state.fighters) {
        if (other.lastAttacker !== fighter.name) continue;
        const victim: Draft<Combatant> = revise(field, other.name);
        victim.lastAttacker = null;
      }
      field.events.push({ kind: 'removed', fighter: fighter.name });
      return;
  }
}

export const renameIn = <F extends Combatant>(
  fighters: readonly F[],
  named: (name: string) => string,
): F[] =>
  fighters.map((fighter) => ({
    ...fighter,
    name: named(fighter.name),
    lastAttacker: fighter.lastAttacker && named(fighter.lastAttacker),
    holdings: fighter.holdings && renameHoldings(fighter.holdings, named),
  }));
