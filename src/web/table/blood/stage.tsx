import type { JSX } from 'preact';
import type { LogEntry } from '../../../match/log.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import type { BloodEvent } from '../../../rulesets/blood/state.ts';
import type { BloodView } from '../../../rulesets/blood/view.ts';
import { Dice } from '../board/dice.tsx';
import { type Moment, momentsOf } from '../recent.ts';

const MOST_DEEDS = 2;

type Strike = Extract<BloodEvent, { kind: 'blow' | 'shot' | 'shot-lost' }>;

const isStrike = (event: BloodEvent): event is Strike =>
  event.kind === 'blow' || event.kind === 'shot' || event.kind === 'shot-lost';

export function BloodStage(props: {
  fight: BloodView;
  log: readonly LogEntry<BloodGame>[];
}): JSX.Element {
  const { fight } = props;
  const moments = momentsOf(props.log);
  const { turn } = fight;
  const dice = (fighter: string, faces?: readonly number[]): JSX.Element | undefined => {
    const sides = fight.fighters.find(({ name }) => name === fighter)?.loadout.dice.sides;
    const fits = faces === undefined || faces.length === sides?.length;
    return sides && fits ? <Dice key={faces?.join()} sides={sides} faces={faces} /> : undefined;
  };
  const latest = moments.findLast(({ event }) => isStrike(event))?.revision;
  const strikes = moments
    .flatMap(({ revision, event }) => (revision === latest && isStrike(event) ? [event] : []))
    .slice(0, MOST_DEEDS);
  return (
    <section class="felt stage" aria-label="Latest attack">
      {turn && turn.stage !== 'choose' ? (
        <div key={turn.fighter} class="deed">
          {dice(turn.fighter, turn.stage === 'assign' ? turn.faces : undefined)}
          <p>
            <strong>
              {turn.fighter} attacks {turn.target}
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
