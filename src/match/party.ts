import type { Viewer } from '../core/ruleset.ts';
import type { Match } from './match.ts';

/** A view asks once for each fighter, and the answer never changes. */
const partySides = new WeakMap<Match, string | undefined>();

/** The players' side: as recorded, or else that of the first fighter to start in sight. */
export function partySide(match: Match): string | undefined {
  if (match.scenario.party !== undefined) return match.scenario.party;
  if (!partySides.has(match)) {
    partySides.set(match, match.members(0).find(({ fighter }) => !fighter.hidden)?.fighter.side);
  }
  return partySides.get(match);
}

/** Somebody who watches and plays nobody. Where HP is hidden, they see only the party's. */
export function onlooker(match: Match, hideHp: boolean): Viewer {
  if (!hideHp) return { role: 'player', fighters: [] };
  const hpHiddenSides = match.sides.filter((side) => side !== partySide(match));
  return { role: 'player', fighters: [], hpHiddenSides };
}
