import './roster.css';
import { Bot } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { SeenFighter } from '../../../core/ruleset.ts';
import { counted, signed } from '../../../core/wording.ts';
import type { Condition } from '../../../match/position.ts';
import type { MatchView } from '../../../match/view.ts';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import { guardsIn, heldBy, isLimited, isSpent, titleOfAbility } from '../abilities.ts';
import { listedBriefly } from '../captions.ts';
import type { Skin } from '../skin.ts';
import { sidesOf } from './sides.ts';

/** With no more fighters than this, there is room for their weapons' tables. */
const FEW = 2;

export interface RosterProps {
  readonly view: MatchView;
  readonly skin: Skin;
  /** The viewer's own fighters. */
  readonly own: readonly string[];
  readonly badge?: ((fighter: string) => ComponentChildren) | undefined;
  readonly onInspect?: (fighter: string) => void;
}

export function Roster(props: RosterProps): JSX.Element {
  const { fighters } = props.view.fight;
  const guards = guardsIn(props.view.fight);
  // A phone shows only the first few cards, so the viewer's own come first.
  const rank = ({ name }: SeenFighter): number => Number(!props.own.includes(name));
  return (
    <div class={fighters.length <= FEW ? 'roster few' : 'roster'}>
      {[...sidesOf(fighters).values()].map(({ name, fighters: members, style }) => (
        <div key={name} class="side" style={style}>
          <h2
            class={members.every((member) => member.name === name) ? 'visually-hidden' : 'eyebrow'}
          >
            {name}
          </h2>
          <ul class="side-fighters">
            {members
              .toSorted((first, second) => rank(first) - rank(second))
              .map((fighter) => (
                <FighterCard key={fighter.name} {...props} fighter={fighter} guards={guards} />
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function FighterCard(
  props: RosterProps & { fighter: SeenFighter; guards: ReturnType<typeof guardsIn> },
): JSX.Element {
  const { view, skin, fighter, onInspect } = props;
  const { name, down, fled, hidden } = fighter;
  const bot = view.bots.find((other) => other.fighter === name)?.bot;
  const { weapons, bands, arms } = skin.sheet(fighter, view.fight);
  const guard = props.guards.find(({ ward }) => ward === name)?.guard;
  const wards = props.guards.flatMap((pair) => (pair.guard === name ? pair.ward : []));
  const states = [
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
          .filter((ability) => ability.source !== 'house' || isLimited(ability))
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
