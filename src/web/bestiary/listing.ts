import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadStarterMonsters } from '../../rulesets/starter-monsters.ts';
import { attempt } from '../kit/notices.tsx';
import {
  idOf,
  monsterStore,
  type SavedMonster,
  savedMonsters,
  separate,
} from '../rulebook/monsters.ts';

export const ROWS_A_PAGE = 40;

export interface Listed {
  readonly name: string;
  readonly saved: SavedMonster;
  /** One of Quillon's own, which is not stored. */
  readonly starter: boolean;
}

/** A person's own monsters, then the starters whose names those leave free. Null until those load. */
export function useListing(ruleset: string): Listed[] | null {
  const [bundled, setBundled] = useState<readonly SavedMonster[] | null>(null);
  useEffect(() => {
    // A person's own monsters are still listed if the starters cannot be fetched.
    attempt(async () => setBundled(separate(await loadStarterMonsters(ruleset)))).then(
      (fetched) => fetched || setBundled([]),
    );
  }, [ruleset]);
  const stored = monsterStore.items.value;
  return useMemo(() => {
    if (bundled === null) return null;
    const listed = (starter: boolean) => (saved: SavedMonster) => ({
      name: saved.monster.name,
      saved,
      starter,
    });
    const starters = bundled.filter((saved) => !stored.has(idOf(saved)));
    return [...savedMonsters(ruleset).map(listed(false)), ...starters.map(listed(true))];
  }, [ruleset, stored, bundled]);
}
