/** A turn: an attack with its roll and its reading, a move, a wait, an action or a change of weapons. */
import { reachesFoes } from '../../combat/abilities/vocabulary.ts';
import { aim, attackerOf, declareAttack, strike, targetOf } from '../../combat/blow.ts';
import type { Move, Question, Request, Throw } from '../../combat/fight.ts';
import { attacksLeft, countAttacks, takeInHand } from '../../combat/holdings.ts';
import { action } from '../../combat/offers.ts';
import { ask, offerFoes, roll } from '../../combat/requests.ts';
import { reveal } from '../../combat/status.ts';
import { reading } from '../../combat/step.ts';
import { endTurn } from '../../combat/turns.ts';
import { diceTotal } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { spoilShots } from './blows.ts';
import type { Blood, Fight, Fighter } from './game.ts';
import { type Arms, armsHolding, delayOf } from './gear.ts';
import { diceOfBlow, isMonster } from './loadout.ts';
import { countDown, isOrderSettled, rollForOrder } from './order.ts';
import { assignmentOf } from './readings.ts';

export const armsOf = (fighter: Fighter): Arms =>
  fighter.held === 0 ? fighter.gear.first : armsHolding(fighter.gear, fighter.grip.held);

/** The place among its `rolls` of a fighter's next attack; -1 if it has nothing to attack with. */
function nextRoll(fight: Fight, fighter: Fighter): number {
  const { held, rolls } = armsOf(fighter);
  if (held.length === 0) return rolls.length > 0 ? fighter.struck : -1;
  let loaded = 0;
  for (let hand = 0; hand < held.length; hand++) {
    if (attacksLeft(fight, fighter, at(held, hand)) > 0) loaded |= 1 << hand;
  }
  return loaded - 1;
}

/** A simple monster's roll is its Attack. */
export function monsterStrikes(fight: Fight, faces: readonly number[]): void {
  const { blow } = fight;
  const monster = attackerOf(fight);
  const { loadout, rolls } = monster.gear.first;
  const { struck } = monster;
  if (faces.length > 0) fight.tell?.({ kind: 'roll', fighter: monster.name, faces });
  blow.hand = struck;
  blow.strength = Math.max(0, diceTotal(diceOfBlow(loadout, struck), faces));
  blow.type = loadout.attacks?.[struck]?.type;
  blow.face = faces.length === 1 ? at(faces, 0) : 0;
  strike(fight);
  monster.struck = (struck + 1) % rolls.length;
  if (struck + 1 === rolls.length) endTurn(fight);
}

export const assign: Move<Blood> = reading<Blood>({
  pick: (_fight, fighter, _self, way) => assignmentOf(armsOf(fighter).loadout, way),
  then(fight, fighter, _self, way) {
    const { blow } = fight;
    const { held, loadout } = armsOf(fighter);
    const { hand, attack, defense, aim: given, attackFace, otherFace } = assignmentOf(loadout, way);
    blow.hand = hand;
    blow.strength = attack;
    blow.type = at(loadout.weapons, hand).table.type;
    blow.ranged = given !== null;
    blow.face = attackFace;
    blow.doubles = attackFace === otherFace;
    countAttacks(fight, fighter, at(held, hand), 1);
    endTurn(fight);
    if (given === null) {
      fighter.defense = defense;
      fight.tell?.({ kind: 'guard', fighter: fighter.name, defense });
    }
    const delay = given === null ? 0 : delayOf(given);
    if (delay > 0) aim(fight, 'loose', delay);
    else strike(fight);
  },
});

const ATTACK_ROLL: Throw<Blood> = {
  purpose: 'attack',
  then: monsterStrikes,
  words: (fight) => `to attack ${targetOf(fight).name}`,
  reading: {
    kind: 'assign',
    moves: [assign],
    words: (fight, { name }) =>
      `${name} has rolled ${listed((fight.faces ?? []).map(String))} against ${targetOf(fight).name}. Which die is the Attack?`,
  },
};

