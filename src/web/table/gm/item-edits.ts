import type { Numbers } from '../../../core/character.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { broughtBy } from '../../builder/offered.ts';
import { rulesOf } from '../local-rules.ts';
import type { TableSession } from '../session.ts';

/** The edits that take a fighter from the items that it `has` to those `wanted`, but for its name. */
export function itemEdits(session: TableSession, has: Numbers, wanted: Numbers): Edit[] {
  const { view, abilities: defined } = session.snapshot.value;
  const [before, after] = [new Map(Object.entries(has)), new Map(Object.entries(wanted))];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((item) => {
    const count = after.get(item) ?? 0;
    if (count === before.get(item)) return [];
    if (before.has(item) || !rulesOf(view.fight)) return { kind: 'item', item, count };
    const newcomer = { items: { [item]: count } };
    const { abilities } = broughtBy(view.fight.ruleset, newcomer, { abilities: defined });
    return { kind: 'item', item, count, abilities };
  });
}
