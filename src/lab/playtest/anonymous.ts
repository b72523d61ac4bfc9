/** Players name fighters after themselves, and a side may be named for its fighter. */

import { namesIn } from '../../content/references.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { vocabularyOf } from '../../content/tables/abilities.ts';
import { isKeyed, type Values } from '../../core/described.ts';
import { foldName, groupOf, matchName } from '../../core/names.ts';
import { seededRandom } from '../../core/random.ts';
import { Match } from '../../match/match.ts';
import { openRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';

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
 * The fight of a record, with every fighter and side renamed in order of appearance, and no ids, notes
 * or labels. So the same fight is the same record, whoever handed it in. The rulebook's monsters keep
 * their names, which are the designer's words. Throws an InputError.
 */
export function anonymousMatch(record: unknown, { monsters = [] }: Rulebook): Match {
  const { ruleset, scenario, steps } = openRecord(record, rulesets);
  const abilities = [
    ...Object.keys(vocabularyOf(ruleset.id).library),
    ...namesIn([scenario, steps], 'abilities'),
  ];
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

  const isAbility = (name: unknown): boolean => matchName(String(name), abilities) !== undefined;

  /** A label is typed freely too. One named for an ability stays, since a cure may end both. */
  const isTyped = ({ kind, name }: Values): boolean =>
    kind === 'note' || ((kind === 'condition' || kind === 'cure') && !isAbility(name));

  function withoutNames(part: Values, hasName: boolean): Values {
    // The step stays, since an undo counts steps.
    if (isTyped(part)) return { kind: 'note', text: 'A note was left out.' };
    const entries = Object.entries(part).filter(
      ([key]) => !PRIVATE.has(key) && !(part.kind === 'check' && key === 'name'),
    );
    return Object.fromEntries(
      entries.map(([key, value]) => {
        if (key === 'labels') return [key, [value].flat().filter(isAbility)];
        const isNamed = NAMING.has(key) || (hasName && key === 'name');
        return [key, isNamed || NESTING.has(key) ? scrubbed(value, isNamed) : value];
      }),
    );
  }

  return new Match(ruleset, withoutNames({ ...scenario }, false), {
    random: seededRandom(0),
    steps: steps.map((step) => scrubbed(step, false)),
  });
}
