import { at, sum } from '../../../core/lists.ts';
import { chanceOfMargin } from '../../../rulesets/stamina/margin.ts';
import { type LabScenario, openArena } from '../arena.ts';
import type { Terms, Weapon } from '../jobs.ts';
import type { Spread } from '../results.ts';
import { weaponNamed } from './entrants.ts';

const PROBE = 'This weapon';

/** How a table's numbers fall. It solves nothing, so it is instant. */
export function spreadsOf(table: Weapon, terms: Terms): Spread[] {
  const { sample, weapons } = openArena({ ...terms, weapons: { [PROBE]: table } });
  return spreadsIn(sample, weaponNamed(PROBE, weapons).table);
}

/**
 * In Blood, each row as read by one die. In Stamina, the damage of one attack with no extra, against
 * a basic defense, misses included.
 */
export function spreadsIn({ options, fighters }: LabScenario, table: Weapon): Spread[] {
  if (!('cost' in table)) {
    const evenly = (row: Spread['row'], values: readonly number[]): Spread =>
      spread(
        row,
        values.map((value) => ({ value, chance: 1 / values.length })),
      );
    return [
      evenly('attack', table.attack),
      'aim' in table ? evenly('aim', table.aim) : evenly('defense', table.defense),
    ];
  }
  const [fighter] = fighters;
  if (!('bands' in options && fighter && 'attackBonus' in fighter)) {
    throw new TypeError('A Stamina weapon needs Stamina terms.');
  }
  const edge = fighter.attackBonus + table.accuracy - fighter.defenseBonus;
  const reaching = options.bands.map((least) => chanceOfMargin(least, edge, options.die));
  const hits = table.damage.map((value, band) => ({
    value,
    chance: at(reaching, band) - (reaching[band + 1] ?? 0),
  }));
  return [spread('damage', [{ value: 0, chance: 1 - at(reaching, 0) }, ...hits])];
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
