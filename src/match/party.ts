import { fighterNamed } from '../core/fighters.ts';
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

interface Sight {
  readonly hideHp: boolean;
  /** Whether the party's HP shows even to somebody who plays none of it. */
  readonly seesParty: boolean;
}

/** Whoever plays these fighters. Where HP is hidden, it shows for their sides only. */
export function playerOf(match: Match, fighters: readonly string[], sight: Sight): Viewer {
  if (!sight.hideHp) return { role: 'player', fighters };
  const friendly = fighters.map((name) => fighterNamed(match.position.state.fighters, name).side);
  const hpHiddenSides = match.sides.filter(
    (side) => !friendly.includes(side) && !(sight.seesParty && side === partySide(match)),
  );
  return { role: 'player', fighters, hpHiddenSides };
}

/** Somebody who watches and plays nobody. */
export const onlooker = (match: Match, hideHp: boolean): Viewer =>
  playerOf(match, [], { hideHp, seesParty: true });
