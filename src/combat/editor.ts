/** What every edit of the game master's is made of. */
import * as z from 'zod';
import { InputError } from '../core/errors.ts';
import type { Edit } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { resolveName } from '../core/names.ts';
import { fields, fighterMeant, name, parseShape } from '../core/shapes.ts';
import type { Draft } from './draft.ts';
import type { Fighter } from './fight.ts';

export interface Editor {
  /** Its keys, besides its `kind`. */
  readonly keys: z.ZodRawShape;
  readonly help: string;
  /** Checks an edit and makes it. Returns the place of the fighter that it is about, if any. */
  make(draft: Draft, edit: Edit): number | undefined;
}

export function ofFighter<Shape extends z.ZodRawShape>(
  help: string,
  shape: Shape,
  make: (draft: Draft, fighter: Fighter, edit: z.output<z.ZodObject<Shape>>) => void,
): Editor {
  const keys = { fighter: fighterMeant, ...shape };
  const [whole, own] = [fields({ kind: z.string(), ...keys }), z.object(shape)];
  return {
    keys,
    help,
    make(draft, edit) {
      parseShape(whole, edit);
      const names = draft.fight.fighters.map((fighter) => fighter.name);
      const place = names.indexOf(resolveName('fighter', parseShape(name, edit.fighter), names));
      make(draft, at(draft.fight.fighters, place), parseShape(own, edit));
      return place;
    },
  };
}

export function demand(holds: boolean, { name }: Fighter, otherwise: string): void {
  if (!holds) throw new InputError(`${name} ${otherwise}.`);
}

export function ofFight<Shape extends z.ZodRawShape>(
  help: string,
  keys: Shape,
  make: (draft: Draft, edit: z.output<z.ZodObject<Shape>>) => void,
): Editor {
  const [whole, own] = [fields({ kind: z.string(), ...keys }), z.object(keys)];
  return {
    keys,
    help,
    make(draft, edit): undefined {
      parseShape(whole, edit);
      draft.fight.idleRounds = 0;
      make(draft, parseShape(own, edit));
    },
  };
}
