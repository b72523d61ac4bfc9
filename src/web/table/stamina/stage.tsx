import type { JSX } from 'preact';
import { pendingBlow } from '../../../combat/forecast.ts';
import { signed } from '../../../core/wording.ts';
import type { LogEntry } from '../../../match/log.ts';
import type {
  Exchange,
  StaminaEvent,
  StaminaGame,
  StaminaView,
} from '../../../rulesets/stamina/game.ts';
import { forecasterAt, totalsIn } from '../../../rulesets/stamina/preview.ts';
import { Die } from '../../kit/die.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';
import { type Moment, momentsOf } from '../recent.ts';

const MOST_BIDS_SHOWN = 12;

type EventOf<Kind> = Extract<StaminaEvent, { kind: Kind }>;

/** What the blow that is being settled would do, if no further rule changed it. */
export function stakeOf(fight: StaminaView): string | undefined {
  const blow = pendingBlow(fight);
  if (blow === null || !('exchange' in fight.phase)) return undefined;
  const { attacker, target } = blow;
  const { margin, band, damage } = forecasterAt(fight).outcome;
  const outcome = band === null ? 'misses' : `deals ${damage} to`;
  return `As it stands, ${attacker} ${outcome} ${target}, with a margin of ${signed(margin)}.`;
}

export function StaminaStage(props: {
  fight: StaminaView;
  log: readonly LogEntry<StaminaGame>[];
}): JSX.Element {
  const { fight } = props;
  const { phase } = fight;
  const moments = momentsOf(props.log);
  const latest = moments.findLast(({ event }) => event.kind === 'blow' || event.kind === 'bid');
  const bids = moments.flatMap(({ revision, event }) =>
    revision === latest?.revision && event.kind === 'bid' ? [event] : [],
  );
  return (
    <section class="felt stage" aria-label="Latest reveal">
      {'exchange' in phase ? (
        <Pending fight={fight} exchange={phase.exchange} revealed={phase.stage.endsWith('roll')} />
      ) : latest?.event.kind === 'blow' ? (
        <Blow
          key={latest.revision}
          fight={fight}
          blow={latest.event}
          declared={declaredFor(moments, latest)}
        />
      ) : bids.length > 0 ? (
        <Bids key={latest?.revision} bids={bids} order={fight.order} />
      ) : (
        <p class="stage-prompt">One reserve pays for speed, attack and defense.</p>
      )}
    </section>
  );
}

/** The defense that was declared against a blow. It fires between the declaring and the amounts. */
function declaredFor(
  moments: readonly Moment<StaminaGame>[],
  blow: Moment<StaminaGame>,
): string | undefined {
  const before = moments.slice(0, moments.indexOf(blow)).map(({ event }) => event);
  const declaring = before.findLastIndex(({ kind }) => kind === 'defend');
  const next = declaring < 0 ? undefined : before[declaring + 1];
  return next?.kind === 'fired' ? next.ability : undefined;
}

interface BidsProps {
  readonly bids: readonly EventOf<'bid'>[];
  /** The bid order, in which ties are already broken. */
  readonly order: readonly string[];
}

const Bids = ({ bids, order }: BidsProps): JSX.Element => (
  <ul class="bids">
    {bids
      .toSorted(
        (first, second) =>
          second.result - first.result ||
          order.indexOf(first.fighter) - order.indexOf(second.fighter),
      )
      .slice(0, MOST_BIDS_SHOWN)
      .map(({ fighter, amount, result }) => (
        <li key={fighter} class="outcome">
          <b>{result}</b> <strong>{fighter}</strong>{' '}
          {amount > 0 ? `spent ${amount}` : amount < 0 ? `recovered ${-amount}` : 'stood'}
        </li>
      ))}
  </ul>
);

interface SumProps {
  readonly name: string;
  /** The weapon, or the kind of defense. */
  readonly how?: string | false;
  readonly tone: 'attack' | 'defense';
  readonly sides: number;
  /** Null until it is rolled, or revealed. */
  readonly face: number | null;
  readonly stamina: number | null;
  readonly bonus: number;
  readonly thrown: boolean;
}

/** One side of an exchange: die, bonus and stamina, added up. */
const Sum = ({ name, how, tone, sides, face, bonus, stamina, thrown }: SumProps): JSX.Element => (
  <div class="sum">
    <Die key={face} sides={sides} face={face} tone={tone} thrown={thrown && face !== null} />
    <p>
      <strong>
        {name} <span>{how}</span>
      </strong>
      <span>
        {bonus < 0 ? '−' : '+'} {Math.abs(bonus)} bonus + {stamina ?? '?'} stamina
      </span>
    </p>
    <b class="sum-total">
      {face === null || stamina === null ? '' : `= ${face + bonus + stamina}`}
    </b>
  </div>
);

function Pending(props: {
  fight: StaminaView;
  exchange: Exchange;
  revealed: boolean;
}): JSX.Element {
  const { fight, exchange, revealed } = props;
  const { attacker, target, attack, active, attackFace } = exchange;
  const { die, bands } = fight.options;
  const totals = totalsIn(fight);
  const declared = fight.phase.stage !== 'defense';
  return (
    <div class="exchange">
      <Sum
        name={attacker}
        how={attack.name}
        tone="attack"
        sides={die}
        face={attackFace || null}
        bonus={totals.attack.bonus}
        stamina={revealed ? totals.attack.stamina : null}
        thrown
      />
      <Sum
        name={target}
        how={declared && (fight.work.declared ?? (active ? 'active defense' : 'basic defense'))}
        tone="defense"
        sides={die}
        face={exchange.defenseFace ?? null}
        bonus={totals.defense.bonus}
        stamina={revealed || (declared && !active) ? totals.defense.stamina : null}
        thrown
      />
      <WeaponTable
        ruleset="stamina"
        name={`${attack.name} in use`}
        weapon={attack.table}
        bands={bands}
      />
    </div>
  );
}

function Blow(props: {
  fight: StaminaView;
  blow: EventOf<'blow'>;
  declared: string | undefined;
}): JSX.Element {
  const { fight, blow, declared } = props;
  const { fighter, target, weapon, attack, defense, margin, band, damage } = blow;
  const { die, bands } = fight.options;
  return (
    <div class="exchange">
      <Sum name={fighter} how={weapon.name} tone="attack" sides={die} {...attack} thrown={false} />
      <Sum
        name={target}
        how={defense.stamina > 0 ? (declared ?? 'active defense') : 'basic defense'}
        tone="defense"
        sides={die}
        {...defense}
        thrown
      />
      <WeaponTable
        ruleset="stamina"
        name={`${weapon.name} in use`}
        weapon={weapon.table}
        bands={bands}
        lit={band === null ? [] : [band + 1]}
      />
      <p class={band === null ? 'outcome' : 'outcome hurt'}>
        <span>margin {signed(margin)}</span>
        {band === null ? (
          <b class="word">{margin < 0 ? 'Turned' : 'Miss'}</b>
        ) : (
          <>
            <b>{damage}</b> damage
          </>
        )}
      </p>
    </div>
  );
}
