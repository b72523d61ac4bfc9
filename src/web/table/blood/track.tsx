import { BowArrow } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchView } from '../../../match/view.ts';
import type { BloodGame, SeenBloodFighter } from '../../../rulesets/blood/game.ts';
import { sidesOf } from '../board/sides.ts';
import { Place, Token, TrackFrame } from '../board/track.tsx';

export const defenseOf = (fighter: SeenBloodFighter): number =>
  fighter.defense + fighter.baseDefense;

/** A fighter's whole Defense, on a shield that is filled in while it has any. */
export const Shield = ({ fighter }: { fighter: SeenBloodFighter }): JSX.Element => (
  <span
    key={defenseOf(fighter)}
    class={defenseOf(fighter) > 0 ? 'shield raised' : 'shield'}
    role="img"
    aria-label={`Defense ${defenseOf(fighter)}`}
  >
    {defenseOf(fighter)}
  </span>
);

/** The counts from highest to lowest. At each, the turns come first and then the shots. */
export function BloodTrack({ view: { fight } }: { view: MatchView<BloodGame> }): JSX.Element {
  const sides = sidesOf(fight.fighters);
  const turnOf = new Map(fight.order.map((name, turn) => [name, turn]));
  const standing = fight.fighters
    .filter(({ down, fled }) => !down && !fled)
    .sort((first, second) => (turnOf.get(first.name) ?? 0) - (turnOf.get(second.name) ?? 0));
  const counts = new Set([
    ...standing.map(({ initiative }) => initiative),
    ...fight.shots.map(({ count }) => count),
  ]);
  const stands = (name: string): boolean => standing.some((fighter) => fighter.name === name);
  const toAct = new Set(fight.toAct);
  return (
    <TrackFrame label="Initiative track" marker={fight.marker}>
      {[...counts]
        .sort((first, second) => (second ?? -Infinity) - (first ?? -Infinity))
        .map((count) => (
          <Place key={count} count={count ?? '?'}>
            {standing
              .filter(({ initiative }) => initiative === count)
              .map((fighter) => (
                <Token
                  key={fighter.name}
                  name={fighter.name}
                  style={sides.get(fighter.side)?.style}
                  active={fighter.name === fight.marker}
                  done={fight.round > 0 && !toAct.has(fighter.name)}
                >
                  {defenseOf(fighter) > 0 && <Shield fighter={fighter} />}
                </Token>
              ))}
            {fight.shots
              .filter((shot) => shot.count === count)
              .map(({ shooter, target, attack }, place) => (
                <li
                  key={`${place} ${shooter}`}
                  class={stands(shooter) && stands(target) ? 'token shot' : 'token shot done'}
                >
                  <BowArrow size={16} aria-hidden />
                  <small>{shooter}’s shot</small> {attack} at {target}
                </li>
              ))}
          </Place>
        ))}
    </TrackFrame>
  );
}
