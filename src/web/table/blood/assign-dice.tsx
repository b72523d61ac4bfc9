import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fighterNamed } from '../../../core/fighters.ts';
import { damageDealt } from '../../../rulesets/blood/blows.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import type { Assignment } from '../../../rulesets/blood/loadout.ts';
import type { SeenBloodFighter } from '../../../rulesets/blood/view.ts';
import { Die } from '../../kit/die.tsx';
import { BloodTable } from '../../kit/weapon-card.tsx';
import { Choice } from '../dock/choice.tsx';
import type { DecisionProps } from '../skin.ts';

/** Each way to read the roll, as a card. The one under the pointer or the focus lights the tables. */
export function AssignDice({
  fight,
  request,
  choose,
}: DecisionProps<BloodGame>): JSX.Element | null {
  const [considered, consider] = useState<Assignment | null>(null);
  if (fight.turn?.stage !== 'assign') return null;
  const actor = fighterNamed(fight.fighters, request.fighter);
  const target = fighterNamed(fight.fighters, fight.turn.target);
  const { weapons } = actor.loadout;
  const ways = request.options
    .flatMap(({ pick }, option) => (pick.kind === 'assign' ? [{ option, way: pick }] : []))
    .sort(
      (first, second) =>
        second.way.attack - first.way.attack || second.way.defense - first.way.defense,
    );
  const lit = considered ?? ways[0]?.way;
  return (
    <>
      <div class="hands">
        {weapons.map(({ name, table }, hand) => (
          <div key={hand}>
            {weapons.length > 1 && <p class="eyebrow">{name}</p>}
            <BloodTable
              name={`${name} in hand`}
              weapon={table}
              attackFace={hand === lit?.hand ? lit.attackFace : undefined}
              otherFace={weapons.length === 1 || hand !== lit?.hand ? lit?.otherFace : undefined}
            />
          </div>
        ))}
      </div>
      <div class={ways.length > 2 ? 'choices ways many' : 'choices ways'}>
        {ways.map(({ option, way }) => (
          <Choice
            key={option}
            request={request}
            option={option}
            choose={choose}
            onConsider={() => consider(way)}
          >
            <Way way={way} actor={actor} target={target} lit={way === lit} />
          </Choice>
        ))}
      </div>
    </>
  );
}

interface WayProps {
  readonly way: Assignment;
  readonly actor: SeenBloodFighter;
  readonly target: SeenBloodFighter;
  readonly lit: boolean;
}

function Way({ way, actor, target, lit }: WayProps): JSX.Element {
  const { attack, defense, aim } = way;
  const damage = damageDealt(attack, target);
  // A shot meets the Defense that its target has when it lands, so its damage is not known yet.
  const inFlight = aim !== null && aim < 0;
  const fells = !inFlight && target.hp !== null && damage >= target.hp;
  const { weapons } = actor.loadout;
  const notes = [
    weapons.length > 1 && weapons[way.hand]?.name,
    !inFlight && damage < attack && `${attack} − ${attack - damage}`,
    inFlight && `lands at count ${(actor.initiative ?? 0) + aim}`,
    fells && `fells ${target.name}`,
  ].filter(Boolean);
  return (
    <>
      <strong class={lit ? 'way lit' : 'way'}>
        {inFlight ? `Attack ${attack}` : `Deal ${damage}`},{' '}
        {aim === null
          ? `Defense ${defense + actor.baseDefense}`
          : inFlight
            ? `Aim −${-aim}`
            : 'at once'}
      </strong>
      <span class="choice-detail">
        <span class="dice">
          <Die sides={6} face={way.attackFace} tone="attack" />
          <Die sides={6} face={way.otherFace} tone={aim === null ? 'defense' : 'aim'} />
        </span>
        {notes.length > 0 && <span>{notes.join(' · ')}</span>}
      </span>
    </>
  );
}
