import type { JSX } from 'preact';
import { pendingBlow } from '../../../combat/forecast.ts';
import type { LogEntry } from '../../../match/log.ts';
import type { BloodEvent, BloodGame, BloodView } from '../../../rulesets/blood/game.ts';
import { diceOfBlow } from '../../../rulesets/blood/loadout.ts';
import { forecasterAt } from '../../../rulesets/blood/preview.ts';
import { Dice } from '../board/dice.tsx';
import { type Moment, momentsOf } from '../recent.ts';
import { nextBlowOf } from './next-attack.ts';
import { sidesStruckWith } from './struck-dice.ts';

const MOST_DEEDS = 2;

type Strike = Extract<BloodEvent, { kind: 'blow' | 'shot' | 'shot-lost' }>;

const isStrike = (event: BloodEvent): event is Strike =>
  event.kind === 'blow' || event.kind === 'shot' || event.kind === 'shot-lost';

/** What the blow that is being settled would do, if no further rule changed it. */
export function stakeOf(fight: BloodView): string | undefined {
  const blow = pendingBlow(fight);
  if (blow === null) return undefined;
  const { damage } = forecasterAt(fight).outcome;
  return `As it stands, ${blow.attacker} deals ${damage} to ${blow.target}.`;
}

export function BloodStage(props: {
  fight: BloodView;
  log: readonly LogEntry<BloodGame>[];
}): JSX.Element {
  const { fight } = props;
  const moments = momentsOf(props.log);
  const { turn } = fight;
  const dice = (fighter: string, faces?: readonly number[]): JSX.Element | undefined => {
    const roller = fight.fighters.find(({ name }) => name === fighter);
    if (roller === undefined) return undefined;
    const sides = faces
      ? sidesStruckWith(fight, moments, roller, faces)
      : diceOfBlow(roller.loadout, nextBlowOf(fight, fighter)).sides;
    return sides && <Dice key={faces?.join()} sides={sides} faces={faces} />;
  };
  const pending = pendingBlow(fight);
  const attack = pending
    ? {
        fighter: pending.attacker,
        target: pending.target,
        faces: facesRolled(moments, pending.attacker),
      }
    : turn && turn.stage !== 'choose' && { faces: undefined, ...turn };
  const latest = moments.findLast(({ event }) => isStrike(event))?.revision;
  const strikes = moments
    .flatMap(({ revision, event }) => (revision === latest && isStrike(event) ? [event] : []))
    .slice(0, MOST_DEEDS);
  return (
    <section class="felt stage" aria-label="Latest attack">
      {attack ? (
        <div key={attack.fighter} class="deed">
          {dice(attack.fighter, attack.faces)}
          <p>
            <strong>
              {attack.fighter} attacks {attack.target}
            </strong>
          </p>
        </div>
      ) : strikes.length === 0 ? (
        <p class="stage-prompt">No roll to hit. The choice is where each die goes.</p>
      ) : (
        strikes.map((strike, index) => (
          <div key={index === 0 ? strike.fighter : index} class="deed">
            {dice(strike.fighter, facesRolled(moments, strike.fighter))}
            <StrikeText key={latest} strike={strike} />
          </div>
        ))
      )}
    </section>
  );
}

function facesRolled(moments: readonly Moment<BloodGame>[], fighter: string): readonly number[] {
  const roll = moments.findLast(({ event }) => event.kind === 'roll' && event.fighter === fighter);
  return roll?.event.kind === 'roll' ? roll.event.faces : [];
}

function StrikeText({ strike }: { strike: Strike }): JSX.Element {
  const { fighter, target } = strike;
  switch (strike.kind) {
    case 'blow':
      return (
        <>
          <p>
            <strong>
              {fighter} {strike.ranged ? 'shoots' : 'strikes'} {target}
            </strong>
            <span>
              Attack {strike.attack} − Defense {strike.defense}
            </span>
          </p>
          <p class={strike.damage > 0 ? 'outcome hurt' : 'outcome'}>
            <b>{strike.damage}</b> damage
          </p>
        </>
      );
    case 'shot':
      return (
        <>
          <p>
            <strong>
              {fighter} aims at {target}
            </strong>
            <span>It lands at count {strike.count}</span>
          </p>
          <p class="outcome aimed">
            <b>{strike.attack}</b> in flight
          </p>
        </>
      );
    case 'shot-lost':
      return (
        <p>
          <strong>
            {fighter}’s shot at {target} is lost
          </strong>
        </p>
      );
  }
}
