import * as z from 'zod';
import type { Bands } from '../../../content/bands.ts';
import { byRuleset, type RulesetId } from '../../../content/tables/armory.ts';
import { foldName } from '../../../core/names.ts';
import { parseShape } from '../../../core/shapes.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { cellsOf } from '../../../lab/workbench/weapons/cells.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { Collection } from '../../armory/collection.ts';
import { parseBanded, saveWeapons } from '../../armory/saved-weapons.ts';
import { type ArmoryEntry, armoryOf } from '../entries.ts';

/** Work on a weapon that is not yet part of it. It is stored, so that leaving loses nothing. */
export interface Draft {
  readonly table?: Weapon | undefined;
  readonly bands?: Bands | undefined;
  /** The cells that tuning must leave alone, such as `attack.6`. */
  readonly locks?: readonly string[] | undefined;
}

const draftShape = z.object({
  table: z.unknown().optional(),
  bands: z.unknown().optional(),
  locks: z.array(z.string()).optional(),
});

const collectionOf = (ruleset: RulesetId): Collection<Draft> =>
  new Collection<Draft>(`lab-draft.${ruleset}`, {
    version: 1,
    parse(data) {
      const { locks, ...stored } = parseShape(draftShape, data);
      return stored.table === undefined ? { locks } : { ...parseBanded(ruleset, stored), locks };
    },
  });

const collections = byRuleset(collectionOf);

export const draftOf = (ruleset: RulesetId, name: string): Draft =>
  collections[ruleset].items.value.get(foldName(name)) ?? {};

/** Only locks on cells that the table has: an import may have changed its rows. */
export const locksOf = (
  ruleset: RulesetId,
  { name, table }: Pick<ArmoryEntry, 'name' | 'table'>,
): string[] =>
  cellsOf(descriptionFor(ruleset), table).flatMap((cell) =>
    draftOf(ruleset, name).locks?.includes(cell.name) ? cell.name : [],
  );

export function changeDraft(ruleset: RulesetId, name: string, change: Draft): void {
  const { table, bands, locks } = { ...draftOf(ruleset, name), ...change };
  if (table || locks?.length)
    collections[ruleset].update(foldName(name), () => ({ table, bands: table && bands, locks }));
  else collections[ruleset].remove(foldName(name));
}

/** Saves new tables, written on `bands`. Unsaved edits to those weapons are first kept, as versions of their own. */
export function saveOverDrafts(
  ruleset: RulesetId,
  weapons: readonly Pick<ArmoryEntry, 'name' | 'table'>[],
  note: string,
  bands?: Bands,
): boolean {
  const edited = weapons.flatMap(({ name }) => {
    const draft = draftOf(ruleset, name);
    return draft.table ? { name, ...draft } : [];
  });
  for (const draft of edited)
    saveWeapons(ruleset, { [draft.name]: draft.table }, 'Edited', draft.bands);
  const stored = saveWeapons(ruleset, armoryOf(weapons), note, bands);
  for (const { name } of edited) changeDraft(ruleset, name, { table: undefined });
  return stored;
}
