/** A fight under a rulebook may name one of its monsters: `{ monster: Bog Rat, count: 3 }`. */
import { isKeyed, type Values, valueIn } from '../core/described.ts';
import { within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Monster } from '../core/monster.ts';
import { resolveName } from '../core/names.ts';
import { name, parseShape } from '../core/shapes.ts';
import { KINDS } from './references.ts';

/** The fight with each such entry written out. The entry's own keys replace the monster's. */
export function withMonsters(monsters: readonly Monster[], fight: Values): Values {
  if (!Array.isArray(fight.fighters)) return fight;
  const names = monsters.map((monster) => monster.name);
  const definitions: unknown[] = [];
  const fighters = fight.fighters.map((entry: unknown, index) => {
    if (!isKeyed(entry) || entry.monster === undefined) return entry;
    const { monster, ...own } = entry;
    const known = within(['fighters', index, 'monster'], () =>
      resolveName('monster', parseShape(name, monster), names),
    );
    const { defines, ...sheet }: Values = { ...at(monsters, names.indexOf(known)) };
    definitions.push(defines);
    return { ...sheet, ...own };
  });
  // What a monster defines for itself yields to the fight's own, as it does at the Table.
  const defined = KINDS.flatMap((kind) => {
    const brought = definitions.map((defines) => valueIn(defines, kind)).filter(isKeyed);
    const own = fight[kind] ?? {};
    return brought.length > 0 && isKeyed(own) ? [[kind, Object.assign({}, ...brought, own)]] : [];
  });
  return { ...fight, ...Object.fromEntries(defined), fighters };
}
