import { numbersIn, rowsOf } from '../../../core/described.ts';
import type { Row } from '../../../core/description.ts';
import { sum } from '../../../core/lists.ts';
import { type Arena, openArena } from '../arena.ts';
import { GAME_TOOLS } from '../games.ts';
import type { Terms, Weapon } from '../jobs.ts';
import type { Spread, WeaponReport } from '../results.ts';
import { weaponNamed } from './entrants.ts';

const PROBE = 'This weapon';

/** How a table's numbers fall. It solves nothing, so it is instant. */
export function spreadsOf(table: Weapon, terms: Terms): readonly Spread[] {
  const arena = openArena({ ...terms, weapons: { [PROBE]: table } });
  return spreadsIn(arena, weaponNamed(PROBE, arena.weapons).table).spreads;
}

/** Each row that has a die, as read by one roll of it, unless the game has a way of its own. */
export function spreadsIn(
  { ruleset, description, sample }: Arena,
  table: Weapon,
): Pick<WeaponReport, 'spreads' | 'spreadsAssume'> {
  const own = GAME_TOOLS.get(ruleset.id)?.spreads;
  const evenly = ({ key }: Row): Pick<Spread, 'row' | 'chances'> => ({
    row: key,
    chances: numbersIn(table, key).map((value, _, all) => ({ value, chance: 1 / all.length })),
  });
  const rolled = rowsOf(description, table).filter(({ columns }) => columns === 'faces');
  const rows = own?.of(sample, table) ?? rolled.map(evenly);
  const spreads = rows.map(({ row, chances }) => spread(row, chances));
  return { spreads, spreadsAssume: own?.assumes ?? 'From one die.' };
}

function spread(row: Spread['row'], outcomes: Spread['chances']): Spread {
  const merged = new Map<number, number>();
  for (const { value, chance } of outcomes) merged.set(value, (merged.get(value) ?? 0) + chance);
  const chances = [...merged]
    .map(([value, chance]) => ({ value, chance }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => a.value - b.value);
  const mean = sum(chances.map(({ value, chance }) => value * chance));
  const variance = sum(chances.map(({ value, chance }) => (value - mean) ** 2 * chance));
  return { row, mean, deviation: Math.sqrt(variance), chances };
}
