import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { fighterNamed } from '../../../core/fighters.ts';
import type { MatchView } from '../../../match/view.ts';
import type { StaminaGame, StaminaView } from '../../../rulesets/stamina/game.ts';
import { sidesOf } from '../board/sides.ts';
import { Place, Token, TrackFrame } from '../board/track.tsx';

/** The attacker holds the initiative all through an exchange. */
export function holderOf({ phase }: StaminaView): string | null {
  if ('exchange' in phase) return phase.exchange.attacker;
  return phase.stage === 'hold' ? phase.holder : null;
}

/** The bid order, or during a bid everyone's base initiative and whose bid is in. */
export function StaminaTrack({ view }: { view: MatchView<StaminaGame> }): JSX.Element {
  const { fight, waiting } = view;
  const sides = sidesOf(fight.fighters);
  const holder = holderOf(fight);
  const bidding = fight.order.length === 0;
  // Those who are surprised make no bid, and come last.
  const surprised = fight.fighters.filter(({ side }) => side === fight.work.surprised);
  const bidders = fight.fighters
    .filter((fighter) => !surprised.includes(fighter))
    .toSorted((first, second) => second.build.initiative - first.build.initiative);
  const lined = bidding
    ? [...bidders, ...surprised]
    : fight.order.map((name) => fighterNamed(fight.fighters, name));
  const places: { count: number | string; fighters: typeof lined }[] = [];
  for (const fighter of lined.filter(({ down, fled, hidden }) => !(down || fled || hidden))) {
    const isToBid = bidding && bidders.includes(fighter);
    const count = isToBid ? `${fighter.build.initiative} ± ?` : (fighter.bid ?? '–');
    if (places.at(-1)?.count !== count) places.push({ count, fighters: [] });
    places.at(-1)?.fighters.push(fighter);
  }
  const sealed = new Set(waiting.filter(({ answered }) => answered).map(({ fighter }) => fighter));
  return (
    <TrackFrame label={bidding ? 'Base initiative' : 'Bid order'} marker={holder}>
      {places.map(({ count, fighters }, place) => (
        <Place key={place} count={count}>
          {fighters.map(({ name, side }) => (
            <Token
              key={name}
              name={name}
              style={sides.get(side)?.style}
              active={name === holder}
              done={fight.ceded.includes(name)}
            >
              {name === holder ? (
                <small>holds the initiative</small>
              ) : (
                fight.ceded.includes(name) && <small>ceded</small>
              )}
              {sealed.has(name) && <LockKeyhole size={14} role="img" aria-label="has picked" />}
            </Token>
          ))}
        </Place>
      ))}
    </TrackFrame>
  );
}