export const attack: Move<Blood> = {
  offer(fight, fighter, options) {
    if (nextRoll(fight, fighter) >= 0) offerFoes(fight, fighter, options);
  },
  pick: (_fight, _fighter, { name }) => ({ kind: 'attack', target: name }),
  then(fight, fighter, named) {
    const { loadout } = armsOf(fighter);
    const target = declareAttack(fight, fighter, named);
    fight.marker = fighter;
    const name = fight.tell && loadout.attacks?.[fighter.struck]?.name;
    fight.tell?.({
      kind: 'attack',
      fighter: fighter.name,
      target: target.name,
      ...(name && { with: name }),
    });
    if (isMonster(loadout) && diceOfBlow(loadout, fighter.struck).sides.length === 0)
      monsterStrikes(fight, []);
  },
};

const moveOrWait = (kind: 'move' | 'wait'): Move<Blood> => ({
  offer: (_fight, _fighter, options) => options.add(),
  pick: () => ({ kind }),
  then(fight, fighter) {
    endTurn(fight);
    fight.tell?.({ kind, fighter: fighter.name });
    if (kind === 'move') spoilShots(fight, 'moved', fighter);
  },
});

/** Acting against a foe reveals a hidden fighter. */
const act = action<Blood>((fight, fighter, rule) => {
  endTurn(fight);
  if (!rule.written.then.some(reachesFoes)) return;
  reveal(fight, fighter);
  fight.marker = fighter;
});

/** Equal for loadouts of the same weapons with the same ammunition, which make one choice. */
function likeness(fight: Fight, fighter: Fighter, { held }: Arms): number {
  const { weapons } = fighter.profile;
  const [first = -1, second = -1] = held.map((place) =>
    weapons.findIndex(
      ({ name }, other) =>
        name === at(weapons, place).name &&
        attacksLeft(fight, fighter, other) === attacksLeft(fight, fighter, place),
    ),
  );
  return Math.min(first, second) + (weapons.length + 1) * Math.max(first, second);
}

const equip: Move<Blood> = {
  offer(fight, fighter, options) {
    const { choices } = fighter.gear;
    if (choices.length === 0) return;
    const offered = [likeness(fight, fighter, armsOf(fighter))];
    choices.forEach((arms, place) => {
      const alike = likeness(fight, fighter, arms);
      if (!offered.includes(alike)) options.add(null, place);
      offered.push(alike);
    });
  },
  pick(_fight, { gear }, _self, place) {
    const { held, loadout } = at(gear.choices, place);
    const weapons = loadout.weapons.map(({ name }) => name).join(' and ');
    return { kind: 'equip', first: at(held, 0), second: held[1] ?? null, weapons };
  },
  then(fight, fighter, _self, place) {
    const { held, loadout } = at(fighter.gear.choices, place);
    endTurn(fight);
    takeInHand(fighter, held);
    fight.tell?.({
      kind: 'weapons-set',
      fighter: fighter.name,
      weapons: loadout.weapons.map(({ name }) => name),
    });
  },
};

const TURN: Question<Blood> = {
  kind: 'turn',
  moves: [attack, moveOrWait('move'), moveOrWait('wait'), act, equip],
};
/** A monster that has begun its attacks only names their targets. */
const NEXT_BLOW: Question<Blood> = {
  kind: 'turn',
  moves: [attack],
  words: (_fight, { name }) => `Whom does ${name} attack next?`,
};

export function next(fight: Fight): Request | undefined {
  if (!isOrderSettled(fight)) return rollForOrder(fight);
  const { actor } = fight;
  if (actor === null) {
    countDown(fight);
    return undefined;
  }
  if (fight.blow.stage !== 'declared') return ask(actor, actor.struck > 0 ? NEXT_BLOW : TURN);
  return roll(actor, ATTACK_ROLL, at(armsOf(actor).rolls, Math.max(0, nextRoll(fight, actor))));
}
