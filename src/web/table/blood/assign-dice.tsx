import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { signed } from '../../../core/wording.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import type { Assignment } from '../../../rulesets/blood/loadout.ts';
import { type BloodPreview, previewWay } from '../../../rulesets/blood/preview.ts';
import type { SeenBloodFighter } from '../../../rulesets/blood/view.ts';
import { Die } from '../../kit/die.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';
import { Choice } from '../dock/choice.tsx';
import type { DecisionProps } from '../skin.ts';

/**
 * Each way to read the roll, as a card. With one weapon each card lights a table of its own. With
 * two there is no room, so the card under the pointer or the focus lights the pair above.
 */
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
  const card = (option: number, way: Assignment): JSX.Element => (
    <Choice request={request} option={option} choose={choose} onConsider={() => consider(way)}>
      <Way
        way={way}
        actor={actor}
        target={target}
        preview={previewWay(fight, actor.name, target.name, way)}
      />
    </Choice>
  );
  const [only] = weapons;
  if (only && weapons.length === 1) {
    return (
      <div class="choices ways">
        {ways.map(({ option, way }) => (
          <div key={option} class="way-card narrow-tables">
            {card(option, way)}
            <WeaponTable
              ruleset="blood"
              name={`${only.name}, ${way.attackFace} to Attack`}
              weapon={only.table}
              lit={[way.attackFace, way.otherFace]}
            />
          </div>
        ))}
      </div>
    );
  }
  const lit = considered ?? ways[0]?.way;
  const outdone = (way: Assignment): boolean =>
    ways.some(
      ({ way: other }) =>
        other.attack >= way.attack &&
        other.defense >= way.defense &&
        other.attack + other.defense > way.attack + way.defense,
    );
  return (
    <>
      <div class="hands narrow-tables">
        {weapons.map(({ name, table }, hand) => (
          <div key={hand}>
            <p class="eyebrow">{name}</p>
            <WeaponTable
              ruleset="blood"
              name={`${name} in hand`}
              weapon={table}
              lit={[
                hand === lit?.hand ? lit.attackFace : undefined,
                hand === lit?.hand ? undefined : lit?.otherFace,
              ]}
            />
          </div>
        ))}
      </div>
      <div class="choices ways many">
        {ways
          .toSorted((first, second) => Number(outdone(first.way)) - Number(outdone(second.way)))
          .map(({ option, way }) => (
            <div key={option} class="way-card" data-lit={way === lit} data-outdone={outdone(way)}>
              {card(option, way)}
            </div>
          ))}
      </div>
    </>
  );
}

interface WayProps {
  readonly way: Assignment;
  readonly actor: SeenBloodFighter;
  readonly target: SeenBloodFighter;
  readonly preview: BloodPreview;
}

function Way({ way, actor, target, preview }: WayProps): JSX.Element {
  const { defense, aim, hand } = way;
  const { attack, damage, inFlight } = preview;
  const { weapons } = actor.loadout;
  const sidesOf = (place: number): number => at(weapons, place).table.attack.length;
  const note = inFlight
    ? `lands at ${(actor.initiative ?? 0) + (aim ?? 0)}`
    : target.hp !== null && damage >= target.hp
      ? 'a felling blow'
      : damage < attack && `${attack - damage} blocked`;
  return (
    <>
      <strong class="way">
        {inFlight ? `Attack ${attack}` : `Deal ${damage}`},{' '}
        {aim === null ? `Defense ${defense + actor.baseDefense}` : `Aim ${signed(aim)}`}
      </strong>
      <span class="choice-detail">
        <span class="dice">
          <Die sides={sidesOf(hand)} face={way.attackFace} tone="attack" />
          <Die
            sides={sidesOf(weapons.length - 1 - hand)}
            face={way.otherFace}
            tone={aim === null ? 'defense' : 'aim'}
          />
        </span>
        {note}
      </span>
    </>
  );
}
