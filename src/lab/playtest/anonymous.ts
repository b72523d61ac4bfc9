/** Players name fighters after themselves, and a side may be named for its fighter. */
import type { Rulebook } from '../../content/rulebook.ts';
import { isKeyed, type Values } from '../../core/described.ts';
import { foldName, groupOf } from '../../core/names.ts';
import { seededRandom } from '../../core/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Match } from '../../match/match.ts';
import { openRecord } from '../../match/record.ts';

/** The keys that hold the name of a fighter or a side, in a scenario, a step, a pick or an edit. */
const NAMING = new Set([
  ...['fighter', 'fighters', 'target', 'to', 'with'],
  ...['side', 'party', 'surprised', 'winner'],
]);
/** The keys that lead to more of those. Under any other lie rules, which are left alone. */
const NESTING = new Set(['picks', 'pick', 'edit', 'edits']);
const PRIVATE = new Set(['id', 'note', 'notes']);

const NAMELESS = 'Fighter #';

/** The monster that a fighter of an anonymous match is, if it is one of the rulebook's. */
export const monsterNamed = (fighter: string): string | undefined =>
  fighter.startsWith(NAMELESS) ? undefined : groupOf(fighter);

/**
 * The fight of a record, with every fighter and side renamed in order of appearance, and no ids or
 * notes. So the same fight is the same record, whoever handed it in. The rulebook's monsters keep
 * their names, which are the designer's words. Throws an InputError.
 */
export function anonymousMatch(
  record: unknown,
  { monsters = [] }: Rulebook,
  rulesets: readonly Ruleset[],
): Match {
  const aliases = new Map(monsters.map(({ name }) => [foldName(name), name]));

  /** `Goblin 2` keeps its 2, since a group may roll for initiative together. */
  function aliasOf(name: string): string {
    const folded = foldName(name);
    const group = folded.replace(/( \d+)+$/, '');
    const alias = aliases.get(group) ?? `${NAMELESS}${aliases.size - monsters.length + 1}`;
    aliases.set(group, alias);
    return alias + folded.slice(group.length);
  }

  function scrubbed(part: unknown, isNamed: boolean): unknown {
    if (Array.isArray(part)) return part.map((item) => scrubbed(item, isNamed));
    if (isKeyed(part)) return withoutNames(part, isNamed || part.kind === 'rename');
    return isNamed && typeof part === 'string' ? aliasOf(part) : part;
  }

  function withoutNames(part: Values, hasName: boolean): Values {
    // The step stays, since an undo counts steps.
    if (part.kind === 'note') return { kind: 'note', text: 'A note was left out.' };
    const entries = Object.entries(part).filter(([key]) => !PRIVATE.has(key));
    return Object.fromEntries(
      entries.map(([key, value]) => {
        const isNamed = NAMING.has(key) || (hasName && key === 'name');
        return [key, isNamed || NESTING.has(key) ? scrubbed(value, isNamed) : value];
      }),
    );
  }

  const { ruleset, scenario, steps } = openRecord(record, rulesets);
  return new Match(ruleset, withoutNames({ ...scenario }, false), {
    random: seededRandom(0),
    steps: steps.map((step) => scrubbed(step, false)),
  });
}
