import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { signed } from '../../../core/wording.ts';
import type { BloodGame, SeenBloodFighter } from '../../../rulesets/blood/game.ts';
import type { Assignment } from '../../../rulesets/blood/loadout.ts';
import { type BloodPreview, previewWay } from '../../../rulesets/blood/preview.ts';
import { Die } from '../../kit/die.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';
import { Choice } from '../dock/choice.tsx';
import type { DecisionProps } from '../skin.ts';

const MOST_FACES_ON_A_CARD = 8;

interface Reading {
  readonly option: number;
  readonly way: Assignment;
  readonly preview: BloodPreview;
}

const rulesOf = ({ preview }: Reading): string => `${preview.certain} ${preview.possible}`;

/** A way that sets off other rules, or has another Aim, is never simply worse. */
const outdoes = (one: Reading, other: Reading): boolean =>
  rulesOf(one) === rulesOf(other) &&
  one.way.aim === other.way.aim &&
  one.preview.attack >= other.preview.attack &&
  one.way.defense >= other.way.defense &&
  one.preview.attack + one.way.defense > other.preview.attack + other.way.defense;

/**
 * Each way to read the roll, as a card that lights a table of its own. With two weapons, more dice
 * or a large die there is no room, so the card under the pointer or the focus lights those above.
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
    .flatMap(({ pick }, option) =>
      pick.kind === 'assign'
        ? [{ option, way: pick, preview: previewWay(fight, actor.name, pick) }]
        : [],
    )
    .sort(
      (first, second) =>
        second.preview.attack - first.preview.attack || second.way.defense - first.way.defense,
    );
  const card = ({ option, way, preview }: Reading): JSX.Element => (
    <Choice request={request} option={option} choose={choose} onConsider={() => consider(way)}>
      <Way way={way} actor={actor} target={target} preview={preview} />
    </Choice>
  );
  const [only] = weapons;
  const isSmall = weapons.every(({ table }) => table.attack.length <= MOST_FACES_ON_A_CARD);
  if (only && weapons.length === 1 && ways.length <= 2 && isSmall) {
    return (
      <div class="choices ways">
        {ways.map(({ option, way, preview }) => (
          <div key={option} class="way-card narrow-tables">
            {card({ option, way, preview })}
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
  const outdone = (reading: Reading): boolean => ways.some((other) => outdoes(other, reading));
  return (
    <>
      <div class={weapons.length > 1 ? 'hands narrow-tables' : 'hands'}>
        {weapons.map(({ name, table }, hand) => (
          <div key={hand}>
            <p class="eyebrow">{name}</p>
            <WeaponTable
              ruleset="blood"
              name={`${name} in hand`}
              weapon={table}
              lit={[
                hand === lit?.hand ? lit.attackFace : undefined,
                weapons.length - 1 - hand === lit?.hand ? lit.otherFace : undefined,
              ]}
            />
          </div>
        ))}
      </div>
      <div class="choices ways many">
        {ways
          .toSorted((first, second) => Number(outdone(first)) - Number(outdone(second)))
          .map((reading) => (
            <div
              key={reading.option}
              class="way-card"
              data-lit={reading.way === lit}
              data-outdone={outdone(reading)}
            >
              {card(reading)}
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
  const { attack, damage, landsAt, certain, possible } = preview;
  const inFlight = landsAt !== null;
  const { weapons } = actor.loadout;
  const sidesOf = (place: number): number => at(weapons, place).table.attack.length;
  const note = inFlight
    ? `lands at ${landsAt}`
    : target.hp !== null && damage >= target.hp && possible.length === 0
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
      {certain.length + possible.length > 0 && (
        <span class="way-rules">
          {[...certain, ...possible.map((name) => `maybe ${name}`)].join(' · ')}
        </span>
      )}
    </>
  );
}
