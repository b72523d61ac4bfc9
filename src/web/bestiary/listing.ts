import { useEffect, useMemo, useState } from 'preact/hooks';
import { searchMonsters } from '../../campaign/bestiary.ts';
import { loadStarterMonsters } from '../../rulesets/starter-monsters.ts';
import { attempt } from '../kit/notices.tsx';
import {
  idOf,
  monsterStore,
  type SavedMonster,
  savedMonsters,
  separate,
} from '../rulebook/monsters.ts';

/** Rows are drawn this many at a time, so that a long bestiary opens as fast as a short one. */
export const ROWS_A_PAGE = 40;

export interface Listed {
  readonly name: string;
  readonly saved: SavedMonster;
  /** One of Quillon's own, which is not stored. */
  readonly starter: boolean;
}

export interface Listing {
  /** Null until the bestiary has been read. */
  readonly shown: readonly Listed[] | null;
  readonly found: readonly Listed[];
  /** Null once all are shown. */
  readonly showMore: (() => void) | null;
}

/** The monsters that `query` finds: a person's own, then the starters whose names those leave free. */
export function useListing(ruleset: string, query: string): Listing {
  const [limit, setLimit] = useState(ROWS_A_PAGE);
  const [bundled, setBundled] = useState<readonly SavedMonster[] | null>(null);
  useEffect(() => {
    // A person's own monsters are still listed if the starters cannot be fetched.
    attempt(async () => setBundled(separate(await loadStarterMonsters(ruleset)))).then(
      (fetched) => fetched || setBundled([]),
    );
  }, [ruleset]);
  const stored = monsterStore.items.value;
  const all = useMemo(() => {
    const listed = (starter: boolean) => (saved: SavedMonster) => ({
      name: saved.monster.name,
      saved,
      starter,
    });
    const starters = (bundled ?? []).filter((saved) => !stored.has(idOf(saved)));
    return [...savedMonsters(ruleset).map(listed(false)), ...starters.map(listed(true))];
  }, [ruleset, stored, bundled]);
  const found = useMemo(() => searchMonsters(all, query), [all, query]);
  return {
    shown: bundled ? found.slice(0, limit) : null,
    found,
    showMore: found.length > limit ? () => setLimit(2 * limit) : null,
  };
}
