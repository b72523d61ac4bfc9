import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { range } from '../core/lists.ts';
import { foldName, groupOf } from '../core/names.ts';
import type { Edit, Ruleset, State } from '../core/ruleset.ts';
import { name, wholeNumber } from '../core/shapes.ts';
import { type Condition, labelsOn } from './position.ts';

/** As much of an `add` as naming needs. The ruleset judges the rest, and says what is wrong. */
const addEdit = z.looseObject({
  kind: z.string(),
  fighters: z
    .array(
      z.looseObject({
        name,
        count: wholeNumber(1, LIMITS.fighters).default(1),
        hidden: z.boolean().optional(),
      }),
    )
    .max(LIMITS.fighters),
  /** Numbers a newcomer to a group even if its bare name is free. */
  numberOn: z.boolean().optional(),
});

type Entry = z.output<typeof addEdit>['fighters'][number];

/** The names in use, in any letter case. */
export class Names {
  readonly #taken = new Set<string>();
  /** By group: how it is spelt, and its highest number. A lone Goblin counts as Goblin 1. */
  readonly #groups = new Map<string, { spelling: string; last: number }>();

  has = (name: string): boolean => this.#taken.has(foldName(name));

  hasGroup = (group: string): boolean => this.#groups.has(foldName(group));

  add(name: string): void {
    const group = groupOf(name);
    const { spelling = group, last = 0 } = this.#groups.get(foldName(group)) ?? {};
    const number = group === name ? 1 : Number(name.slice(group.length));
    this.#taken.add(foldName(name));
    this.#groups.set(foldName(group), { spelling, last: Math.max(last, number) });
  }

  /** Takes the next number in a group. */
  next(group: string): string {
    const { spelling = group, last = 0 } = this.#groups.get(foldName(group)) ?? {};
    const name = `${spelling} ${last + 1}`;
    this.add(name);
    return name;
  }
}

export const namesAsked = ({ name, count }: Pick<Entry, 'name' | 'count'>): string[] =>
  count === 1 ? [name] : range(1, count).map((number) => `${name} ${number}`);

/** The labels that the newcomers of an `add` start with. */
export const labelsBrought = (edit: Edit): Condition[] =>
  (addEdit.safeParse(edit).data?.fighters ?? []).flatMap((entry) =>
    namesAsked(entry).flatMap((fighter) => labelsOn(fighter, [entry.labels].flat())),
  );

/**
 * An `add` as edits that give every newcomer a name of its own: where Goblins join Goblins, their
 * numbers go on from the last. A gap would betray a hidden Goblin, so those in sight are numbered
 * as if there were none, and a hidden one that is in their way is first given a later number.
 */
export function numberNewcomers(ruleset: Ruleset, { fighters }: State, edit: Edit): Edit[] {
  const parsed = addEdit.safeParse(edit);
  if (!parsed.success) return [edit];
  const { numberOn, fighters: entries, ...rest } = parsed.data;
  const names = new Names();
  const numbered = new Map<Entry, string[]>();
  const claim = (entry: Entry): void => {
    const asked = namesAsked(entry);
    if (asked.some(names.has) || (numberOn && names.hasGroup(entry.name))) {
      const group = entry.count === 1 ? groupOf(entry.name) : entry.name;
      numbered.set(
        entry,
        asked.map(() => names.next(group)),
      );
    } else {
      for (const name of asked) names.add(name);
    }
  };

  const unseen = ruleset.rename ? fighters.filter(({ hidden }) => hidden) : [];
  for (const fighter of fighters) if (!unseen.includes(fighter)) names.add(fighter.name);
  for (const entry of entries) if (!entry.hidden) claim(entry);
  const inTheWay = unseen.filter(({ name }) => names.has(name));
  for (const { name } of unseen) names.add(name);
  const renames = inTheWay.map(({ name }) => ({
    kind: 'rename',
    fighter: name,
    name: names.next(groupOf(name)),
  }));
  for (const entry of entries) if (entry.hidden) claim(entry);

  if (numbered.size === 0 && numberOn === undefined) return [...renames, edit];
  const spelt = entries.flatMap((entry) => {
    const side = entry.side ?? entry.name;
    const { id, count } = entry;
    const idOf = (name: string): object =>
      count > 1 && id !== undefined ? { id: `${id}${name.slice(groupOf(name).length)}` } : {};
    return (
      numbered.get(entry)?.map((name) => ({ ...entry, name, side, count: 1, ...idOf(name) })) ??
      entry
    );
  });
  return [...renames, { ...rest, fighters: spelt }];
}
