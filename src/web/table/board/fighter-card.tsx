import { Bot } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isScene } from '../../../combat/views.ts';
import { numbersInWords } from '../../../core/character-words.ts';
import type { SeenFighter } from '../../../core/ruleset.ts';
import { counted, signed } from '../../../core/wording.ts';
import type { Condition } from '../../../match/position.ts';
import type { MatchView } from '../../../match/view.ts';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import {
  type guardsIn,
  type HeldAbility,
  heldBy,
  isFalling,
  isLimited,
  isSpent,
  titleOfAbility,
} from '../abilities.ts';
import { listedBriefly } from '../captions.ts';
import type { Skin } from '../skin.ts';
import { Belongings } from './belongings.tsx';

/** With no more fighters than this, there is room for their weapons' tables. */
export const FEW = 2;

export interface RosterProps {
  readonly view: MatchView;
  readonly skin: Skin;
  /** The viewer's own fighters. */
  readonly own: readonly string[];
  readonly badge?: ((fighter: string) => ComponentChildren) | undefined;
  readonly onInspect?: (fighter: string) => void;
}

export function FighterCard(
  props: RosterProps & { fighter: SeenFighter; guards: ReturnType<typeof guardsIn> },
): JSX.Element {
  const { view, skin, fighter, onInspect } = props;
  const { name, down, fled, hidden } = fighter;
  const bot = view.bots.find((other) => other.fighter === name)?.bot;
  const { weapons, bands, arms } = skin.sheet(fighter, view.fight);
  const guard = props.guards.find(({ ward }) => ward === name)?.guard;
  const wards = props.guards.flatMap((pair) => (pair.guard === name ? pair.ward : []));
  const stats = Object.entries(fighter.stats ?? {}).filter(([, value]) => value !== 0);
  const character = [fighter.class, Object.fromEntries(stats)].flatMap(numbersInWords);
  const isSurprised = isScene(view.fight) && view.fight.work.surprised === fighter.side;
  const states = [
    isSurprised && !down && !fled && 'surprised',
    fighter.rank === 'waiting' && 'waiting',
    isFalling(view.fight, name) && 'falling',
    down && 'down',
    fled && 'fled',
    hidden && 'hidden',
    props.own.includes(name) && 'yours',
  ];
  return (
    <li
      class={['fighter', (down || fled) && 'out', hidden && 'unseen'].filter(Boolean).join(' ')}
      aria-label={name}
      aria-current={view.result === null && skin.active(view) === name}
    >
      <h3>
        {onInspect ? (
          <button type="button" aria-haspopup="dialog" onClick={() => onInspect(name)}>
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}
        {bot && <Bot size={14} role="img" aria-label={`played by the ${bot} bot`} />}
      </h3>
      {character.length > 0 && <p class="fighter-class">{character.join(' · ')}</p>}
      <p class="fighter-arms">{arms}</p>
      <Health fighter={fighter} />
      <skin.Stats fighter={fighter} />
      <div class="fighter-marks">
        {states.map(
          (state) =>
            state && (
              <span key={state} class="chip">
                {state}
              </span>
            ),
        )}
        <Belongings fighter={fighter} />
        {guard && <span class="chip guard">guarded by {guard}</span>}
        {wards.length > 0 && <span class="chip guard">guarding {listedBriefly(wards)}</span>}
        {view.conditions
          .filter((condition) => condition.fighter === name)
          .map((condition) => (
            <span key={condition.name} class="chip condition">
              {describeCondition(condition, view.fight.round)}
            </span>
          ))}
        {heldBy(view.fight, name)
          .filter(isWorthAChip)
          .map((ability) => (
            <span
              key={`ability ${ability.name}`}
              class={
                ability.source === 'condition'
                  ? 'chip condition'
                  : isSpent(ability)
                    ? 'chip'
                    : 'chip ability'
              }
            >
              {titleOfAbility(ability)}
            </span>
          ))}
        {props.badge?.(name)}
      </div>
      {view.fight.fighters.length <= FEW && (
        <div class="fighter-weapons">
          {weapons.map((weapon, hand) => (
            <WeaponCard
              key={hand}
              ruleset={view.fight.ruleset}
              name={weapon.name}
              weapon={weapon.table}
              bands={bands}
            />
          ))}
        </div>
      )}
    </li>
  );
}

/** Everyone has the house rules, and an item's count tells all unless each has several uses. */
function isWorthAChip(ability: HeldAbility): boolean {
  if (ability.source === 'item') return ability.rules.some(({ uses = 1 }) => uses > 1);
  return ability.source !== 'house' || isLimited(ability);
}

export function describeCondition({ name, lastRound, lastTurn }: Condition, round: number): string {
  const spans = [
    lastRound !== null && counted(lastRound - Math.max(1, round) + 1, 'round'),
    lastTurn && `${lastTurn} turn`,
  ];
  return [name, ...spans].filter(Boolean).join(' · ');
}

/** HP as a blade, which empties from its point towards the guard. */
function Health({ fighter: { hp, maxHp, down } }: { fighter: SeenFighter }): JSX.Element {
  const seen = useRef({ hp, change: 0 });
  if (seen.current.hp !== hp) {
    seen.current = { hp, change: hp === null ? 0 : hp - (seen.current.hp ?? hp) };
  }
  const { change } = seen.current;
  const left = hp === null || maxHp === null ? Number(!down) : hp / maxHp;
  return (
    <p class="health">
      <span class={hp === null ? 'blade veiled' : 'blade'} style={{ '--left': `${100 * left}%` }} />
      <span class="hp">
        <b>{hp ?? '?'}</b>
        {maxHp !== null && `/${maxHp}`}
        <span class="visually-hidden"> HP</span>
      </span>
      {change !== 0 && (
        <span key={hp} class={change < 0 ? 'hp-change' : 'hp-change healed'} aria-hidden="true">
          {signed(change)}
        </span>
      )}
    </p>
  );
}
